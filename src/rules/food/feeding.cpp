#include "rules/food/feeding.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/flesh.hpp"
#include "rules/items/breakage.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/guises.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int turns_to_weaken = 500;

bool is_cannibalism(const SpeciesInfo& eater, const SpeciesInfo& flesh) {
    if (!eater.is(Trait::humanoid) || eater.is(Trait::undead) ||
        is_any_of(eater.family, Family::orc, Family::kobold, Family::ogre))
        return false;
    const bool kin = std::ranges::any_of(std::array{Trait::human, Trait::elf, Trait::dwarf, Trait::gnome, Trait::giant},
                                         [&](Trait people) { return eater.is(people) && flesh.is(people); });
    return kin || youngest_form(eater.id) == youngest_form(flesh.id);
}

[[gnu::noinline]] Fare corpse_fare(const Game& game, const Body& monster, const Item& corpse) {
    const SpeciesInfo& flesh = corpse.creature();
    const bool stale = corpse.age(game.turn) >= 50 && !never_rots(flesh.id);
    if (flesh.is_rider() || (petrifies(flesh.id) && !monster.has(Property::stoning_resistance))) return Fare::inedible;
    if (game.rules.pets_shun_shifting_flesh && flesh.has_shifting_flesh() && monster.tameness > 1 &&
        !monster.is(Mood::starving))
        return Fare::inedible;
    if (monster.form == Species::ghoul) return stale ? Fare::treat : Fare::inedible;
    if (stale || (flesh.is(Trait::acidic) && !monster.has(Property::acid_resistance)) ||
        (flesh.is(Trait::poisonous) && !monster.has(Property::poison_resistance)) ||
        is_cannibalism(monster.species(), flesh))
        return Fare::inedible;
    return monster.is(flesh.is_vegetable() ? Trait::herbivore : Trait::carnivore) ? Fare::meal : Fare::inedible;
}

/// Of what is not food to most.
[[gnu::noinline]] Fare odd_fare(const Game& game, const Body& monster, const Item& item) {
    if (!eats_things(monster) || item.artifact != Artifact::none || is_indestructible(item) ||
        item.flags.has_any({ItemFlag::attached, ItemFlag::prize}))
        return Fare::inedible;
    const Material material = material_of(game, item);
    if (monster.form == Species::gelatinous_cube)
        return is_organic(material) && !item.contents ? Fare::acceptable : Fare::inedible;
    if (!is_metal(material) || item.contents) return Fare::inedible;
    if (material == Material::iron) return item.is(ItemFlag::proof) ? Fare::acceptable : Fare::treat;
    return monster.form == Species::rust_monster ? Fare::inedible : Fare::acceptable;
}

/// A treat that comes soon after it has brought something close teaches it to fetch.
void reward(Play& play, Body& pet) {
    const int remoteness = std::max(1, pet.drop_distance + play.game.turn - pet.dropped_on_turn);
    if (pet.dropped_on_turn > 0) pet.fetching += 200 / remoteness;
}

void take_effect_of_meal(Play& play, Body& pet, const Item& meal) {
    if (meal.kind == carrot) pet.set_timer(Property::blindness, 0);
    if (is_fiery_egg(meal)) return burst_egg(play, pet.at, nullptr);
    if (meal.kind != corpse) return;
    const SpeciesInfo& flesh = meal.creature();
    pass_on_resistance(play, pet, flesh);
    if (flesh.id == Species::nurse) heal(pet, pet.max_hit_points);
    if (flesh.family == Family::mimic && &pet != play.steed()) disguise_mimic(play, pet);
    if (flesh.id == Species::wraith) grow_by_magic(play, pet, pet.species().level + 15);
    if (flesh.has_shifting_flesh()) polymorph_monster(play, pet);
}

bool is_tempted_by(const Body& beast, const Item& food) {
    if (is_any_of(beast.form, Species::monkey, Species::ape)) return food.kind == banana;
    const bool plant =
        food.kind == corpse ? food.creature().is_vegetable() : food.type().material == Material::vegetable;
    return beast.is(Trait::domestic) && (beast.species().family != Family::horse || plant);
}

bool is_gift_enough(Play& play, const Body& beast, const Item& food) {
    return play.rules.any_food_tames && beast.is(Trait::domestic) && beast.is(Trait::carnivore) &&
           !is_any_of(food.kind, corpse, egg, tin);
}

void leave_untouched(Play& play, const Body& monster, const Item& food) {
    play.tell_of(monster, "{The} lets {1:the} fall.", food);
}

void go_wild(Play& play, Body& pet) {
    play.tell_of(pet, "{The} has had nothing from you, and turns away.");
    pet.attitude = Attitude::hostile;
    pet.tameness = 0;
}

bool needs_food(const Body& pet) { return pet.species().traits.has_any({Trait::carnivore, Trait::herbivore}); }

}  // namespace

Fare fare_of(const Game& game, const Body& monster, const Item& item) {
    if (monster.is(Mood::guardian)) return Fare::inedible;
    if (item.item_class() != ItemClass::food || item.kind == tin || is_glob(item.kind))
        return odd_fare(game, monster, item);
    if (item.kind == corpse) return corpse_fare(game, monster, item);
    if (item.kind == egg && item.species && petrifies(*item.species) && !monster.has(Property::stoning_resistance))
        return Fare::inedible;
    if (monster.form == Species::ghoul) return item.kind == egg ? Fare::meal : Fare::inedible;
    if (item.kind == banana && monster.species().family == Family::ape) return Fare::treat;
    const bool of_meat = item.type().material == Material::flesh || item.kind > slime_mold;
    if (!monster.is(of_meat ? Trait::carnivore : Trait::herbivore))
        return monster.is(Mood::starving) ? Fare::acceptable : Fare::inedible;
    if (item.kind == egg) return Fare::meal;
    return item.type().material == Material::flesh || is_any_of(item.kind, apple, carrot) ? Fare::treat
                                                                                          : Fare::acceptable;
}

void feed(Play& play, Body& pet, Item& food) {
    constexpr EnumArray<Size, int> worth{{8, 6, 5, 4, 3, 2}};
    Item one = food;
    one.count = 1;
    play.tell_of(pet, "{The} eats {1:a}.", one);
    pet.hungry_on_turn =
        std::max(pet.hungry_on_turn, play.game.turn) +
        (food.item_class() == ItemClass::food ? (nutrition_of(food) - food.nutrition_eaten) * worth[pet.species().size]
                                              : 5 * food.type().weight);
    pet.meal_turns = food.kind == corpse ? 3 + food.creature().weight / 64 : food.type().delay;
    pet.tameness = std::min(pet.tameness + 1, 20);
    pet.lose(Property::confusion);
    if (pet.is(Mood::starving)) pet.max_hit_points *= 3;
    pet.moods.remove(Mood::starving);
    if (food.letter != 0 && fare_of(play.game, pet, food) == Fare::treat) reward(play, pet);
    use_up_one(play, food);
    take_effect_of_meal(play, pet, one);
}

bool catches_food(Play& play, Body& monster, Item& food) {
    if ((!monster.tame() && !is_tempted_by(monster, food)) || monster.has(Property::helpless)) return false;
    const Fare fare = is_gift_enough(play, monster, food) ? Fare::treat : fare_of(play.game, monster, food);
    if (monster.tame()) {
        const bool hungry = monster.hungry_on_turn != 0 && play.game.turn >= monster.hungry_on_turn;
        const bool wants = fare == Fare::treat || (fare != Fare::inedible && hungry);
        if (wants && !monster.has(Property::confusion) && monster.meal_turns == 0) feed(play, monster, food);
        else leave_untouched(play, monster, food);
        return true;
    }
    monster.attitude = Attitude::peaceful;
    const Omens& omens = play.game.omens;
    const bool moonstruck = monster.species().family == Family::dog && omens.has(Omen::full_moon) &&
                            omens.has(Omen::night) && play.dice.chance(5, 6);
    if (fare == Fare::inedible || moonstruck) {
        leave_untouched(play, monster, food);
        return true;
    }
    tame(play, monster);
    feed(play, monster, food);
    return true;
}

bool go_hungry(Play& play, Body& pet) {
    if (pet.hungry_on_turn == 0) pet.hungry_on_turn = play.game.turn + 1000;
    const int overdue = play.game.turn - pet.hungry_on_turn;
    if (overdue <= turns_to_weaken || pet.is(Mood::guardian)) return false;
    if (!needs_food(pet)) {
        if (play.rules.unfed_pets_go_wild && overdue > turns_until_pet_starves) go_wild(play, pet);
        return !pet.tame();
    }
    if (!pet.is(Mood::starving)) {
        pet.moods.add(Mood::starving);
        pet.gain(Property::confusion);
        pet.max_hit_points = std::max(1, pet.max_hit_points / 3);
        pet.hit_points = std::min(pet.hit_points, pet.max_hit_points);
        if (play.sees(pet)) play.say("{The} is confused from hunger.", pet);
        else play.say("You feel worried about {your}.", in_plain_view(play.game, pet));
        interrupt(play);
    } else if (overdue > turns_until_pet_starves) {
        if (play.sees(pet)) play.say("{The} starves.", pet);
        else play.say("You have a sad feeling for a moment, then it passes.");
        kill(play, pet, {.told = true});
    }
    return !pet.exists();
}

}  // namespace naiad
