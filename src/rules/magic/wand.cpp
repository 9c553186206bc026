#include "rules/magic/wand.hpp"
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/wish.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

struct BeamSource {
    BeamKind beam;
    ItemKind wand;
    ItemKind book = strange_object;
};

constexpr BeamSource beam_sources[] = {
    {BeamKind::nothing, wand_of_nothing},
    {BeamKind::striking, wand_of_striking, book_of_force_bolt},
    {BeamKind::make_invisible, wand_of_make_invisible},
    {BeamKind::slow, wand_of_slow_monster, book_of_slow_monster},
    {BeamKind::speed, wand_of_speed_monster},
    {BeamKind::undead_turning, wand_of_undead_turning, book_of_turn_undead},
    {BeamKind::polymorph, wand_of_polymorph, book_of_polymorph},
    {BeamKind::cancellation, wand_of_cancellation, book_of_cancellation},
    {BeamKind::teleportation, wand_of_teleportation, book_of_teleport_away},
    {BeamKind::opening, wand_of_opening, book_of_knock},
    {BeamKind::locking, wand_of_locking, book_of_wizard_lock},
    {BeamKind::probing, wand_of_probing},
    {BeamKind::healing, strange_object, book_of_healing},
    {BeamKind::extra_healing, strange_object, book_of_extra_healing},
    {BeamKind::drain_life, strange_object, book_of_drain_life},
    {BeamKind::stone_to_flesh, strange_object, book_of_stone_to_flesh},
};

struct RaySource {
    ItemKind kind;
    Harm harm;
};

constexpr RaySource ray_sources[] = {
    {wand_of_magic_missile, Harm::magic_missile},
    {book_of_magic_missile, Harm::magic_missile},
    {wand_of_fire, Harm::fire},
    {book_of_fireball, Harm::fire},
    {fire_horn, Harm::fire},
    {wand_of_cold, Harm::cold},
    {book_of_cone_of_cold, Harm::cold},
    {frost_horn, Harm::cold},
    {wand_of_sleep, Harm::sleep},
    {book_of_sleep, Harm::sleep},
    {wand_of_death, Harm::death},
    {book_of_finger_of_death, Harm::death},
    {wand_of_lightning, Harm::shock},
};

bool shed_light(Play& play, const Item& /*wand*/) {
    light_up(play, true);
    return !play.blind();
}

/// It shows on the map and says nothing, which programs that engrave with it count on.
bool find_secrets(Play& play, const Item& /*wand*/) { return find_hidden(play) && !play.blind(); }

bool conjure(Play& play, const Item& /*wand*/) { return conjure_by_charge(play); }

bool bring_stasis(Play& play, const Item& /*wand*/) {
    play.level.stasis_until = std::max(play.level.stasis_until, play.game.turn + play.detail.between(10, 30));
    return false;
}

bool give_insight(Play& play, const Item& /*wand*/) {
    enlighten(play);
    return true;
}

bool offer_wish(Play& play, const Item& wand) {
    discover(play, wand);
    if (play.dice.chance(-luck(play.game), 5)) play.say("Unfortunately, nothing happens.");
    else grant_wish(play);
    return true;
}

constexpr Working<bool(Play&, const Item&)> plain_wands[] = {
    {wand_of_light, shed_light},       {wand_of_secret_door_detection, find_secrets},
    {wand_of_create_monster, conjure}, {wand_of_enlightenment, give_insight},
    {wand_of_wishing, offer_wish},     {wand_of_stasis, bring_stasis},
};

static_assert(holds_for_every("wand_of_", [](ItemKind kind) {
    return kind == wand_of_digging || has_row_for(plain_wands, kind) || has_row_for(ray_sources, kind) ||
           std::ranges::count(beam_sources, kind, &BeamSource::wand) == 1;
}));

/// At no distance at all it does twice the harm, and spares nothing in the pack.
void take_own_ray(Play& play, const Ray& ray) {
    Body& hero = play.hero();
    if (ray.harm == Harm::death && !hero.is_beyond_death())
        return kill(play, hero, {.what = "a death ray at the wrong end"});
    if (ray.bursts)
        return explode(play, hero.at,
                       {.damage = play.detail.roll(6, 6),
                        .what = "a fireball",
                        .source = &hero,
                        .hero_divisor = blast_divisor(play.you.role)});
    if (is_any_of(ray.harm, Harm::death, Harm::disintegration, Harm::poison_strength, Harm::acid))
        return strike_with_ray(play, ray, hero);
    play.say("You are struck by your own {}!", ray_name(ray.harm));
    if (ray.harm == Harm::fire) erode_armor(play, hero, Erosion::burn);
    const int damage = play.detail.roll(ray.harm == Harm::magic_missile ? 4 : 12, 6);
    spoil_pack(play, hero, ray.harm, damage);
    if (ray.harm == Harm::shock) dazzle(play, hero, play.detail.die(100));
    if (hero.has(resistance_to(ray.harm))) return play.say("It does you no harm.");
    if (ray.harm == Harm::sleep) put_to_sleep(play, hero, play.detail.die(50));
    else bruise(play, damage, "a zap at the wrong end");
}

/// Returns whether the hero can tell which it was.
bool aim_wand(Play& play, const Item& wand, Direction direction) {
    if (wand.kind == wand_of_digging) {
        aim_digging(play, direction);
        return direction != Direction::self;
    }
    if (wand.type().aim == Aim::beam)
        return cast_beam(play, {.kind = beam_of(wand.kind), .source = &play.hero(), .potency = wand_potency},
                         direction);
    aim_ray(play, ray_of(play.rules, wand, play.hero()), direction);
    return true;
}

/// The first monster in view that is too near for any beam to fall short of it. Null if there is none.
const Body* sure_target(Play& play, Direction direction) {
    constexpr int sure_reach = 3;
    Point at = play.hero().at;
    for (int left = is_compass(direction) && !play.you.engulfed() ? sure_reach : 0; left > 0; --left) {
        at = at + offset_of(direction);
        if (blocks_way(play.level.terrain(at)) || is_any_door(play.level.terrain(at))) break;
        if (const Body* body = play.level.body_at(at)) return play.sees(*body) && body->at == at ? body : nullptr;
    }
    return nullptr;
}

Effect try_wand(Play& play, const Item& wand, Direction direction) {
    const Body* target = sure_target(play, direction);
    const Body before = target == nullptr ? Body{} : *target;
    if (aim_wand(play, wand, direction)) return Effect::telling;
    if (target == nullptr || !target->exists() || target->form != before.form) return Effect::aimed;
    return target->at == before.at && play.sees(*target) ? Effect::harmless : Effect::vanishing;
}

}  // namespace

BeamKind beam_of(ItemKind kind) {
    for (const BeamSource& source : beam_sources) {
        if (is_any_of(kind, source.wand, source.book)) return source.beam;
    }
    return BeamKind::nothing;
}

Harm harm_of(ItemKind kind) {
    return has_row_for(ray_sources, kind) ? row_for(ray_sources, kind).harm : Harm::magic_missile;
}

Ray ray_of(const Ruleset& rules, const Item& wand, Body& zapper) {
    return {.harm = harm_of(wand.kind),
            .dice = wand.kind == wand_of_magic_missile ? rules.magic_missile_dice : 6,
            .source = &zapper,
            .potency = wand_potency};
}

void aim_ray(Play& play, const Ray& ray, Direction direction) {
    const Point at = play.hero().at;
    if (direction == Direction::self) return take_own_ray(play, ray);
    if (is_compass(direction) || play.you.engulfed()) return fire_ray(play, ray, at, offset_of(direction));
    if (direction == Direction::down) strike_ground(play, at, ray.harm, doer_of(ray.source));
    rebound_on_hero(play, ray);
}

void aim_digging(Play& play, Direction direction) {
    const bool on_stairs = is_any_of(play.level.terrain(play.hero().at), Terrain::up_stairs, Terrain::down_stairs);
    if (is_compass(direction) || (play.you.engulfed() && direction != Direction::self))
        zap_tunnel(play, offset_of(direction));
    else if (direction == Direction::up || (direction == Direction::down && on_stairs)) zap_ceiling(play);
    else if (direction == Direction::down) dig_down(play, TrapKind::hole);
}

bool draw_charge(Play& play, Item& wand) {
    if (wand.charges < 0 || (wand.charges == 0 && !play.dice.chance(1, 121))) {
        play.say(MessageKind::uneventful, "Nothing happens.");
        return false;
    }
    if (wand.charges == 0) play.say("You wrest one last charge from the worn-out wand.");
    --wand.charges;
    return true;
}

bool backfires(Play& play, Item& wand, int sides) {
    if (!wand.cursed() || !play.dice.chance(1, 100)) return false;
    play.say("{The} suddenly explodes!", wand);
    destroy_item(play, wand);
    bruise(play, play.detail.roll(wand.charges + 2, sides), "an exploding wand");
    return true;
}

void discard_if_spent(Play& play, Item& wand) {
    if (!wand.exists() || wand.item_class() != ItemClass::wand || wand.charges >= 0) return;
    play.say("{The} turns to dust.", wand);
    destroy_item(play, wand);
}

bool work_plain_wand(Play& play, const Item& wand) { return row_for(plain_wands, wand.kind).work(play, wand); }

bool zap_wand(Play& play, Item& wand, const Command& command) {
    // The direction comes first, so that backing out of it costs no charge.
    const std::optional<Direction> direction =
        wand.type().aim == Aim::self || wand.charges < 0 ? Direction::self : choose_aim(play, command);
    if (!direction || (wand.charges >= 0 && !dares_to_aim(play, wand.kind, *direction))) return false;
    if (draw_charge(play, wand) && !backfires(play, wand, 6)) {
        const Item zapped = wand;
        exercise(play, Attribute::wisdom);
        const Effect effect = zapped.type().aim == Aim::self
                                  ? telling_if(work_plain_wand(play, zapped), Effect::unaimed)
                                  : try_wand(play, zapped, *direction);
        if (effect == Effect::telling) discover(play, zapped);
        else note_effect(play, zapped, effect);
    }
    discard_if_spent(play, wand);
    return true;
}

}  // namespace naiad
