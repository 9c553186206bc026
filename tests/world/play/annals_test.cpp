// The chronicle, the achievements and the conducts of 5.0.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "rules/body/experience.hpp"
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "support/dungeons.hpp"
#include "support/shopping.hpp"
#include "world/play/annals.hpp"
#include "world/play/luck.hpp"
#include "world/query/recap.hpp"

namespace naiad::annals_tests {
namespace {

using namespace facts;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Game game_of_five(const Character& character, PetKind pet = PetKind::any, int rerolls = 0) {
    return start_game(
        {.rules = *ruleset_named("5.0"), .character = character, .pet = {.kind = pet}, .rerolls = rerolls});
}

TEST(Annals, TellEachEventOnceWithItsTurn) {
    Game game = strong_game(1, Role::valkyrie, *ruleset_named("5.0"));
    game.turn = 77;
    game = taken_to(taken_to(game, Site::minetown), Site::mines_end);
    const std::vector<std::string> lines = annal_lines(game);
    EXPECT_EQ(std::ranges::count(lines, "    77  You entered the Gnomish Mines."), 1);
    EXPECT_THAT(lines, Contains("    77  You reached Minetown."));
    EXPECT_THAT(lines, Contains(HasSubstr("You rose to be")).Times(8));
}

TEST(Annals, HaveShopsWishesAndTheDeathsOfTheGreat) {
    const auto tells = [](std::string_view words) {
        return of_game(
            [words](const Game& game) { return joined(annal_lines(game), "\n").find(words) != std::string::npos; });
    };
    EXPECT_TRUE(shopping("look").with("rules = '5.0'").always(tells("You entered a shop.")));
    EXPECT_TRUE(Experiment("wish an apple").with("rules = '5.0'").always(tells("You made a wish.")));
    EXPECT_TRUE(Experiment("read a", "novel").with("rules = '5.0'").always(tells("You read a novel.")));
    EXPECT_TRUE(champion_who("fight east")
                    .with("rules = '5.0'")
                    .monster(east, "Croesus")
                    .altered(east, hurt_badly)
                    .always(tells("You outlived Croesus.")));
}

TEST(Annals, AchievementsAreShownOnlyAtTheEnd) {
    Session session(taken_to(strong_game(1, Role::valkyrie, *ruleset_named("5.0")), Site::sokoban_1));
    EXPECT_THAT(conduct(session.game()), Not(Contains("You entered Sokoban.")));
    session.submit({.verb = Verb::quit});
    session.answer({.key = 'y'});
    EXPECT_THAT(conduct(session.game()), Contains("You entered Sokoban."));
}

TEST(Conducts, APetAndSokobanAreJudged) {
    EXPECT_THAT(conduct(game_of_five({}, PetKind::none)), Contains("You never had a pet."));
    EXPECT_THAT(conduct(game_of_five({})),
                AllOf(Not(Contains("You never had a pet.")), Not(Contains(HasSubstr("Sokoban")))));
    Game game = taken_to(game_of_five({}), Site::sokoban_1);
    EXPECT_THAT(conduct(game), Contains("You played fair in Sokoban."));
    Play play(game);
    cheat_at_sokoban(play);
    EXPECT_THAT(conduct(game), Contains("You cheated in Sokoban 1 time."));
}

TEST(Conducts, BonesAreCountedAtTheEnd) {
    Game game = game_of_five({});
    game.bones_met = {"one", "another"};
    EXPECT_THAT(conduct(game), Not(Contains(HasSubstr("bones"))));
    game.ending.emplace();
    EXPECT_THAT(conduct(game), Contains("You came upon the bones of 2 earlier adventurers."));
}

TEST(Conducts, APauperHasNothingAndTheDeafHearNothing) {
    const Game game = game_of_five({.role = Role::wizard, .deaf = true, .pauper = true});
    EXPECT_TRUE(game.level.pack(game.hero_body()).empty() && game.hero.spells.empty());
    EXPECT_EQ(game.hero.skills[Skill::quarterstaff], Proficiency::unskilled);
    EXPECT_EQ(game.discoveries.identified, EnumSet<ItemKind>{ItemKind::book_of_force_bolt});
    EXPECT_TRUE(game.hero_body().has(Property::deaf));
    EXPECT_THAT(conduct(game), testing::IsSupersetOf({"You were deaf from birth.", "You set out with nothing."}));
    EXPECT_EQ(find_fault(game), std::nullopt);
}

TEST(Conducts, ARerollGivesAnotherHeroInTheSameDungeon) {
    const Game first = game_of_five({.role = Role::wizard});
    const Game third = game_of_five({.role = Role::wizard}, PetKind::any, 2);
    EXPECT_NE(first.hero.attributes.values, third.hero.attributes.values);
    EXPECT_EQ(first.level.find(Terrain::down_stairs), third.level.find(Terrain::down_stairs));
    EXPECT_THAT(conduct(third), Contains("You rerolled your hero 2 times."));
}

}  // namespace
}  // namespace naiad::annals_tests
