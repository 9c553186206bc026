#include "cli/typing_bot.hpp"

#include <algorithm>
#include "front/agent/keypad.hpp"
#include "player/bot/bot.hpp"

namespace naiad {
namespace {

constexpr std::string_view escape = "\033";

char key_for(Direction direction) {
    return EnumArray<Direction, char>{{'k', 'u', 'l', 'n', 'j', 'b', 'h', 'y', '<', '>', '.'}}[direction];
}

char byte_for(Verb verb) {
    const auto does_it = [verb](const Binding& binding) { return binding.effect == decltype(binding.effect)(verb); };
    const Key key = std::ranges::find_if(command_table(), does_it)->keys.front();
    unsigned char byte = 0;
    while (key_of_byte(byte) != key) ++byte;
    return static_cast<char>(byte);
}

std::string keys_for(const Command& command) {
    if (command.verb == Verb::move) return {key_for(*command.direction)};
    if (command.verb == Verb::fight) return {'F', key_for(*command.direction)};
    return (command.count > 0 ? std::to_string(command.count) : "") + byte_for(command.verb);
}

std::string keys_for(const Answer& answer, const Question& question, const Display& display) {
    if (answer.cancelled) return std::string(escape);
    if (question.form == Form::key) return {answer.key};

    std::string keys = answer.text;
    for (const Row& row : display.rows) {
        const auto is_row = [&](const Pick& pick) { return question.options[pick.option].text == row.option->text; };
        if (row.option != nullptr && std::ranges::any_of(answer.picks, is_row)) keys += ascii_of(row.key);
    }
    return keys + '\r';
}

/// The bot gives its commands whole, and the keyboard asks for their parts. Empty if the question is of another sort.
std::string keys_for_part(const Command& command, const Question& question) {
    if (question.form == Form::item && command.item != 0) return {command.item};
    if (question.form == Form::direction && command.direction) return {key_for(*command.direction)};
    if (question.form == Form::text && question.topic == Topic::text) return command.text + '\r';
    // It has a meal from the pack in mind, and is offered one from the floor.
    return question.id == QuestionId::eat && command.item != 0 ? "n" : "";
}

class Typist {
public:
    std::string next_keys(const Keypad& keypad) {
        const Question* question = keypad.session().question();
        if (question == nullptr && keypad.is_busy()) return std::string(escape);
        const View view = keypad.session().view();
        if (question == nullptr) return keys_for(command_ = bot_.decide(view));
        // A question that stays open has refused the keys.
        if (std::exchange(answered_, keypad.session().inputs()) == keypad.session().inputs())
            return std::string(escape);
        const std::string part = keys_for_part(command_, *question);
        return part.empty() ? keys_for(bot_.answer(*question, view), *question, keypad.display()) : part;
    }

    void hear(const Keypad& keypad) {
        for (const Message& message : keypad.news()) bot_.hear(message);
    }

private:
    Bot bot_;
    Command command_;
    std::uint64_t answered_ = 0;
};

}  // namespace

KeyRecording record_bot(const Recipe& recipe, std::uint64_t seed) {
    KeyRecording recording{.seed = seed};
    Keypad keypad(recipe.start(seed));
    Typist typist;
    while (!keypad.session().over()) {
        for (const char byte : typist.next_keys(keypad)) {
            if (keypad.session().over()) break;
            keypad.press(key_of_byte(static_cast<unsigned char>(byte)));
            typist.hear(keypad);
            recording.keys += byte;
        }
    }
    recording.turns = keypad.session().game().turn;
    recording.deepest = keypad.session().game().hero.deepest_depth;
    return recording;
}

}  // namespace naiad
