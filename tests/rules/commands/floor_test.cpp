#include <gtest/gtest.h>

#include "support/item_scenes.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

TEST(PickUp, GivesTheNextLetterAndTakesATurn) {
    const SceneRun run = run_text("do = ['pickup', 'wait']\nplace.items = ['2 daggers']\nhero.carrying = ['apple']");
    EXPECT_EQ(transcript(run), "b - 2 daggers.\n");
    EXPECT_TRUE(pile_at(run).empty());
    EXPECT_EQ(run.game.turn, 2);
}

TEST(PickUp, JoinsOnlyAStackThatIsAlike) {
    const Session session =
        session_of("do = ['pickup']\nplace.items = ['2 daggers', '+1 dagger']\nhero.carrying = ['dagger']");
    EXPECT_EQ(pack_line(session, 'a'), "3 daggers");
    EXPECT_EQ(pack_line(session, 'b'), "a dagger");
}

TEST(PickUp, TakesPartOfAPileFromAMenu) {
    Session session = session_of("place.items = ['apple', '5 daggers']");
    session.submit({.verb = Verb::pick_up});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_EQ(session.question()->options.at(0).text, "5 daggers");
    session.answer({.picks = {{.option = 0, .count = 2}}});
    EXPECT_EQ(pack_line(session, 'a'), "2 daggers");
    EXPECT_EQ(session.game().level.pile(scene_centre).size(), 2);
}

TEST(PickUp, FailsWithAReason) {
    EXPECT_TRUE(said(run_text("do = ['pickup']"), "There is nothing here to pick up."));
    EXPECT_TRUE(said(run_text("do = ['pickup']\nplace.items = ['boulder']"), "too heavy"));
    EXPECT_EQ(pile_at(run_text("do = ['pickup']\nplace.items = ['apple']\nhero.has = ['levitation']")).size(), 1U);
}

TEST(PickUp, AFullPackTakesOnlyGoldAndWhatStacks) {
    std::string scene = "do = ['pickup']\nplace.items = ['dagger', 'dart', '7 gold pieces']\nhero.carrying = [";
    for (int count = 0; count < 52; ++count) scene += "'dart', ";
    const SceneRun run = run_text(scene + "]");
    EXPECT_TRUE(said(run, "Your pack has no room for the rest."));
    ASSERT_EQ(pile_at(run).size(), 1U);
    EXPECT_EQ(pile_at(run)[0].kind, ItemKind::dagger);
}

TEST(PickUp, WalkingTakesGoldAndMentionsTheRest) {
    Session session = session_of("place = {at = [1, 0], items = ['7 gold pieces', 'apple']}");
    session.submit({.verb = Verb::move, .direction = Direction::east});
    EXPECT_EQ(session.view().status.gold, 7);
    EXPECT_TRUE(said(session, "You see here an apple."));
}

using namespace facts;

TEST(Sitting, ProlongsATrapAndBurnsOnLava) {
    const Fact turns = of_game([](const Game& game) { return game.hero_body().stuck_turns; });
    EXPECT_TRUE(caught_in("bear trap", "sit").always(turns == 6, 1));
    EXPECT_TRUE(caught_in("web", "sit").spans(10, 19, turns));
    EXPECT_TRUE(Experiment("sit").with("here = 'lava'").has("fire resistance; water walking").averages(11, wounds()));
    EXPECT_TRUE(astride("sit").given(mounted()).always(says("sitting already"), 1));
}

}  // namespace
}  // namespace naiad
