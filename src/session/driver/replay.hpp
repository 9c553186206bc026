// Recording a game, and playing it again.
#pragma once

#include <map>

#include "session/driver/session.hpp"
#include "session/save/journal.hpp"

namespace naiad {

/// Gives the input to the session, and returns what to add to its journal.
JournalEntry record(Session& session, const Input& input);

/// Returns false, and leaves the session as it was, if the entry does not fit it or leads elsewhere than it did.
bool follow(Session& session, const JournalEntry& entry);

/// Whether it is the same game, no further back than `start`.
bool follows_from(const Session& session, const Session& start);

struct Recovery {
    std::size_t journal_size = 0;  // the bytes that lead up to the session; 0 if it is not on the journal's way
    std::size_t lost_inputs = 0;   // which the journal has beyond it, but these rules do not play alike
};

/// Brings a session that was loaded from a save as far along the journal as they agree. `start` is the journal's own.
Recovery recover(Session& session, const Session& start, const Journal& journal);

class Replay {
public:
    /// Throws `SaveError`.
    explicit Replay(std::string_view bytes);
    Replay(Session start, std::vector<JournalEntry> entries);

    const Session& session() const { return session_; }
    std::size_t position() const { return position_; }
    std::size_t length() const { return journal_.entries.size(); }
    /// Whether it has been found to end early, because the rules have changed or the file is damaged.
    bool broke_off() const { return broke_off_; }

    /// Returns false at the end.
    bool step();
    void seek(std::size_t position);
    /// To the first position at that turn or later.
    void seek_turn(int turn);
    /// What the last step has said.
    const std::vector<Message>& news() const { return news_; }

private:
    Journal journal_;
    Session session_;
    std::size_t position_ = 0;
    std::map<std::size_t, Session> landmarks_;  // to go back to
    std::vector<Message> news_;
    bool broke_off_ = false;
};

/// What to tell a player whose last inputs are lost.
std::string word_of_loss(const Session& session, std::size_t lost_inputs);

}  // namespace naiad
