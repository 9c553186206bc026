// Saved games on disk: one file for each hero's name.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>
#include "storage/files.hpp"

namespace naiad {

/// Another running game has the save.
struct SaveInUse : StoreError {
    using StoreError::StoreError;
};

/// A file name of bounded length without its extension. Two names never share one, even where case is ignored.
std::string file_stem(std::string_view hero_name);

/// The names of the heroes with a saved game, the latest saved first.
std::vector<std::string> saved_heroes(const std::filesystem::path& folder);

/// One hero's save. All that can fail throws `StoreError`.
class SaveSlot {
public:
    SaveSlot(const std::filesystem::path& folder, std::string hero_name);
    SaveSlot(SaveSlot&& other) noexcept;
    SaveSlot& operator=(SaveSlot&&) = delete;
    ~SaveSlot();

    /// Keeps other games from the save until this slot is destroyed. Throws `SaveInUse` if one has it now.
    void claim();

    const std::filesystem::path& path() const { return path_; }
    /// A file of the same hero's.
    std::filesystem::path beside(std::string_view extension) const;
    std::filesystem::path journal() const { return beside(".journal"); }
    bool claimed() const { return lock_ >= 0; }
    /// Whether there is a save, or the one before it or a journal to bring the game back from.
    bool has_game() const;
    std::string read() const;

    /// Either the whole new save is on the disk afterwards, or the old one still is. A slot that could not be claimed
    /// before tries again, but will not replace a save that it finds. The save before is kept as ".previous".
    void write(std::string_view bytes);
    /// Removes the saves, but not the journal. Does nothing unless the slot is claimed.
    void remove();
    /// The next `write` keeps the save under the name that is returned, and leaves the one before it alone.
    std::filesystem::path mark_as_damaged();
    /// Renames all of the game's files to show that they are damaged, and returns the new path of the first.
    std::filesystem::path set_aside() const;

    /// Takes some of the disk, so that a game can still be left or ended when the rest has filled up.
    void reserve_room() const;
    void give_up_room() const;

private:
    void claim_if_vacant();
    void replace_sound_save(std::string_view bytes);
    void release();

    std::string hero_name_;
    std::filesystem::path path_;
    int lock_ = -1;
    std::optional<std::filesystem::path> damaged_copy_;
};

}  // namespace naiad
