#include "rules/food/flesh.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/riding.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

using enum Species;

bool is_pet_kind(Species species) {
    return is_any_of(species, little_dog, dog, large_dog, kitten, housecat, large_cat);
}

bool has_scruples(Play& play) { return play.you.role != Role::caveman && play.you.race != Race::orc; }

bool is_kin(Play& play, const SpeciesInfo& flesh) {
    if (flesh.is(info(play.you.race).kin)) return true;
    if (play.game.polymorphed() && youngest_form(flesh.id) == youngest_form(play.hero().form)) return true;
    if (play.you.lycanthropy == wererat) return is_any_of(flesh.id, wererat, sewer_rat, giant_rat, rabid_rat);
    if (play.you.lycanthropy == werejackal) return is_any_of(flesh.id, werejackal, jackal, fox, coyote);
    return play.you.lycanthropy == werewolf && is_any_of(flesh.id, werewolf, wolf, warg, winter_wolf);
}

constexpr PropertySet fleeting_gifts{Property::acid_resistance, Property::stoning_resistance};

bool takes_root(Play& play, const SpeciesInfo& species, Property gift) {
    if (fleeting_gifts.has(gift) && play.dice.chance(species.level, gift == Property::acid_resistance ? 3 : 6))
        return true;
    int rarity = play.rules.intrinsic_rarity;
    if (gift == Property::teleportitis) rarity = 10;
    if (gift == Property::teleport_control) rarity = 12;
    const bool potent = gift == Property::poison_resistance && is_any_of(species.id, killer_bee, scorpion);
    return gift == Property::telepathy || (potent && play.dice.chance(1, 4)) || play.dice.chance(species.level, rarity);
}

void maybe_gain_intrinsic(Play& play, const SpeciesInfo& species) {
    const SmallList<Property, 12> gifts = gifts_of(play.rules, species);
    // A giant's strength competes with its other gifts, and comes only half the time if it has none.
    const int others = static_cast<int>(gifts.size());
    if (species.is(Trait::giant) && play.dice.chance(1, std::max(2, others + 1))) return gain_strength(play, 1);
    if (gifts.empty()) return;
    const Property gift = play.dice.pick(gifts);
    if (!takes_root(play, species, gift)) return;
    if (!fleeting_gifts.has(gift)) return gain_intrinsic(play, gift);
    play.say("{}", gift == Property::acid_resistance ? "Your skin feels waxy." : "Your joints feel oiled.");
    play.hero().extend_timer(gift, play.detail.roll(3, 6));
}

void gain_a_little_power(Play& play) {
    if (!play.dice.chance(2, 3) && 3 * play.you.power > 2 * play.you.max_power) return;
    play.you.power += play.dice.die(3);
    if (play.you.power > play.you.max_power && play.dice.chance(1, 3)) ++play.you.max_power;
    play.you.power = std::min(play.you.power, play.you.max_power);
    play.say("Your skin prickles faintly.");
}

void fade_from_sight(Play& play) {
    Body& hero = play.hero();
    if (!hero.has(Property::invisibility)) {
        set_condition(play, hero, Property::invisibility, play.dice.between(50, 149));
        return;
    }
    hero.gain(Property::invisibility);
    gain_intrinsic(play, Property::see_invisible);
}

void toggle_speed(Play& play) {
    const bool was_fast = play.hero().intrinsics().has(Property::speed);
    play.hero().set_intrinsic(Property::speed, !was_fast);
    tell_of_intrinsic(play, Property::speed, !was_fast);
}

void shorten(Body& body, Property trouble, int turns) {
    body.set_timer(trouble, std::min(body.turns_left(trouble), turns));
}

void mimic_gold(Play& play, int turns) {
    if (play.hero().species().family == Family::mimic || play.hero().has(Property::unchanging)) return;
    play.say("You can't resist pretending to be a pile of gold.");
    if (play.steed() != nullptr) leave_saddle(play, Parting::thrown);
    ++play.you.deeds[Deed::polymorphed];
    play.hero().moods.add(Mood::hidden);
    play.hero().disguise = ItemKind::gold_piece;
    paralyse(play, play.hero(), turns, Incapacity::posing_as_gold);
}

}  // namespace

SmallList<Property, 12> gifts_of(const Ruleset& rules, const SpeciesInfo& species) {
    SmallList<Property, 12> gifts;
    species.corpse_conveys.for_each([&](Property property) {
        if (rules.flesh_lends_resistance || !fleeting_gifts.has(property)) gifts.push_back(property);
    });
    if (species.is(Trait::teleports)) gifts.push_back(Property::teleportitis);
    if (species.is(Trait::teleport_control)) gifts.push_back(Property::teleport_control);
    if (is_any_of(species.id, floating_eye, mind_flayer, master_mind_flayer)) gifts.push_back(Property::telepathy);
    return gifts;
}

void record_meal(Play& play, const Item& food) {
    ++play.you.deeds[Deed::ate];
    const bool of_monster = food.species && food.kind != ItemKind::egg;
    if (of_monster && play.rules.human_flesh_ruins_luck && (food.creature().is(Trait::human) || food.species == medusa))
        ruin_luck(play);
    const bool fleshy = food.type().material == Material::flesh;
    const bool meat = of_monster ? food.creature().is_meat() : fleshy && food.kind != ItemKind::egg;
    using enum ItemKind;
    const bool dairy = is_any_of(food.kind, pancake, fortune_cookie, cream_pie, candy_bar, lump_of_royal_jelly);
    if (of_monster ? !food.creature().is_plant_like() : fleshy || dairy) ++play.you.deeds[Deed::ate_animal_product];
    if (!meat) return;
    ++play.you.deeds[Deed::ate_meat];
    if (play.you.role != Role::monk) return;
    play.say("You feel guilty.");
    change_alignment_record(play, -1);
}

void judge_cannibal(Play& play, Species species) {
    if (!has_scruples(play) || !is_kin(play, play.species(species))) return;
    play.say("You cannibal!  No good will come of this.");
    play.hero().gain(Property::aggravate_monster);
    change_luck(play, -play.dice.between(2, 5), -5);
}

void first_taste_of(Play& play, Species species) {
    Body& hero = play.hero();
    const std::string meal = "eating " + std::string(play.species(species).name);
    judge_cannibal(play, species);
    if (is_pet_kind(species) && (has_scruples(play) || play.rules.human_flesh_ruins_luck)) {
        play.say("Somebody's pet!  You will not live this down.");
        hero.gain(Property::aggravate_monster);
    }
    if (petrifies(species) || species == medusa) petrify(play, hero, {.what = meal});
    if (play.species(species).is_rider()) kill(play, hero, {.what = meal});
    if (species == green_slime) begin_sliming(play, hero, {.what = "a glob of green slime"});
    if (species == lizard || play.species(species).is(Trait::acidic)) end_condition(play, hero, Property::stoning);
}

void digest_flesh_of(Play& play, Species species) {
    Body& hero = play.hero();
    switch (species) {
        case newt: return gain_a_little_power(play);
        case wraith: return gain_level(play);
        case displacer_beast:
            play.say("Your outline slips a little to one side.");
            return hero.extend_timer(Property::displacement, play.detail.roll(6, 6));
        case quantum_mechanic: return toggle_speed(play);
        case disenchanter: return static_cast<void>(lose_some_intrinsic(play));
        case chameleon:
        case doppelganger:
        case sandestin:
        case genetic_engineer: play.say("Your flesh begins to flow."); return polymorph_hero(play);
        case small_mimic: return mimic_gold(play, 20);
        case large_mimic: return mimic_gold(play, 40);
        case giant_mimic: return mimic_gold(play, 50);
        case human_wererat:
        case human_werejackal:
        case human_werewolf: return catch_lycanthropy(play, species);
        case nurse:
            heal(hero, hero.max_hit_points);
            end_condition(play, hero, Property::blindness);
            break;
        case lizard:
            shorten(hero, Property::stunned, 2);
            shorten(hero, Property::confusion, 2);
            return;
        case stalker: fade_from_sight(play); [[fallthrough]];
        case giant_bat: extend_condition(play, hero, Property::stunned, 30); [[fallthrough]];
        case bat: extend_condition(play, hero, Property::stunned, 30); return;
        case mind_flayer:
        case master_mind_flayer:
            if (play.dice.chance(1, 2) && change_attribute(play, Attribute::intelligence, 1)) return;
            break;
        default: break;
    }
    if (play.rules.casters_flesh_gives_power && play.species(species).has_attack(Strike::cast))
        gain_a_little_power(play);
    if (is_any_of(species, yellow_mold, violet_fungus, abbot))
        extend_condition(play, hero, Property::hallucination, 200);
    maybe_gain_intrinsic(play, play.species(species));
}

void pass_on_resistance(Play& play, Body& monster, const SpeciesInfo& flesh) {
    if (!play.rules.monsters_gain_from_corpses) return;
    const SmallList<Property, 12> gifts = gifts_of(play.rules, flesh);
    if (gifts.empty()) return;
    const Property gift = play.dice.pick(gifts);
    if (!flesh.corpse_conveys.has(gift) || fleeting_gifts.has(gift) || !takes_root(play, flesh, gift)) return;
    if (!monster.has(gift)) play.tell_of(monster, "{The} looks the hardier for it.");
    monster.gain(gift);
}

}  // namespace naiad
