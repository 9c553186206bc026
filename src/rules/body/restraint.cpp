#include "rules/body/restraint.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/tethers.hpp"
#include "rules/ground/arrival.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

void tug(Play& play, Body& pet, const Item& leash) {
    constexpr int snaps_beyond = 5;
    if (leash.cursed() && !pet.is(Trait::breathless)) {
        play.say("The leash chokes {your}!", pet);
        if (pet.tameness > 1 && !play.dice.chance(1, pet.tameness)) --pet.tameness;
        const bool fatal = steps_between(pet.at, play.hero().at) > snaps_beyond;
        hurt(play, pet, fatal ? pet.hit_points : play.dice.die(2), {.by = &play.hero()});
    } else if (steps_between(pet.at, play.hero().at) > snaps_beyond) {
        play.say("{The's} leash snaps loose!", pet);
        unleash(play, pet);
    } else {
        play.say("You give the leash a tug.");
    }
}

}  // namespace

void punish(Play& play) {
    play.say("Sentence is passed: a ball and chain!");
    if (Item* ball = fetter(play, ItemKind::heavy_iron_ball)) {
        ball->extra_weight += 160;
        return play.say("More iron grows on your ball.");
    }
    const Body& hero = play.hero();
    if (hero.species().traits.has_any({Trait::amorphous, Trait::unsolid}) || hero.species().is_whirly()) {
        play.say("A ball and chain appear, and find nothing to hold.");
        return land_item(play, make_plain_item(play, ItemKind::heavy_iron_ball), hero.at);
    }
    play.you.punished = true;
    for (const ItemKind kind : {ItemKind::iron_chain, ItemKind::heavy_iron_ball}) {
        play.level.put_on_floor(make_plain_item(play, kind), hero.at).flags.add(ItemFlag::attached);
    }
}

void tug_leashes(Play& play, Point from) {
    constexpr int slack = 3;
    const Point hero = play.hero().at;
    for (Body& pet : play.level.bodies) {
        if (!pet.is(Mood::leashed)) continue;
        const Item* leash = leash_of(play, pet);
        if (leash == nullptr || !pet.tame()) unleash(play, pet);
        else if (steps_between(pet.at, hero) > slack && squared_distance(pet.at, hero) > squared_distance(pet.at, from))
            tug(play, pet, *leash);
    }
}

bool is_held_by_ball(Play& play, Point to) {
    const Item* ball = fetter(play, ItemKind::heavy_iron_ball);
    const Item* chain = fetter(play, ItemKind::iron_chain);
    if (ball == nullptr || chain == nullptr || ball->place != Place::floor || steps_between(ball->at, to) <= 2)
        return false;
    if (play.you.burden > Burden::burdened) {
        play.say("You cannot drag the iron ball as well as your load.");
        return true;
    }
    const Point at = chain->at;
    const Trap* trap = play.level.trap_at(at);
    const bool gapes = (is_water(play.level.terrain(at)) && !is_water(play.level.terrain(play.hero().at))) ||
                       (trap != nullptr && is_gap(trap->kind));
    if (!gapes || is_airborne(play.hero()) || play.level.body_at(at) != nullptr) return false;
    play.say("The chain jerks you back!");
    arrive(play, play.hero(), at);
    return true;
}

}  // namespace naiad
