#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Needs, AnEngulfedHeroDoesNotReachTheRoom) {
    const auto inside = [](std::string_view command) {
        return Experiment("wait 4; " + std::string(command), "long sword")
            .with("hero.hp = 900")
            .monster(east, "trapper")
            .feature({-1, 0}, "closed door")
            .feature(here, "fountain")
            .items(here, "apple")
            .given([](const SceneRun& run) { return run.game.hero.engulfed(); });
    };
    for (const char* command : {"kick west", "open west", "sit", "chat west", "untrap west"})
        EXPECT_TRUE(inside(command).always(says("get out first") && terrain_is({-1, 0}, Terrain::closed_door), 3));
    EXPECT_TRUE(inside("eat").always(lying(here, ItemKind::apple), 3));
    EXPECT_TRUE(inside("dip a").always(erosion('a') == 0 && !says("fountain")));
}

TEST(Needs, AFormWithoutHandsOpensAndThrowsNothing) {
    for (const char* command : {"open east", "close east", "move east", "throw a north", "engrave - x"}) {
        EXPECT_TRUE(Experiment(command, "dagger")
                        .with("hero.form = 'jackal'")
                        .feature(east, "closed door")
                        .always(says("You have no hands!") && amount('a') == 1 && turn() == 1, 1))
            << command;
    }
}

TEST(Needs, APoorRiderCannotDip) {
    EXPECT_TRUE(Experiment("apply b east; ride east; dip a", "long sword; saddle")
                    .with("hero.level = 20")
                    .monster(east, "tame pony")
                    .feature(east, "fountain")
                    .feature(here, "fountain")
                    .given([](const SceneRun& run) { return run.game.level.steed() != nullptr; })
                    .always(says("You are in the saddle") && erosion('a') == 0, 4));
}

TEST(Needs, AnOvertaxedHeroEatsNothing) {
    EXPECT_TRUE(Experiment("wait; eat a", "apple; 190 rocks")
                    .always(says("You can't do that while carrying so much stuff.") && amount('a') == 1, 1));
}

}  // namespace
}  // namespace naiad
