#include "session/driver/epilogue.hpp"

#include <gmock/gmock.h>
#include "base/text.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

Fact score() {
    return {[](const SceneRun& run) { return score_of(run.game); }};
}

std::map<std::string, std::string> record_after(const Experiment& experiment) {
    Session session = experiment.session();
    if (!session.over()) session.submit({.verb = Verb::go_up});
    while (session.question() != nullptr) session.answer({.key = 'y'});
    const auto record = session.view().epilogue.value().record;
    return {record.begin(), record.end()};
}

TEST(Score, StartsAtNothingWhateverTheKit) {
    for (const Role role : {Role::tourist, Role::healer})
        EXPECT_EQ(Session(NewGame{.character = {.role = role}}).view().status.score, 0);
}

TEST(Score, CountsGoldInContainers) {
    Game game = run_text("hero = {gold = 70, carrying = ['sack']}").game;
    const auto pack = game.level.pack(game.hero_body());
    game.level.put_in_container(*pack.find(ItemKind::gold_piece), *pack.find(ItemKind::sack));
    game.hero.starting_gold = 20;
    EXPECT_EQ(score_of(game), 50);
    game.hero.starting_gold = 200;
    EXPECT_EQ(score_of(game), 0);
}

TEST(Score, CountsExperienceEarnedAndNotLevelsGiven) {
    EXPECT_TRUE(Experiment("quaff a", "potion of gain level")
                    .with("hero.known = true")
                    .always(experience_level() == 2 && score() == 0));
    EXPECT_TRUE(Experiment("fight east").monster(east, "newt").given(says("You kill")).always(score() == 4));
}

TEST(Score, AddsTenForLearningByUse) {
    EXPECT_TRUE(Experiment("zap a east; zap a east", "wand of digging").always(score() == 10));
    EXPECT_TRUE(Experiment("quaff a", "potion of gain level").always(score() == 10));
}

TEST(Record, CallsEveryWayOutEscaped) {
    EXPECT_EQ(record_after(Experiment("").with("here = 'up stairs'"))["death"], "escaped");
    EXPECT_EQ(
        record_after(
            Experiment("", "cheap plastic imitation of the Amulet of Yendor").with("here = 'up stairs'"))["death"],
        "escaped (with a fake Amulet)");
}

TEST(Record, TellsWhyTheHeroWasHelpless) {
    const auto beside_a_tiger = [](std::string_view commands, std::string_view carrying) {
        return Experiment(commands, carrying).with("hero.hp = 1").monster(east, "tiger");
    };
    EXPECT_EQ(record_after(beside_a_tiger("quaff a", "potion of sleeping"))["while"], "sleeping");
    EXPECT_EQ(record_after(beside_a_tiger("quaff a", "potion of paralysis"))["while"], "frozen by a potion");
    EXPECT_EQ(record_after(beside_a_tiger("wear a", "plate mail"))["while"], "dressing");
    EXPECT_FALSE(record_after(beside_a_tiger("wait; wait; wait", "")).contains("while"));
}

TEST(Score, IsDoubledOnlyForAnAscensionInTheFirstAlignment) {
    Game game = Experiment("look").run().game;
    game.hero.points = 1000;
    game.ending = {.fate = Fate::ascended};
    EXPECT_EQ(score_of(game), 2000);
    game.hero.knacks.add(Knack::converted);
    game.hero.first_alignment = Alignment::lawful;
    EXPECT_EQ(score_of(game), 1000);
    game.hero.alignment_under_helm = std::exchange(game.hero.alignment, Alignment::lawful);
    EXPECT_EQ(score_of(game), 1500);
}

TEST(Epilogue, ListsWhatIsGoneWhatWasKilledAndWhatCounts) {
    Game game = Experiment("look", "2 rubies; Amulet of Yendor").with("genocided = ['newt']").run().game;
    game.census.died.change()[Species::jackal] = game.census.died.change()[Species::fox] = 2;
    game.ending = {.fate = Fate::escaped, .cause = "escaped", .incapacity = Incapacity::sleeping};
    const Epilogue epilogue = build_epilogue(game);
    std::string all;
    for (const Disclosure& page : epilogue.disclosures) all += joined(page.lines, "\n");
    for (const char* line : {"newts", "4 creatures in all", "2 rubies: 7000 points"})
        EXPECT_NE(all.find(line), std::string::npos) << line;
    EXPECT_EQ(epilogue.cause, "escaped, while sleeping (with the Amulet)");
}

TEST(Epilogue, SaysWhyTheHeroHadFainted) {
    Game game = Experiment("look").run().game;
    game.ending = {.cause = "killed by a newt", .incapacity = Incapacity::fainted};
    EXPECT_EQ(build_epilogue(game).cause, "killed by a newt, while fainted from lack of food");
}

}  // namespace
}  // namespace naiad
