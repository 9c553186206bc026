// Disarming traps.
#include <algorithm>
#include "rules/body/tethers.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/disarming.hpp"
#include "rules/items/locks.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// One try in this many succeeds.
int awkwardness(Play& play, const Trap& trap) {
    const Body& hero = play.hero();
    int tries = trap.kind == TrapKind::web && hero.species().family != Family::spider ? 30 : 3;
    tries += (play.confused() || play.hallucinating() ? 1 : 0) + (play.blind() ? 1 : 0) +
             (hero.has(Property::stunned) ? 2 : 0);
    if (hero.has(Property::fumbling)) tries *= 2;
    const bool expert = play.you.role == Role::ranger ||
                        (play.you.role == Role::rogue && play.dice.chance(hero.level, 2 * highest_level));
    return std::max(1, tries - (trap.own ? 1 : 0) - (expert ? 1 : 0));
}

void bungle(Play& play, Point at) {
    if (lucky_roll(play, 5) == 0 || play.level.body_at(at) != nullptr) return play.say("It is difficult to disarm.");
    play.say("Whoops...");
    pull_ball_to(play, at);
    play.level.move(play.hero(), at);
    spring_trap(play, play.hero());
}

void salvage(Play& play, TrapKind kind, Point at) {
    const auto leave = [&](ItemKind part, int count) { land_item(play, make_plain_item(play, part, count), at); };
    play.say("You disarm the {}.", info(kind).name);
    play.level.remove_trap(at);
    if (kind == TrapKind::bear) leave(ItemKind::beartrap, 1);
    if (kind == TrapKind::land_mine) leave(ItemKind::land_mine, 1);
    if (is_any_of(kind, TrapKind::arrow, TrapKind::dart))
        leave(kind == TrapKind::dart ? ItemKind::dart : ItemKind::arrow, 50 - lucky_roll(play, 50));
}

bool disarm(Play& play, const Trap& trap) {
    using enum TrapKind;
    const Point at = trap.at;
    Item* grease =
        play.pack().find([](const Item& item) { return item.kind == ItemKind::can_of_grease && item.charges > 0; });
    if (!is_any_of(trap.kind, bear, web, land_mine, arrow, dart, squeaky_board))
        return play.refuse("You cannot disable this trap.");
    if (trap.kind == squeaky_board && grease == nullptr) return play.refuse("It would take some grease.");
    if (Body* captive = play.level.body_at(at); captive != nullptr && !captive->is_hero() && captive->stuck_turns > 0 &&
                                                play.dice.chance(1, awkwardness(play, trap))) {
        play.say("You set {the} free.", *captive);
        play.level.set_stuck(*captive, 0);
        if (captive->hostile() && lucky_roll(play, 10) < 8 && !captive->is(Trait::mindless))
            captive->attitude = Attitude::peaceful;
    } else if (play.dice.chance(1, awkwardness(play, trap))) {
        if (trap.kind == squeaky_board) --grease->charges;
        salvage(play, trap.kind, at);
    } else {
        bungle(play, at);
    }
    return true;
}

}  // namespace

bool do_untrap(Play& play, const Command& command) {
    const std::optional<Direction> direction = insist_on(play, Need::floor) ? choose_aim(play, command) : std::nullopt;
    if (!direction) return false;
    const Point at = play.hero().at + offset_of(*direction);
    if (const Trap* trap = on_map(at) ? play.level.trap_at(at) : nullptr; trap != nullptr && trap->seen)
        return disarm(play, *trap);
    return inspect_lock(play, at, has_master_key(play.game));
}

}  // namespace naiad
