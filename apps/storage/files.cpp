#include "storage/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cstring>

namespace naiad {
namespace {

namespace fs = std::filesystem;

bool write_all(const File& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file.descriptor(), bytes.data(), bytes.size());
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(file.descriptor()) == 0;
}

}  // namespace

void fail_to(std::string_view deed, const fs::path& path, int error) {
    throw StoreError(fmt::format("Cannot {} {}: {}.", deed, path.string(), std::strerror(error)));
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail_to("make the folder", folder, error.value());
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
    if (!file || !write_all(file, bytes) || rename(draft.c_str(), path.c_str()) != 0) {
        const int error = errno;
        unlink(draft.c_str());
        fail_to("write", path, error);
    }
    // The new name is only safe from a power cut once the folder is written too.
    if (const File folder(path.parent_path(), O_RDONLY); folder) fsync(folder.descriptor());
}

void append_to(const fs::path& path, std::string_view bytes) {
    const File file(path, O_WRONLY | O_CREAT | O_APPEND);
    if (!file || !write_all(file, bytes)) fail_to("write", path);
}

fs::path rename_as_damaged(const fs::path& path) {
    fs::path aside = fs::path(path).replace_extension(".damaged");
    std::error_code error;
    for (int number = 2; fs::exists(aside, error); ++number)
        aside.replace_extension(fmt::format(".damaged-{}", number));
    if (rename(path.c_str(), aside.c_str()) != 0) fail_to("rename", path);
    return aside;
}

}  // namespace naiad
