#include "rules/commands/wary_steps.hpp"
#include <algorithm>
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool is_harmless(Play& play, TrapKind kind) {
    if (play.level.branch == Branch::sokoban) return kind == TrapKind::rolling_boulder;
    const bool needs_feet = is_gap(kind) || is_any_of(kind, TrapKind::bear, TrapKind::squeaky_board);
    return is_fixed(kind) || (needs_feet && is_airborne(play.hero()));
}

}  // namespace

bool accepts_hazard(Play& play, Point to) {
    const Body& hero = play.hero();
    if (const Trap* trap = play.level.trap_at(to); trap != nullptr && trap->seen && !is_harmless(play, trap->kind))
        return play.confirm(play.words("Really step onto that {}?", info(trap->kind).name));
    const bool breathes = !hero.is(Trait::breathless) && !hero.has(Property::magical_breathing);
    return !breathes || !play.level.has_poison_gas(to) || play.level.has_poison_gas(hero.at) || !play.sees(to) ||
           play.confirm("Really step into that gas?");
}

bool climbs_into_pit(Play& play) {
    Body& hero = play.hero();
    const Trap* trap = play.level.trap_at(hero.at);
    if (trap == nullptr || !trap->seen || !is_pit(trap->kind) || stays_aloft(hero) || play.steed() != nullptr)
        return false;
    play.say("You let yourself down into the pit.");
    if (!phases(hero)) play.level.set_stuck(hero, play.detail.between(2, 7));
    return true;
}

}  // namespace naiad
