#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

void pick(Session& session, char key) {
    ASSERT_NE(session.question(), nullptr);
    const std::vector<Option>& options = session.question()->options;
    session.answer(
        {.picks = {{.option = static_cast<int>(std::ranges::find(options, key, &Option::key) - options.begin())}}});
}

/// Into the container under the letter `a`.
void stash(Session& session, char letter) {
    session.submit({.verb = Verb::apply, .item = 'a'});
    pick(session, 's');
    session.answer({.key = letter});
}

void take_first_out(Session& session) {
    pick(session, 'o');
    session.answer({.picks = {{.option = 0}}});
}

int load_of(const Session& session) { return carried_weight(session.game().level, session.game().hero_body()); }

TEST(Containers, ABagOfHoldingChangesWeightByItsBlessing) {
    const std::pair<std::string, int> loads[] = {
        {"sack", 400}, {"bag of holding", 200}, {"blessed bag of holding", 100}, {"cursed bag of holding", 800}};
    for (const auto& [bag, load] : loads) {
        Session session = Experiment("", bag + "; 40 rocks").session();
        stash(session, 'b');
        EXPECT_EQ(load_of(session), 15 + load) << bag;
    }
}

TEST(Containers, GiveBackWhatWasPutIn) {
    Session session = Experiment("", "sack; 3 apples").session();
    stash(session, 'b');
    EXPECT_EQ(pack_line(session, 'b'), "");
    session.submit({.verb = Verb::drop, .item = 'a'});
    session.submit({.verb = Verb::loot});
    session.answer({.key = 'y'});
    take_first_out(session);
    EXPECT_EQ(pack_line(session, 'b'), "3 apples");
}

TEST(Containers, AreNamedByWhatIsKnownOfTheirLockAndContents) {
    Session session = Experiment("", "unlocked large box; 3 apples; dagger").session();
    stash(session, 'b');
    stash(session, 'c');
    session.submit({.verb = Verb::apply, .item = 'a'});
    pick(session, ':');
    pick(session, 'q');
    EXPECT_EQ(pack_line(session, 'a'), "an unlocked large box containing 2 items");
}

TEST(Containers, CancellationBurstsABagOfHolding) {
    Session session = Experiment("", "bag of holding; wand of cancellation").session();
    stash(session, 'b');
    EXPECT_TRUE(said(session, "magical explosion"));
    EXPECT_EQ(load_of(session), 0);
}

TEST(Containers, ThePlayerIsWarnedOfAKnownExplosion) {
    Session session = Experiment("", "bag of holding; bag of tricks").with("hero.known = true").session();
    stash(session, 'b');
    ASSERT_TRUE(asks_about(session, Topic::confirm));
    session.answer({.key = 'n'});
    EXPECT_EQ(load_of(session), 30);
}

TEST(Containers, AnIceBoxKeepsACorpseFresh) {
    Session session = Experiment("", "ice box; jackal corpse").with("hero.str = 118; hero.con = 18").session();
    stash(session, 'b');
    Game later = session.game();
    later.turn += 1000;
    session = Session(later);
    session.submit({.verb = Verb::apply, .item = 'a'});
    take_first_out(session);
    EXPECT_LT(session.game().turn - carried(session.game(), 'b')->made_on_turn, 10);
}

using namespace facts;

TEST(Containers, AConfusedLooterGivesGoldAway) {
    const Experiment muddled = Experiment("open self").has("confusion").with("hero.gold = 500");
    EXPECT_TRUE(muddled.has_odds(5.0 / 9, lying(here, ItemKind::gold_piece) > 0));
    EXPECT_TRUE(muddled.with("here = 'throne'")
                    .items({3, 0}, "chest")
                    .given(says("give away"))
                    .always(lying(here, ItemKind::gold_piece) == 0));
    EXPECT_EQ(muddled.given(says("give away")).values(lying(here, ItemKind::gold_piece)),
              (Values{100, 200, 300, 400, 500}));
}

TEST(Containers, TipOntoAnAltarAndRefuseWhatWillNotDo) {
    const auto stash = [](std::string_view thing) {
        Session session = Experiment("", fmt::format("sack; {}", thing)).with("hero.str = 25; hero.con = 25").session();
        session.submit({.verb = Verb::apply, .item = 'a'});
        session.answer({.picks = {{.option = 5}}});
        session.answer({.key = 'b'});
        return session;
    };
    const auto is_stashed = [](const Session& session) {
        return session.game().level.pack(session.game().hero_body()).size() == 1;
    };
    EXPECT_TRUE(Experiment("tip a", "sack; cursed dagger")
                    .prepared(bagging)
                    .with("here = 'neutral altar'")
                    .always(says("black flash") && deeds_of(Deed::prayed) > 0));
    EXPECT_TRUE(is_stashed(stash("statue of a newt")));
    EXPECT_FALSE(is_stashed(stash("statue of a jaguar")));
    Session rash = stash("cockatrice corpse");
    ASSERT_EQ(rash.question()->id, QuestionId::rash_deed);
    rash.answer({.key = 'y'});
    EXPECT_TRUE(rash.over());
    EXPECT_TRUE(Experiment("apply b", "wielded cursed two-handed sword; sack").always(says("You have no free hand.")));
}

}  // namespace
}  // namespace naiad
