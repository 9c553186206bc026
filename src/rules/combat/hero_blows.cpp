#include "rules/combat/hero_blows.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/knockback.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Strength and rings add only to a blow that does harm by itself, whatever a lack of skill then takes off it.
struct Harmfulness {
    int own = 0;
    int from_skill = 0;
};

Harmfulness roll_fist_damage(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    const int base = species.id == Species::shade ? 0 : play.dice.die(knows_martial_arts(play.game) ? 4 : 2);
    const int from_skill =
        base > (play.rules.skill_counts_in_grazes ? 0 : 1) ? skill_damage_bonus(play.game, nullptr) : 0;
    if (base > 1) practise(play, Skill::bare_hands);
    if (const Item* gloves = play.in_use(Slot::gloves))
        return {base + (gloves->blessed() && monster.hates_holiness() ? play.dice.die(4) : 0), from_skill};
    const auto is_silver_ring = [&](const Item& item) {
        return item.worn() && item.item_class() == ItemClass::ring && material_of(play.game, item) == Material::silver;
    };
    const bool sears = monster.hates_silver() && play.pack().find(is_silver_ring) != nullptr;
    return {base + (sears ? play.dice.die(20) : 0), from_skill};
}

/// Whether it is used as it was made to be.
bool is_proper_use(Play& play, const Swing& swing) {
    const ItemInfo& row = swing.weapon->type();
    if (!swing.thrown)
        return swing.at_reach || is_melee_weapon(*swing.weapon) ||
               (play.steed() != nullptr && is_polearm_or_lance(*swing.weapon));
    return !row.is(ItemTrait::launcher) &&
           (!row.is(ItemTrait::ammunition) || launches(play.in_slot(Slot::weapon), *swing.weapon));
}

/// Elves and samurai have a way with their own bows.
int archery_bonus(Play& play, const Item& arrow, const Item& launcher) {
    const bool own = (play.you.role == Role::samurai && arrow.kind == ya && launcher.kind == yumi) ||
                     (play.you.race == Race::elf && arrow.kind == elven_arrow && launcher.kind == elven_bow);
    return own ? 1 : 0;
}

/// On a roll of exactly 2, a great blade in skilled hands may break the one that meets it.
void maybe_shatter_weapon(Play& play, Body& monster, const Item& blade, int accuracy) {
    Item* other = play.level.equipped(monster, Slot::weapon);
    const bool great = blade.type().is(ItemTrait::two_handed) ||
                       (blade.kind == katana && play.you.role == Role::samurai && play.in_use(Slot::shield) == nullptr);
    if (other == nullptr || !great || blade.slot != Slot::weapon ||
        play.you.skills[blade.type().skill] < Proficiency::skilled || other->artifact != Artifact::none ||
        material_of(play.game, *other) <= Material::leather || accuracy <= 2 ||
        !play.dice.chance(1, std::min(20, accuracy - 1)) ||
        !play.dice.chance(50 + 15 * (other->worst_erosion() - blade.worst_erosion()), 100))
        return;
    play.tell_of(monster, "{The's} {1} flies to pieces!", kind_name(perceive(play.game, *other)));
    destroy_item(play, *other);
    if (play.dice.chance(3, 4)) frighten(play, monster, play.detail.roll(2, 3));
}

/// It is stunned, loses its move, and goes back a square if it can.
void drive_back(Play& play, Body& monster) {
    const Point to = monster.at + step_towards(play.hero().at, monster.at);
    monster.gain(Property::stunned);
    monster.movement = 0;
    const bool stays =
        monster.species().size >= Size::huge || monster.stuck_turns > 0 || play.you.held_by == monster.id;
    if (!stays && play.level.body_at(to) == nullptr && suits(play.level, monster.species(), to))
        arrive(play, monster, to);
}

/// Returns the damage that it adds, if it comes off.
int roll_joust(Play& play, const Body& monster, Item& lance) {
    const int rank = std::max(1, 1 + static_cast<int>(play.you.skills[Skill::lance]));
    if (play.hero().properties().has_any({Property::fumbling, Property::stunned})) return 0;
    const int roll = play.dice.below(5);
    if (roll >= rank) return 0;
    play.say("You take {the} full tilt!", monster);
    const int damage = play.detail.roll(2, lance.slot == Slot::weapon ? 10 : 2);
    if (roll == 0 && lucky_roll(play, 50) == 49 && !monster.is(Trait::unsolid) && lance.artifact == Artifact::none) {
        play.say("{Your} snaps!", lance);
        destroy_item(play, lance);
    }
    return damage;
}

bool is_staggering(Play& play, const Body& monster, int damage) {
    const bool unencumbered =
        !play.hero().equipment[Slot::suit] && !play.hero().equipment[Slot::shield] && !play.game.polymorphed();
    return damage > 1 && unencumbered && monster.species().size < Size::large && !monster.is(Trait::thick_hide) &&
           play.dice.chance(static_cast<int>(play.you.skills[Skill::bare_hands]), 100);
}

bool can_be_backstabbed(Play& play, const Body& monster) {
    if (!play.rules.backstab_reaches_the_helpless) return monster.is(Mood::fleeing);
    const SpeciesInfo& species = monster.species();
    const bool has_back = !is_any_of(species.family, Family::blob, Family::eye, Family::fungus) && !species.is_slight();
    return has_back && play.sees(monster) && (monster.is(Mood::fleeing) || !monster.can_act());
}

int anatomy_bonus(const Game& game, const Item& weapon, const Body& monster) {
    const bool applies = game.role().talents.has(Talent::anatomist) && weapon.type().skill == Skill::knife;
    return applies ? std::min(3, game.census.died[monster.form] / 6) : 0;
}

int strength_bonus(const Game& game, const Swing& swing) {
    const int bonus = hero_damage_bonus(game);
    if (!game.rules.strength_goes_by_grip || swing.thrown) return bonus;
    if (swing.paired) return sign(bonus) * ((3 * magnitude(bonus) + 2) / 4);
    const bool both_hands = swing.weapon != nullptr && swing.weapon->type().is(ItemTrait::two_handed);
    return both_hands ? sign(bonus) * ((3 * magnitude(bonus) + 1) / 2) : bonus;
}

Harmfulness roll_armed_damage(Play& play, Body& monster, const Swing& swing) {
    const Item& weapon = *swing.weapon;
    const bool silver_sears = material_of(play.game, weapon) == Material::silver && monster.hates_silver();
    if (silver_sears) play.tell_of(monster, "The silver sears {the's} flesh!");
    if (!swing.thrown && weapon.kind == boomerang && lucky_roll(play, 4) == 3) {
        play.say("Your boomerang breaks into splinters.");
        use_up_one(play, *swing.weapon);
    }
    if (!is_proper_use(play, swing)) {
        const int knock = monster.form == Species::shade && !hurts_shades(play.game, weapon) ? 0 : play.dice.die(2);
        return {knock + (silver_sears ? play.dice.die(20) : 0)};
    }

    int damage = roll_edge_damage(play, weapon, monster);
    const int bane = roll_bane_damage(play, weapon, monster);
    const bool skilful = damage + bane > 1;  // a mere graze takes no skill
    if (skilful && !swing.thrown && play.you.role == Role::rogue && can_be_backstabbed(play, monster) &&
        !play.you.two_weapons) {
        play.say("You strike {the} from behind!", monster);
        damage += play.dice.die(play.hero().level);
    }
    if (weapon.artifact != Artifact::none)
        damage = strike_with_artifact(play, play.hero(), weapon, monster, damage,
                                      play.dice.die(std::clamp(swing.accuracy - 1, 1, 20)));
    damage += bane + (swing.thrown ? 0 : anatomy_bonus(play.game, weapon, monster));
    const Item* launcher =
        swing.thrown && launches(play.in_slot(Slot::weapon), weapon) ? play.in_slot(Slot::weapon) : nullptr;
    if (launcher != nullptr) damage += archery_bonus(play, weapon, *launcher);
    if (!skilful) return {damage, play.rules.skill_counts_in_grazes ? skill_damage_bonus(play.game, &weapon) : 0};
    if (!swing.thrown) maybe_shatter_weapon(play, monster, weapon, swing.accuracy);
    if (play.steed() != nullptr) damage += std::max(0, static_cast<int>(play.you.skills[Skill::riding]) - 1);
    practise(play, play.you.two_weapons && !swing.thrown ? Skill::two_weapons : weapon.type().skill);
    return {damage, skill_damage_bonus(play.game, &weapon)};
}

void splatter(Play& play, Body& monster) {
    if (monster.is(Trait::eyeless)) return play.say("Splat!");
    play.tell_of(monster, "It splashes over {the's} face!");
    monster.extend_timer(Property::blindness, play.detail.between(21, 45));
}

/// A handful of eggs goes all at once.
void break_on_impact(Play& play, Item& item) {
    if (item.artifact != Artifact::none ||
        !is_any_of(item.kind, mirror, expensive_camera, egg, cream_pie, blinding_venom, acid_venom))
        return;
    if (item.kind == egg) play.say("Splat!");
    if (is_any_of(item.kind, mirror, expensive_camera)) play.say("{Your} {~break} with the blow!", item);
    lose_luck_for_breaking(play, item);
    destroy_item(play, item.kind == egg ? item : play.level.split(item, 1));
}

/// Nothing if it has done all that it is going to.
std::optional<int> roll_improvised_damage(Play& play, Body& monster, Item& item) {
    const bool stoning = is_any_of(item.kind, corpse, egg) && item.species && petrifies(*item.species);
    if (is_any_of(item.kind, boulder, heavy_iron_ball, iron_chain)) return roll_weapon_damage(play, item, monster);
    if (item.item_class() == ItemClass::potion) {
        Item& one = play.level.split(item, 1);
        unequip(play, one);
        smash_potion(play, one, monster, play.hero());
        return 1;
    }
    break_on_impact(play, item);
    if (is_fiery_egg(item)) burst_egg(play, monster.at, &play.hero());
    if (stoning) begin_stoning(play, monster, {.by = &play.hero()});
    if (item.kind == clove_of_garlic && monster.is(Trait::undead)) frighten(play, monster, play.detail.roll(2, 4));
    if (item.kind == acid_venom) return monster.has(Property::acid_resistance) ? 0 : play.dice.roll(2, 6);
    if (is_any_of(item.kind, cream_pie, blinding_venom)) {
        splatter(play, monster);
        return std::nullopt;
    }
    if (item.kind == corpse) return static_cast<int>(item.creature().size) + 1;
    const bool silver = material_of(play.game, item) == Material::silver;
    if (monster.form == Species::shade && !silver) return 0;
    const int knock = std::min(6, play.dice.die(std::max(1, item.type().weight / 100)));
    return knock + (silver && monster.hates_silver() ? play.dice.die(20) : 0);
}

void envenom(Play& play, Body& monster, Item& missile) {
    if (play.you.role == Role::samurai || play.you.alignment == Alignment::lawful) {
        play.say("You feel like a coward for using poison.");
        change_alignment_record(play, -1);
    }
    if (play.dice.chance(1, 10)) {
        missile.flags.remove(ItemFlag::poisoned);
        play.say("The poison has rubbed off {the}.", missile);
    }
    poison(play, monster, {.source = missile.type().name, .on_missile = true}, {.by = &play.hero()});
}

void pass_on_confusion(Play& play, Body& monster) {
    if (--play.you.confusing_touches == 0) play.say("Your hands stop {}.", play.sees_self() ? "glowing" : "tingling");
    if (!resists(play, monster, play.hero().level)) confuse_monster(play, monster);
}

/// For a monster that has lived through it.
void follow_blow(Play& play, Body& monster, const Swing& swing) {
    Item* weapon = swing.weapon;
    if (!swing.thrown && weapon != nullptr) maybe_split_pudding(play, monster, *weapon, Doer::hero);
    if (swing.thrown && weapon->is(ItemFlag::poisoned)) envenom(play, monster, *weapon);
    if (!swing.thrown && play.you.confusing_touches > 0) pass_on_confusion(play, monster);
    if (monster.species().voice == Voice::priest && monster.post != nowhere && monster.exists() &&
        play.dice.chance(1, 2))
        play.you.knacks.add(Knack::has_struck_priest);
}

void tell_of_hit(Play& play, const Body& monster, const Swing& swing, int damage) {
    const std::string_view stop = damage > 4 ? "!" : ".";
    if (damage == 0) play.say("Your blow meets nothing solid in {the}.", monster);
    else if (swing.thrown) play.say("{The} {~hit} {1:the}{2}", *swing.weapon, monster, stop);
    else play.say("You hit {the}{1}", monster, stop);
}

}  // namespace

int ring_accuracy(Play& play) {
    return play.you.accuracy_bonus + ring_bonus(play.level, play.hero(), ring_of_increase_accuracy);
}
int ring_damage(Play& play) {
    return play.you.damage_bonus + ring_bonus(play.level, play.hero(), ring_of_increase_damage);
}

void wound_monster(Play& play, Body& monster, int damage, const Item* weapon) {
    hurt(play, monster, damage, {.by = &play.hero(), .weapon = weapon});
    if (!monster.exists()) return;
    if (monster.tame()) return frighten(play, monster, 10 * play.detail.die(damage));
    if (2 * monster.hit_points < monster.max_hit_points && play.dice.chance(1, 25)) {
        frighten(play, monster, play.dice.chance(1, 3) ? play.detail.die(100) : 0);
    }
}

void land_blow(Play& play, Body& monster, const Swing& swing) {
    Item* weapon = swing.weapon;
    const bool is_arm =
        weapon != nullptr && (weapon->type().is_weapon_or_weapon_tool() || weapon->item_class() == ItemClass::gem);
    if (monster.attitude == Attitude::peaceful) provoke(play, monster);
    std::optional<Harmfulness> damage;
    if (weapon == nullptr) damage = roll_fist_damage(play, monster);
    else if (is_arm) damage = roll_armed_damage(play, monster, swing);
    else if (const std::optional<int> knock = roll_improvised_damage(play, monster, *weapon)) damage = {*knock};
    if (!damage || !monster.exists()) return;

    const bool shot = swing.thrown && launches(play.in_slot(Slot::weapon), *weapon);
    const bool jousts = weapon != nullptr && weapon->exists() && weapon->type().skill == Skill::lance &&
                        !swing.thrown && !swing.at_reach && play.steed() != nullptr;
    const int joust = jousts ? roll_joust(play, monster, *weapon) : 0;
    const int bonus =
        damage->own > 0 ? damage->from_skill + ring_damage(play) + (shot ? 0 : strength_bonus(play.game, swing)) : 0;
    const int total = std::max(monster.form == Species::shade ? 0 : 1, damage->own + bonus) + joust;
    if (total < monster.hit_points) tell_of_hit(play, monster, swing, total);
    wound_monster(play, monster, total, weapon);
    if (!monster.exists()) return;
    monster.hit_points = std::min(monster.hit_points, monster.max_hit_points);
    follow_blow(play, monster, swing);
    if (monster.exists() &&
        (joust > 0 || (weapon == nullptr && is_staggering(play, monster, damage->own + damage->from_skill))))
        drive_back(play, monster);
    else if (weapon != nullptr && is_arm && total > 1 && !swing.thrown && !swing.paired)
        maybe_knock_back(play, play.hero(), monster, Strike::weapon, weapon);
}

void maybe_split_pudding(Play& play, Body& monster, const Item& weapon, Doer doer) {
    const bool is_pudding =
        is_any_of(monster.form, Species::brown_pudding, Species::black_pudding) && !monster.is(Mood::cancelled);
    if (is_pudding && is_any_of(material_of(play.game, weapon), Material::iron, Material::metal))
        divide(play, monster, Sharing::until_healed, doer);
}

}  // namespace naiad
