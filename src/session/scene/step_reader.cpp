#include "session/scene/step_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

constexpr int most_moves = 100'000;

struct Syntax {
    std::string_view word;
    Verb verb;
    /// A letter for each part: number, direction, item, other item, spell, text. A capital is optional.
    std::string_view parts;
};

constexpr Syntax syntaxes[] = {
    {"wait", Verb::wait, "N"},        {"search", Verb::search, "N"},
    {"move", Verb::move, "d"},        {"fight", Verb::fight, "d"},
    {"battle", Verb::fight, "d"},     {"run", Verb::run, "d"},
    {"kick", Verb::kick, "d"},        {"open", Verb::open, "d"},
    {"close", Verb::close, "d"},      {"pickup", Verb::pick_up, ""},
    {"drop", Verb::drop, "i"},        {"wield", Verb::wield, "i"},
    {"wear", Verb::wear, "i"},        {"remove", Verb::remove, "i"},
    {"eat", Verb::eat, "I"},          {"quaff", Verb::quaff, "I"},
    {"dip", Verb::dip, "iO"},         {"name", Verb::name_item, "it"},
    {"sit", Verb::sit, ""},           {"look", Verb::look_here, ""},
    {"wish", Verb::wish, "t"},        {"throw", Verb::throw_item, "id"},
    {"read", Verb::read, "i"},        {"zap", Verb::zap, "iD"},
    {"apply", Verb::apply, "iD"},     {"rub", Verb::rub, "iO"},
    {"cast", Verb::cast, "sD"},       {"engrave", Verb::engrave, "it"},
    {"force", Verb::force, ""},       {"monster", Verb::monster_ability, "D"},
    {"fire", Verb::fire, "d"},        {"quiver", Verb::quiver, "i"},
    {"swap", Verb::swap_weapons, ""}, {"twoweapon", Verb::two_weapons, ""},
    {"invoke", Verb::invoke, "iD"},   {"jump", Verb::jump, ""},
    {"tip", Verb::tip, "I"},          {"wipe", Verb::wipe, ""},
    {"teleport", Verb::teleport, ""}, {"turn", Verb::turn_undead, "D"},
    {"pray", Verb::pray, ""},         {"offer", Verb::offer, "I"},
    {"chat", Verb::chat, "d"},        {"untrap", Verb::untrap, "d"},
    {"pay", Verb::pay, ""},           {"ride", Verb::ride, "D"},
};

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trimmed(text.substr(word.size()));
    return word;
}

const Syntax& find_syntax(const Node& node, const std::string& word) {
    std::vector<std::string> known{"answer"};
    for (const Syntax& syntax : syntaxes) {
        if (syntax.word == word) return syntax;
        known.emplace_back(syntax.word);
    }

    node.fail_unknown("command", word, known);
}

int read_times(const Node& node, std::string_view word) {
    const int times = whole_number<int>(word).value_or(0);
    if (times < 1 || times > most_moves) {
        node.fail(fmt::format("expected a count from 1 to {}", most_moves));
    }
    return times;
}

char read_letter(const Node& node, std::string_view word) {
    const bool valid = word.size() == 1 && (inventory_letters.find(word[0]) != std::string_view::npos ||
                                            is_any_of(word[0], gold_letter, hands_letter));
    if (!valid) node.fail(fmt::format(R"(expected an inventory letter, not "{}")", printable(word, 40)));
    return word[0];
}

/// A spell's name may have several words, so the longest that fits is meant.
std::string take_spell(const Node& node, std::string_view& text) {
    std::vector<std::string> known;
    std::string found;
    for (const ItemInfo& book : kinds_between(ItemKind::book_of_dig, ItemKind::book_of_stone_to_flesh)) {
        const std::string& name = known.emplace_back(book.name);
        if ((lower_case(text) + " ").starts_with(name + " ") && name.size() > found.size()) found = name;
    }
    if (found.empty()) node.fail_unknown("spell", text, known);
    text = trimmed(text.substr(found.size()));
    return found;
}

void read_part(const Node& node, char part, std::string_view& rest, Step& step) {
    Command& command = step.command;
    switch (part) {
        case 'n': step.times = read_times(node, take_word(rest)); break;
        case 'i': command.item = read_letter(node, take_word(rest)); break;
        case 'o': command.other = read_letter(node, take_word(rest)); break;
        case 'd': command.direction = text_node(take_word(rest), node.place).choice<Direction>("direction"); break;
        case 's': command.text = take_spell(node, rest); break;
        default: command.text = std::exchange(rest, {});
    }
}

std::string_view part_name(char part) {
    if (part == 'd') return "a direction";
    if (part == 's') return "a spell";
    return part == 't' ? "some text" : "an inventory letter";
}

Step read_step(const Node& node, const std::string& word, std::string_view rest) {
    const Syntax& syntax = find_syntax(node, word);
    Step step{
        .command = {.verb = syntax.verb}, .to_the_end = word == "battle", .text = node.text(), .place = node.place};
    for (const char part : syntax.parts) {
        const bool optional = part < 'a';
        if (!rest.empty()) read_part(node, lower_case({&part, 1})[0], rest, step);
        else if (!optional) node.fail(fmt::format(R"("{}" needs {})", word, part_name(part)));
    }
    if (!rest.empty()) node.fail(fmt::format(R"(unexpected "{}" after the command)", printable(rest, 40)));
    return step;
}

}  // namespace

std::vector<Step> read_steps(const Node& commands) {
    std::vector<Step> steps;
    int moves = 0;
    for (const Node& node : commands.list()) {
        const std::string text = node.text();
        std::string_view rest = text;
        const std::string word = lower_case(take_word(rest));
        if (word == "answer") {
            if (steps.empty()) node.fail("an answer must follow the command that asks");
            steps.back().answers.emplace_back(rest);
            continue;
        }
        steps.push_back(read_step(node, word, rest));
        moves += steps.back().times;
        if (moves > most_moves) node.fail(fmt::format("more than {} commands in all", most_moves));
    }
    return steps;
}

}  // namespace naiad
