// Recording a game, and playing it again.
#pragma once

#include <map>

#include "driver/session.hpp"
#include "save/journal.hpp"

namespace naiad {

/// Gives the input to the session, and returns what to add to its journal.
JournalEntry record(Session& session, const Input& input);

/// Returns false, and leaves the session as it was, if the entry does not fit it or leads elsewhere than it did.
bool follow(Session& session, const JournalEntry& entry);

/// Brings a session that was loaded from a save up to the end of its journal. Returns how many bytes of the journal
/// it has behind it then, or nothing if that is the journal of another game or ends too soon.
std::optional<std::size_t> recover(Session& session, const Journal& journal);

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

}  // namespace naiad
