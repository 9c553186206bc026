#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Map, KeepsARoomsWallFromACorridorBehindIt) {
    const auto wall = [](std::string_view rows, std::string_view under) {
        return Experiment("look")
            .with(fmt::format("map = [{}]; here = '{}'", rows, under))
            .session()
            .view()
            .map[scene_centre + Point{0, 1}]
            .ground;
    };
    EXPECT_EQ(wall("' #@#', '-----', '|...|', '-----'", "corridor"), Ground::stone);
    EXPECT_EQ(wall("'-----', '|.@.|', '-----'", "floor"), Ground::horizontal_wall);
}

TEST(Map, DrawsAStatueAsItsMonster) {
    EXPECT_EQ(Experiment("look").items(east, "statue of a troll").session().view().map[scene_centre + east].symbol,
              'T');
}

TEST(Map, WithoutMonstersStillShowsWhatAMimicPosesAs) {
    const auto uncovered = [](const std::function<void(Body&)>& pose, Shown topmost) {
        const Experiment scene = Experiment("look").monster({3, 0}, "small mimic").altered({3, 0}, [&](Body& mimic) {
            mimic.moods.add(Mood::hidden);
            mimic.disguise.reset();
            mimic.scenery.reset();
            pose(mimic);
        });
        return Session(scene.run().game).uncovered(scene_centre + Point{3, 0}, topmost);
    };
    EXPECT_EQ(uncovered([](Body& mimic) { mimic.scenery = Ground::down_stairs; }, Shown::ground).symbol, '>');
    const auto as_apple = [](Body& mimic) { mimic.disguise = ItemKind::apple; };
    EXPECT_EQ(uncovered(as_apple, Shown::item).symbol, '%');
    EXPECT_EQ(uncovered(as_apple, Shown::trap).symbol, '.');
}

TEST(Map, HidesAMonsterInGas) {
    const auto veiled = Experiment("look").monster({3, 0}, "troll").prepared([](Play& play) {
        play.level.clouds.push_back({.centre = play.hero().at + Point{3, 0}, .radius = 1, .turns_left = 9});
    });
    EXPECT_EQ(Session(veiled.run().game).view().map[(scene_centre + Point{3, 0})].symbol, '#');
}

TEST(Map, GainsNoItemsFromTheGropingOfOneWhoFloats) {
    EXPECT_TRUE(
        Experiment("search").has("blindness").items(east, "apple").always(remembers_item(east, ItemKind::apple), 1));
    EXPECT_TRUE(Experiment("search")
                    .has("blindness; levitation")
                    .items(east, "apple")
                    .always(!remembers_item(east, ItemKind::apple), 1));
}

TEST(Map, IsNotKeptOnThePlaneOfWater) {
    const Session session = after(alone_at(Site::water), {{}});
    const View view = session.view();
    whole_map.for_each([&](Point at) {
        EXPECT_TRUE(view.map[at].marks.has(CellMark::in_sight) || view.map[at].ground == Ground::water);
    });
}

}  // namespace
}  // namespace naiad
