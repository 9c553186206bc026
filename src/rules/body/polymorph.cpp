#include "rules/body/polymorph.hpp"
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "lore/words/species_words.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/gear.hpp"
#include "world/make/guises.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/fit.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

std::optional<Species> dragon_in(const Item* suit) { return suit == nullptr ? std::nullopt : dragon_of(suit->kind); }

void flip_gender(Gender& gender) { gender = gender == Gender::male ? Gender::female : Gender::male; }

void restore_own_shape(Play& play) {
    unmask(play, play.hero());
    if (holds_monster(play.game)) play.you.held_by = {};
    Body& hero = play.hero();
    const OwnShape own = *std::exchange(play.you.own_shape, std::nullopt);
    hero.set_form(Species::human);
    hero.hit_points = own.hit_points;
    hero.max_hit_points = own.max_hit_points;
    hero.gender = own.gender;
    play.you.attributes = own.attributes;
    play.you.peak_attributes = own.peak_attributes;
    refresh_abilities(play.game);
}

void die_if_own_kind_is_gone(Play& play) {
    if (!play.game.census.genocided.has(info(play.you.race).corpse)) return;
    play.say("Your kind is no more, and so neither are you.");
    kill(play, play.hero(), {.what = "a scroll of genocide", .fate = Fate::genocided});
}

/// What came with levels is rolled again for the new ones. The rest is scaled by 80 to 110 percent.
void reroll_pool(Play& play, int& now, int& most, int from_old_levels, int from_new_levels, int least) {
    const int before = std::max(1, most);
    most = std::max(least, ((most - from_old_levels) * play.detail.between(8, 11) + 5) / 10 + from_new_levels);
    now = static_cast<int>((std::int64_t{now} * most + before / 2) / before);
}

LevelGain sum_of_gains(const Game& game) {
    LevelGain sum{game.role().hit_points.start.fixed, game.role().power.start.fixed};
    for (const LevelGain& gain : game.hero.level_gains)
        sum = {sum.hit_points + gain.hit_points, sum.power + gain.power};
    return sum;
}

void reroll_physique(Play& play) {
    using enum Attribute;
    for (const Attribute which : {strength, dexterity, constitution, charisma}) {
        int& peak = play.you.peak_attributes[which];
        const int before = peak;
        peak = std::clamp(peak + play.detail.between(-2, 2), 3,
                          std::max(before, info(play.you.race).most_attributes[which]));
        play.you.attributes[which] = std::max(3, play.you.attributes[which] * peak / before);
    }
}

/// The hero's own race again, but a different specimen.
void become_new_self(Play& play) {
    Body& hero = play.hero();
    const int level = std::min(hero.level + play.dice.between(-2, 2), highest_level);
    if (level < 1) {
        play.say("Your new form is too feeble to live.");
        return kill(play, hero, {.what = "an unsuccessful polymorph"});
    }
    const PropertySet before = hero.properties();
    if (play.game.polymorphed()) restore_own_shape(play);
    die_if_own_kind_is_gone(play);
    if (play.detail.chance(1, 10)) flip_gender(hero.gender);
    set_hero_level(play, level);
    forget_unaffordable_skills(play);
    play.you.experience = play.detail.between(experience_for_level(level), experience_for_level(level + 1) - 1);
    reroll_physique(play);
    const LevelGain old_gains = sum_of_gains(play.game);
    play.you.level_gains.clear();
    for (int from = 1; from < level; ++from) play.you.level_gains.push_back(roll_level_gain(play, from));
    const LevelGain new_gains = sum_of_gains(play.game);
    reroll_pool(play, hero.hit_points, hero.max_hit_points, old_gains.hit_points, new_gains.hit_points, level);
    reroll_pool(play, play.you.power, play.you.max_power, old_gains.power, new_gains.power, level);
    hero.hit_points = std::max(1, hero.hit_points);
    play.you.nutrition = play.detail.between(500, 999);
    // NetHack takes a new self on the very first turn for a new hero. Later the gods remember.
    if (play.game.turn == 1) play.you.set_alignment_record(play.game.role().alignment_record);

    for (const Property doom : {Property::sick, Property::stoning}) hero.set_timer(doom, 0);
    if (hero.has(Property::sliming)) hero.set_timer(Property::sliming, 10);
    review_throat(play);
    const std::string_view person = hero.gender == Gender::male ? "man" : "woman";
    play.say("You are remade, as a different {}!", play.you.race == Race::human ? person : name_of(play.you.race));
    react_to_change(play, hero, before);
}

/// What a strong form has, and a weak one has at most.
int strength_limit(const Ruleset& rules, const SpeciesInfo& form) {
    if (!rules.forms_limit_strength) return form.is(Trait::strong) ? strength_18_100 : strength_25;
    if (form.is(Trait::giant) && !form.is(Trait::undead)) return strength_18_100 + 1;
    for (const Race race : {Race::orc, Race::elf, Race::dwarf, Race::gnome}) {
        if (form.is(info(race).kin)) return info(race).most_attributes[Attribute::strength];
    }
    return form.is(Trait::strong) ? strength_18_100 : 18;
}

bool is_own_kind(Play& play, Species form) { return play.species(form).is(info(play.you.race).kin); }

/// Any form of the class that the words name, by its symbol or in full.
std::optional<Species> form_of_class(Play& play, const std::string& words) {
    std::vector<Species> forms;
    for (const SpeciesInfo& species : play.game.catalogue().species) {
        const std::string family = words_of(species.family);
        const bool named =
            words.size() == 1 ? words[0] == species.symbol : is_any_of(folded(words), family, plural_of(family));
        if (named && !species.is(Trait::no_polymorph_form) && !species.casting.has(Casting::set_apart) &&
            !play.game.census.genocided.has(species.id))
            forms.push_back(species.id);
    }
    return forms.empty() ? std::nullopt : std::optional(play.dice.pick(forms));
}

/// Nothing if the player leaves it to chance.
std::optional<Species> ask_for_form(Play& play) {
    while (const std::optional<std::string> words =
               play.ask_text("Become what kind of monster? [type the name]", Topic::polymorph)) {
        if (is_any_of(*words, "*", "random", "")) break;
        std::optional<Species> form = play.game.catalogue().species_for(species_meant(*words));
        if (!form) form = form_of_class(play, *words);
        if (form && play.species(*form).is(Trait::were)) form = std::min(*form, other_were_form(*form));
        if (!form || !play.game.catalogue().has(*form)) play.say("There is no such creature.");
        else if (play.game.census.genocided.has(*form)) play.say("That kind is no more.");
        else if (!play.species(*form).is(Trait::no_polymorph_form) || is_own_kind(play, *form) ||
                 *form == Species::human)
            return form;
        else play.say("You can't polymorph into {a}.", play.species(*form).name);
    }
    return std::nullopt;
}

bool slips_out_of_trap(const Level& level, const Body& body) {
    const SpeciesInfo& species = body.species();
    const Trap* trap = level.trap_at(body.at);
    if (trap == nullptr)
        return level.terrain(body.at) == Terrain::lava ? species.likes_lava() : species.is(Trait::phases);
    if (species.traits.has_any({Trait::amorphous, Trait::unsolid})) return true;
    if (trap->kind == TrapKind::bear) return species.size <= Size::small;
    if (trap->kind == TrapKind::web) return is_any_of(species.id, Species::cave_spider, Species::giant_spider);
    return species.is(Trait::phases);
}

/// Mail that has been a dragon's skin again is only scales afterwards.
void unmake_mail(Play& play, Species form) {
    Item* suit = play.in_slot(Slot::suit);
    if (dragon_in(suit) != form || is_dragon_scales(suit->kind) || !is_dragon_armor(suit->kind)) return;
    suit->kind = counterpart(suit->kind, ItemKind::gray_dragon_scale_mail, ItemKind::gray_dragon_scales);
    play.level.refresh_granted(play.hero());
}

void transform_hero(Play& play, Species form) {
    Body& hero = play.hero();
    if (hero.has(Property::stoning) && play.species(form).is_golem()) form = Species::stone_golem;
    const PropertySet before = hero.properties();
    const SpeciesInfo& species = play.species(form);
    ++play.you.deeds[Deed::polymorphed];
    play.note("hero.polymorphs");
    abuse(play, Attribute::constitution);
    exercise(play, Attribute::wisdom);
    play.say("You turn into {a}!", name_for(species, hero.gender));
    // A form too mighty for the hero does not last.
    assume_form(
        play, form,
        std::max(1, play.detail.between(500, 999) * std::min(hero.level, species.level + 1) / (species.level + 1)));
    if (hero.has(Property::stoning_resistance)) hero.set_timer(Property::stoning, 0);
    if (species.likes_lava() || form == Species::green_slime) hero.set_timer(Property::sliming, 0);
    if (species.family == Family::fungus || form == Species::ghoul) hero.set_timer(Property::sick, 0);
    if (hero.stuck_turns > 0 && slips_out_of_trap(play.level, hero)) {
        play.say("In this shape nothing holds you.");
        play.level.set_stuck(hero, 0);
    }
    unmake_mail(play, form);
    review_throat(play);
    if (species.traits.has_any({Trait::amorphous, Trait::unsolid})) end_punishment(play);
    if (!species.has_attack(Strike::weapon)) play.you.two_weapons = false;
    react_to_change(play, hero, before);
    shed_gear(play, hero);
}

void burst_out_of(Play& play, Body& holder) {
    if (play.you.engulfed() && holder.species().has_attack(Strike::engulf)) return;
    if (play.you.engulfed() && !holder.species().is_slight()) holder.hit_points = 1;
    play.you.held_by = {};
}

void shed_burdens(Play& play, Body& monster) {
    for (Item* item : snapshot_of(play.level.pack(monster))) {
        const bool misplaced = item->kind == ItemKind::boulder
                                   ? !monster.is(Trait::throws_boulders)
                                   : item->slot == Slot::saddle && !monster.species().can_be_saddled();
        if (misplaced && monster.exists() && item->exists()) let_fall(play, *item);
    }
}

void transform_monster(Play& play, Body& monster, Species form) {
    const SeenBody was = perceive(play.game, monster);
    const bool seen = play.spots(monster);
    const int old_most = monster.max_hit_points;
    unmask(play, monster);
    play.level.lay_tail(monster, {});
    monster.segments = 0;
    monster.set_form(form);
    monster.level = level_for(play.game, play.species(form));
    monster.max_hit_points = roll_hit_points(play, play.species(form), monster.level);
    monster.hit_points = std::max(1, monster.hit_points * monster.max_hit_points / old_most);
    play.level.refresh_granted(monster);
    if (play.you.held_by == monster.id) burst_out_of(play, monster);
    if (seen && play.spots(monster)) play.say("{The} turns into {1:a}!", was, monster);
    else if (seen) play.say("{The} vanishes, and leaves a strange smell.", was);
    shed_gear(play, monster);
    shed_burdens(play, monster);
    if (monster.exists() && is_liquid(play.level.terrain(monster.at))) meet_ground(play, monster);
}

}  // namespace

void assume_form(Play& play, Species form, int turns) {
    Body& hero = play.hero();
    const SpeciesInfo& species = play.species(form);
    if (play.game.polymorphed()) restore_own_shape(play);
    play.you.own_shape = {hero.hit_points,     hero.max_hit_points,      hero.gender,
                          play.you.attributes, play.you.peak_attributes, turns};
    hero.set_form(form);
    hero.hit_points = hero.max_hit_points = roll_hit_points(play, species, species.level);
    if (species.is(Trait::male)) hero.gender = Gender::male;
    if (species.is(Trait::female)) hero.gender = Gender::female;
    const int most = strength_limit(play.rules, species);
    for (int* strength : {&play.you.attributes[Attribute::strength], &play.you.peak_attributes[Attribute::strength]})
        *strength = species.is(Trait::strong) ? most : std::min(*strength, most);
    refresh_abilities(play.game);
}

void take_form(Play& play, Body& body, Species form) {
    body.is_hero() ? transform_hero(play, form) : transform_monster(play, body, form);
}

void polymorph_hero(Play& play) {
    Body& hero = play.hero();
    if (hero.has(Property::unchanging)) return play.say("You fail to transform!");
    const bool controlled = hero.has(Property::polymorph_control) && !hero.has(Property::stunned) && hero.can_act();
    if (!controlled && hero.species().family == Family::vampire) return shift_as_vampire(play);
    std::optional<Species> form = dragon_in(play.in_slot(Slot::suit));
    if (!form) form = play.you.lycanthropy;
    if (form && play.game.census.genocided.has(*form)) form.reset();
    if (!form && !hero.has(Property::polymorph_control) &&
        play.dice.chance(19 - attribute(play.game, Attribute::constitution), 20)) {
        play.say("You shudder for a moment.");
        abuse(play, Attribute::constitution);
        return hurt(play, hero, play.detail.die(30), {.what = "system shock"});
    }
    if (const std::optional<Species> wanted = controlled ? ask_for_form(play) : std::nullopt) form = wanted;
    const bool fated = form && (form == play.you.lycanthropy || form == dragon_in(play.in_slot(Slot::suit)));
    if (!fated && play.dice.chance(1, 5)) return become_new_self(play);
    if (!form) form = random_form(play, Shaper::hero);
    if (!form || is_own_kind(play, *form) || form == Species::human) return become_new_self(play);
    transform_hero(play, *form);
    if (!play.species(*form).traits.has_any({Trait::male, Trait::female, Trait::neuter}) && !fated &&
        play.detail.chance(1, 10))
        flip_gender(hero.gender);
}

void borrow_chosen_form(Play& play) {
    std::optional<Species> form = ask_for_form(play);
    if (!form) form = random_form(play, Shaper::hero);
    if (!form || is_own_kind(play, *form) || form == Species::human) return become_new_self(play);
    transform_hero(play, *form);
    if (play.you.own_shape) play.you.own_shape->turns_away = play.detail.between(10, 24);
}

void polymorph_monster(Play& play, Body& monster) {
    std::optional<Species> form = dragon_in(play.level.equipped(monster, Slot::suit));
    if (!form) form = random_form(play, Shaper::monster);
    const bool immutable = monster.species().is_rider() || is_any_of(monster.form, Species::nazgul, Species::erinys);
    if (form && form != monster.form && !immutable) transform_monster(play, monster, *form);
}

void return_to_own_shape(Play& play) {
    const PropertySet before = play.hero().properties();
    restore_own_shape(play);
    play.say("You return to {} form!", info(play.you.race).adjective);
    die_if_own_kind_is_gone(play);
    interrupt(play);
    review_throat(play);
    react_to_change(play, play.hero(), before);
    review_gear(play);
}

void shed_gear(Play& play, Body& body) {
    const SpeciesInfo& species = body.species();
    for (const Slot slot :
         {Slot::weapon, Slot::cloak, Slot::suit, Slot::shirt, Slot::helm, Slot::gloves, Slot::shield, Slot::boots}) {
        Item* item = body.exists() ? play.level.equipped(body, slot) : nullptr;
        // A dragon's own scales become its skin, and come back afterwards.
        if (item == nullptr || dragon_in(item) == species.id) continue;
        // A small form can put a cloak on, but one that it wore before slides off.
        if (misfit(play.rules, species, *item, slot).empty() && (slot != Slot::cloak || !slips_out_of_armor(species)))
            continue;
        const bool slides_off =
            slot == Slot::cloak && play.rules.cloaks_fall_off && item->kind != ItemKind::mummy_wrapping;
        const bool bursts =
            bursts_armor(species) && is_any_of(slot, Slot::cloak, Slot::suit, Slot::shirt) && !slides_off;
        const std::string_view falls = item->count == 1 ? "falls to the ground" : "fall to the ground";
        play.tell_of(body, "{The's} {1} {2}!", short_name(perceive(play.game, *item), Article::none),
                     bursts ? "bursts apart" : falls);
        if (bursts) destroy_item(play, *item);
        else let_fall(play, *item);
    }
}

void change_were(Play& play, Body& were) {
    const Species form = other_were_form(were.form);
    play.tell_of(were, "{The} changes into {1:a}.",
                 play.species(form).is(Trait::human) ? "human" : species_name(form).substr(4));
    if (!play.sees(were) && is_any_of(form, Species::werewolf, Species::werejackal))
        play.hear("You hear {a} howling at the moon.", species_name(form).substr(4));
    were.set_form(form);
    were.moods.remove(Mood::asleep);
    were.set_timer(Property::helpless, 0);
    heal(were, (were.max_hit_points - were.hit_points) / 4);
    shed_gear(play, were);
}

void stir_the_beast(Play& play, Body& body, const Item& water) {
    if (water.blessing() == 0 || body.has(Property::unchanging)) return;
    if (!body.is_hero()) {
        const bool warded_off = water.cursed() && play.hero().has(Property::protection_from_shape_changers);
        if (body.is(Trait::were) && body.is(Trait::human) == water.cursed() && !warded_off) change_were(play, body);
    } else if (water.blessed() && body.form == play.you.lycanthropy) {
        return_to_own_shape(play);
    } else if (water.cursed() && play.you.lycanthropy && !play.game.polymorphed()) {
        take_form(play, body, *play.you.lycanthropy);
    }
}

void shift_as_vampire(Play& play) {
    if (play.hero().has(Property::unchanging)) return play.say("You fail to transform!");
    Species form = Species::wolf;
    if (play.hero().form == Species::vampire || !play.dice.chance(1, 10))
        form = play.dice.chance(1, 4) ? Species::fog_cloud : Species::vampire_bat;
    if (!play.game.census.genocided.has(form)) transform_hero(play, form);
}

bool change_sex(Play& play) {
    Body& hero = play.hero();
    if (hero.has(Property::unchanging)) return false;
    flip_gender(hero.gender);
    if (play.you.own_shape) flip_gender(play.you.own_shape->gender);
    play.say("You are suddenly very {}!", hero.gender == Gender::male ? "masculine" : "feminine");
    return true;
}

void review_throat(Play& play) {
    constexpr int turns_to_strangle = 6;
    Body& hero = play.hero();
    const bool needs_air = !hero.is(Trait::headless) && !(hero.is(Trait::mindless) && hero.is(Trait::breathless));
    if (!wears(play.level, hero, Slot::amulet, ItemKind::amulet_of_strangulation)) return;
    if (needs_air != hero.timed().has(Property::strangulation))
        hero.set_timer(Property::strangulation, needs_air ? turns_to_strangle : 0);
}

}  // namespace naiad
