#include "rules/food/feeding.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int turns_to_weaken = 500;
constexpr int turns_to_starve = 750;

Fare corpse_fare(const Game& game, const Body& monster, const Item& corpse) {
    const SpeciesInfo& flesh = corpse.creature();
    const bool stale = corpse.age(game.turn) >= 50 && !never_rots(flesh.id);
    if (stale || flesh.is_rider() || (petrifies(flesh.id) && !monster.has(Property::stoning_resistance)) ||
        (flesh.is(Trait::acidic) && !monster.has(Property::acid_resistance)) ||
        (flesh.is(Trait::poisonous) && !monster.has(Property::poison_resistance))) {
        return Fare::inedible;
    }
    const bool plant = flesh.is_vegetable();
    return monster.is(plant ? Trait::herbivore : Trait::carnivore) ? Fare::meal : Fare::inedible;
}

bool needs_food(const Body& pet) { return pet.species().traits.has_any({Trait::carnivore, Trait::herbivore}); }

}  // namespace

Fare fare_of(const Game& game, const Body& monster, const Item& item) {
    if (item.item_class() != ItemClass::food || item.kind == tin || is_glob(item.kind)) return Fare::inedible;
    if (item.kind == corpse) return corpse_fare(game, monster, item);
    const bool of_meat = item.type().material == Material::flesh || item.kind > slime_mold;
    if (!monster.is(of_meat ? Trait::carnivore : Trait::herbivore)) return Fare::inedible;
    if (item.kind == egg) return Fare::meal;
    return item.type().material == Material::flesh || is_any_of(item.kind, apple, carrot) ? Fare::treat
                                                                                          : Fare::acceptable;
}

void feed(Play& play, Body& pet, Item& food) {
    constexpr EnumArray<Size, int> worth{{8, 6, 5, 4, 3, 2}};
    Item one = food;
    one.count = 1;
    play.tell_of(pet, "{The} eats {1:a}.", one);
    pet.hungry_on_turn = std::max(pet.hungry_on_turn, play.game.turn) +
                         (nutrition_of(food) - food.nutrition_eaten) * worth[pet.species().size];
    pet.meal_turns = food.kind == corpse ? 3 + food.creature().weight / 64 : food.type().delay;
    pet.tameness = std::min(pet.tameness + 1, 20);
    pet.intrinsics.remove(Property::confusion);
    if (pet.is(Mood::starving)) pet.max_hit_points *= 3;
    pet.moods.remove(Mood::starving);
    if (food.place == Place::loose && fare_of(play.game, pet, food) == Fare::treat)
        pet.fetching = std::min(pet.fetching + 2, 25);
    use_up_one(play, food);
    if (one.species == Species::wraith) grow_up(play, pet);
    if (one.kind == corpse && one.creature().is(Trait::shapeshifter)) polymorph_monster(play, pet);
}

bool catches_food(Play& play, Body& monster, Item& food) {
    if ((!monster.tame() && !monster.is(Trait::domestic)) || monster.has(Property::helpless)) return false;
    const bool suits = fare_of(play.game, monster, food) != Fare::inedible;
    if (!suits) {
        if (monster.hostile()) monster.attitude = Attitude::peaceful;
        return !monster.tame();
    }
    if (!monster.tame()) tame(monster);
    feed(play, monster, food);
    return true;
}

bool go_hungry(Play& play, Body& pet) {
    if (pet.hungry_on_turn == 0) pet.hungry_on_turn = play.game.turn + 1000;
    const int overdue = play.game.turn - pet.hungry_on_turn;
    if (overdue <= turns_to_weaken || !needs_food(pet)) return false;
    if (!pet.is(Mood::starving)) {
        pet.moods.add(Mood::starving);
        pet.intrinsics.add(Property::confusion);
        pet.max_hit_points = std::max(1, pet.max_hit_points / 3);
        pet.hit_points = std::min(pet.hit_points, pet.max_hit_points);
        if (play.sees(pet)) play.say("{The} is confused from hunger.", pet);
        else play.say("You feel worried about {your}.", in_plain_view(play.game, pet));
        interrupt(play);
    } else if (overdue > turns_to_starve) {
        if (play.sees(pet)) play.say("{The} starves.", pet);
        else play.say("You have a sad feeling for a moment, then it passes.");
        kill(play, pet, {.told = true});
    }
    return !pet.exists();
}

void neglect(Play& play, Body& pet, int turns) {
    if (const int patience = play.rules.turns_until_pet_is_wild; patience > 0) {
        if (turns > patience) pet.attitude = Attitude::hostile;
        return;
    }
    const int estrangement = (turns + 75) / 150;
    const bool famished =
        needs_food(pet) && pet.hungry_on_turn != 0 && play.game.turn > pet.hungry_on_turn + turns_to_starve;
    if (pet.tameness > estrangement && !famished) {
        pet.tameness -= estrangement;
        return;
    }
    pet.attitude = !famished && play.detail.chance(pet.tameness, estrangement) ? Attitude::peaceful : Attitude::hostile;
    pet.tameness = 0;
}

}  // namespace naiad
