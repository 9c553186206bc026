// The switches of the body, of combat and of gear, each turned alone.
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/skills.hpp"
#include "rules/items/spoilage.hpp"
#include "support/turnings.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

using namespace facts;
using namespace turnings;
using enum ItemKind;

Fact health() {
    return of_game([](const Game& game) { return game.hero_body().hit_points; });
}

Preparation exposed_to(Harm element, int damage) {
    return [=](Play& play) { spoil_pack(play, play.hero(), element, damage); };
}

/// It neither dies nor hits back.
Experiment striking_a_mold(std::string_view carrying, std::string_view commands = "fight east") {
    return champion_who(commands, carrying).monster(east, "lichen").altered(east, toughen);
}

std::vector<Turning> body_turnings() {
    const Preparation poisoned = [](Play& play) {
        poison(play, play.hero(), {.source = "bite", .deadly_one_in = 1}, {.what = "a bite"});
    };
    const Preparation trained = [](Play& play) { advance(play, Skill::dagger); };
    const Preparation ill = [](Play& play) { make_sick(play, Sickness::food_poisoning, 1, "a meal"); };
    const Preparation exercised = [](Play& play) {
        play.you.exercise[Attribute::wisdom] = 9;
        change_attribute(play, Attribute::wisdom, 1);
    };
    const Fact senses = of_game([](const Game& game) {
        return game.level.bodies.any([&](const Body& body) { return !body.is_hero() && can_sense(game, body); });
    });
    return {
        {"healing_goes_by_chance", "true",
         Experiment("wait; look").with("hero.hp = 1; hero.max_hp = 50; hero.level = 5; hero.con = 20"), health() == 2,
         never, 0.25},
        {"deadly_poison_wounds", "true", Experiment("look", "worn amulet of life saving").prepared(poisoned),
         wounds() > 4 && most_hit_points() > 84 && most_hit_points() < 96 && score_in(Attribute::strength) == 9 &&
             score_in(Attribute::constitution) == 11},
        {"life_saving_is_limited", "true",
         Experiment("zap a self", "wand of death; worn amulet of life saving").with("hero.hp = 300"), health() == 100},
        {"amnesia_takes_skills", "true",
         Experiment("read a", "scroll of amnesia").with("hero.level = 5").prepared(trained),
         of_game([](const Game& game) { return game.hero.advances.empty(); })},
        {"food_poisoning_may_pass", "true", Experiment("wait 3").with("hero.con = 18").prepared(ill),
         !dead() && score_in(Attribute::constitution) == 17, never, 0.18},
        {"upkeep_goes_by_chance", "true", Experiment("wait; look", "worn +0 ring of protection"), nutrition() == 898,
         never, 0.05, 600},
        {"least_cost_of_weakness", "3",
         Experiment("look").with("hero.str = 3").prepared([](Play& play) { lose_strength(play, 1, {}); }),
         most_hit_points() > 94, never, 0.75},
        {"last_level_gains_little", "true",
         Experiment("quaff a", "potion of gain level").with("hero.level = 30; hero.hp = 1500; hero.con = 18"),
         most_hit_points() == 1501},
        {"change_resets_exercise", "true", Experiment("look").prepared(exercised),
         of_game([](const Game& game) { return game.hero.exercise[Attribute::wisdom] == 0; })},
        {"telepathy_adds_up", "true",
         Experiment("look", "worn helm of telepathy; worn amulet of ESP")
             .with("room = [31, 3]")
             .monster({11, 0}, "newt"),
         senses},
        {"forms_limit_strength", "true", Experiment("look").with("hero.form = 'stone giant'"),
         score_in(Attribute::strength) == 119},
        {"foes_hold_back_the_beast", "true", sturdy("wait 900").monster(east, "brown mold").prepared([](Play& play) {
             play.you.lycanthropy = Species::wererat;
         }),
         deeds_of(Deed::polymorphed) == 0},
        {"riding_is_noisy", "true", astride("look", "worn ring of stealth"), !of_game(is_stealthy)},
    };
}

std::vector<Turning> combat_turnings() {
    const Fact harm = wounds_of(Species::lichen);
    const Fact whole_potions = in_pack(potion_of_booze) == 30;
    return {
        {"luck_counts_a_third", "true",
         Experiment("fight east").with("hero.luck = -10").monster(east, "lichen").altered(east, toughen), harm > 0, 0.1,
         0.4},
        {"strength_goes_by_grip", "true",
         striking_a_mold("wielded +0 quarterstaff")
             .with("hero.str = 118")
             .prepared(skilled_in(Skill::quarterstaff, Proficiency::basic)),
         harm > 12, never, 0.5},
        {"resistance_shields_pack", "true",
         sturdy("look", "30 potions of booze; worn ring of cold resistance").prepared(exposed_to(Harm::cold, 10)),
         whole_potions, never, 0.99},
        {"elements_reach_few_stacks", "true", sturdy("look", "30 potions of booze").prepared(exposed_to(Harm::cold, 2)),
         whole_potions, never, 0.6},
        {"shock_charges_rings", "true", sturdy("look", "+0 ring of protection").prepared(exposed_to(Harm::shock, 10)),
         enchantment('a') == 1, never, 2.0 / 3},
        {"knockback", "'1/6'",
         striking_a_mold("wielded mace").altered(east, [](Body& body) { body.set_form(Species::newt); }),
         column_of(Species::newt) > 1, never, 1.0 / 6},
        {"conflict_goes_by_charisma", "true",
         sturdy("wait; look", "worn ring of conflict")
             .with("hero.cha = 3")
             .monster({3, 0}, "peaceful tiger")
             .monster({4, 0}, "peaceful brown mold"),
         !says("The tiger"), never, always},
        {"skilled_fists_strike_twice", "true",
         striking_a_mold("").prepared(skilled_in(Skill::bare_hands, Proficiency::expert)),
         of_game([](const Game& game) {
             return std::ranges::count_if(messages_of(game), [](const Message& message) {
                        return message.text.starts_with("You hit");
                    }) == 2;
         }),
         never, 0.4},
        {"backstab_reaches_the_helpless", "true",
         champion_who("fight east", "wielded +3 dagger").with("hero.role = 'rogue'").monster(east, "asleep ogre"),
         says("from behind")},
        {"vapour_goes_by_dexterity", "true",
         champion_who("throw a east", "potion of confusion").monster(east, "brown mold").given(says("crashes")),
         is(Property::confusion), 0.8, 1.0 / 13},
        {"missiles_can_be_caught", "true",
         sturdy("wait 12")
             .with("hero.role = 'monk'; hero.dex = 25")
             .monster({4, 0}, "gnome lord", "dagger")
             .given(says("throws")),
         says("snatch"), never, 1.0 / 55, 800},
        {"skill_counts_in_grazes", "true",
         striking_a_mold("wielded -5 dagger")
             .prepared(skilled_in(Skill::dagger, Proficiency::expert))
             .prepared([](Play& play) { play.in_slot(Slot::weapon)->enchantment = -3; }),
         harm == 3, never, 0.25},
    };
}

std::vector<Turning> gear_turnings() {
    const Preparation rich_in_weapons = [](Play& play) {
        for (const Artifact artifact : all_of<Artifact>)
            play.game.artifacts_made.set(artifact, artifact >= Artifact::orb_of_detection);
        for (int left = 1000; left > 0; --left)
            play.level.put_on_floor(make_random_item(play, ItemClass::weapon), play.hero().at + east);
    };
    return {
        {"plain_armor_enchants_faster", "true",
         Experiment("read a", "uncursed scroll of enchant armor; worn +0 ring mail"), enchantment('b') == 3, never,
         1.0 / 3},
        {"destroy_armor_erodes", "true",
         Experiment("read a", "uncursed scroll of destroy armor; worn uncursed ring mail"), erosion('b') > 0, never,
         0.75},
        {"iron_footwear_foils_traps", "true", Experiment("move east", "worn iron shoes").trap(east, "bear trap"),
         stuck() && wounds() == 0},
        {"cloaks_fall_off", "true", Experiment("look", "worn leather cloak").prepared([](Play& play) {
             take_form(play, play.hero(), Species::titan);
         }),
         lying(here, leather_cloak)},
        {"hard_armor_wears", "true", Experiment("throw a east", "uncursed crystal plate mail").with("hero.str = 25"),
         over_items([](const Item& item) { return item.erosion; }), never, 0.99},
        {"artifact_rarity_step", "1000", Experiment("look").prepared(rich_in_weapons),
         over_items([](const Item& item) { return item.artifact != Artifact::none; }) < 2},
        {"new_gear_varies", "true", Experiment("look").prepared(rich_in_weapons),
         over_items([](const Item& item) { return item.worst_erosion(); }) > 0},
        {"aggravation_doubles_difficulty", "true",
         Experiment("look", "worn ring of aggravate monster").with("depth = 7"), of_game(difficulty) == 14},
        {"power_die_from_breathing", "2",
         Experiment("wait 24; look", "worn amulet of magical breathing").with("hero.pw = 0; hero.max_pw = 50"),
         power() > 2, never, 0.5},
        {"healing_from_restful_sleep", "2",
         Experiment("quaff a; look", "uncursed potion of sleeping; worn amulet of restful sleep")
             .with("hero.hp = 1; hero.max_hp = 200"),
         health() > 45},
        {"hunger_prevents_choking", "true",
         Experiment("eat a", "lembas wafer; worn ring of hunger").with("hero.nutrition = 1990"), says("comes back up"),
         0.05, always},
        {"stealth_leaves_no_track", "true", Experiment("wait 3", "worn ring of stealth"),
         of_game([](const Game& game) { return game.hero.footprint_count == 0; })},
    };
}

const bool added_hero_turnings = add_parts({body_turnings, combat_turnings, gear_turnings});

}  // namespace
}  // namespace naiad
