#include "rules/items/breakage.hpp"
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/erosion.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/vapour.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void burst_into_flame(Play& play, const Item& oil, Point at) {
    explode(play, at,
            {.damage = play.detail.roll(oil.is(ItemFlag::diluted) ? 3 : 4, 4),
             .what = "burning oil",
             .source = &play.hero()});
}

/// Returns whether the monster takes it ill.
bool splash_with_water(Play& play, const Item& water, Body& monster, const Cause& cause) {
    const bool unholy = monster.hates_holiness() || monster.is(Trait::were);
    if (unholy && water.cursed()) {
        heal(monster, play.dice.roll(2, 6));
        stir_the_beast(play, monster, water);
        return false;
    }
    if (unholy && water.blessed()) {
        play.tell_of(monster, "{The} shrieks in pain!");
        hurt(play, monster, play.dice.roll(2, 6), cause);
        if (monster.exists()) stir_the_beast(play, monster, water);
    } else if (monster.form == Species::gremlin) {
        divide(play, monster, Sharing::for_good, doer_of(cause.by));
        return false;
    } else if (monster.form == Species::iron_golem) {
        hurt(play, monster, play.dice.die(6), cause);
    }
    return true;
}

void sicken(Play& play, Body& monster) {
    if (monster.form != Species::pestilence &&
        (monster.has(Property::poison_resistance) || monster.species().does(Harm::disease)))
        return play.tell_of(monster, "{The} looks unharmed.");
    const bool sure = play.rules.thrown_sickness_is_sure;
    if (!sure && monster.max_hit_points > 3 && !resists(play, monster, potion_potency)) monster.max_hit_points /= 2;
    if (monster.hit_points > 2 && (sure || !resists(play, monster, potion_potency))) monster.hit_points /= 2;
    monster.hit_points = std::min(monster.hit_points, monster.max_hit_points);
    play.tell_of(monster, "{The} looks rather ill.");
}

/// What heals others sickens Pestilence, and the reverse.
ItemKind as_it_works_on(const Body& monster, ItemKind potion) {
    if (monster.form != Species::pestilence) return potion;
    if (potion == potion_of_sickness) return potion_of_restore_ability;
    return is_any_of(potion, potion_of_healing, potion_of_extra_healing, potion_of_full_healing) ? potion_of_sickness
                                                                                                 : potion;
}

/// Returns whether the saddle has taken it, and not the beast.
bool splash_saddle(Play& play, const Item& potion, const Body& mount) {
    Item* saddle = play.level.equipped(mount, Slot::saddle);
    if (saddle == nullptr) return false;
    const bool water = potion.kind == potion_of_water;
    const auto by_luck = [&] {
        return potion.blessed() ? lucky_roll(play, 10) < 4 : potion.cursed() && lucky_roll(play, 10) > 7;
    };
    if (!play.dice.chance(1, 10) && !(water && (by_luck() || play.dice.chance(1, 3)))) return false;
    play.tell_of(mount, "It all runs over {the's} saddle.");
    if (water && potion.blessing() != 0 && saddle->beatitude != potion.beatitude)
        saddle->beatitude = saddle->blessing() == 0 ? potion.beatitude : Beatitude::uncursed;
    return true;
}

/// Returns whether the monster takes it ill.
bool splash_monster(Play& play, const Item& potion, Body& monster, const Cause& cause) {
    const auto takes_hold = [&] { return !resists(play, monster, potion_potency); };
    switch (as_it_works_on(monster, potion.kind)) {
        case potion_of_full_healing:
        case potion_of_extra_healing:
        case potion_of_healing: end_condition(play, monster, Property::blindness); [[fallthrough]];
        case potion_of_restore_ability:
        case potion_of_gain_ability:
            if (monster.hit_points < monster.max_hit_points) play.tell_of(monster, "{The's} wounds close.");
            monster.hit_points = monster.max_hit_points;
            return false;
        case potion_of_sickness: sicken(play, monster); break;
        case potion_of_confusion:
        case potion_of_booze:
            if (takes_hold()) confuse_monster(play, monster);
            break;
        case potion_of_invisibility: monster.gain(Property::invisibility); return false;
        case potion_of_sleeping: lull(play, monster, play.detail.die(12), potion_potency); break;
        case potion_of_paralysis: paralyse(play, monster, play.detail.die(25)); break;
        case potion_of_speed:
            if (hasten(play, monster)) discover(play, potion);
            return false;
        case potion_of_blindness:
            if (!monster.is(Trait::eyeless))
                monster.extend_timer(Property::blindness, play.detail.between(64, takes_hold() ? 127 : 95));
            break;
        case potion_of_water: return splash_with_water(play, potion, monster, cause);
        case potion_of_polymorph:
            if (beam_body(play, {.kind = BeamKind::polymorph, .source = &play.hero(), .potency = potion_potency},
                          monster))
                discover(play, potion);
            break;
        case potion_of_acid:
            if (monster.has(Property::acid_resistance) || !takes_hold()) break;
            play.tell_of(monster, "{The} writhes in pain!");
            hurt(play, monster, roll_acid_damage(play, potion), cause);
            break;
        default: break;
    }
    return true;
}

void splash_hero(Play& play, const Item& potion, const Cause& cause) {
    Body& hero = play.hero();
    hurt(play, hero, softened(hero, play.dice.die(2)), cause);
    if (potion.kind == potion_of_polymorph && !hero.has(Property::magic_resistance)) polymorph_hero(play);
    if (potion.kind != potion_of_acid || hero.has(Property::acid_resistance)) return;
    play.say("This burns!");
    hurt(play, hero, softened(hero, roll_acid_damage(play, potion)), cause);
}

void jolt_contents(Play& play, const Item& container, Point at, Doer doer) {
    for (Item* item : snapshot_of(play.level.contents(container))) {
        const bool glass = material_of(play.game, *item) == Material::glass && item->item_class() != ItemClass::gem;
        if (item->exists() && (glass || item->kind == egg) && !endures(play, *item, glass ? 33 : 67, 100))
            break_inside(play, *item, at, doer);
    }
}

}  // namespace

bool maybe_break(Play& play, Item& item, Point at, Doer doer) {
    if (item.contents && is_any_of(item.kind, large_box, chest, ice_box, sack, oilskin_sack))
        jolt_contents(play, item, at, doer);
    if (!is_fragile(play.game, item) || endures(play, item, 1, 99)) return false;
    if (is_prone_to(play.game, item, Erosion::crack) && !wear_out(play, item, Erosion::crack)) return false;
    if (play.sees(at)) play.say("{A} {~smash}!", item);
    else play.hear("You hear something smash.");
    play.level.destroy(item);
    if (doer == Doer::hero) lose_luck_for_breaking(play, item);
    if (item.kind == expensive_camera && play.dice.chance(1, 3))
        summon_near(play, play.dice.chance(2, 3) ? Species::homunculus : Species::imp, at);
    if (is_fiery_egg(item)) burst_egg(play, at, doer == Doer::hero ? &play.hero() : nullptr);
    if (item.item_class() != ItemClass::potion) return true;
    if (item.is(ItemFlag::lit)) burst_into_flame(play, item, at);
    else if (steps_between(at, play.hero().at) <= 1) breathe_vapour(play, item);
    return true;
}

void break_inside(Play& play, Item& stack, Point at, Doer doer) {
    play.hear("You hear a muffled shatter.");
    use_up_one(play, stack);
    if (is_fiery_egg(stack)) burst_egg(play, at, doer == Doer::hero ? &play.hero() : nullptr);
}

int roll_acid_damage(Play& play, const Item& potion) {
    return play.dice.roll(potion.cursed() ? 2 : 1, potion.blessed() ? 4 : 8);
}

void smash_potion(Play& play, Item& potion, Body& target, const Body& thrower) {
    const Point at = target.at;
    const Cause cause{.what = "a thrown potion", .by = &thrower};
    play.level.destroy(potion);
    play.tell_of(target, "The bottle crashes on {the's} head and breaks into shards.");
    if (target.is_hero()) {
        splash_hero(play, potion, cause);
    } else if (!splash_saddle(play, potion, target)) {
        if (target.hit_points > 1 && play.dice.chance(4, 5)) --target.hit_points;
        const bool resented = splash_monster(play, potion, target, cause);
        target.moods.remove(Mood::asleep);
        if (resented && target.exists() && thrower.is_hero()) provoke(play, target);
    }
    if (potion.is(ItemFlag::lit)) burst_into_flame(play, potion, at);
    const int distance = steps_between(at, play.hero().at);
    const Chance reach = play.rules.vapour_goes_by_dexterity
                             ? Chance{1, (attribute(play.game, Attribute::dexterity) + 1) / 2}
                             : Chance{4, 5};
    if (distance == 0 || (distance == 1 && play.dice.chance(reach))) breathe_vapour(play, potion);
    else if (play.sees(at)) offer_to_call(play, potion);
}

void burst_egg(Play& play, Point at, const Body* source) {
    explode(play, at, {.damage = play.detail.roll(3, 6), .what = "an exploding egg", .source = source});
}

}  // namespace naiad
