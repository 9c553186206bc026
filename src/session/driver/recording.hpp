// Writing a game into a journal, and bringing it back from one.
#pragma once

#include "session/driver/session.hpp"
#include "session/save/footage.hpp"
#include "session/save/journal.hpp"

namespace naiad {

/// Gives the input to the session, and returns what to add to its journal.
JournalEntry record(Session& session, const Input& input, Chronicle* chronicle = nullptr);
/// The footage of an input that has left the session as it is.
std::string film(Camera& camera, const Session& session, std::span<const Moment> moments);

/// Returns false, and leaves the session as it was, if the entry does not fit it or leads elsewhere than it did.
bool follow(Session& session, const JournalEntry& entry, Chronicle* chronicle = nullptr);

/// Whether it is the same game, no further back than `start`.
bool follows_from(const Session& session, const Session& start);

struct Recovery {
    std::size_t journal_size = 0;  // the bytes that lead up to the session; 0 if it is not on the journal's way
    std::size_t lost_inputs = 0;   // which the journal has beyond it, but these rules do not play alike
};

/// Brings a session that was loaded from a save as far along the journal as they agree. `start` is the journal's own.
Recovery recover(Session& session, const Session& start, const Journal& journal);

/// What to tell a player whose last inputs are lost.
std::string word_of_loss(const Session& session, std::size_t lost_inputs);

}  // namespace naiad
