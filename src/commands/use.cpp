// Commands that pick an item and hand it to its rules.
#include "commands/arguments.hpp"
#include "commands/handlers.hpp"
#include "effects/water.hpp"
#include "features/fountain.hpp"
#include "features/sink.hpp"
#include "items/equipment.hpp"
#include "items/food.hpp"
#include "items/potion.hpp"

namespace naiad {
namespace {

bool is_food(const Item& item) { return item.item_class() == ItemClass::food; }
bool is_potion(const Item& item) { return item.item_class() == ItemClass::potion; }
bool is_armor(const Item& item) { return item.item_class() == ItemClass::armor; }

bool can_swallow(Play& play) {
    if (!play.hero().has(Property::strangulation)) return true;
    play.say("You cannot swallow with your throat squeezed shut.");
    return false;
}

/// Offers each piece of food underfoot. Nothing comes back if the player calls the meal off; null if they want none.
std::optional<Item*> choose_floor_food(Play& play) {
    if (play.hero().has(Property::levitation) || is_water(play.level.terrain(play.hero().at))) return nullptr;
    for (Item& item : play.level.pile(play.hero().at)) {
        if (!is_food(item)) continue;
        const char key = play.ask_key(
            play.words("There {~are} {} here; eat {1}?", item, item.count == 1 ? "it" : "one"), "ynq", 'n');
        if (key == 'y') return &item;
        if (key == 'q') return std::nullopt;
    }
    return nullptr;
}

}  // namespace

bool do_wield(Play& play, const Command& command) {
    const auto is_weapon = [](const Item& item) { return item.type().is_weapon_or_weapon_tool(); };
    const Chosen chosen =
        choose_item(play, command.item, {.action = "wield", .suits = is_weapon, .hands_allowed = true});
    return chosen && wield(play, chosen.item);
}

bool do_wear(Play& play, const Command& command) {
    const bool armor = command.verb == Verb::wear;
    const auto suits = [armor](const Item& item) {
        return is_armor(item) == armor && wearing_slot(item) != Slot::none && !item.worn();
    };
    const Chosen chosen = choose_item(play, command.item, {.action = armor ? "wear" : "put on", .suits = suits});
    return chosen && wear(play, *chosen.item);
}

bool do_take_off(Play& play, const Command& command) {
    const bool armor = command.verb == Verb::take_off;
    const auto suits = [armor](const Item& item) { return is_armor(item) == armor && item.worn(); };
    std::string worn;
    for (const Item& item : play.level.pack(play.hero())) {
        if (suits(item)) worn += item.letter;
    }
    const char letter = command.item == 0 && worn.size() == 1 ? worn[0] : command.item;
    const Chosen chosen = choose_item(play, letter, {.action = armor ? "take off" : "remove", .suits = suits});
    return chosen && take_off(play, *chosen.item);
}

bool do_eat(Play& play, const Command& command) {
    if (!can_swallow(play)) return false;
    const std::optional<Item*> underfoot = command.item == 0 ? choose_floor_food(play) : nullptr;
    if (!underfoot) return false;
    Item* food =
        *underfoot != nullptr ? *underfoot : choose_item(play, command.item, {.action = "eat", .suits = is_food}).item;
    if (food == nullptr) return false;
    if (!is_food(*food) || food->worn()) {
        play.say("You cannot eat that!");
        return false;
    }
    begin_meal(play, *food);
    return true;
}

bool do_quaff(Play& play, const Command& command) {
    if (!can_swallow(play)) return false;
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (command.item == 0 && !play.hero().has(Property::levitation) &&
        is_any_of(terrain, Terrain::fountain, Terrain::sink) &&
        play.confirm(play.words("Drink from the {}?", name_of(terrain)))) {
        terrain == Terrain::fountain ? quaff_from_fountain(play) : quaff_from_sink(play);
        return true;
    }
    Item* potion = choose_item(play, command.item, {.action = "drink", .suits = is_potion}).item;
    if (potion == nullptr) return false;
    if (!is_potion(*potion)) {
        play.say("That is a silly thing to drink.");
        return false;
    }
    quaff(play, *potion);
    return true;
}

bool do_dip(Play& play, const Command& command) {
    const auto not_gold = [](const Item& item) { return item.kind != ItemKind::gold_piece; };
    Item* item = choose_item(play, command.item, {.action = "dip", .suits = not_gold}).item;
    if (item == nullptr) return false;
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (command.other == 0 && (terrain == Terrain::fountain || is_water(terrain)) &&
        play.confirm(play.words("Dip {} into the {1}?", *item, name_of(terrain)))) {
        if (terrain == Terrain::fountain) dip_into_fountain(play, *item);
        else if (play.hero().has(Property::levitation)) play.say("You are floating high above the water.");
        else wet(play, *item);
        return true;
    }
    const auto other_potion = [item](const Item& other) { return is_potion(other) && other.id != item->id; };
    if (choose_item(play, command.other, {.action = play.words("dip {} into", *item), .suits = other_potion})) {
        play.lack("Dipping into a potion");
    }
    return false;
}

}  // namespace naiad
