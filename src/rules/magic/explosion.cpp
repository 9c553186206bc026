#include "rules/magic/explosion.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/temper.hpp"

namespace naiad {
namespace {

int damage_to(Play& play, const Body& victim, const Blast& blast) {
    if (victim.is_hero()) {
        const int damage = blast.damage / blast.hero_divisor;
        return blast.harm == Harm::physical ? softened(victim, damage) : damage;
    }
    const int damage = resists(play, victim, blast.potency) ? (blast.damage + 1) / 2 : blast.damage;
    const bool opposed = (blast.harm == Harm::fire && victim.has(Property::cold_resistance)) ||
                         (blast.harm == Harm::cold && victim.has(Property::fire_resistance));
    return opposed ? 2 * damage : damage;
}

void catch_in_blast(Play& play, Body& victim, const Blast& blast) {
    play.tell_of(victim, "{The} {~are} caught in the blast!");
    if (blast.harm == Harm::fire && victim.is_hero()) erode_armor(play, victim, Erosion::burn);
    spoil_pack(play, victim, blast.harm, blast.damage);
    if (!victim.exists()) return;
    if (blast.harm != Harm::physical) put_to_the_test(play, victim, resistance_to(blast.harm));
    const bool immune = blast.harm == Harm::death
                            ? victim.is_beyond_death()
                            : blast.harm != Harm::physical && victim.has(resistance_to(blast.harm));
    if (immune) stir_golem(play, victim, blast.harm, blast.damage);
    else hurt(play, victim, damage_to(play, victim, blast), {.what = blast.what, .by = blast.source});
    if (victim.exists() && !victim.is_hero() && blast.source != nullptr && blast.source->is_hero())
        provoke(play, victim);
}

}  // namespace

void explode(Play& play, Point centre, const Blast& blast) {
    const Spectacle flash(play, {.motion = Motion::blast, .harm = blast.harm});
    around(centre, 1).for_each([&](Point at) { flash.reach(at, at - centre); });
    if (!play.deaf()) play.say("Boom!");
    std::vector<Body*> victims;
    // Nothing gets out of a stomach.
    Body* engulfer = doer_of(blast.source) == Doer::hero ? play.engulfer() : nullptr;
    if (engulfer != nullptr) victims = {engulfer, &play.hero()};
    around(centre, 1).for_each([&](Point at) {
        if (engulfer != nullptr) return;
        if (blast.harm != Harm::physical) strike_ground(play, at, blast.harm, doer_of(blast.source));
        Body* body = play.level.body_at(at);
        if (body != nullptr && std::ranges::count(victims, body) == 0) victims.push_back(body);
    });
    // The hero comes last, so that the blast has done its work if the game ends.
    std::ranges::stable_partition(victims, [](const Body* body) { return !body->is_hero(); });
    for (Body* victim : victims) {
        if (victim->exists()) catch_in_blast(play, *victim, blast);
    }
    make_noise(play, centre, std::max(50, blast.damage * blast.damage));
}

}  // namespace naiad
