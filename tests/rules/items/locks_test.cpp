#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Containers, ACorpseAgesAgainWhenItsBoxIsSmashed) {
    Game game =
        Experiment("", "wielded mace").with("rules = '3.0'").items(here, "locked large box; jackal corpse").run().game;
    Item& body = *game.level.pile(scene_centre).find(corpse);
    body.flags.add(ItemFlag::frozen);
    game.level.make_loose(body);
    game.level.put_in_container(body, *game.level.pile(scene_centre).find(large_box));
    int spilled = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::force});
        session.answer({.key = 'y'});
        const Item* found = session.game().level.pile(scene_centre).find(corpse);
        if (found == nullptr) continue;
        ++spilled;
        EXPECT_FALSE(found->is(ItemFlag::frozen));
    }
    EXPECT_GT(spilled, 0);
}

TEST(Locks, YieldToKeysForceAndBoots) {
    const Fact box_locked{[](const SceneRun& run) { return pile_at(run).at(0).is(ItemFlag::locked); }};
    const auto unlocks = [](const char* key) {
        return first_session_where(Experiment("", key).feature(east, "locked door").text(), [](Session& session) {
            session.submit({.verb = Verb::apply, .direction = Direction::east, .item = 'a'});
            session.answer({.key = 'y'});
            return said(session, "You succeed");
        });
    };
    for (const char* key : {"skeleton key", "lock pick", "credit card"})
        EXPECT_FALSE(unlocks(key).game().level.tile(scene_centre + east).is(TileFlag::locked)) << key;
    EXPECT_TRUE(
        Experiment("force", "wielded dagger").items(here, "locked chest").given(says("gives way")).always(!box_locked));
    EXPECT_TRUE(Experiment("force", "wielded mace")
                    .items(here, "locked chest")
                    .given(says("gives way"))
                    .has_odds(1.0 / 3, !on_level(chest), 100));
    EXPECT_TRUE(Experiment("kick east").items(east, "locked chest").has_odds(0.2, says("lock bursts")));
}

TEST(Locks, TheBoxIsNamedBeforeItIsUnlocked) {
    Session session = Experiment("", "skeleton key").items(here, "locked chest").session();
    session.submit({.verb = Verb::apply, .direction = Direction::self, .item = 'a'});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_EQ(session.question()->prompt, "There is a chest here; unlock it?");
}

TEST(Locks, ACursedBoxIsHalfAsEasy) {
    EXPECT_TRUE(
        Experiment("apply a self", "cursed skeleton key").items(here, "locked chest").has_odds(0.87, turn() == 1));
    EXPECT_TRUE(
        Experiment("apply a self", "skeleton key").items(here, "cursed locked chest").has_odds(0.43, turn() == 1));
}

TEST(Locks, AreOutOfReachFromAPit) {
    EXPECT_TRUE(
        caught_in("pit", "apply a east", "skeleton key").feature(east, "locked door").always(says("edge of the pit")));
    EXPECT_TRUE(caught_in("pit", "open east").feature(east, "closed door").always(says("edge of the pit")));
    EXPECT_TRUE(caught_in("pit", "close east").feature(east, "open door").always(says("edge of the pit")));
}

}  // namespace
}  // namespace naiad
