#include "rules/food/hunger.hpp"

#include <utility>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void starve(Play& play, Hunger before) {
    Body& hero = play.hero();
    const int debt = (5 - play.you.nutrition) / 10;
    if (before < Hunger::fainting || play.dice.chance(1 + debt, 20 + debt)) {
        if (!hero.can_act()) return;
        play.say("You faint from lack of food.");
        put_to_sleep(play, hero, 10 + debt, Incapacity::fainted);
        hero.extend_timer(Property::deaf, 10 + debt);
        if (!hero.has(Property::levitation)) fall_on_weapon(play);
    } else if (play.you.nutrition < -100 - 10 * attribute(play.game, Attribute::constitution)) {
        play.say("You die from starvation.");
        kill(play, hero, {.what = "starvation", .fate = Fate::starved});
    }
}

void tell_of_weakness(Play& play, bool worse) {
    const std::string_view name = arcade_name(play.game);
    if (play.hallucinating())
        play.say("{}",
                 worse ? "The munchies are interfering with your motor capabilities." : "You still have the munchies.");
    else if (worse && !name.empty()) play.say("{} needs food, badly!", name);
    else play.say("{}", worse ? "You are beginning to feel weak." : "You feel weak now.");
}

void tell_of_hunger(Play& play, Hunger before) {
    const bool worse = play.you.hunger > before;
    if (play.you.hunger == Hunger::weak) tell_of_weakness(play, worse);
    else if (play.you.hunger == Hunger::hungry && play.hallucinating())
        play.say("{}", worse ? "You are getting the munchies." : "You now have a lesser case of the munchies.");
    else if (play.you.hunger == Hunger::hungry)
        play.say("{}", worse ? "You are beginning to feel hungry." : "You only feel hungry now.");
    if (worse && play.you.hunger >= Hunger::hungry && play.you.activity.task != Task::open_tin) interrupt(play);
}

bool ring_costs_food(Play& play, Slot hand) {
    const Item* ring = play.level.equipped(play.hero(), hand);
    if (ring == nullptr) return false;
    if (ring->enchantment != 0 || !ring->type().is_enchantable()) return true;
    // Even at +0 it thickens the hero's magic cancellation, unless something else does that already.
    const auto also_protects = [&](const Item& other) {
        return &other != ring && ((other.worn() && other.type().confers.has(Property::protection) &&
                                   (other.kind != ring->kind || other.enchantment != 0 || hand == Slot::right_ring)) ||
                                  (other.slot == Slot::weapon && other.legend().in_use.has(Property::protection)));
    };
    return play.rules.upkeep_goes_by_chance && ring->kind == ItemKind::ring_of_protection &&
           std::as_const(play.level).pack(play.hero()).find(also_protects) == nullptr;
}

bool regeneration_costs_food(Play& play) {
    const Body& hero = play.hero();
    if (!hero.has(Property::regeneration) || hero.species().innate.has(Property::regeneration)) return false;
    const Item* weapon = std::as_const(play.level).equipped(hero, Slot::weapon);
    return weapon == nullptr || !weapon->legend().in_use.has(Property::regeneration) ||
           wears_ring(play.level, hero, ItemKind::ring_of_regeneration);
}

bool armor_slows_digestion(Play& play) {
    return play.hero().granted().has(Property::slow_digestion) &&
           !wears_ring(play.level, play.hero(), ItemKind::ring_of_slow_digestion);
}

/// Magic that is kept up costs food, each kind on its own turns.
int upkeep(Play& play) {
    const Body& hero = play.hero();
    const int turn = play.rules.upkeep_goes_by_chance ? play.detail.below(20) : play.game.turn;
    if (turn % 2 == 1) return (regeneration_costs_food(play) ? 1 : 0) + (play.you.burden > Burden::burdened ? 1 : 0);
    int cost = (hero.has(Property::hunger) ? 1 : 0) + (hero.has(Property::conflict) ? 1 : 0);
    if (turn % 20 == 0 && armor_slows_digestion(play)) ++cost;
    if (turn % 20 == 4 && ring_costs_food(play, Slot::left_ring)) ++cost;
    if (turn % 20 == 8 && hero.equipment[Slot::amulet]) ++cost;
    if (turn % 20 == 12 && ring_costs_food(play, Slot::right_ring)) ++cost;
    if (turn % 20 == 16 && has_amulet(play.game)) ++cost;
    return cost;
}

}  // namespace

Hunger hunger_at(int nutrition) {
    if (nutrition > 1000) return Hunger::satiated;
    if (nutrition > 150) return Hunger::fed;
    if (nutrition > 50) return Hunger::hungry;
    return nutrition > 0 ? Hunger::weak : Hunger::fainting;
}

void change_nutrition(Play& play, int change) {
    play.you.nutrition += change;
    // The state of hunger waits for the end of a meal.
    if (play.you.activity.task == Task::eat) return;
    const Hunger before = play.you.hunger;
    play.you.hunger = hunger_at(play.you.nutrition);
    if (play.you.hunger == Hunger::fainting) starve(play, before);
    else if (play.you.hunger != before) tell_of_hunger(play, before);
}

void digest(Play& play) {
    const Body& hero = play.hero();
    const bool eats = hero.species().traits.has_any({Trait::carnivore, Trait::herbivore, Trait::eats_metal});
    const bool burns =
        eats && !hero.has(Property::slow_digestion) && (!hero.is(Mood::asleep) || play.dice.chance(1, 10));
    change_nutrition(play, -upkeep(play) - (burns ? 1 : 0));
}

void vomit(Play& play) {
    if (!play.you.knacks.has(Knack::diseased)) end_condition(play, play.hero(), Property::sick);
    paralyse(play, play.hero(), 2, Incapacity::vomiting);
}

}  // namespace naiad
