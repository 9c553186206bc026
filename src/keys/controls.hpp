// The keyboard of a game in progress: turns keys into commands, answers and actions. It does no I/O.
#pragma once

#include <optional>
#include <vector>

#include "keys/command_table.hpp"
#include "keys/prompt.hpp"

namespace naiad {

/// Reads a command, unless `open` has given it a question to answer first.
class Controls {
public:
    explicit Controls(bool number_pad = false) : number_pad_(number_pad) {}

    /// Takes up the game's question. If ^A is repeating a command that answered it, returns that answer instead.
    std::optional<Answer> open(const Question& question, const View& view);

    /// `around.number_pad` must be `number_pad()`.
    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

    /// Whether Esc followed at once by a key is better read as Meta than as two keys.
    bool takes_meta() const { return !prompt_ || prompt_->takes_meta(); }
    bool number_pad() const { return number_pad_; }

private:
    struct Exchange {
        std::string prompt;
        Answer answer;
    };

    Intent press_in_prompt(Key key, const Surroundings& around);
    Intent press_in_name(Key key);
    Intent press_after_prefix(Key key);
    bool press_in_count(Key key);
    Intent press_command(Key key);
    Intent carry_out(const Binding& binding);
    Intent carry_out(Keying keying);
    Command begin(Command command);
    Point cursor_start(const View& view) const;

    bool number_pad_;

    // What has been typed of a command so far.
    std::optional<int> count_;
    const Prefix* prefix_ = nullptr;
    std::optional<LineEditor> name_;

    std::optional<Prompt> prompt_;

    // For ^A: the last command, and its answers up to the first that is a decision and not an argument.
    std::optional<Command> last_command_;
    std::vector<Exchange> arguments_;
    std::size_t arguments_given_ = 0;
    bool recording_ = false;
    std::string open_prompt_;

    // An interrupted journey is taken up again with `_ .`.
    Point destination_ = nowhere;
    int destination_depth_ = 0;
};

}  // namespace naiad
