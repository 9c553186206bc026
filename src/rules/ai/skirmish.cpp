#include "rules/ai/skirmish.hpp"
#include "rules/combat/arming.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/monsters/temper.hpp"

namespace naiad {
namespace {

bool can_shoot(const Level& level, const Body& monster) {
    const auto pack = level.pack(monster);
    const auto has_ammunition = [&](const Item& launcher) {
        return launcher.type().is(ItemTrait::launcher) &&
               pack.find([&](const Item& missile) { return launches(&launcher, missile); }) != nullptr;
    };
    return pack.find(has_ammunition) != nullptr;
}

bool can_thrust(const Game& game, const Body& monster, int squared_distance) {
    const auto is_usable = [&](const Item& item) {
        return is_polearm_or_lance(item) && can_wield(game, monster, item);
    };
    return squared_distance <= 5 && game.level.pack(monster).find(is_usable) != nullptr;
}

}  // namespace

bool keeps_its_distance(Play& play, const Body& monster) {
    const int range = play.rules.shooters_keep_away;
    const int distance = squared_distance(monster.at, monster.believed_hero);
    if (distance >= range * range || !monster.hostile() || !monster.can_see() || !can_see_hero(play, monster))
        return false;
    const SpeciesInfo& species = monster.species();
    if (species.has_attack(Strike::weapon) &&
        (can_shoot(play.level, monster) || can_thrust(play.game, monster, distance)))
        return true;
    return species.strikes.has_any({Strike::breath, Strike::spit, Strike::gaze, Strike::cast}) &&
           (monster.cooldown == 0 || 3 * monster.hit_points < monster.max_hit_points);
}

}  // namespace naiad
