#include "storage/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <array>
#include <cstring>

namespace naiad {
namespace {

namespace fs = std::filesystem;

/// A new name is only safe from a power cut once its folder is written too.
void sync_folder_of(const fs::path& path) {
    const File folder(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY);
    // Some file systems cannot sync a folder, and say so by EINVAL.
    if (!folder || (fsync(folder.descriptor()) != 0 && errno != EINVAL)) fail_to("write", path);
}

}  // namespace

void fail_to(std::string_view deed, const fs::path& path, int error) {
    throw StoreError(fmt::format("Cannot {} {}: {}.", deed, path.string(), std::strerror(error)));
}

bool File::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool is_there(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

void make_folder(const fs::path& folder) {
    if (std::error_code error; folder.empty() || fs::is_directory(folder, error)) return;
    make_folder(folder.parent_path());
    if (mkdir(folder.c_str(), 0700) == 0) return;
    const int failure = errno;
    if (std::error_code error; !fs::is_directory(folder, error))
        fail_to("make the folder", folder, failure == EEXIST ? ENOTDIR : failure);
}

std::string read_whole(const fs::path& path, std::size_t most_bytes) {
    const File file(path, O_RDONLY);
    if (!file) fail_to("read", path);
    // Only opening must not wait: a pipe may be slow to fill.
    fcntl(file.descriptor(), F_SETFL, 0);
    std::string bytes;
    std::array<char, 16384> block{};
    while (const ssize_t length = read(file.descriptor(), block.data(), block.size())) {
        if (length < 0) fail_to("read", path);
        bytes.append(block.data(), static_cast<std::size_t>(length));
        if (bytes.size() > most_bytes)
            throw StoreError(
                fmt::format("Cannot read {}: it is larger than {} MiB.", path.string(), most_bytes >> 20U));
    }
    return bytes;
}

void write_whole(const fs::path& path, std::string_view bytes) {
    const fs::path draft = path.string() + ".naiad-draft";
    const File file(draft, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file || !file.write_all(bytes) || fsync(file.descriptor()) != 0 || rename(draft.c_str(), path.c_str()) != 0) {
        const int error = errno;
        unlink(draft.c_str());
        fail_to("write", path, error);
    }
    sync_folder_of(path);
}

void move_file(const fs::path& from, const fs::path& to) {
    if (rename(from.c_str(), to.c_str()) != 0) fail_to("rename", from);
    sync_folder_of(to);
}

void remove_file(const fs::path& path) {
    if (unlink(path.c_str()) != 0 && errno != ENOENT) fail_to("remove", path);
}

fs::path unused_name(const fs::path& stem, std::string_view extension) {
    fs::path path = stem.string() + std::string(extension);
    for (int number = 2; is_there(path); ++number) path = fmt::format("{}-{}{}", stem.string(), number, extension);
    return path;
}

fs::path name_for_damaged(const fs::path& path) {
    return unused_name(fs::path(path).replace_extension(".damaged"), "");
}

fs::path rename_as_damaged(const fs::path& path) {
    fs::path aside = name_for_damaged(path);
    move_file(path, aside);
    return aside;
}

}  // namespace naiad
