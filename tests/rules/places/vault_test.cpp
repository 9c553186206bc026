#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/premises.hpp"

namespace naiad {
namespace {

Session found_in_vault(std::string_view hero) {
    Game game = premises(RoomKind::vault, hero);
    game.settings.autopickup = false;
    Session session(game);
    session.submit({.verb = Verb::wait, .count = 40});
    EXPECT_EQ(session.game().turn, 31);
    return session;
}

TEST(Vault, TheGuardShowsOutWhoeverHasNoGold) {
    Session session = found_in_vault("");
    session.answer({.text = "Adventurer"});
    session.submit({.verb = Verb::wait});
    EXPECT_EQ(session.game().level.terrain(hero_square(session)), Terrain::corridor);
    EXPECT_EQ(count_monsters(session.game(), Species::guard), 0);
}

TEST(Vault, TheGuardAttacksWhoeverKeepsGold) {
    Session session = found_in_vault("gold = 10\nhp = 900");
    session.answer({.text = "Adventurer"});
    const int asked_on = 31;
    while (!said(session, "drop that gold!") && session.game().turn < 50) session.submit({.verb = Verb::wait});
    EXPECT_EQ(session.game().turn, asked_on + 4);
    while (!said(session, "gets angry") && session.game().turn < 50) session.submit({.verb = Verb::wait});
    EXPECT_EQ(session.game().turn, asked_on + 8);
}

TEST(Vault, TheGuardLeavesCroesusAlone) {
    Session session = found_in_vault("gold = 10");
    session.answer({.text = "croesus"});
    EXPECT_EQ(count_monsters(session.game(), Species::guard), 0);
    EXPECT_EQ(hero_offset(session), Point{});
}

/// The guard has just asked for the gold, which the hero has in a sack.
Game caught_with_a_sack() {
    Session session = found_in_vault("gold = 10\nhp = 900");
    session.answer({.text = "Adventurer"});
    Game game = session.game();
    hand_over(game, "sack");
    const auto pack = game.level.pack(game.hero_body());
    game.level.put_in_container(*pack.find(ItemKind::gold_piece), *pack.find(ItemKind::sack));
    return game;
}

TEST(Vault, GoldInABagCountsUntilTheBagIsDropped) {
    Session session(caught_with_a_sack());
    session.submit({.verb = Verb::wait});
    ASSERT_EQ(count_monsters(session.game(), Species::guard), 1);

    Game game = session.game();
    game.level.put_on_floor(*game.level.pack(game.hero_body()).find(ItemKind::sack), game.hero_body().at);
    session = Session(game);
    session.submit({.verb = Verb::wait});
    EXPECT_EQ(session.game().level.terrain(hero_square(session)), Terrain::corridor);
}

TEST(Vault, TheGuardWhistlesAfterWhoeverGetsAwayWithGold) {
    Game game = caught_with_a_sack();
    put_hero(game, scene_centre - Point{8, 0});
    Session session(game);
    session.submit({.verb = Verb::wait});
    EXPECT_TRUE(said(session, "whistle"));
}

}  // namespace
}  // namespace naiad
