// Disarming traps.
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/tethers.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/snares.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/disarming.hpp"
#include "rules/items/locks.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

/// One try in this many succeeds.
int awkwardness(Play& play, const Trap& trap) {
    const Body& hero = play.hero();
    const bool impaired = hero.properties().has_any(
        {Property::confusion, Property::hallucination, Property::blindness, Property::stunned, Property::fumbling});
    if (play.rules.rangers_master_bear_traps && trap.kind == TrapKind::bear && play.you.role == Role::ranger &&
        !impaired)
        return 1;
    const bool clings =
        trap.kind == TrapKind::web && hero.species().family != Family::spider && web_cutter(play) == nullptr;
    int tries = clings ? play.rules.web_untrap_tries : 3;
    tries += (play.confused() || play.hallucinating() ? 1 : 0) + (play.blind() ? 1 : 0) +
             (hero.has(Property::stunned) ? 2 : 0);
    if (hero.has(Property::fumbling)) tries *= 2;
    const bool expert = play.you.role == Role::ranger ||
                        (play.you.role == Role::rogue && play.dice.chance(hero.level, 2 * highest_level));
    return std::max(1, tries - (trap.own ? 1 : 0) - (expert ? 1 : 0));
}

void bungle(Play& play, Point at) {
    if (lucky_roll(play, 5) == 0) return play.say("It is difficult to disarm.");
    play.say("Whoops...");
    Body& hero = play.hero();
    Body* captive = play.level.body_at(at);
    const TrapKind kind = play.level.trap_at(at)->kind;
    if (captive == nullptr || captive->is_hero()) {
        pull_ball_to(play, at);
        if (captive == nullptr) play.level.move(hero, at);
        spring_trap(play, hero);
    } else if (kind == TrapKind::bear) {
        hurt(play, *captive, play.dice.die(4), {.by = &hero});
    } else if (kind == TrapKind::web && play.level.trap_at(hero.at) == nullptr &&
               !is_furniture(play.level.terrain(hero.at)) && is_ground(play.level.terrain(hero.at))) {
        play.level.add_trap({.at = hero.at, .kind = TrapKind::web});
        spring_trap(play, hero);
    }
}

void salvage(Play& play, TrapKind kind, Point at) {
    const auto leave = [&](ItemKind part, int count) { land_item(play, make_plain_item(play, part, count), at); };
    const bool shoots = is_any_of(kind, TrapKind::arrow, TrapKind::dart);
    play.say("You disarm the {}.", shoots ? "trap" : info(kind).name);
    play.level.remove_trap(at);
    if (kind == TrapKind::bear) leave(ItemKind::beartrap, 1);
    if (kind == TrapKind::land_mine) leave(ItemKind::land_mine, 1);
    if (shoots) leave(kind == TrapKind::dart ? ItemKind::dart : ItemKind::arrow, 50 - lucky_roll(play, 50));
}

/// Empty if nothing does.
std::string_view what_prevents(Play& play, const Trap& trap) {
    const Item* weapon = play.in_use(Slot::weapon);
    const Body* other = play.level.body_at(trap.at);
    if (play.hero().stuck_turns > 0 || play.you.held_by) return "You would have to get free first.";
    if (play.you.burden >= Burden::strained) return "Your load is too heavy for such fine work.";
    if (weapon != nullptr && is_welded(*weapon) && weapon->type().is(ItemTrait::two_handed))
        return "Neither of your hands is free.";
    if (play.level.has_boulder(trap.at)) return "A boulder is in the way.";
    return other != nullptr && !other->is_hero() && other->stuck_turns == 0 ? "Somebody is in the way." : "";
}

void set_free(Play& play, Body& captive, const Trap& trap) {
    if (is_pit(trap.kind)) {
        const int weight =
            captive.species().weight / play.game.catalogue().weight_unit + carried_weight(play.level, captive);
        if (burden_with(play.game, weight) >= Burden::strained) return play.say("{The} is too heavy for you.", captive);
        if (petrifies(captive.form) && play.in_use(Slot::gloves) == nullptr)
            petrify(play, play.hero(), {.by = &captive});
    }
    play.say("You set {the} free.", captive);
    play.level.set_stuck(captive, 0);
    const bool can_thank =
        !trap.own && captive.can_act() && !captive.species().traits.has_any({Trait::mindless, Trait::human});
    if (captive.hostile() && can_thank && lucky_roll(play, 10) < 8) captive.attitude = Attitude::peaceful;
}

bool silence_board(Play& play, const Trap& board) {
    const auto is_slick = [&](const Item& item) {
        return item.kind == ItemKind::can_of_grease ? item.charges > 0
                                                    : item.kind == ItemKind::potion_of_oil && !item.is(ItemFlag::lit);
    };
    Item* means = choose_item(play, 0, {.action = "untrap with", .suits = is_slick, .topic = Topic::item}).item;
    if (means == nullptr) return false;
    if (!is_slick(*means) || means->cursed() || !play.dice.chance(1, awkwardness(play, board))) {
        bungle(play, board.at);
        return true;
    }
    if (means->kind == ItemKind::can_of_grease) {
        --means->charges;
    } else {
        discover(play, *means);
        use_up_one(play, *means);
    }
    salvage(play, board.kind, board.at);
    gain_experience(play, 1);
    return true;
}

bool disarm(Play& play, const Trap& trap) {
    using enum TrapKind;
    Body* captive = play.level.body_at(trap.at);
    if (captive != nullptr && captive->is_hero()) captive = nullptr;
    if (!is_any_of(trap.kind, bear, web, land_mine, arrow, dart, squeaky_board) &&
        (!is_pit(trap.kind) || captive == nullptr))
        return play.refuse("You cannot disable this trap.");
    if (const std::string_view reason = what_prevents(play, trap); !reason.empty()) return play.refuse("{}", reason);
    if (trap.kind == squeaky_board) return silence_board(play, trap);
    if (!play.dice.chance(1, awkwardness(play, trap))) bungle(play, trap.at);
    else if (captive != nullptr) set_free(play, *captive, trap);
    else salvage(play, trap.kind, trap.at);
    return true;
}

/// 'y' for the trap, 'n' for a box that lies on it underfoot, and 'q' for neither.
char choose_trap_or_box(Play& play, const Trap& trap) {
    const auto is_lockable = [](const Item& item) { return has_lock(item.kind); };
    if (trap.at != play.hero().at || is_pit(trap.kind) || play.level.pile(trap.at).find(is_lockable) == nullptr)
        return 'y';
    return play.ask_key(play.words("There is a container and {a} here.  Disarm the {}?", info(trap.kind).name), "ynq",
                        'q');
}

}  // namespace

bool do_untrap(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    const Point at = play.hero().at + offset_of(*direction);
    if (const Trap* trap = on_map(at) ? play.level.trap_at(at) : nullptr; trap != nullptr && trap->seen) {
        if (!insist_on(play, Need::floor)) return false;
        if (const char choice = choose_trap_or_box(play, *trap); choice != 'n')
            return choice == 'y' && disarm(play, *trap);
    }
    if (at == play.hero().at && !insist_on(play, Need::floor)) return false;
    return inspect_lock(play, at, has_master_key(play.game));
}

}  // namespace naiad
