// The game's screen as a conversation: messages with their --More--, questions and pages.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "driver/session.hpp"
#include "keys/controls.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Whatever waits for a key can throw `HangUp`.
class Console {
public:
    Console(Terminal& terminal, const Session& session, bool number_pad);

    /// Takes a new view of the session.
    void look();
    const View& view() const { return view_; }

    /// Adds to the message line, after a --More-- if it is full.
    void tell(const std::string& text);
    void tell(const Message& message);
    /// Adds to the history alone.
    void remember(const std::string& text);
    /// Waits at a --More-- if the message line has something that no key has followed yet.
    void acknowledge();
    const std::vector<std::string>& history() const { return history_; }

    /// A `Command` or an `Action`.
    Intent next_order();
    /// For a question of the game's, which ^A may answer.
    Answer answer(const Question& question);
    /// For a question of the front end's own.
    Answer ask(const Question& question);
    /// Any one key.
    Key ask_key(const std::string& prompt);
    void read(const std::string& title, std::span<const std::string> lines);

    bool number_pad() const { return controls_.number_pad(); }

private:
    template <class Machine>
    Intent converse(Machine& machine);
    Surroundings surroundings();
    void paint(Canvas& canvas, const Display& display);
    void add_to_line(const std::string& text);
    void remark(const Notice& notice);
    void more();

    Terminal& terminal_;
    const Session& session_;
    Controls controls_;
    View view_;
    Point scroll_;

    std::string line_;
    std::vector<Glimpse> glimpses_;
    bool skipping_ = false;  // Esc was pressed at a --More--
    std::vector<std::string> history_;
};

}  // namespace naiad
