#include "storage/save_store.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace naiad {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".save";
constexpr std::size_t longest_stem = 200;

bool is_same_file(const File& file, const fs::path& path) {
    struct stat opened{};
    struct stat named{};
    return fstat(file.descriptor(), &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

/// FNV-1a.
std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return hash;
}

/// Undoes `file_stem`, for the stems that it makes and does not shorten.
std::string name_in(std::string_view stem) {
    std::string name;
    for (std::size_t place = 0; place < stem.size(); ++place) {
        unsigned char byte = stem[place] == '_' ? ' ' : stem[place];
        if (stem[place] == '+' && place + 1 < stem.size()) {
            byte = stem[++place] - 'a' + 'A';
        } else if (stem[place] == '%' && place + 2 < stem.size()) {
            const std::string digits(stem.substr(place + 1, 2));
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
            place += 2;
        }
        name += static_cast<char>(byte);
    }
    return name;
}

}  // namespace

std::string file_stem(std::string_view hero_name) {
    std::string stem;
    for (const char letter : hero_name) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) stem += letter;
        else if (letter >= 'A' && letter <= 'Z') stem += {'+', static_cast<char>(letter - 'A' + 'a')};
        else if (letter == ' ') stem += '_';
        else stem += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
    }
    if (!stem.empty() && stem.size() <= longest_stem) return stem;
    constexpr std::size_t hash_length = 17;
    return fmt::format("{}={:016x}", stem.substr(0, longest_stem - hash_length), hash_of(hero_name));
}

std::vector<std::string> saved_heroes(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, std::string>> saves;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string stem = entry->path().stem().string();
        if (entry->path().extension() != save_extension || file_stem(name_in(stem)) != stem) continue;
        std::error_code no_time;
        saves.emplace_back(entry->last_write_time(no_time), name_in(stem));
    }
    std::ranges::sort(saves, std::greater{});
    std::vector<std::string> names;
    names.reserve(saves.size());
    for (auto& [time, name] : saves) names.push_back(std::move(name));
    return names;
}

SaveSlot::SaveSlot(const fs::path& folder, std::string hero_name)
    : hero_name_(std::move(hero_name)), path_(folder / (file_stem(hero_name_) + std::string(save_extension))) {}

SaveSlot::SaveSlot(SaveSlot&& other) noexcept
    : hero_name_(std::move(other.hero_name_)), path_(std::move(other.path_)), lock_(std::exchange(other.lock_, -1)) {}

SaveSlot::~SaveSlot() { release(); }

void SaveSlot::claim() {
    make_folder(path_.parent_path());

    const fs::path lock_path = beside(".lock");
    while (lock_ < 0) {
        File file(lock_path, O_RDWR | O_CREAT);
        if (!file) fail_to("write", lock_path);
        if (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) fail_to("lock", lock_path);
            throw SaveInUse(fmt::format("{} is being played in another running game.", hero_name_));
        }
        // A game that has just ended may have removed the file between the opening and the locking.
        if (is_same_file(file, lock_path)) lock_ = file.release();
    }
}

bool SaveSlot::exists() const {
    std::error_code error;
    return fs::exists(fs::symlink_status(path_, error));
}

std::string SaveSlot::read() const { return read_whole(path_); }

fs::path SaveSlot::set_aside() { return rename_as_damaged(path_); }

void SaveSlot::write(std::string_view bytes) {
    if (lock_ < 0) {
        claim();
        if (exists()) {
            release();
            fail_to("write", path_, EEXIST);
        }
    }
    // A second name for the same file takes no room, so a full disk cannot spoil this.
    if (exists() && link(path_.c_str(), beside(".older").c_str()) == 0)
        rename(beside(".older").c_str(), beside(".previous").c_str());
    unlink(beside(".older").c_str());
    write_whole(path_, bytes);
}

void SaveSlot::remove() {
    if (lock_ < 0) return;
    unlink(beside(".previous").c_str());
    if (unlink(path_.c_str()) != 0 && errno != ENOENT) fail_to("remove", path_);
}

fs::path SaveSlot::beside(std::string_view extension) const { return fs::path(path_).replace_extension(extension); }

void SaveSlot::release() {
    if (lock_ < 0) return;
    unlink(beside(".lock").c_str());
    close(std::exchange(lock_, -1));
}

}  // namespace naiad
