#include "rules/food/food.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/choking.hpp"
#include "rules/food/flesh.hpp"
#include "rules/food/hunger.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int stuffed = 1500;

/// The creature that a corpse or a glob is the flesh of.
std::optional<Species> flesh_of(const Item& food) {
    if (is_glob(food.kind)) return pudding_of(food.kind);
    return food.kind == corpse ? food.species : std::nullopt;
}

int bites_in(const Item& food) {
    if (is_glob(food.kind)) return 3 + (food.type().weight + food.extra_weight) / 64;
    return food.kind == corpse ? 3 + food.creature().weight / 64 : std::max(1, food.type().delay);
}

int nutrition_left(const Item& food) { return nutrition_of(food) - food.nutrition_eaten; }
void spoil(Item& food, int kept_share) {
    food.nutrition_eaten = nutrition_of(food) - nutrition_left(food) / kept_share;
}

/// A big corpse takes long to get through, however little good there is in it.
int bites_left(const Item& food) {
    const int whole = std::max(1, nutrition_of(food));
    return std::max(1, (bites_in(food) * nutrition_left(food) + whole / 2) / whole);
}

/// One of a stack, as an item of its own in the same place.
Item& single_out(Play& play, Item& stack) {
    if (stack.count == 1) return stack;
    Item& one = play.level.split(stack, 1);
    // Marked as bitten for the moment, so that it does not rejoin its stack.
    ++one.nutrition_eaten;
    const bool keep = stack.place == Place::pack && has_room_for(play.game, one);
    Item& placed = keep ? give(play, play.hero(), one) : play.level.put_on_floor(one, play.hero().at);
    --placed.nutrition_eaten;
    return placed;
}

int roll_decay(Play& play, const Item& food) {
    if (never_rots(*flesh_of(food)) || (play.rules.globs_shrink && is_glob(food.kind))) return 0;
    const int age = food.age(play.game.turn);
    return (age == 0 ? 0 : age / play.dice.between(10, 29)) + food.by_beatitude(2, 0, -2);
}

/// Returns whether the corpse did any harm.
bool suffer_corpse(Play& play, const SpeciesInfo& species, int decay) {
    Body& hero = play.hero();
    if (species.is(Trait::acidic) && !hero.has(Property::acid_resistance)) {
        play.say("Your stomach burns.");
        hurt(play, hero, play.dice.die(15), {.what = "an acidic corpse"});
    } else if (species.is(Trait::poisonous) && play.dice.chance(4, 5)) {
        suffer_poisonous_food(play, "a poisonous corpse");
    } else if (decay > 5 || (decay > 3 && play.dice.chance(4, 5))) {
        play.say("You feel sick.");
        hurt(play, hero, play.dice.die(8), {.what = "a cadaver"});
    } else {
        return false;
    }
    return true;
}

bool resume_meal(Play& play) {
    play.say("You resume your meal.");
    return true;
}

std::string_view roll_taste(Play& play, const SpeciesInfo& species, int decay) {
    const bool suits = play.hero().is(species.is_vegetable() ? Trait::herbivore : Trait::carnivore);
    return suits && play.dice.chance(9, 10 * std::max(1, decay + 1)) ? "okay" : "terrible";
}

/// Returns whether the meal goes on.
bool taste_corpse(Play& play, Item& food) {
    const SpeciesInfo& species = play.species(*flesh_of(food));
    const int decay = roll_decay(play, food);
    if (decay > 5 && species.id != Species::acid_blob && !petrifies(species.id)) {
        play.say("Ulch - that meat was tainted!");
        judge_cannibal(play, species.id);
        play.level.destroy(food);
        make_sick(play, Sickness::food_poisoning, play.dice.between(10, 19),
                  "a rotted " + std::string(species.name) + " corpse");
        return false;
    }
    if (food.known.has(Known::tasted)) return resume_meal(play);
    const bool harmed = suffer_corpse(play, species, decay);
    if (!harmed && !never_rots(species.id) && (food.is(ItemFlag::rotten) || play.dice.chance(1, 7))) {
        if (suffer_rotten_food(play)) food.flags.add(ItemFlag::rotten);
        spoil(food, 4);
        if (species.nutrition == 0) {
            play.level.destroy(food);
            return play.refuse("Nothing is left of it but slime.");
        }
    } else if (!harmed) {
        play.say("This {} corpse tastes {1}.", species.name, roll_taste(play, species, decay));
    }
    if (play.hero().can_act()) first_taste_of(play, species.id);
    // Only a hero whose life was saved is here to see a Rider get up.
    return play.hero().can_act() && !rises_at_a_touch(play, food);
}

bool has_gone_off(Play& play, const Item& food) {
    if (is_any_of(food.kind, fortune_cookie, dead_lizard)) return false;
    if (food.cursed()) return true;
    const bool old = food.age(play.game.turn) > (food.blessed() ? 50 : 30);
    return old && !is_any_of(food.kind, lembas_wafer, cram_ration) &&
           (food.is(ItemFlag::rotten) || play.dice.chance(1, 7));
}

/// Only what would harm this hero counts.
bool smells_harmful(Play& play, const Item& food) {
    const Body& hero = play.hero();
    const std::optional<Species> kind = is_any_of(food.kind, egg, tin) ? food.species : flesh_of(food);
    if (kind && petrifies(*kind) && !hero.has(Property::stoning_resistance)) return true;
    if (kind == Species::green_slime && !hero.has(Property::unchanging)) return true;
    if (!flesh_of(food)) return food.cursed();
    const SpeciesInfo& flesh = play.species(*kind);
    return (!never_rots(flesh.id) && (food.cursed() || food.age(play.game.turn) > 40)) ||
           (flesh.is(Trait::poisonous) && !hero.has(Property::poison_resistance)) ||
           (flesh.is(Trait::acidic) && !hero.has(Property::acid_resistance));
}

bool would_break_diet(Play& play, const Item& food) {
    if (!flesh_of(food)) return false;
    const SpeciesInfo& flesh = play.species(*flesh_of(food));
    return (flesh.is_meat() && play.you.deeds[Deed::ate_meat] == 0) ||
           (!flesh.is_plant_like() && play.you.deeds[Deed::ate_animal_product] == 0);
}

/// Returns whether the hero thinks better of it.
bool heeds_nose(Play& play, const Item& food) {
    if (!play.you.knacks.has(Knack::appraises_food)) return false;
    const bool harmful = smells_harmful(play, food);
    if (!harmful && !would_break_diet(play, food)) return false;
    play.you.knacks.remove(Knack::appraises_food);
    return !play.confirm(
        play.words("It smells as if it {}.  Eat it anyway?", harmful ? "could do you harm" : "would break your diet"),
        Topic::risk);
}

void savour(Play& play, const Item& food) {
    if (food.kind == egg && food.age(play.game.turn) > 400) {
        play.say("Ugh.  Rotten egg.");
        return play.hero().extend_timer(Property::vomiting, play.detail.roll(10, 4));
    }
    const bool beast = play.hero().is(Trait::carnivore) && !play.hero().is(Trait::humanoid);
    if (food.kind == clove_of_garlic && play.hero().is(Trait::undead)) {
        play.say("Your dead flesh revolts at it.");
        play.hero().set_timer(Property::vomiting, play.dice.between(14, 15));
    } else if (food.kind == tripe_ration && play.you.race != Race::orc && !beast) {
        play.say("Yak - dog food!");
        gain_experience(play, 1);
        if (play.you.role != Role::caveman && play.dice.chance(1, 2)) {
            play.hero().set_timer(Property::vomiting, play.dice.between(14, 15));
        }
    } else if (food.kind == food_ration && play.you.nutrition <= 200) {
        play.say("That food really hit the spot!");
    } else {
        const bool bland = is_any_of(food.kind, food_ration, cram_ration, k_ration, c_ration);
        play.say("This {} is {1}.", kind_name(perceive(play.game, food)), bland ? "filling" : "delicious");
    }
}

/// Returns whether the meal goes on.
bool taste(Play& play, Item& food) {
    if (flesh_of(food)) return taste_corpse(play, food);
    if (food.known.has(Known::tasted)) return resume_meal(play);
    if (!has_gone_off(play, food)) {
        savour(play, food);
        return true;
    }
    if (suffer_rotten_food(play)) food.flags.add(ItemFlag::rotten);
    spoil(food, 2);
    return play.hero().can_act();
}

bool can_smell(const SpeciesInfo& species) {
    return !species.is_golem() && !species.is_plant_like() &&
           !is_any_of(species.family, Family::eye, Family::pudding, Family::elemental);
}

void reek_of_garlic(Play& play) {
    for (Body& monster : play.level.bodies) {
        const int distance = squared_distance(monster.at, play.hero().at);
        if (distance > 0 && distance <= play.rules.garlic_reach && can_smell(monster.species()))
            frighten(play, monster, 0);
    }
}

void aftertaste(Play& play, const Item& food) {
    Body& hero = play.hero();
    if (const std::optional<Species> flesh = flesh_of(food)) digest_flesh_of(play, *flesh);
    if (food.kind == dead_lizard) {
        first_taste_of(play, Species::lizard);
        digest_flesh_of(play, Species::lizard);
    }
    if (food.kind == clove_of_garlic) reek_of_garlic(play);
    if (food.kind == sprig_of_wolfsbane) cure_lycanthropy(play);
    if (food.kind == fortune_cookie && !play.blind()) read_fortune(play, food);
    if (food.kind == apple && food.cursed() && lull(play, hero, play.detail.between(20, 30), 0))
        play.say("You fall into a deep sleep.");
    if (food.kind == carrot) end_condition(play, hero, Property::blindness);
    if (food.kind == egg && food.species && petrifies(*food.species))
        begin_stoning(play, hero, {.what = "a cockatrice egg"});
    if (food.kind == eucalyptus_leaf && !food.cursed()) {
        hero.set_timer(Property::vomiting, 0);
        end_condition(play, hero, Property::sick);
    }
    if (food.kind == lump_of_royal_jelly) {
        change_attribute(play, Attribute::strength, food.cursed() ? -1 : 1);
        if (food.cursed()) return hurt(play, hero, play.dice.die(20), {.what = "a rotten lump of royal jelly"});
        const int healed = play.dice.die(20);
        heal(hero, healed, play.dice.chance(1, 17) ? 1 : 0);
        end_condition(play, hero, Property::wounded_legs);
    }
}

void stop_eating(Play& play) {
    play.you.activity = {};
    change_nutrition(play, 0);
}

void finish_meal(Play& play, Item& food) {
    if (bites_in(food) > 1) play.say("You finish eating {the}.", food);
    play.level.destroy(food);
    stop_eating(play);
    aftertaste(play, food);
}

/// A meal with less nutrition than bites gives its little now and then, to the end.
int bite_size(const Item& food, int bites_to_go) {
    const int whole = nutrition_of(food);
    if (whole >= bites_in(food)) return whole / bites_in(food);
    return (nutrition_left(food) - 1) * bites_in(food) >= (bites_to_go - 1) * whole ? 1 : 0;
}

/// What a food is worth to this hero's people, in twelfths.
int racial_twelfths(Race race, ItemKind kind) {
    if (kind == lembas_wafer && race == Race::elf) return 15;
    if (kind == cram_ration && race == Race::dwarf) return 14;
    return kind == lembas_wafer && race == Race::orc ? 9 : 12;
}

void take_bite(Play& play, Item& food) {
    const int before = play.you.nutrition;
    const int bite = std::min(bite_size(food, play.you.activity.moves_left), nutrition_left(food));
    food.nutrition_eaten += bite;
    change_nutrition(play, bite * racial_twelfths(play.you.race, food.kind) / 12);
    if (play.you.may_choke && play.you.nutrition >= choking_nutrition) {
        stop_eating(play);
        return choke(play, short_name(perceive(play.game, food), Article::a));
    }
    if (before >= stuffed || play.you.nutrition < stuffed) return;
    play.say("You can hardly swallow another bite.");
    if (play.you.may_choke && play.you.activity.moves_left > 1 &&
        !play.confirm(QuestionId::keep_eating, "Continue eating?", Topic::risk))
        stop_eating(play);
}

}  // namespace

void begin_meal(Play& play, Item& stack) {
    if (heeds_nose(play, stack)) return;
    if (stack.kind == tin) return begin_opening_tin(play, stack);
    Item& food = single_out(play, stack);
    play.you.may_choke = play.you.hunger == Hunger::satiated;
    if (!food.known.has(Known::tasted)) record_meal(play, food);
    if (is_fiery_egg(food)) {
        destroy_item(play, food);
        return burst_egg(play, play.hero().at, &play.hero());
    }
    if (!taste(play, food)) return;
    food.known.add(Known::tasted);
    const int bites = bites_left(food);
    play.you.activity = {.task = Task::eat, .moves_left = bites, .item = food.id};
    take_bite(play, food);
    if (bites == 1 && play.you.activity.task == Task::eat) finish_meal(play, food);
}

void continue_meal(Play& play, Item& food) {
    if (--play.you.activity.moves_left > 0) take_bite(play, food);
    else finish_meal(play, food);
}

void read_fortune(Play& play, const Item& cookie) {
    ++play.you.deeds[Deed::read];
    const bool is_true = play.cosmetic.chance(cookie.by_beatitude(0, 1, 2), 2);
    play.say("There is a scrap of paper inside.  It reads: \"{}\"",
             play.cosmetic.pick(play.game.catalogue().hearsay.rumours(is_true)));
}

bool suffer_rotten_food(Play& play) {
    Body& hero = play.hero();
    play.say("Blecch!  Rotten food!");
    if (play.dice.chance(1, 4)) {
        play.say("Your head swims.");
        extend_condition(play, hero, Property::confusion, play.dice.roll(2, 4));
    } else if (!play.blind() && play.dice.chance(1, 4)) {
        play.say("Everything suddenly goes dark.");
        extend_condition(play, hero, Property::blindness, play.dice.roll(2, 10));
    } else if (play.dice.chance(1, 3)) {
        play.say("The world spins and goes dark.");
        const int turns = play.dice.die(10);
        put_to_sleep(play, hero, turns, Incapacity::unconscious);
        hero.extend_timer(Property::deaf, turns);
        return true;
    }
    return false;
}

void suffer_poisonous_food(Play& play, std::string_view what) {
    play.say("It is bitter with poison!");
    if (play.hero().has(Property::poison_resistance)) return;
    lose_strength(play, play.dice.die(4), {.what = what});
    hurt(play, play.hero(), play.dice.die(15), {.what = what});
}

}  // namespace naiad
