#include "rules/magic/ray.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int range_lost_to_a_hit = 2;

bool ray_hits(Play& play, const Ray& ray, const Body& target) {
    if (ray.goes_wide) return false;
    int armor = armor_class(play.game, target);
    const int bonus = target.is_hero() ? 0 : ray.accuracy;
    // One time in twenty it goes so wide that only the worst armored are hit.
    if (play.dice.chance(1, 20)) return play.dice.chance(armor + bonus - 1, 10);
    if (armor < 0) armor = -play.dice.die(-armor);
    return play.dice.chance(16 + armor + bonus, 19);
}

Cause cause_of(const Ray& ray, const std::string& what) { return {.what = what, .by = ray.source}; }

/// Armor is lost in its wearer's place: a shield, or else the suit with the cloak over it.
void disintegrate(Play& play, Body& victim, Cause cause) {
    const bool shielded = static_cast<bool>(victim.equipment[Slot::shield]);
    const bool survives = shielded || victim.equipment[Slot::suit];
    for (const Slot slot : {Slot::shield, Slot::cloak, Slot::suit}) {
        Item* armor = play.level.equipped(victim, slot);
        if (armor == nullptr || shielded != (slot == Slot::shield)) continue;
        play.tell_of(victim, "{The's} {1} turns to dust!", kind_name(perceive(play.game, *armor)));
        destroy_item(play, *armor);
    }
    if (survives) return;
    for (Item& item : play.level.pack(victim)) {
        if (!victim.is_hero() && item.kind != ItemKind::amulet_of_life_saving && !endures(play, item, 5, 50))
            play.level.destroy(item);
    }
    cause.leaves_no_corpse = true;
    kill(play, victim, cause);
}

void spoil_pack_by_ray(Play& play, Body& victim, Harm harm, int damage) {
    const auto maybe = [&](ItemClass item_class, int one_in) {
        if (victim.exists() && victim.pack && play.dice.chance(1, one_in)) spoil_class(play, victim, harm, item_class);
    };
    if (play.rules.elements_reach_few_stacks) {
        if (victim.exists() && victim.pack && play.dice.chance(1, 3)) spoil_pack(play, victim, harm, damage);
        return;
    }
    maybe(harm == Harm::shock ? ItemClass::wand : ItemClass::potion, 3);
    if (harm != Harm::cold) maybe(harm == Harm::shock ? ItemClass::ring : ItemClass::scroll, 3);
    if (harm == Harm::fire) maybe(ItemClass::spellbook, 5);
}

void spoil_by_ray(Play& play, Body& victim, Harm harm, int damage) {
    if (harm == Harm::fire) end_condition(play, victim, Property::sliming);
    if (is_any_of(harm, Harm::cold, Harm::shock) || (harm == Harm::fire && erode_armor(play, victim, Erosion::burn)))
        spoil_pack_by_ray(play, victim, harm, damage);
    if (harm != Harm::acid) return;
    if (Item* weapon = play.level.equipped(victim, Slot::weapon); weapon != nullptr && play.dice.chance(1, 6))
        erode(play, *weapon, Erosion::corrosion);
    if (play.dice.chance(1, 6)) erode_armor(play, victim, Erosion::corrosion);
}

int damage_of_ray(Play& play, const Ray& ray, const Body& victim, int damage) {
    if (victim.is_hero()) return ray.potency > 0 ? warded(victim, damage) : damage;
    // What is at home in one extreme suffers more from the other.
    if (ray.harm == Harm::fire && victim.has(Property::cold_resistance)) damage += 7;
    if (ray.harm == Harm::cold && victim.has(Property::fire_resistance)) damage += play.detail.roll(ray.dice, 3);
    damage = ray.factor * std::max(1, damage + ray.damage_bonus);
    return ray.potency > 0 && resists(play, victim, ray.potency) ? damage / 2 : damage;
}

bool is_immune(const Body& victim, Harm harm) {
    return (harm == Harm::death && victim.is_beyond_death()) || victim.has(resistance_to(harm));
}

/// Returns whether the ray has only done a Rider good.
bool feeds_rider(Play& play, Body& rider, Harm harm) {
    const bool grows = harm == Harm::death && rider.form == Species::death;
    if (!grows && (harm != Harm::disintegration || !rider.species().is_rider())) return false;
    if (grows) rider.max_hit_points = std::min(999, rider.max_hit_points + rider.max_hit_points / 2);
    rider.hit_points = rider.max_hit_points;
    play.tell_of(rider, "{The} drinks it in, and is the better for it.");
    return true;
}

/// Returns whether the ray is turned back.
bool meet_body(Play& play, const Ray& ray, Body& body, int& range) {
    if (doer_of(ray.source) == Doer::hero && body.species().voice == Voice::priest && body.post != nowhere)
        play.you.knacks.add(Knack::has_struck_priest);
    const bool hit = ray_hits(play, ray, body);
    play.tell_of(body, "The {1} {2} {the}!", ray_name(ray.harm), hit ? "hits" : "misses");
    if (hit) range -= range_lost_to_a_hit;
    const bool turned = hit && reflects(play, body);
    if (hit && !turned) strike_with_ray(play, ray, body);
    if (body.is_hero()) interrupt(play);
    if (body.is_hero() && ray.harm == Harm::shock) dazzle(play, body, play.detail.roll(ray.dice, 50));
    const bool by_hero = ray.source != nullptr && ray.source->is_hero();
    if (by_hero && !body.is_hero() && body.exists() && (ray.harm != Harm::sleep || body.attitude == Attitude::peaceful))
        provoke(play, body);
    return turned;
}

bool lets_ray_pass(const Level& level, Point at) {
    return !is_rock(level.terrain(at)) && level.terrain(at) != Terrain::closed_door;
}

/// A slanting ray glances off along whichever side is open.
Point rebound(Play& play, Point at, Point step) {
    const Point back{-step.x, -step.y};
    if (step.x == 0 || step.y == 0 || play.dice.chance(1, play.level.terrain(at) == Terrain::stone ? 10 : 75))
        return back;
    SmallList<Point, 2> ways;
    if (lets_ray_pass(play.level, {at.x, at.y - step.y})) ways.push_back({step.x, -step.y});
    if (lets_ray_pass(play.level, {at.x - step.x, at.y})) ways.push_back({-step.x, step.y});
    return ways.empty() ? back : play.dice.pick(ways);
}

/// Returns where it bursts.
Point send_fireball(Play& play, Point at, Point step) {
    const Spectacle trail(play, {.motion = Motion::ray, .harm = Harm::fire});
    for (int range = play.dice.between(7, 13); range > 0 && lets_ray_pass(play.level, at + step); --range) {
        at = at + step;
        trail.reach(at, step);
        if (play.level.body_at(at) != nullptr) break;
    }
    return at;
}

void throw_fireball(Play& play, const Ray& ray, Point from, Point step) {
    const Point at = send_fireball(play, from, step);
    explode(play, at,
            {.harm = Harm::fire,
             .damage = play.detail.roll(12, 6),
             .what = "a fireball",
             .source = ray.source,
             .potency = ray.potency});
}

}  // namespace

std::string_view ray_name(Harm harm) {
    switch (harm) {
        case Harm::fire: return "bolt of fire";
        case Harm::cold: return "bolt of cold";
        case Harm::shock: return "bolt of lightning";
        case Harm::sleep: return "sleep ray";
        case Harm::death: return "death ray";
        case Harm::disintegration: return "blast of disintegration";
        case Harm::poison_strength: return "blast of poison gas";
        case Harm::acid: return "blast of acid";
        default: return "magic missile";
    }
}

bool reflects(Play& play, const Body& body) {
    put_to_the_test(play, body, Property::reflection);
    if (!body.has(Property::reflection)) return false;
    if (!play.spots(body) || play.blind()) return true;
    const Item* mirror = play.level.pack(body).find(
        [](const Item& item) { return item.worn() && item.type().confers.has(Property::reflection); });
    play.say("But it reflects from {the's} {1}!", body,
             mirror == nullptr ? "body" : kind_name(perceive(play.game, *mirror)));
    if (mirror != nullptr) play.game.discoveries.identified.add(mirror->kind);
    return true;
}

void strike_with_ray(Play& play, const Ray& ray, Body& victim) {
    const std::string what = with_article(ray_name(ray.harm));
    if (feeds_rider(play, victim, ray.harm)) return;
    put_to_the_test(play, victim, resistance_to(ray.harm));
    const bool immune = is_immune(victim, ray.harm);
    if (immune) play.tell_of(victim, "{The} {~are} not affected.");
    if (immune) feed_golem(victim, ray.harm, 3 * ray.dice);
    const int rolled = play.detail.roll(ray.dice, 6);
    // A monster that resists keeps its pack safe too, lightning apart. The hero does not.
    if (!immune || victim.is_hero() || ray.harm == Harm::shock) spoil_by_ray(play, victim, ray.harm, rolled);
    if (ray.harm == Harm::shock && !victim.is_hero()) dazzle(play, victim, play.detail.die(50));
    if (immune || !victim.exists()) return;
    switch (ray.harm) {
        case Harm::sleep: lull(play, victim, play.detail.roll(ray.dice, 25), ray.potency); return;
        case Harm::death: return kill(play, victim, cause_of(ray, what));
        case Harm::disintegration: return disintegrate(play, victim, cause_of(ray, what));
        case Harm::poison_strength:
            if (victim.is_hero())
                return poison(play, victim, {.source = "blast", .attacked = Attribute::dexterity, .deadly_one_in = 15},
                              cause_of(ray, what));
            [[fallthrough]];
        default: hurt(play, victim, damage_of_ray(play, ray, victim, rolled), cause_of(ray, what));
    }
}

void rebound_on_hero(Play& play, const Ray& ray) {
    play.say("The {} bounces back at you!", ray_name(ray.harm));
    int range = 0;
    meet_body(play, ray, play.hero(), range);
}

void fire_ray(Play& play, const Ray& ray, Point from, Point step) {
    if (Body* engulfer = doer_of(ray.source) == Doer::hero ? play.engulfer() : nullptr) {
        play.say("The {} rips into {1:the}!", ray_name(ray.harm), *engulfer);
        return strike_with_ray(play, ray, *engulfer);
    }
    if (ray.bursts) return throw_fireball(play, ray, from, step);
    const Spectacle trail(play, {.motion = Motion::ray, .harm = ray.harm});
    Point at = from;
    for (int range = play.dice.between(7, 13); range > 0;) {
        --range;
        at = at + step;
        trail.reach(at, step);
        if (play.level.terrain(at) != Terrain::stone) range -= strike_ground(play, at, ray.harm, doer_of(ray.source));
        Body* body = play.level.body_at(at);
        if (body != nullptr && body->is_hero() && play.steed() != nullptr && play.dice.chance(1, 3))
            body = play.steed();
        if (body != nullptr && meet_body(play, ray, *body, range)) step = {-step.x, -step.y};
        if (lets_ray_pass(play.level, at) || range <= 0) continue;
        if (--range > 0) play.show(at - step, "The {} bounces!", ray_name(ray.harm));
        step = rebound(play, at, step);
    }
}

Harm breath_element(Play& play, const Attack& breath) {
    using enum Harm;
    return breath.harm == random_breath ? play.dice.pick(std::array{magic_missile, fire, cold, sleep, disintegration,
                                                                    shock, poison_strength, acid})
                                        : breath.harm;
}

}  // namespace naiad
