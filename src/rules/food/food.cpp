#include "rules/food/food.hpp"

#include <algorithm>
#include "lore/dungeon/rumours.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/flesh.hpp"
#include "rules/food/hunger.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int stuffed = 1500;
constexpr int choking = 2000;

/// The creature that a corpse or a glob is the flesh of.
std::optional<Species> flesh_of(const Item& food) {
    if (is_glob(food.kind)) return pudding_of(food.kind);
    return food.kind == corpse ? food.species : std::nullopt;
}

int bites_in(const Item& food) {
    if (is_glob(food.kind)) return 3;
    return food.kind == corpse ? 3 + food.creature().weight / 64 : std::max(1, food.type().delay);
}

int bite_size(const Item& food) { return std::max(1, nutrition_of(food) / bites_in(food)); }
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

/// Returns whether the hero is out cold.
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

int roll_decay(Play& play, const Item& food) {
    if (never_rots(*flesh_of(food))) return 0;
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
        play.say("It is bitter with poison!");
        if (hero.has(Property::poison_resistance)) return true;
        const Cause cause{.what = "a poisonous corpse"};
        lose_strength(play, play.dice.die(4), cause);
        hurt(play, hero, play.dice.die(15), cause);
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

/// Returns whether the meal goes on.
bool taste_corpse(Play& play, Item& food) {
    const SpeciesInfo& species = play.species(*flesh_of(food));
    const int decay = roll_decay(play, food);
    if (decay > 5 && species.id != Species::acid_blob && !petrifies(species.id)) {
        play.say("Ulch - that meat was tainted!");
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
        play.say("This {} corpse tastes {1}.", species.name, species.family == Family::fungus ? "okay" : "terrible");
    }
    if (play.hero().can_act()) first_taste_of(play, species.id);
    return play.hero().can_act();
}

bool has_gone_off(Play& play, const Item& food) {
    if (is_any_of(food.kind, fortune_cookie, dead_lizard)) return false;
    if (food.cursed()) return true;
    const bool old = food.age(play.game.turn) > (food.blessed() ? 50 : 30);
    return old && !is_any_of(food.kind, lembas_wafer, cram_ration) &&
           (food.is(ItemFlag::rotten) || play.dice.chance(1, 7));
}

void read_fortune(Play& play, const Item& cookie) {
    ++play.you.deeds[Deed::read];
    const bool is_true = play.cosmetic.chance(cookie.by_beatitude(0, 1, 2), 2);
    play.say("There is a scrap of paper inside.  It reads: \"{}\"",
             play.cosmetic.pick(is_true ? true_rumours() : false_rumours()));
}

/// Returns whether the hero thinks better of it.
bool heeds_nose(Play& play, const Item& food) {
    const std::optional<Species> flesh = food.kind == egg ? food.species : flesh_of(food);
    const bool stale = flesh_of(food) && !never_rots(*flesh) && food.age(play.game.turn) > 40;
    const bool harmful = flesh && (petrifies(*flesh) || flesh == Species::green_slime ||
                                   play.species(*flesh).traits.has_any({Trait::poisonous, Trait::acidic}));
    if (!play.you.knacks.has(Knack::appraises_food) || (!stale && !harmful && !food.cursed())) return false;
    play.you.knacks.remove(Knack::appraises_food);
    return !play.confirm("It smells as if it could do you harm.  Eat it anyway?", Topic::risk);
}

void savour(Play& play, const Item& food) {
    if (food.kind == egg && food.age(play.game.turn) > 400) {
        play.say("Ugh.  Rotten egg.");
        return play.hero().extend_timer(Property::vomiting, play.detail.roll(10, 4));
    }
    if (food.kind == tripe_ration && play.you.race != Race::orc) {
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

void aftertaste(Play& play, const Item& food) {
    Body& hero = play.hero();
    if (const std::optional<Species> flesh = flesh_of(food)) digest_flesh_of(play, *flesh);
    if (food.kind == dead_lizard) {
        first_taste_of(play, Species::lizard);
        digest_flesh_of(play, Species::lizard);
    }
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

void choke(Play& play, const Item& food) {
    stop_eating(play);
    abuse(play, Attribute::constitution);
    if (play.hero().has(Property::magical_breathing) || play.dice.chance(1, 20)) {
        play.say("It is too much, and it all comes back up.");
        change_nutrition(play, -1000);
        return vomit(play);
    }
    play.say("You choke over your food.");
    kill(play, play.hero(), {.what = short_name(perceive(play.game, food), Article::a), .fate = Fate::choked});
}

/// What a food is worth to this hero's people, in twelfths.
int racial_twelfths(Race race, ItemKind kind) {
    if (kind == lembas_wafer && race == Race::elf) return 15;
    if (kind == cram_ration && race == Race::dwarf) return 14;
    return kind == lembas_wafer && race == Race::orc ? 9 : 12;
}

void take_bite(Play& play, Item& food) {
    const int before = play.you.nutrition;
    const int bite = std::min(bite_size(food), nutrition_left(food));
    food.nutrition_eaten += bite;
    change_nutrition(play, bite * racial_twelfths(play.you.race, food.kind) / 12);
    if (play.you.may_choke && play.you.nutrition >= choking) return choke(play, food);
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

}  // namespace naiad
