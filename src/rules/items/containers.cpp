#include "rules/items/containers.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/land_mine.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/box_traps.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/lifting.hpp"
#include "rules/items/locks.hpp"
#include "rules/items/setting_down.hpp"
#include "rules/magic/insight.hpp"
#include "rules/shops/shop_counter.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/play/sorts.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// The deeper in other bags it lies, the likelier it is to do no harm.
bool would_burst_bag(Play& play, const Item& item, int depth = 0) {
    const bool volatile_magic =
        item.kind == bag_of_holding || (is_any_of(item.kind, wand_of_cancellation, bag_of_tricks) && item.charges > 0);
    if (volatile_magic && play.dice.chance(depth + 1, 1 << std::min(depth, 7))) return true;
    return play.level.contents(item).find(
               [&](const Item& inside) { return would_burst_bag(play, inside, depth + 1); }) != nullptr;
}

bool is_known_to_burst(Play& play, const Item& item) {
    return is_any_of(item.kind, bag_of_holding, bag_of_tricks, wand_of_cancellation) &&
           knows_kind(play.game, item.kind);
}

void scatter_contents(Play& play, const Item& bag) {
    const Point at = play.hero().at;
    for (Item* item : snapshot_of(play.level.contents(bag))) {
        if (play.detail.chance(1, 13)) continue;
        play.level.make_loose(*item);
        if (!is_fragile(play.game, *item) || !play.detail.chance(1, 2) || !maybe_break(play, *item, at))
            fling(play, *item, at, 4);
    }
}

/// Returns whether it left the pack.
bool put_in(Play& play, Item& container, Item& stack, int count) {
    if (&stack == &container || is_box(stack.kind) || is_indestructible(stack) || stack.is(ItemFlag::attached) ||
        stack.kind == boulder || (stack.kind == statue && stack.species && stack.creature().size >= Size::large)) {
        return play.refuse("{The} will not go in.", stack);
    }
    if (!can_let_go(play, stack)) return false;
    if (is_carried(play, stack) && !dares_to_touch(play, stack)) return false;
    if (is_carried(play, stack)) touch_corpse(play, stack);
    const bool risky =
        container.kind == bag_of_holding && knows_kind(play.game, bag_of_holding) && is_known_to_burst(play, stack);
    if (risky && play.game.settings.extra_warnings && !play.confirm("That may blow the bag up.  Put it in?"))
        return false;

    Item& item = play.level.split(stack, count > 0 ? count : stack.count);
    snuff(play, item);
    part_with(play, item);
    if (container.kind == bag_of_holding && would_burst_bag(play, item)) {
        play.say("As you put {the} inside, you are blasted by a magical explosion!", item);
        play.level.destroy(item);
        if (play.rules.burst_bags_scatter) scatter_contents(play, container);
        destroy_item(play, container);
        hurt(play, play.hero(), play.detail.roll(6, 6), {.what = "a magical explosion"});
        return true;
    }
    const bool cold = container.kind == ice_box || (container.kind == large_box && play.rules.large_boxes_keep_corpses);
    if (cold && item.kind == corpse) {
        item.frozen_on_turn = play.game.turn;
        item.flags.add(ItemFlag::frozen);
    }
    play.level.make_loose(item);
    if (container.price > 0 && container.place == Place::floor) offer_for_sale(play, item);
    play.say("You put {} into {1:the}.", item, container);
    play.level.put_in_container(item, container);
    return true;
}

std::vector<Chosen> choose_to(Play& play, const std::string& action, const std::vector<const Item*>& items) {
    if (!are_of_several_sorts(play, items)) return choose_in_style(play, action, items);
    return choose_by_sort(play, {action, action + " what type of objects?", action + " what?"}, items);
}

bool put_several_in(Play& play, Item& container) {
    std::vector<const Item*> items = in_class_order(std::as_const(play.level).pack(play.hero()));
    std::erase_if(items, [&](const Item* item) { return item == &container || item->worn(); });
    if (items.empty()) return play.refuse("You don't have anything to put in.");
    bool any = false;
    for (const Chosen& chosen : choose_to(play, "Put in", items)) {
        if (container.exists() && chosen.item->exists())
            any = put_in(play, container, *chosen.item, chosen.count) || any;
    }
    return any;
}

bool take_several_out(Play& play, Item& container) {
    if (!container.exists()) return false;
    container.known.add(Known::contents);
    if (!container.contents) return play.refuse("{The} is empty.", container);
    return pick_up_several(play,
                           choose_to(play, "Take out", in_class_order(std::as_const(play.level).contents(container))));
}

void lose_to_curse(Play& play, Item& bag) {
    for (Item& item : play.level.contents(bag)) {
        if (!play.detail.chance(1, 13)) continue;
        play.say("{A} {~have} vanished!", item);
        play.level.destroy(item);
    }
}

void observe_cat(Play& play, Item& box) {
    box.flags.remove(ItemFlag::undecided);
    Body* cat =
        play.dice.chance(1, 2) ? summon_near(play, Species::housecat, play.hero().at, Outfit::unarmed) : nullptr;
    play.say("Now that you look, the cat inside the box is {}.", cat == nullptr ? "dead" : "alive");
    if (cat != nullptr) cat->attitude = Attitude::peaceful;
    else play.level.put_in_container(make_corpse(play, Species::housecat), box);
}

/// Returns false if it stays shut, or opening it went badly.
bool open_up(Play& play, Item& container) {
    if (!insist_on(play, Need::hands) || !insist_on(play, Need::free_hand)) return false;
    const bool was_known = container.known.has(Known::lock);
    container.known.add(Known::lock);
    if (container.is(ItemFlag::locked))
        return was_known ? play.refuse("It is locked.") : play.refuse("Hmmm, it turns out to be locked.");
    if (container.place == Place::floor)
        play.say("You {1}open {the}.", container, container.known.has(Known::contents) ? "" : "carefully ");
    if (container.is(ItemFlag::trapped)) {
        brave_box_trap(play, container);
        return false;
    }
    if (container.kind == bag_of_holding && container.cursed()) lose_to_curse(play, container);
    if (container.is(ItemFlag::undecided)) observe_cat(play, container);
    return true;
}

char ask_what_to_do(Play& play, const Item& container) {
    // A save at an open question holds an answer as a place in this list, so no line may be left out.
    const Question menu{.form = Form::pick_one,
                        .prompt = play.words("Do what with {the}?", container),
                        .options = {{.text = "Look inside", .key = ':'},
                                    {.text = "Take something out", .key = 'o'},
                                    {.text = "Put something in", .key = 'i'},
                                    {.text = "Both: take out, then put in", .key = 'b'},
                                    {.text = "Both reversed: put in, then take out", .key = 'r'},
                                    {.text = "Stash one item", .key = 's'},
                                    {.text = "Do nothing", .key = 'q'}}};
    Question shown = menu;
    // Looking and leaving keep their keys.
    for (std::size_t line = 1; play.game.settings.loots_by_abc && line + 1 < shown.options.size(); ++line)
        shown.options[line].key = inventory_letters[line - 1];
    const Answer answer = play.ask(shown);
    return answer.picks.empty() ? 'q' : menu.options[answer.picks.front().option].key;
}

/// Null for the floor, and nothing if the player backs out.
std::optional<Item*> choose_where_to_tip(Play& play, const Item& container) {
    Question menu{.form = Form::pick_one,
                  .prompt = play.words("Where do you want to tip {the}?", container),
                  .options = {{.text = "onto the floor", .key = '-'}}};
    std::vector<Item*> places{nullptr};
    for (Item& other : play.pack()) {
        if (!is_container(other.kind) || &other == &container) continue;
        menu.options.push_back({.text = play.words("into {}", other), .key = other.letter});
        places.push_back(&other);
    }
    if (!play.game.settings.tips_into_containers || places.size() == 1) return places.front();
    const Answer answer = play.ask(menu);
    return answer.picks.empty() ? std::nullopt : std::optional(places[answer.picks.front().option]);
}

void pour_into(Play& play, Item& container, Item& receiver) {
    if (receiver.kind == bag_of_tricks) return static_cast<void>(use_container(play, receiver));
    if (!open_up(play, receiver)) return;
    for (Item* item : snapshot_of(play.level.contents(container))) {
        defrost(play, *item);
        if (receiver.exists() && item->exists()) put_in(play, receiver, *item, 0);
    }
}

}  // namespace

bool use_container(Play& play, Item& container) {
    if (container.kind == bag_of_tricks) {
        play.say("It develops a huge set of teeth and bites you!");
        discover(play, container);
        bruise(play, play.dice.die(10), "a carnivorous bag");
        return true;
    }
    const bool was_trapped = container.is(ItemFlag::trapped) && !container.is(ItemFlag::locked);
    if (!open_up(play, container)) return was_trapped;
    char choice = ask_what_to_do(play, container);
    bool took_move = false;
    for (; choice == ':'; choice = ask_what_to_do(play, container)) {
        took_move = took_move || !container.known.has(Known::contents);
        list_contents(play, container);
    }
    if (is_any_of(choice, 'o', 'b')) took_move = take_several_out(play, container) || took_move;
    if (is_any_of(choice, 'i', 'b', 'r')) took_move = put_several_in(play, container) || took_move;
    if (choice == 'r') took_move = take_several_out(play, container) || took_move;
    if (const Chosen chosen = choice == 's' ? choose_item(play, 0, {.action = "stash"}) : Chosen{})
        took_move = put_in(play, container, *chosen.item, chosen.count) || took_move;
    return took_move;
}

bool tip_container(Play& play, Item& container) {
    if (is_any_of(container.kind, bag_of_tricks, horn_of_plenty)) {
        do {
            if (container.kind == bag_of_tricks) use_bag_of_tricks(play, container);
            else use_horn_of_plenty(play, container);
        } while (container.charges > 0);
        return true;
    }
    if (!is_container(container.kind)) return play.refuse("There is nothing in that to tip out.");
    const std::optional<Item*> receiver = choose_where_to_tip(play, container);
    if (!receiver) return false;
    if (!open_up(play, container)) return true;
    container.known.add(Known::contents);
    if (*receiver != nullptr && container.contents) {
        pour_into(play, container, **receiver);
        return true;
    }
    play.say("{}", container.contents ? "The contents spill out." : "It is empty.");
    for (Item* item : snapshot_of(play.level.contents(container))) {
        defrost(play, *item);
        set_down(play, *item);
    }
    return true;
}

}  // namespace naiad
