// Keeps a game safe on disk. Every input is added to its journal before anything of it is shown, and soon afterwards
// the whole game is saved. Nothing is removed or renamed before what succeeds it is on the disk.
#pragma once

#include <array>
#include <functional>
#include <span>
#include "front/conversation/conversation.hpp"
#include "session/driver/replay.hpp"
#include "storage/autosaver.hpp"
#include "storage/journal_file.hpp"
#include "storage/save_store.hpp"

namespace naiad {

/// A journal is only good under the rules that wrote it. A save always is, so there should never be much between them.
inline constexpr std::chrono::milliseconds usual_save_delay{500};

inline constexpr std::string_view records_postponed =
    "The game is kept.  Resume it when that is mended, to have its score written.";

/// What returns a text returns what went wrong, in words for the player, and the same trouble only once in a row.
class KeptGame {
public:
    /// Without a slot, as for a scene, nothing is written.
    KeptGame(std::optional<SaveSlot> slot, const Session& session, std::size_t journal_size,
             std::chrono::milliseconds save_delay = usual_save_delay);

    std::string begin(const Session& session);
    std::string keep(const Session& session, const JournalEntry& entry, std::span<const Moment> moments = {});
    /// For leaving the game. Throws `StoreError`.
    void save_now(const Session& session);
    /// Writes the score, the dump, the bones and the replay of a game that is over, and only then removes its save.
    /// Returns where they are. Throws `StoreError`, and then the next start tries again.
    std::string conclude(const Session& session, std::span<const std::string> messages);

    /// For a conversation, which it must outlive.
    Scribe scribe() { return std::bind_front(&KeptGame::keep, this); }

    bool has_slot() const { return slot_.has_value(); }
    /// The last hundred inputs at least.
    Replay last_turns() const;

private:
    void remember(const Session& session, const JournalEntry& entry);
    void write_save(const Session& session);
    void record_end(const Session& session);
    void clear_bones_met(const Session& session);
    std::string attempt(const std::function<void()>& work);

    std::optional<SaveSlot> slot_;
    JournalFile journal_;
    std::size_t bones_cleared_;  // a file that has the name of bones met earlier is a later hero's
    std::string trouble_;

    std::array<Session, 2> recent_starts_;
    std::vector<JournalEntry> recent_entries_;  // from the first of them on

    Autosaver autosaver_;  // last, so that it is waited for before the slot goes
};

}  // namespace naiad
