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
#include <map>
#include <tuple>
#include <utility>

namespace naiad {
namespace {

namespace fs = std::filesystem;

/// A game can be brought back from any one of these.
constexpr std::string_view game_extensions[] = {".save", ".previous", ".journal"};
/// Enough for the score, the dump, and the journal of 2,000 inputs.
constexpr std::size_t reserved_bytes = std::size_t{64} << 10U;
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
    std::map<std::string, fs::file_time_type> last_played;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string stem = entry->path().stem().string();
        if (std::ranges::count(game_extensions, entry->path().extension().string()) == 0 ||
            file_stem(name_in(stem)) != stem)
            continue;
        std::error_code no_time;
        const fs::file_time_type written = entry->last_write_time(no_time);
        fs::file_time_type& latest = last_played.try_emplace(name_in(stem), written).first->second;
        latest = std::max(latest, written);
    }
    std::vector<std::string> names;
    for (const auto& [name, time] : last_played) names.push_back(name);
    std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return last_played.at(name); });
    return names;
}

SaveSlot::SaveSlot(const fs::path& folder, std::string hero_name)
    : hero_name_(std::move(hero_name)), path_(folder / (file_stem(hero_name_) + ".save")) {}

SaveSlot::SaveSlot(SaveSlot&& other) noexcept
    : hero_name_(std::move(other.hero_name_)),
      path_(std::move(other.path_)),
      lock_(std::exchange(other.lock_, -1)),
      damaged_copy_(std::move(other.damaged_copy_)) {}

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

bool SaveSlot::has_game() const {
    return std::ranges::any_of(game_extensions,
                               [&](std::string_view extension) { return is_there(beside(extension)); });
}

std::string SaveSlot::read() const { return read_whole(path_); }

fs::path SaveSlot::mark_as_damaged() { return damaged_copy_.emplace(name_for_damaged(path_)); }

fs::path SaveSlot::set_aside() const {
    fs::path first;
    for (const std::string_view extension : game_extensions) {
        if (!is_there(beside(extension))) continue;
        const fs::path aside = rename_as_damaged(beside(extension));
        if (first.empty()) first = aside;
    }
    return first;
}

void SaveSlot::write(std::string_view bytes) {
    if (lock_ < 0) claim_if_vacant();
    if (!damaged_copy_) return replace_sound_save(bytes);
    if (!is_there(*damaged_copy_)) write_whole(*damaged_copy_, read());
    write_whole(path_, bytes);
    damaged_copy_.reset();
}

void SaveSlot::claim_if_vacant() {
    claim();
    if (!has_game()) return;
    release();
    fail_to("write", path_, EEXIST);
}

/// The old save gets a second name, so that there is no moment without a save. Where that fails it is no loss.
void SaveSlot::replace_sound_save(std::string_view bytes) {
    const fs::path older = beside(".older");
    remove_file(older);
    const bool linked = link(path_.c_str(), older.c_str()) == 0;
    write_whole(path_, bytes);
    if (linked) move_file(older, beside(".previous"));
}

void SaveSlot::remove() {
    if (lock_ < 0) return;
    if (damaged_copy_ && !is_there(*damaged_copy_)) move_file(path_, *damaged_copy_);
    for (const std::string_view extension : {".older", ".previous", ".save"}) remove_file(beside(extension));
}

// The lock's file holds the room, since it goes when the game does.
void SaveSlot::reserve_room() const {
    if (lock_ < 0) return;
    const File lock(beside(".lock"), O_WRONLY);
    if (lock && !lock.write_all(std::string(reserved_bytes, ' '))) give_up_room();
}

void SaveSlot::give_up_room() const {
    if (lock_ >= 0) std::ignore = ftruncate(lock_, 0);
}

fs::path SaveSlot::beside(std::string_view extension) const { return fs::path(path_).replace_extension(extension); }

void SaveSlot::release() {
    if (lock_ < 0) return;
    unlink(beside(".lock").c_str());
    close(std::exchange(lock_, -1));
}

}  // namespace naiad
