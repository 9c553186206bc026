// The nine rulesets as wholes: their figures, their tables, and files that change them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "session/odds/enquiry.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;
using testing::HasSubstr;

std::string chance_under(std::string_view rules, std::string_view scene, std::string_view event) {
    const Enquiry enquiry{.possibilities = {{read_scene(fmt::format("rules = '{}'\n{}", rules, scene), "scene")}},
                          .goal = event_named(event)};
    const Odds odds = work_out(enquiry);
    return odds.goal->exact ? fraction_text(*odds.goal->exact) : "sampled";
}

std::string excalibur_under(std::string_view rules, std::string_view role) {
    return chance_under(rules,
                        fmt::format("here = 'fountain'\ndo = ['dip a']\n[hero]\nrole = '{}'\nalignment = "
                                    "'lawful'\nlevel = 5\ncarrying = ['long sword']",
                                    role),
                        "fountain.dip.excalibur");
}

Experiment in_1990(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("rules = '3.0'");
}

Experiment pouring(std::string_view potion) {
    return Experiment("dip a", fmt::format("potion of {}", potion))
        .with("rules = '3.7'; here = 'sink'")
        .given(!noted("sink.dip.pipes_break"));
}

std::string complaint_about(std::string_view file) {
    try {
        read_ruleset(file, "mine.toml");
    } catch (const SceneError& error) {
        return error.what();
    }
    return "none";
}

TEST(Ruleset, IsFoundByNameInAnyCase) {
    EXPECT_EQ(known_rulesets().size(), 9);
    EXPECT_EQ(ruleset_named(" SlashEM ")->name, "slashem");
    EXPECT_EQ(ruleset_named("5.0"), ruleset_named("3.7"));
    EXPECT_EQ(*ruleset_named("3.6"), Ruleset{});
    EXPECT_EQ(ruleset_named("3.5"), nullptr);
}

TEST(Ruleset, DecidesTheChanceOfExcalibur) {
    EXPECT_EQ(excalibur_under("3.6", "valkyrie"), "1/6");
    EXPECT_EQ(excalibur_under("3.7", "valkyrie"), "1/30");
    EXPECT_EQ(excalibur_under("3.7", "knight"), "1/6");
    EXPECT_EQ(excalibur_under("slashem", "knight"), "1/8");
    EXPECT_EQ(excalibur_under("sporkhack", "knight"), "1/6");
    EXPECT_EQ(excalibur_under("sporkhack", "valkyrie"), "0");
}

TEST(Ruleset, SlashemGivesMoreWishesNearTheTopAndNoneBelowLevelSeven) {
    const Experiment demon =
        Experiment("quaff").with("rules = 'slashem'; here = 'fountain'").given(noted("fountain.quaff.demon"));
    EXPECT_TRUE(demon.has_odds(7.0 / 20, asked(Topic::wish)));
    EXPECT_TRUE(demon.with("depth = 8").always(!asked(Topic::wish), 60));
}

TEST(Ruleset, DecidesWhatBecomesOfALostRing) {
    constexpr std::string_view scene = "here = 'sink'\ndo = ['drop a']\nhero.carrying = ['ring of stealth']";
    EXPECT_EQ(chance_under("3.0", scene, "sink.ring.buried"), "0");
    EXPECT_EQ(chance_under("3.4.3", scene, "sink.ring.buried"), "0");
    EXPECT_EQ(chance_under("3.6", scene, "sink.ring.buried"), "19/100");
    EXPECT_EQ(chance_under("xnethack", scene, "sink.ring.buried"), "19/25");
    EXPECT_EQ(chance_under("fiqhack", scene, "sink.ring.buried"), "19/20");
}

TEST(Ruleset, IsRememberedByASave) {
    const Ruleset mine = read_ruleset("base = '3.0'\nname = 'Mine'\nring_buried = '2/3'", "mine.toml");
    const Session loaded = Session::load(Session(NewGame{.rules = mine}).save());
    EXPECT_EQ(loaded.game().rules, mine);
}

TEST(RulesetFile, ChangesItsBaseAndReadsAsPeopleSaveIt) {
    const Ruleset mine = read_ruleset(
        "\xEF\xBB\xBF"
        "Base = ' 3.7 '\r\nEXCALIBUR = ' 1 / 2'\r\nwhite_sink = false\r\n",
        "mine.toml");
    EXPECT_EQ(mine.name, "5.0, changed");
    EXPECT_EQ(mine.excalibur, (Chance{1, 2}));
    EXPECT_FALSE(mine.white_sink);
    EXPECT_TRUE(mine.sink_dipping);
}

TEST(RulesetFile, NamesTheLineOfEachMistake) {
    EXPECT_THAT(complaint_about("\nexcalibor = '1/2'"),
                testing::AllOf(HasSubstr("mine.toml:2"), HasSubstr("\"excalibur\"")));
    EXPECT_THAT(complaint_about("\n\nexcalibur = '3/2'"),
                testing::AllOf(HasSubstr("mine.toml:3"), HasSubstr("a chance")));
    EXPECT_THAT(complaint_about("excalibur = '1/0'"), HasSubstr("mine.toml:1"));
    EXPECT_THAT(complaint_about("white_sink = 3"), HasSubstr("mine.toml:1"));
    EXPECT_THAT(complaint_about("jump_reach = -1"), HasSubstr("mine.toml:1"));
    EXPECT_THAT(complaint_about("base = 'slashm'"), HasSubstr("\"slashem\""));
    EXPECT_THAT(complaint_about("name = '3.6'"), HasSubstr("a name of its own"));
}

TEST(Rules37, PouredPotionsHaveTheirResults) {
    EXPECT_TRUE(pouring("oil").always(says("oily film") && knows(potion_of_oil) && !amount('a')));
    EXPECT_TRUE(pouring("acid").always(says("less clogged") && !knows(potion_of_acid)));
    EXPECT_TRUE(pouring("object detection").always(says("lost down the drain")));
    EXPECT_TRUE(pouring("levitation").always(noted("sink.ring.found")));
    EXPECT_TRUE(pouring("polymorph").always(!terrain_is(here, Terrain::sink) && knows(potion_of_polymorph)));
    EXPECT_TRUE(pouring("confusion").always(is(Property::confusion)));
    EXPECT_TRUE(pouring("gain level").always(says("Nothing seems to happen.") && experience_level() == 1));
}

TEST(Rules37, PipesBreakSoonerOnceTheRingIsGone) {
    EXPECT_EQ(chance_under("3.7", "here = 'sink'\ndo = ['dip -']", "sink.dip.pipes_break"), "1/25");
    EXPECT_EQ(chance_under("3.7", "here = 'looted sink'\ndo = ['dip -']", "sink.dip.pipes_break"), "1/15");
}

TEST(RulesSlashem, ItsRingsWorkWhenWornAndShowInASink) {
    const auto ring = [](std::string_view commands, std::string_view name) {
        return Experiment(commands, name).with("rules = 'slashem'; here = 'sink'");
    };
    EXPECT_TRUE(ring("wear a", "+2 ring of gain dexterity").always(score_in(Attribute::dexterity) == 14));
    EXPECT_TRUE(ring("wear a", "+2 ring of gain intelligence").always(score_in(Attribute::intelligence) == 14));
    EXPECT_TRUE(ring("wear a", "-1 ring of gain wisdom").always(score_in(Attribute::wisdom) == 11));
    EXPECT_TRUE(ring("wear a; wait 101", "ring of sleeping").always(says("asleep")));
    EXPECT_TRUE(ring("drop a", "ring of mood").always(says("The sink looks groovy.")));
    EXPECT_TRUE(ring("drop a", "ring of sleeping")
                    .has("blindness")
                    .always(says("You hear loud snores coming from the drain.")));
    EXPECT_TRUE(ring("drop a", "-1 ring of gain dexterity").always(says("The water flow seems slower now.")));
    EXPECT_TRUE(ring("drop a", "ring of gain wisdom").always(says("The water flow seems quicker now.")));
}

TEST(RulesXnethack, AKickBringsUpARingThatWasDropped) {
    const Experiment kicks =
        Experiment("drop a; move west; kick east; kick east; kick east; kick east; kick east; kick east",
                   "ring of stealth")
            .with("rules = 'xnethack'; here = 'looted sink'")
            .given(noted("sink.ring.buried") && noted("sink.kick.waste"));
    EXPECT_TRUE(kicks.always(noted("sink.ring.found")));
}

TEST(Rules1990, HaveTheListsFigures) {
    const Catalogue& catalogue = catalogues[Edition::nethack_3_0];
    EXPECT_EQ(catalogue.items[food_ration].probability, 385);
    EXPECT_EQ(catalogue.items[food_ration].weight, 4);
    EXPECT_EQ(catalogue.items[katana].cost, 100);
    EXPECT_EQ(catalogue.items[orcish_arrow].appearance, "black arrow");
    EXPECT_FALSE(catalogue.has(unicorn_horn));
    EXPECT_TRUE(catalogue.has(dead_lizard));
    EXPECT_FALSE(catalogues[Edition::nethack_3_6].has(dead_lizard));
}

TEST(Rules1990, HaveTwelveRolesWhoseKitsAndLevelsHoldOnlyTheListsItems) {
    int roles = 0;
    for (const Role role : all_of<Role>) {
        const NewGame setup{.seed = index_of(role),
                            .rules = *ruleset_named("3.0"),
                            .character = {.role = role, .roster = Roster::fixed}};
        if (!is_possible(setup.character)) continue;
        ++roles;
        const Session session(setup);
        for (const Item& item : session.game().level.items) EXPECT_TRUE(item.type().exists()) << name_of(item.kind);
    }
    EXPECT_EQ(roles, 12);
}

TEST(Rules1990, KeepTheListsTricks) {
    EXPECT_TRUE(in_1990("cast genocide; answer newt")
                    .with("hero.spells = ['genocide']; hero.int = 18; hero.luck = 3")
                    .always(says("Wiped out all newts")));
    EXPECT_TRUE(in_1990("eat a", "dead lizard").always(nutrition() > 930));
    EXPECT_TRUE(in_1990("zap a east", "wand of polymorph")
                    .items(east, "wand of digging; wand of digging; wand of digging")
                    .sometimes(lying(east, wand_of_wishing) > 0));
    EXPECT_TRUE(in_1990("wish 3 blessed spellbooks of identify").always(in_pack(book_of_identify) == 3));
    EXPECT_TRUE(in_1990("wish blessed +4 long sword").always(enchantment('a') == 0));
    EXPECT_TRUE(in_1990("zap a east", "wand of polymorph")
                    .items(east, "red dragon corpse")
                    .has_odds(0.95, lying(east, dragon_scale_mail) == 1));
    EXPECT_TRUE(in_1990("wear a; wait 5", "red dragon scale mail").always(is(Property::fire_resistance)));
}

}  // namespace
}  // namespace naiad
