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
#include "rules/magic/explosion.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/wish.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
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

bool find_secrets(Play& play, const Item& /*wand*/) { return find_hidden(play) && !play.blind(); }

bool conjure(Play& play, const Item& /*wand*/) {
    return create_monsters(play, play.dice.chance(1, 23) ? play.dice.between(2, 8) : 1);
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
    {wand_of_wishing, offer_wish},
};

static_assert(holds_for_every("wand_of_", [](ItemKind kind) {
    return kind == wand_of_digging || has_row_for(plain_wands, kind) || has_row_for(ray_sources, kind) ||
           std::ranges::count(beam_sources, kind, &BeamSource::wand) == 1;
}));

/// At no distance at all it does twice the harm, and spares nothing in the pack.
void take_own_ray(Play& play, const Ray& ray) {
    Body& hero = play.hero();
    if (is_any_of(ray.harm, Harm::death, Harm::disintegration, Harm::poison_strength, Harm::acid))
        return strike_with_ray(play, ray, hero);
    play.say("You are struck by your own {}!", ray_name(ray.harm));
    if (ray.harm == Harm::fire) erode_armor(play, hero, Erosion::burn);
    spoil_pack(play, hero, ray.harm);
    if (ray.harm == Harm::shock) dazzle(play, hero, play.detail.die(100));
    if (hero.has(resistance_to(ray.harm))) return play.say("It does you no harm.");
    if (ray.harm == Harm::sleep) put_to_sleep(play, hero, play.detail.die(50));
    else bruise(play, play.detail.roll(ray.harm == Harm::magic_missile ? 4 : 12, 6), "a zap at the wrong end");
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

/// Those who study magic know how to hold a wand that they break.
int breaking_skill(Role role) {
    if (is_any_of(role, Role::priest, Role::monk, Role::wizard)) return 5;
    return is_any_of(role, Role::healer, Role::knight) ? 2 : 1;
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
    if (Body* body = play.level.body_at(at)) beam_body(play, beam, *body);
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
    play.say("The {} bounces back at you!", ray_name(ray.harm));
    if (!reflects(play, play.hero())) strike_with_ray(play, ray, play.hero());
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

bool backfires(Play& play, Item& wand) {
    if (!wand.cursed() || !play.dice.chance(1, 100)) return false;
    play.say("{The} suddenly explodes!", wand);
    destroy_item(play, wand);
    bruise(play, play.detail.roll(wand.charges + 2, 6), "an exploding wand");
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
    if (!direction) return false;
    if (draw_charge(play, wand) && !backfires(play, wand)) {
        const Item zapped = wand;
        exercise(play, Attribute::wisdom);
        if (zapped.type().aim == Aim::self ? work_plain_wand(play, zapped) : aim_wand(play, zapped, *direction))
            discover(play, zapped);
    }
    discard_if_spent(play, wand);
    return true;
}

bool break_wand(Play& play, Item& wand) {
    if (!play.hero().species().can_hold_things() || attribute(play.game, Attribute::strength) < 10)
        return play.refuse("You have not the strength to break it.");
    if (!play.confirm(QuestionId::break_wand, play.words("Are you really sure you want to break {your}?", wand)))
        return false;
    play.say("You snap {your} in two!", wand);
    destroy_item(play, wand);
    if (wand.charges <= 0 || is_any_of(wand.kind, wand_of_wishing, wand_of_nothing, wand_of_locking, wand_of_probing,
                                       wand_of_enlightenment, wand_of_opening, wand_of_secret_door_detection)) {
        play.say("But nothing else happens...");
        return true;
    }
    const Point centre = play.hero().at;
    Blast blast{.harm = harm_of(wand.kind),
                .damage = 4 * wand.charges,
                .what = "an exploding wand",
                .source = &play.hero(),
                .potency = wand_potency,
                .hero_divisor = breaking_skill(play.you.role)};
    const bool is_ray = wand.type().aim == Aim::ray && !is_any_of(wand.kind, wand_of_digging, wand_of_sleep);
    if (is_any_of(wand.kind, wand_of_fire, wand_of_cold)) blast.damage *= 2;
    if (is_any_of(wand.kind, wand_of_death, wand_of_lightning)) blast.damage *= 4;
    if (!is_ray) blast.damage = play.detail.die(blast.damage);
    if (!is_any_of(blast.harm, Harm::fire, Harm::cold, Harm::shock)) blast.harm = Harm::magic_missile;
    explode(play, centre, blast);
    if (is_ray) discover(play, wand);
    if (wand.kind == wand_of_light) light_up(play, true);
    for (const Point offset : compass_points) {
        if (!is_ray && !play.you.engulfed() && on_map(centre + offset)) spill_magic(play, wand, centre + offset);
    }
    if (!is_ray) spill_magic(play, wand, centre);
    return true;
}

}  // namespace naiad
