// Commands that pick an item and hand it to its rules.
#include <algorithm>
#include <utility>
#include "rules/body/vigour.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/commands/fire_assistance.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/food/food.hpp"
#include "rules/food/odd_meals.hpp"
#include "rules/gods/ascension.hpp"
#include "rules/gods/sacrifice.hpp"
#include "rules/ground/engraving.hpp"
#include "rules/items/dunking.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/dipping.hpp"
#include "rules/magic/potion.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/study.hpp"
#include "rules/magic/wand.hpp"
#include "rules/places/fountain.hpp"
#include "rules/places/sink.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool is_potion(const Item& item) { return item.item_class() == ItemClass::potion; }
bool is_armor(const Item& item) { return item.item_class() == ItemClass::armor; }

std::string_view inscription_on(const Item& item) {
    switch (item.kind) {
        case ItemKind::t_shirt: return "I went down twenty levels and all I can see is this shirt";
        case ItemKind::alchemy_smock: return "Stand well back";
        case ItemKind::credit_card: return "Not valid as payment";
        case ItemKind::magic_marker: return "Keep the cap on";
        case ItemKind::gold_piece: return "One zorkmid";
        default: return "";
    }
}

/// Null stands for the hands.
void dip_here(Play& play, Item* item) {
    const Terrain terrain = play.level.terrain(play.hero().at);
    // A pool is in reach of whoever is in it, or stands on it.
    const bool wading = is_water(terrain) && !play.hero().has(Property::levitation) && play.steed() == nullptr;
    if (!wading && !insist_on(play, Need::floor)) return;
    if (terrain == Terrain::sink) dip_into_sink(play, item);
    else if (item == nullptr) wash_hands(play);
    else if (terrain == Terrain::fountain) dip_into_fountain(play, *item);
    else dip_in_water(play, *item);
}

/// Some of a stack under a letter of their own, or the stack if that is all or none of it. Null if it cannot be.
Item* set_apart(Play& play, Item& stack, int count) {
    if (count <= 0 || count >= stack.count || stack.kind == ItemKind::gold_piece) return &stack;
    const auto is_free = [&](char letter) { return item_with_letter(play, letter) == nullptr; };
    const auto place =
        static_cast<std::size_t>(std::ranges::find_if(inventory_letters, is_free) - inventory_letters.begin());
    if (place == inventory_letters.size() || is_welded(stack) ||
        (stack.kind == ItemKind::loadstone && stack.cursed())) {
        play.say("You cannot split that stack now.");
        return nullptr;
    }
    Item& part = play.level.split(stack, count);
    part.letter = inventory_letters[place];
    return &play.level.append_to_pack(part, play.hero());
}

/// Returns whether it took a move.
bool put_away(Play& play, Item& item) {
    if (item.slot == Slot::weapon) return wield(play, nullptr);
    play.say("You put {your} away.", item);
    unequip(play, item);
    return false;
}

/// What the wielded launcher shoots, or else what is made for throwing, or else daggers. Null if there is none.
Item* likeliest_missiles(Play& play) {
    const Item* launcher = play.in_use(Slot::weapon);
    const Skill shot =
        launcher != nullptr && is_any_of(launcher->type().skill, Skill::bow, Skill::crossbow, Skill::sling)
            ? launcher->type().skill
            : Skill::dart;
    for (const Skill skill : {shot, Skill::dart, Skill::shuriken, Skill::boomerang, Skill::dagger}) {
        if (Item* found = play.pack().find([&](const Item& item) {
                return item.type().skill == skill && item.type().is(ItemTrait::stacks) && item.slot == Slot::none &&
                       item.artifact == Artifact::none &&
                       (item.item_class() == ItemClass::weapon || item.kind == ItemKind::rock);
            }))
            return found;
    }
    return nullptr;
}

}  // namespace

bool do_wield(Play& play, const Command& command) {
    const auto is_weapon = [](const Item& item) { return item.type().is_weapon_or_weapon_tool(); };
    const Chosen chosen =
        choose_item(play, command.item, {.action = "wield", .suits = is_weapon, .hands_allowed = true});
    return chosen && change_weapon(play, chosen.item);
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
    const char letter =
        command.item == 0 && worn.size() == 1 && !play.game.settings.asks_what_to_remove ? worn[0] : command.item;
    const Chosen chosen = choose_item(play, letter, {.action = armor ? "take off" : "remove", .suits = suits});
    return chosen && take_off(play, *chosen.item);
}

bool do_eat(Play& play, const Command& command) {
    if (command.item == 0 && !command.prefixed && eat_bear_trap(play)) return true;
    const auto suits = [&](const Item& item) { return is_edible(play.game, item); };
    Item* food = choose_from_floor_or_pack(play, command, {.action = "eat", .suits = suits, .id = QuestionId::eat});
    if (food == nullptr) return false;
    if (!suits(*food) || (food->worn() && food->item_class() != ItemClass::ring))
        return play.refuse("You cannot eat that!");
    if (!dares_to_eat(play, *food)) return false;
    if (food->item_class() == ItemClass::food) begin_meal(play, *food);
    else eat_odd_thing(play, *food);
    return true;
}

bool do_quaff(Play& play, const Command& command) {
    const Terrain terrain = play.level.terrain(play.hero().at);
    const bool looks_down = command.item == 0 && !command.prefixed;
    if (looks_down && has_means(play, Need::floor) && is_any_of(terrain, Terrain::fountain, Terrain::sink) &&
        play.confirm(play.words("Drink from the {}?", name_of(terrain)))) {
        if (terrain == Terrain::fountain) quaff_from_fountain(play);
        else quaff_from_sink(play);
        return true;
    }
    if (looks_down && play.you.knacks.has(Knack::submerged) && !play.you.engulfed() &&
        play.confirm("Drink the water around you?")) {
        play.say("It tastes of mud and fish.");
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
    const Terrain terrain = play.level.terrain(play.hero().at);
    const bool at_water =
        !command.prefixed && has_means(play, Need::room) &&
        (terrain == Terrain::fountain || is_water(terrain) || (terrain == Terrain::sink && play.rules.sink_dipping));
    const Chosen chosen = choose_item(
        play, command.item, {.action = "dip", .suits = not_gold, .hands_allowed = at_water && play.rules.hand_washing});
    Item* item = chosen.item;
    if (!chosen) return false;
    if (item != nullptr && !play.rules.covered_gear_can_be_dipped && is_under_cover(play, *item)) return false;
    if (item == nullptr ||
        (command.other == 0 && at_water && play.confirm(play.words("Dip {} into the {1}?", *item, name_of(terrain))))) {
        dip_here(play, item);
        return true;
    }
    const auto other_potion = [item](const Item& other) { return is_potion(other) && other.id != item->id; };
    Item* potion =
        choose_item(play, command.other, {.action = play.words("dip {the} into", *item), .suits = other_potion}).item;
    return potion != nullptr && dip_into_potion(play, *item, *potion);
}

bool do_read(Play& play, const Command& command) {
    const auto is_text = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::scroll, ItemClass::spellbook);
    };
    Item* item = choose_item(play, command.item, {.action = "read", .suits = is_text}).item;
    if (item == nullptr) return false;
    if (const std::string_view words = inscription_on(*item); !words.empty() && !play.blind()) {
        ++play.you.deeds[Deed::read];
        play.say("It reads: \"{}\"", words);
        return true;
    }
    if (item->kind == ItemKind::fortune_cookie && !play.blind()) {
        read_fortune(play, *item);
        use_up_one(play, *item);
        return true;
    }
    if (!is_text(*item)) return play.refuse("That is a silly thing to read.");
    // A scroll's label can be spoken from memory.
    if (play.blind() && item->kind != ItemKind::book_of_the_dead &&
        (item->item_class() == ItemClass::spellbook || !item->known.has(Known::looks))) {
        return play.refuse("Being blind, you cannot read it.");
    }
    if (item->item_class() == ItemClass::spellbook) return begin_study(play, *item);
    if (!dares_to_read(play, *item)) return false;
    read_scroll(play, *item);
    return true;
}

bool do_zap(Play& play, const Command& command) {
    Item* wand = choose_item(play, command.item, of_class("zap", ItemClass::wand)).item;
    if (wand == nullptr) return false;
    if (wand->item_class() != ItemClass::wand) return play.refuse("That is a silly thing to zap.");
    return zap_wand(play, *wand, command);
}

bool do_engrave(Play& play, const Command& command) {
    const auto suits = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::weapon, ItemClass::wand, ItemClass::ring, ItemClass::gem) ||
               is_any_of(item.kind, ItemKind::magic_marker, ItemKind::towel);
    };
    const Chosen chosen =
        choose_item(play, command.item, {.action = "write with", .suits = suits, .hands_allowed = true});
    return chosen && engrave(play, chosen.item, command.text);
}

bool do_throw(Play& play, const Command& command) {
    const auto suits = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::weapon, ItemClass::gem, ItemClass::coin);
    };
    Item* item = choose_item(play, command.item, {.action = "throw", .suits = suits}).item;
    const std::optional<Direction> direction = item == nullptr ? std::nullopt : choose_aim(play, command);
    return direction && throw_item(play, *item, *direction, command.count);
}

bool do_fire(Play& play, const Command& command) {
    const bool assisted = play.game.settings.assists_firing;
    if (const Item* held = play.in_use(Slot::weapon);
        assisted && held != nullptr && play.in_use(Slot::quiver) == nullptr && is_fired_from_hand(*held))
        return fire_from_hand(play, *held, command);
    if (play.in_use(Slot::quiver) == nullptr && play.game.settings.autoquiver) {
        if (Item* missiles = likeliest_missiles(play)) fill_quiver(play, missiles);
    }
    if (play.in_use(Slot::quiver) == nullptr) {
        play.say("Your quiver is empty.");
        do_quiver(play, {});
    }
    const Item* ready = play.in_use(Slot::quiver);
    if (assisted && ready != nullptr) return fire_with_launcher(play, *ready, command);
    return ready != nullptr &&
           do_throw(play, {.direction = command.direction, .item = ready->letter, .count = command.count});
}

bool do_quiver(Play& play, const Command& command) {
    const auto suits = [](const Item& item) { return is_any_of(item.item_class(), ItemClass::weapon, ItemClass::gem); };
    const Chosen chosen = choose_item(play, command.item, {.action = "ready", .suits = suits, .hands_allowed = true});
    if (!chosen) return false;
    Item* item = chosen.item;
    if (item == nullptr) return fill_quiver(play, nullptr);
    int count = chosen.count > 0 ? chosen.count : command.count;
    const bool in_use = is_any_of(item->slot, Slot::weapon, Slot::spare_weapon);
    const std::string use = item->slot == Slot::weapon ? "You are wielding that." : "That is your alternate weapon.";
    if (in_use && count == 0 && item->count > 1 && !is_welded(*item)) {
        const char key = play.ask_key(play.words("{}  Ready {1} of them?", use, item->count - 1), "ynq", 'q');
        if (key == 'q') return false;
        count = key == 'y' ? item->count - 1 : 0;
    }
    Item* part = set_apart(play, *item, count);
    if (part == item && in_use && play.ask_key(use + "  Ready it instead?", "ynq", 'q') != 'y') return false;
    return part != nullptr && fill_quiver(play, part);
}

bool do_take_off_all(Play& play, const Command& /*command*/) {
    std::vector<const Item*> worn = in_class_order(std::as_const(play.level).pack(play.hero()));
    std::erase_if(worn, [](const Item* item) { return item->slot == Slot::none; });
    if (worn.empty()) return play.refuse("You have nothing on to take off.");
    std::vector<Chosen> chosen = choose_several(play, "What do you want to take off?", worn);
    // Outer layers first. It is all one bout of fumbling with straps, as long as the pieces take together.
    std::ranges::stable_sort(chosen, {}, [](const Chosen& one) {
        return (one.item->slot == Slot::shirt ? 2 : 0) + (one.item->slot == Slot::suit ? 1 : 0);
    });
    int moves = 0;
    for (const Chosen& one : chosen) {
        if (!one.item->exists() || one.item->slot == Slot::none) continue;
        if (!(one.item->worn() ? take_off(play, *one.item) : put_away(play, *one.item))) continue;
        moves += 1 + std::exchange(play.you.activity, {}).moves_left;
        if (one.item->worn()) finish_undressing(play, *one.item);
    }
    if (moves > 1) paralyse(play, play.hero(), moves, Incapacity::undressing);
    return moves > 0;
}

bool do_adjust(Play& play, const Command& command) {
    const Chosen chosen = choose_item(
        play, command.item, {.action = "adjust", .suits = [](const Item& one) { return one.letter != gold_letter; }});
    if (!chosen || chosen.item->letter == gold_letter) return false;
    const char letter =
        command.other != 0
            ? command.other
            : play.ask({.form = Form::item, .prompt = "Adjust letter to what?", .keys = std::string(inventory_letters)})
                  .key;
    if (inventory_letters.find(letter) == std::string_view::npos) return play.refuse("Never mind.");
    Item* item = set_apart(play, *chosen.item, chosen.count > 0 ? chosen.count : command.count);
    if (item == nullptr) return false;
    Item* other = item_with_letter(play, letter);
    if (other != nullptr && can_merge(*item, *other) && item->slot == Slot::none) {
        item = &play.level.merge(*item, *other);
    } else {
        if (other != nullptr) other->letter = item->letter;
        item->letter = letter;
    }
    tell_of_letter(play, *item);
    return false;
}

bool do_offer(Play& play, const Command& command) {
    if (play.level.terrain(play.hero().at) != Terrain::altar) return play.refuse("An offering needs an altar.");
    if (play.rules.offering_needs_a_clear_head &&
        play.hero().properties().has_any({Property::confusion, Property::stunned}))
        return play.refuse("You are too impaired to make an offering.");
    const auto is_fit = [](const Item& item) { return item.kind == ItemKind::corpse || looks_like_the_amulet(item); };
    Item* offering = choose_from_floor_or_pack(play, command, {.action = "sacrifice", .suits = is_fit});
    if (offering == nullptr || !dares_to_touch(play, *offering)) return false;
    if (offering->kind == ItemKind::corpse) sacrifice(play, *offering);
    else if (looks_like_the_amulet(*offering)) offer_amulet(play, *offering);
    else play.say(MessageKind::uneventful, "Nothing happens.");
    return true;
}

}  // namespace naiad
