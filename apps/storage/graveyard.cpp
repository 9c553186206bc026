#include "storage/graveyard.hpp"

#include <fmt/format.h>

#include "session/save/save_error.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view bones_extension = ".bones";

/// Says what was wrong with it, if anything.
std::optional<std::string> offer_file(Session& session, const fs::path& path) {
    try {
        try {
            session.offer_bones(read_whole(path));
            return std::nullopt;
        } catch (const NewerSave&) {
            return std::nullopt;  // they are left for the Naiad that can read them
        } catch (const SaveError& error) {
            return fmt::format("A bones file is damaged: {}.  It is set aside as {}.", error.what(),
                               rename_as_damaged(path).string());
        }
    } catch (const StoreError& error) {
        return error.what();
    }
}

}  // namespace

std::vector<std::string> Graveyard::offer_to(Session& session) const {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        if (entry->path().extension() == bones_extension) files.push_back(entry->path());
    }
    std::vector<std::string> notices;
    for (const fs::path& file : files) {
        if (std::optional<std::string> notice = offer_file(session, file)) notices.push_back(std::move(*notice));
    }
    return notices;
}

void Graveyard::clear(const std::string& name) const {
    std::error_code gone_already;
    fs::remove(path_of(name), gone_already);
}

void Graveyard::bury(const BonesFile& bones) const {
    make_folder(folder_);
    std::error_code error;
    if (!fs::exists(path_of(bones.name), error)) write_whole(path_of(bones.name), bones.bytes);
}

fs::path Graveyard::path_of(const std::string& name) const {
    // The name may come from a save, which anyone could have written.
    return folder_ / fs::path(name + std::string(bones_extension)).filename();
}

}  // namespace naiad
