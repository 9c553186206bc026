#include "session/driver/epilogue.hpp"

#include <gmock/gmock.h>
#include "support/experiments.hpp"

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

}  // namespace
}  // namespace naiad
