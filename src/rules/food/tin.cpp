#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/food/choking.hpp"
#include "rules/food/flesh.hpp"
#include "rules/food/food.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/items/gear.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

struct Recipe {
    std::string_view name;
    int nutrition = 0;  // 0 is rotten
    bool greasy = false;
};

constexpr Recipe recipes[] = {
    {"rotten", 0},   {"homemade", 50},         {"soup of", 20}, {"french fried", 40, true}, {"pickled", 40},
    {"boiled", 50},  {"smoked", 50},           {"dried", 55},   {"deep fried", 60, true},   {"szechuan", 70},
    {"broiled", 80}, {"stir fried", 80, true}, {"sauteed", 95}, {"candied", 100},           {"pureed", 500}};

int moves_to_open(Play& play, const Item& tin) {
    if (play.hero().is(Trait::eats_metal)) return 0;
    const auto quickly = [&](int most) { return play.rules.tins_open_at_once ? 0 : play.dice.between(0, most); };
    if (tin.blessed()) return quickly(1);
    if (const Item* tool = play.level.equipped(play.hero(), Slot::weapon)) {
        if (tool->kind == ItemKind::tin_opener) return quickly(tool->by_beatitude(2, 1, 0));
        if (is_any_of(tool->type().skill, Skill::dagger, Skill::knife)) return 3;
        if (is_any_of(tool->type().skill, Skill::axe, Skill::pick_axe)) return 6;
    }
    constexpr int most_turns = 50;
    const int effort = 500 / (attribute(play.game, Attribute::dexterity) + plain_strength(play.game));
    return std::min(most_turns, play.detail.between(10, 10 + effort));
}

void eat_spinach(Play& play, const Item& tin) {
    play.say("It contains spinach.");
    if (!play.confirm("Eat it?")) return;
    record_meal(play, tin);
    gain_strength(play, tin.cursed() ? -1 : 1);
    gulp(play, tin.blessed() ? 600 : (tin.cursed() ? 200 : 400) + play.detail.die(tin.cursed() ? 400 : 200),
         "a tin of spinach");
}

bool keeps_for_ever(const Item& tin) { return tin.species && never_rots(*tin.species); }

const Recipe& recipe_of(Play& play, const Item& tin) {
    const Recipe& homemade = recipes[1];
    const Recipe& spoilt = keeps_for_ever(tin) ? homemade : recipes[0];
    if (tin.cursed()) return spoilt;
    if (tin.is(ItemFlag::homemade)) return !tin.blessed() && play.dice.chance(1, 7) ? spoilt : homemade;
    const Recipe& recipe = play.dice.pick(recipes);
    return recipe.nutrition == 0 ? spoilt : recipe;
}

void eat_tinned_meat(Play& play, const Item& tin) {
    const std::string_view meat = tin.creature().name;
    play.say("It smells like {}.", plural_of(meat));
    if (!play.confirm("Eat it?")) return;
    const Recipe& recipe = recipe_of(play, tin);
    play.say("You consume {} {1}.", recipe.name, meat);
    record_meal(play, tin);
    first_taste_of(play, *tin.species);
    digest_flesh_of(play, *tin.species);
    if (recipe.nutrition == 0) play.hero().set_timer(Property::vomiting, play.detail.between(10, 24));
    gulp(play, recipe.nutrition, "a tin of " + std::string(meat));
    if (recipe.greasy) extend_condition(play, play.hero(), Property::slippery_fingers, play.detail.between(5, 15));
}

}  // namespace

void begin_opening_tin(Play& play, Item& stack) {
    if (play.hero().has(Property::slippery_fingers) && play.in_use(Slot::weapon) == nullptr && !stack.blessed() &&
        !play.hero().is(Trait::eats_metal) && is_carried(play, stack)) {
        play.say("The tin shoots out of your fingers.");
        Item& dropped = play.level.split(stack, 1);
        part_with(play, dropped);
        return land_item(play, dropped, play.hero().at);
    }
    const int moves = moves_to_open(play, stack);
    if (moves == 0) return eat_from_tin(play, stack);
    play.say("You set about opening the tin.");
    play.you.activity = {.task = Task::open_tin, .moves_left = moves, .item = stack.id};
}

void eat_from_tin(Play& play, Item& tins) {
    const Item tin = tins;
    use_up_one(play, tins);
    play.say("The lid of the tin gives way.");
    if (tin.is(ItemFlag::trapped) || (tin.cursed() && !keeps_for_ever(tin) && play.dice.chance(1, 8))) {
        play.say("KABOOM!  The tin was booby-trapped!");
        return suffer_booby_trap(play, play.hero(), "tin");
    }
    if (tin.species) eat_tinned_meat(play, tin);
    else if (tin.is(ItemFlag::spinach)) eat_spinach(play, tin);
    else play.say("There is nothing inside.");
}

}  // namespace naiad
