#include "rules/food/odd_meals.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/hunger.hpp"
#include "rules/items/gear.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void absorb(Play& play, const Item& jewel) {
    Hero& you = play.you;
    play.say("Magic spreads through your body as you digest it.");
    switch (jewel.kind) {
        case ring_of_adornment: change_attribute(play, Attribute::charisma, jewel.enchantment); break;
        case ring_of_gain_strength: change_attribute(play, Attribute::strength, jewel.enchantment); break;
        case ring_of_gain_constitution: change_attribute(play, Attribute::constitution, jewel.enchantment); break;
        case ring_of_increase_accuracy: you.accuracy_bonus += jewel.enchantment; break;
        case ring_of_increase_damage: you.damage_bonus += jewel.enchantment; break;
        case ring_of_protection: you.protection += jewel.enchantment; break;
        case ring_of_free_action: gain_intrinsic(play, Property::sleep_resistance); break;
        case ring_of_levitation:
            extend_condition(play, play.hero(), Property::levitation, play.detail.roll(10, 20));
            break;
        case amulet_of_strangulation:
            kill(play, play.hero(), {.what = "an amulet of strangulation", .fate = Fate::choked});
            break;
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
    if (item.item_class() == ItemClass::food) return true;
    if (is_indestructible(item) || item.is(ItemFlag::attached)) return false;
    const Body& hero = game.hero_body();
    const Material material = material_of(game, item);
    if (hero.form == Species::gelatinous_cube) return is_organic(material) && !item.contents;
    if (hero.form == Species::rust_monster) return material == Material::iron;
    return hero.is(Trait::eats_metal) && is_metal(material) && item.kind != ring_of_slow_digestion;
}

void eat_odd_thing(Play& play, Item& stack) {
    Item meal = stack;
    const bool whole_stack = meal.kind == gold_piece;
    if (!whole_stack) meal.count = 1;
    play.say("You devour {the}.", meal);
    ++play.you.deeds[Deed::ate];
    destroy_item(play, play.level.split(stack, meal.count));
    int nutrition = whole_stack ? meal.count / 100 : meal.type().weight;
    if (meal.item_class() == ItemClass::ring) nutrition = 15;
    change_nutrition(play, nutrition);
    if (is_any_of(meal.item_class(), ItemClass::ring, ItemClass::amulet) &&
        play.dice.chance(1, meal.item_class() == ItemClass::ring ? 3 : 5))
        absorb(play, meal);
}

}  // namespace naiad
