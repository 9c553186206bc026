// Whole files, read and written safely. All that can fail throws `StoreError`.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace naiad {

/// What could not be done to which file and why, in words for the player.
struct StoreError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] void fail_to(std::string_view deed, const std::filesystem::path& path, int error = errno);

class File {
public:
    File(const std::filesystem::path& path, int flags)
        : descriptor_(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0600)) {}
    ~File() {
        if (descriptor_ >= 0) close(descriptor_);
    }
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    explicit operator bool() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }
    /// Returns false, with `errno` set, if only a part could be written.
    bool write_all(std::string_view bytes) const;
    int release() { return std::exchange(descriptor_, -1); }

private:
    int descriptor_;
};

/// A link that leads nowhere counts too.
bool is_there(const std::filesystem::path& path);
/// What it makes, only the user may enter.
void make_folder(const std::filesystem::path& folder);
std::string read_whole(const std::filesystem::path& path, std::size_t most_bytes = std::size_t{256} << 20U);
/// Either the whole new file is on the disk afterwards, or the old one still is.
void write_whole(const std::filesystem::path& path, std::string_view bytes);
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// It may be gone already.
void remove_file(const std::filesystem::path& path);

/// The stem and the extension, with a number between them if that name is taken.
std::filesystem::path unused_name(const std::filesystem::path& stem, std::string_view extension);
std::filesystem::path name_for_damaged(const std::filesystem::path& path);
/// Returns its new path.
std::filesystem::path rename_as_damaged(const std::filesystem::path& path);

}  // namespace naiad
