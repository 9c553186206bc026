#include "storage/scene_files.hpp"

#include "base/text.hpp"
#include "storage/files.hpp"
#include "storage/folders.hpp"

namespace naiad {

std::string store_scene(const std::string& name, const std::string& text) {
    try {
        const std::filesystem::path folder = save_folder() / "scenes";
        make_folder(folder);
        const std::filesystem::path path = unused_name(folder / name, ".toml");
        write_whole(path, text);
        return "The scene is in " + printable(path.string());
    } catch (const StoreError& error) {
        return printable(error.what());
    }
}

}  // namespace naiad
