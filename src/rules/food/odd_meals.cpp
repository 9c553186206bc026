#include "rules/food/odd_meals.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/choking.hpp"
#include "rules/food/food.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/gear.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// In full up to a total of 9, less and less to 40, and no more from there.
void add_bonus(Play& play, int& total, int bonus) {
    const int sum = magnitude(total + bonus);
    int gain = magnitude(bonus);
    if (sign(total) == sign(bonus) && magnitude(total) >= 40) gain = 0;
    else if (sign(total) == sign(bonus) && sum >= 20) gain = 1;
    else if (sign(total) == sign(bonus) && sum >= 10) gain = std::max(play.dice.die(gain), 10 - magnitude(total));
    total += sign(bonus) * gain;
}

/// Returns whether it has come out again.
bool spit_out_proof(Play& play, Item& stack) {
    if (play.hero().form != Species::rust_monster || !stack.is(ItemFlag::proof)) return false;
    Item& item = play.level.split(stack, 1);
    play.say("Ugh!  {The} is proofed against you, and you spit it out.", item);
    item.flags.remove(ItemFlag::proof);
    extend_condition(play, play.hero(), Property::stunned, play.dice.below(10));
    if (is_welded(item) || (item.worn() && item.cursed())) return true;
    part_with(play, item);
    land_item(play, item, play.hero().at);
    return true;
}

void absorb(Play& play, const Item& jewel) {
    Hero& you = play.you;
    play.say("Magic spreads through your body as you digest it.");
    switch (jewel.kind) {
        case ring_of_adornment: change_attribute(play, Attribute::charisma, jewel.enchantment); break;
        case ring_of_gain_strength: change_attribute(play, Attribute::strength, jewel.enchantment); break;
        case ring_of_gain_constitution: change_attribute(play, Attribute::constitution, jewel.enchantment); break;
        case ring_of_increase_accuracy: add_bonus(play, you.accuracy_bonus, jewel.enchantment); break;
        case ring_of_increase_damage: add_bonus(play, you.damage_bonus, jewel.enchantment); break;
        case ring_of_protection: add_bonus(play, you.protection, jewel.enchantment); break;
        case ring_of_free_action: gain_intrinsic(play, Property::sleep_resistance); break;
        case ring_of_levitation:
            extend_condition(play, play.hero(), Property::levitation, play.detail.roll(10, 20));
            break;
        case amulet_of_strangulation: choke(play, "an amulet of strangulation"); break;
        case amulet_of_change: change_sex(play); break;
        case amulet_of_unchanging:
            if (play.game.polymorphed()) return_to_own_shape(play);
            break;
        case ring_of_sustain_ability:
        case amulet_of_life_saving:
        case amulet_of_reflection: break;
        default: jewel.type().confers.for_each([&](Property property) { gain_intrinsic(play, property); });
    }
}

}  // namespace

bool is_edible(const Game& game, const Item& item) {
    if (game.hero_body().form == Species::ghoul)
        return item.kind == egg || (item.kind == corpse && !item.creature().is_plant_like());
    if (item.item_class() == ItemClass::food) return true;
    if (is_indestructible(item) || item.is(ItemFlag::attached)) return false;
    const Body& hero = game.hero_body();
    const Material material = material_of(game, item);
    if (hero.form == Species::gelatinous_cube) return is_organic(material) && !item.contents;
    if (hero.form == Species::rust_monster) return material == Material::iron;
    return hero.is(Trait::eats_metal) && is_metal(material) && item.kind != ring_of_slow_digestion;
}

void eat_odd_thing(Play& play, Item& stack) {
    if (spit_out_proof(play, stack)) return;
    Item meal = stack;
    const bool whole_stack = meal.kind == gold_piece;
    if (!whole_stack) meal.count = 1;
    play.say("You devour {the}.", meal);
    ++play.you.deeds[Deed::ate];
    destroy_item(play, play.level.split(stack, meal.count));
    int nutrition = whole_stack ? meal.count / 100 : meal.type().weight;
    if (meal.item_class() == ItemClass::ring) nutrition = 15;
    if (meal.cursed()) suffer_rotten_food(play);
    if (meal.is(ItemFlag::poisoned)) suffer_poisonous_food(play, "a poisoned weapon");
    gulp(play, nutrition, "a rich meal");
    if (is_any_of(meal.item_class(), ItemClass::ring, ItemClass::amulet) &&
        play.dice.chance(1, meal.item_class() == ItemClass::ring ? 3 : 5))
        absorb(play, meal);
}

bool eat_bear_trap(Play& play) {
    const Point at = play.hero().at;
    const Trap* trap = play.level.trap_at(at);
    if (trap == nullptr || trap->kind != TrapKind::bear || !trap->seen || !play.hero().is(Trait::eats_metal) ||
        !play.confirm(QuestionId::eat, "There is a bear trap here; eat it?"))
        return false;
    play.level.remove_trap(at);
    eat_odd_thing(play, make_plain_item(play, beartrap));
    return true;
}

}  // namespace naiad
