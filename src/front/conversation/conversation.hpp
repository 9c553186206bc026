// What every front end needs of a game: it passes inputs on, has them kept, tells each piece of news once, and looks
// after the notebook. The console, the plain-text game and programs differ only in how they listen and speak.
#pragma once

#include <functional>
#include <memory>
#include "player/notebook/notebook.hpp"
#include "player/options/options.hpp"
#include "protocol/moment.hpp"
#include "session/driver/session.hpp"
#include "session/save/journal.hpp"

namespace naiad {

struct Vitals;

/// Is given every input, before any of it is shown. Returns what to tell the player, if anything.
using Scribe = std::function<std::string(const Session&, const JournalEntry&, std::span<const Moment>)>;

class Conversation {
public:
    /// With a program, which has no journal and no pictures. What the session has said last is its first news.
    explicit Conversation(Session session);
    /// With a person. The options must outlive it, and may change; those not set get the rules' defaults.
    /// The scribe may be unset.
    Conversation(Session session, Options& options, Scribe scribe);

    void submit(const Command& command);
    void give(const Input& input);
    void reseed(std::uint64_t seed) { session_.reseed(seed); }
    void redraw_unknowns(std::uint64_t seed) { session_.redraw_unknowns(seed); }

    // What needs no word from the player. Each returns whether it has given an input.

    /// Answers the open question, if the options or the notebook do.
    bool give_standing_answer();
    /// Tells the game of a change in the options, unless a question is open.
    bool pass_on_preferences();
    /// Names one appearance that has a single candidate left, unless a question is open.
    bool name_what_is_solved();

    bool has_news() const { return !news_.empty() || game_has_news(); }
    /// What has come since the last call, with the notebook's remarks and the scribe's.
    std::vector<Moment> take_news();
    /// The same, for one who wants only the words.
    void take_messages(std::vector<Message>& messages);

    const Session& session() const { return session_; }
    /// With the notebook's notes.
    View view() const;
    void annotate(View& view) const;
    /// Empty while it is not kept.
    const Notebook& notebook() const;
    bool keeps_notebook() const { return options_ != nullptr ? options_->notebook : keeps_notebook_; }

    // For a program, which has no options.
    void set_reflex(Reflex reflex) { reflex_ = reflex; }
    void keep_notebook(bool keeps) { keeps_notebook_ = keeps; }

private:
    /// A notebook, with what it was worked out from.
    struct Notes {
        std::vector<Clue> clues;
        EnumSet<ItemKind> identified;
        Notebook notebook;
    };

    const Notebook& worked_out_notebook() const;
    void give_for_a_person(const Input& input);
    bool game_has_news() const { return session_.game().messages_said != last_message_; }
    /// Moves the cursor past them.
    std::vector<Message> fetch_messages();
    /// The game forgets its messages at its next command, so those that nobody has taken wait among the news.
    void put_messages_aside();
    void remark(std::string text, MessageKind kind = MessageKind::news);
    void watch_health(const Vitals& before);

    Session session_;
    Options* options_ = nullptr;
    Reflex reflex_ = nullptr;
    std::uint64_t last_message_ = 0;
    std::vector<Moment> news_;
    bool keeps_notebook_ = true;
    EnumSet<ItemKind> named_;  // by the notebook, which leaves it at that if the player changes the name
    mutable std::shared_ptr<const Notes> notes_;
    Scribe scribe_;
};

}  // namespace naiad
