#include "rules/ground/trap_blast.hpp"
#include "rules/magic/explosion.hpp"

namespace naiad {
bool burst_magical_trap(Play& play, Point at) {
    using enum TrapKind;
    const Trap* trap = play.level.trap_at(at);
    if (play.rules.trap_explosion_damage == 0 || trap == nullptr ||
        !is_any_of(trap->kind, teleportation, level_teleporter, magic, anti_magic, polymorph))
        return false;
    play.level.remove_trap(at);
    play.show(at, "A trap's magic breaks loose!");
    explode(play, at,
            {.harm = Harm::magic_missile,
             .damage = play.rules.trap_explosion_damage + play.detail.roll(3, 6),
             .what = "a bursting trap",
             .source = &play.hero()});
    return true;
}

}  // namespace naiad
