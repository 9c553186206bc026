#include "world/play/arguments.hpp"

#include <algorithm>

#include <charconv>
#include <utility>
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

std::string suggested_letters(Play& play, const ItemWanted& wanted) {
    std::string letters;
    for (const Item& item : play.level.pack(play.hero())) {
        if (!wanted.suits || wanted.suits(item)) letters += item.letter;
    }
    // Gold is in no alphabet, and so comes first.
    std::ranges::sort(letters, {}, [](char letter) { return inventory_letters.find(letter) + 1; });
    return wanted.hands_allowed ? hands_letter + letters : letters;
}

}  // namespace

Chosen choose_item(Play& play, char letter, const ItemWanted& wanted) {
    int count = 0;
    if (letter == 0) {
        std::string letters = suggested_letters(play, wanted);
        if (letters.empty()) {
            if (wanted.id == QuestionId::eat) play.say("You don't have anything to eat.");
            else play.say("You have nothing to {}.", wanted.action);
            return {};
        }
        const Answer answer = play.ask({.form = Form::item,
                                        .topic = wanted.topic,
                                        .id = wanted.id,
                                        .prompt = "What do you want to " + wanted.action + "?",
                                        .keys = std::move(letters)});
        if (answer.cancelled) {
            play.say("Never mind.");
            return {};
        }
        letter = answer.key;
        count = answer.count;
    }
    if (letter == hands_letter && wanted.hands_allowed) return {.hands = true};
    Item* item = item_with_letter(play, letter);
    if (item == nullptr) play.say("You don't have that object.");
    return {.item = item, .count = count};
}

std::optional<Direction> choose_direction(Play& play, const Command& command) {
    if (command.direction) return command.direction;
    const Answer answer = play.ask({.form = Form::direction, .prompt = "In what direction?"});
    if (!answer.cancelled) return answer.direction;
    play.say("Never mind.");
    return std::nullopt;
}

std::optional<Point> choose_offset(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction) return std::nullopt;
    if (is_compass(*direction)) return stray(play, offset_of(*direction));
    play.say("That needs a direction of the compass.");
    return std::nullopt;
}

bool goes_astray(Play& play) {
    const Body& hero = play.hero();
    return hero.has(Property::stunned) || (hero.has(Property::confusion) && play.dice.chance(1, 5));
}

Point stray(Play& play, Point offset) { return goes_astray(play) ? play.dice.pick(compass_points) : offset; }

std::vector<Chosen> choose_several(Play& play, std::string prompt, const std::vector<const Item*>& items, Topic topic) {
    Question menu{.form = Form::pick_many, .topic = topic, .prompt = std::move(prompt)};
    for (const Item* item : items) {
        const PackEntry entry = entry_for(play.game, *item);
        menu.options.push_back({.heading = std::string(class_heading(entry.item_class)),
                                .text = entry.text,
                                .key = entry.letter,
                                .group = symbol_of(entry.item_class),
                                .count = entry.count,
                                .item = entry});
    }
    std::vector<Chosen> chosen;
    for (const Pick& pick : play.ask(menu).picks) {
        chosen.push_back({.item = &play.level.items[items[pick.option]->id], .count = pick.count});
    }
    return chosen;
}

std::optional<Direction> choose_aim(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction || !is_compass(*direction)) return direction;
    // From the inside, every way leads to the monster.
    const Body* engulfer = play.you.engulfed() ? play.level.bodies.find(play.you.held_by) : nullptr;
    if (engulfer != nullptr && adjacent(engulfer->at, play.hero().at))
        return direction_of(engulfer->at - play.hero().at);
    return direction_of(stray(play, offset_of(*direction)));
}

std::optional<Point> choose_square(Play& play, std::string prompt) {
    const Answer answer = play.ask({.form = Form::position, .topic = Topic::teleport, .prompt = std::move(prompt)});
    return answer.cancelled ? std::nullopt : std::optional(answer.at);
}

char ask_about(Play& play, const Item& item, std::string prompt, std::string keys, QuestionId id) {
    const Answer answer = play.ask({.form = Form::key,
                                    .topic = Topic::confirm,
                                    .id = id,
                                    .prompt = std::move(prompt),
                                    .keys = std::move(keys),
                                    .preferred = 'n',
                                    .item = entry_for(play.game, item)});
    return answer.cancelled ? 'q' : answer.key;
}

Item* choose_from_floor_or_pack(Play& play, const Command& command, const ItemWanted& wanted) {
    const bool looks_down = command.item == 0 && !command.prefixed && has_means(play, Need::floor);
    for (Item& item : play.level.pile(play.hero().at)) {
        if (!looks_down || !wanted.suits(item)) continue;
        const char key =
            ask_about(play, item,
                      play.words("There {~are} {} here; {1} {2}?", item, wanted.action, item.count == 1 ? "it" : "one"),
                      "ynq", wanted.id);
        if (key != 'n') return key == 'y' ? &item : nullptr;
    }
    return choose_item(play, command.item, wanted).item;
}

ItemWanted of_class(std::string action, ItemClass item_class) {
    return {.action = std::move(action),
            .suits = [item_class](const Item& item) { return item.item_class() == item_class; }};
}

int ask_for_gold(Play& play) {
    const int purse = gold_of(play.level, play.hero());
    const std::string words = play.ask_text("How much will you offer?", Topic::text).value_or("");
    int amount = 0;
    const auto [end, error] = std::from_chars(words.data(), words.data() + words.size(), amount);
    return error == std::errc::result_out_of_range && words[0] != '-' ? purse : std::clamp(amount, 0, purse);
}

}  // namespace naiad
