#include "rules/magic/wand_breaking.hpp"

#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/wand.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_inert(const Item& wand) {
    return wand.charges <= 0 ||
           is_any_of(wand.kind, wand_of_wishing, wand_of_nothing, wand_of_locking, wand_of_probing,
                     wand_of_enlightenment, wand_of_opening, wand_of_secret_door_detection, wand_of_stasis);
}

/// The others do little harm by their blast, and spill their magic all around.
bool only_blasts(const Item& wand) {
    return wand.type().aim == Aim::ray && !is_any_of(wand.kind, wand_of_digging, wand_of_sleep);
}

Blast blast_of(Play& play, const Item& wand) {
    Blast blast{.harm = harm_of(wand.kind),
                .damage = 4 * wand.charges,
                .what = "an exploding wand",
                .source = &play.hero(),
                .potency = wand_potency,
                .hero_divisor = blast_divisor(play.you.role)};
    if (is_any_of(wand.kind, wand_of_fire, wand_of_cold)) blast.damage *= 2;
    if (is_any_of(wand.kind, wand_of_death, wand_of_lightning)) blast.damage *= 4;
    if (wand.kind == wand_of_striking) blast.damage = play.detail.roll(wand.charges + 1, 6);
    if (!only_blasts(wand)) blast.damage = play.detail.die(blast.damage);
    if (blast.harm == Harm::sleep) blast.harm = Harm::magic_missile;
    return blast;
}

void spill_on_body(Play& play, const Item& wand, const Beam& beam, Body& body) {
    if (wand.kind == wand_of_sleep) {
        const int turns = body.is_hero() ? play.detail.die(50) : play.detail.roll(wand.charges + 1, 12);
        lull(play, body, turns, wand_potency);
    } else if (wand.kind == wand_of_light) {
        dazzle(play, body, play.detail.roll(wand.charges + 1, 25));
    } else if (wand.kind == wand_of_make_invisible && body.is_hero() && play.dice.chance(9, 10)) {
        extend_condition(play, body, Property::invisibility, play.detail.roll(wand.charges, 250));
    } else {
        beam_body(play, beam, body);
    }
}

void spill_magic(Play& play, const Item& wand, Point at) {
    if (wand.kind == wand_of_create_monster) return static_cast<void>(summon_random_near(play, play.hero().at));
    if (wand.kind == wand_of_digging) {
        if (is_any_of(play.level.terrain(at), Terrain::floor, Terrain::corridor))
            open_ground(play, at, play.dice.chance(3, std::max(3, wand.charges)) ? TrapKind::pit : TrapKind::hole);
        return;
    }
    const Beam beam{.kind = beam_of(wand.kind), .source = &play.hero(), .potency = wand_potency};
    beam_pile(play, beam, at);
    if (Body* body = play.level.body_at(at)) spill_on_body(play, wand, beam, *body);
    if (wand.kind == wand_of_striking) beam_door(play, beam, at);
}

}  // namespace

bool break_wand(Play& play, Item& wand) {
    const bool flimsy = play.game.appearances[wand.kind] == appearance::balsa;
    if (attribute(play.game, Attribute::strength) < (flimsy ? 5 : 10))
        return play.refuse("You have not the strength to break it.");
    if (!play.confirm(QuestionId::break_wand, play.words("Are you really sure you want to break {your}?", wand)))
        return false;
    play.say("You snap {your} in two!", wand);
    destroy_item(play, wand);
    if (is_inert(wand)) {
        play.say("But nothing else happens...");
        return true;
    }
    const Point centre = play.hero().at;
    explode(play, centre, blast_of(play, wand));
    if (only_blasts(wand)) {
        discover(play, wand);
        return true;
    }
    if (wand.kind == wand_of_light) light_up(play, true);
    for (const Point offset : compass_points) {
        if (!play.you.engulfed() && on_map(centre + offset)) spill_magic(play, wand, centre + offset);
    }
    spill_magic(play, wand, centre);
    return true;
}

}  // namespace naiad
