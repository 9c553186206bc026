#include "rules/turn/clouds.hpp"

#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/ground/gas.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

void choke_on_gas(Play& play, Body& victim, const GasCloud& cloud) {
    if (victim.species().is_lifeless() || victim.is(Trait::breathless) || victim.has(Property::magical_breathing))
        return;
    if (victim.species().wonts.has_any({Wont::reeks, Wont::trails_poison})) return;
    if (const Attack* breath = victim.species().attack(Strike::breath);
        breath != nullptr && breath->harm == Harm::poison_strength)
        return;
    if (!victim.is(Trait::eyeless) && !victim.has(Property::blindness))
        set_condition(play, victim, Property::blindness, 2);
    play.tell_of(victim, "{The} {~cough}!");
    if (cloud.own && !victim.is_hero()) provoke(play, victim);
    if (victim.has(Property::poison_resistance)) return;
    const int damage = softened(victim, play.dice.die(cloud.strength) + 5);
    hurt(play, victim, breathes_through_towel(play.game, victim) ? (damage + 1) / 2 : damage,
         {.what = "a gas cloud", .by = cloud.own ? &play.hero() : nullptr});
}

}  // namespace

void drift_clouds(Play& play) {
    for (const GasCloud& cloud : std::vector(play.level.clouds)) {
        for (Body& body : play.level.bodies) {
            if (cloud.strength > 0 && cloud.covers(body.at)) choke_on_gas(play, body, cloud);
        }
    }
    for (GasCloud& cloud : play.level.clouds) {
        if (--cloud.turns_left > 0 || cloud.strength < 5) continue;
        cloud.strength /= 2;
        cloud.turns_left = 2;
    }
    std::erase_if(play.level.clouds, [](const GasCloud& cloud) { return cloud.turns_left <= 0; });
    review_clouds(play);
}

}  // namespace naiad
