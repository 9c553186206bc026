// A libFuzzer target for each reader of what users write or store. tools/fuzz runs it.
#include <zstd.h>

#include <cstdlib>

#include "front/console/console.hpp"
#include "lore/words/item_request.hpp"
#include "options_file/reader.hpp"
#include "session/save/save_error.hpp"
#include "session/scene/scene.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

void play_a_little(Session session, const Options& options) {
    Console console(std::move(session), options);
    for (const Key key : std::u32string_view(U"\033i\033l\033s")) console.press(key);
    Canvas canvas({100, 24});
    console.paint(canvas);
}

/// The bytes are what is inside the compression, whose checksum would stop nearly every mutation.
void read_save(std::string_view document) {
    std::string packed(ZSTD_compressBound(document.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), document.data(), document.size(), 1));
    try {
        play_a_little(Session::load("Naiad save\n" + packed), {});
    } catch (const SaveError&) {
        return;
    }
}

void read_scene_file(std::string_view text) {
    try {
        stage(read_scene(text, "scene"), 1);
    } catch (const SceneError&) {
        return;
    }
}

void read_options_file(std::string_view text) {
    static const Session session(NewGame{});
    LoadedOptions loaded;
    read_options(loaded, text, "rc");
    play_a_little(session, loaded.options);
}

void feed(std::string_view reader, std::string_view bytes) {
    if (reader == "save") read_save(bytes);
    else if (reader == "scene") read_scene_file(bytes);
    else if (reader == "options") read_options_file(bytes);
    else read_item_request(bytes);
}

}  // namespace
}  // namespace naiad

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const reader = std::getenv("NAIAD_READER");
    naiad::feed(reader != nullptr ? reader : "wish", {bytes, size});
    return 0;
}
