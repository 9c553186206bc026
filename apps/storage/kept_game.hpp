// Keeps a game safe on disk. Every input is added to its journal before anything of it is shown, and now and then the
// whole game is saved, on another thread so that no key has to wait.
#pragma once

#include <array>
#include <functional>
#include <future>
#include <memory>
#include <span>
#include "driver/replay.hpp"
#include "storage/save_store.hpp"

namespace naiad {

/// A game as it was found on disk.
struct FoundGame {
    Session session;
    std::size_t journal_size = 0;  // the part of the journal that leads up to it; 0 if a new one is needed
    std::size_t lost_inputs = 0;   // of the journal, which the rules of this version would not play alike
};

/// The save, and whatever its journal adds. Throws `SaveError` or `StoreError`.
FoundGame find_game(const SaveSlot& slot);
/// The same from the save before it, or else from the journal alone. Nothing if there is neither.
std::optional<FoundGame> find_earlier_game(const SaveSlot& slot);

/// What returns a text returns what went wrong, in words for the player, and the same trouble only once in a row.
class KeptGame {
public:
    /// Without a slot, as for a scene, nothing is written.
    KeptGame(std::optional<SaveSlot> slot, const Session& session, std::size_t journal_size);

    std::string begin(const Session& session);
    std::string keep(const Session& session, const JournalEntry& entry);
    /// Throws `StoreError`.
    void save_now(const Session& session);
    /// Writes the score, the dump, the bones and the replay of a game that is over, and only then removes its save.
    /// Returns where they are. Throws `StoreError`.
    std::string conclude(const Session& session, std::span<const std::string> messages);

    bool has_slot() const { return slot_.has_value(); }
    /// The last hundred inputs at least.
    Replay last_turns() const;

private:
    void start_journal(const Session& session);
    void write_journal();
    void save_if_due(const Session& session);
    void finish_saving();
    std::string attempt(const std::function<void()>& work);

    std::optional<SaveSlot> slot_;
    std::unique_ptr<File> journal_;
    std::size_t journal_size_;
    std::string unwritten_;  // entries that wait for room on the disk
    std::uint64_t saved_inputs_;
    std::size_t bones_cleared_;  // a file that has the name of bones met earlier is a later hero's
    std::string trouble_;

    std::array<Session, 2> recent_starts_;
    std::vector<JournalEntry> recent_entries_;  // from the first of them on

    std::future<void> saving_;  // last, so that it is waited for before the slot goes
};

}  // namespace naiad
