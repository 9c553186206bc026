#include <gtest/gtest.h>

#include "rules/turn/journey.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, AnswerAnInvocationAndThenRest) {
    EXPECT_TRUE(Experiment("invoke a", "Staff of Aesculapius")
                    .with("hero.role = 'healer'; hero.hp = 20; hero.max_hp = 100")
                    .always(wounds() == 40));
    EXPECT_TRUE(
        Experiment("invoke a; answer b; invoke a; answer b", "Platinum Yendorian Express Card; ring of protection")
            .always(enchantment('b') == 1 && says("ignoring you")));
    EXPECT_TRUE(
        Experiment("invoke a", "Heart of Ahriman").with("hero.role = 'barbarian'").always(is(Property::levitation)));
    EXPECT_TRUE(Experiment("invoke a; invoke a", "Heart of Ahriman")
                    .with("hero.role = 'barbarian'")
                    .always(!is(Property::levitation)));
}

TEST(Invoking, LevitationEndsWithALandingWhenItsArtifactIsDropped) {
    EXPECT_TRUE(Experiment("invoke a; move east; drop a", "Heart of Ahriman")
                    .with("hero.role = 'barbarian'; hero.alignment = 'neutral'")
                    .feature(east, "lava")
                    .always(died_of("lava")));
}

TEST(Invoking, RestsLongOrShortButNotForBackingOut) {
    const std::string barbarian = "hero.role = 'barbarian'";
    const Fact rest = over_items([](const Item& item) { return item.rests_until; });
    EXPECT_TRUE(Experiment("invoke a; drop a", "Heart of Ahriman")
                    .with(barbarian)
                    .always(rest > 0 && !is(Property::levitation)));
    EXPECT_TRUE(
        Experiment("invoke a; move down", "Heart of Ahriman").with(barbarian).always(!is(Property::levitation)));
    EXPECT_TRUE(Experiment("invoke a; invoke a", "Heart of Ahriman").with(barbarian).sometimes(rest > 300));
    EXPECT_TRUE(Experiment("invoke a east", "Master Key of Thievery").with("hero.role = 'rogue'").always(rest == 0, 1));
}

TEST(Invoking, TheEyesSeeThroughWalls) {
    const Experiment wall = Experiment("wait", "worn Eyes of the Overworld")
                                .with("hero.role = 'monk'")
                                .feature(east, "wall")
                                .items({3, 0}, "apple")
                                .items({4, 0}, "pear");
    EXPECT_TRUE(wall.always(remembers_item({3, 0}, ItemKind::apple) && !remembers_item({4, 0}, ItemKind::pear), 1));
}

TEST(Invoking, ThePortalLeadsToTheDeepestLevelOfABranchThatBeginsAbove) {
    const auto from_depth = [](int depth) {
        Game game = Experiment("", "Eye of the Aethiopica").with("hero.role = 'wizard'").run().game;
        game.atlas.change() = draw_atlas(game.catalogue().dungeon, 1);
        const Address entry = game.atlas->entry_of(Branch::mines);
        Play play(game);
        for (const Address to : {entry, Address{Branch::mines, entry.depth + 1}, Address{Branch::dungeons, depth}}) {
            game.journey = {.to = to, .arrival = Arrival::anywhere};
            make_journey(play);
        }
        Session session(game);
        session.submit({.verb = Verb::invoke, .item = 'a'});
        session.answer({.picks = {{.option = 0}}});
        return session.game().level.depth - entry.depth;
    };
    EXPECT_EQ(from_depth(2), 0);
    EXPECT_EQ(from_depth(12), 1);
}

}  // namespace
}  // namespace naiad
