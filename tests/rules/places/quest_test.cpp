#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/story.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

Game before_the_leader(int level, int record) {
    Game game = beside(Species::norn, Site::quest_home);
    game.hero_body().level = level;
    game.hero.alignment_record = record;
    return game;
}

TEST(Quest, IsGivenToAPiousHeroOfTheFourteenthLevel) {
    EXPECT_TRUE(after(before_the_leader(14, 20), {{}}).game().has(Feat::quest_given));
    for (const Game& unworthy : {before_the_leader(13, 20), before_the_leader(14, 19)}) {
        const Game sent_back = after(unworthy, {{}}).game();
        EXPECT_FALSE(sent_back.has(Feat::quest_given));
        EXPECT_EQ(sent_back.level.address(), sent_back.atlas.branches[Branch::quest].entrance);
    }
}

TEST(Quest, IsBarredUntilThen) {
    Game game = alone_at(Site::quest_home);
    put_hero(game, game.level.find(Terrain::down_stairs));
    EXPECT_EQ(after(game, {{.verb = Verb::go_down}}).view().status.place, "Home 1");
    EXPECT_EQ(level_at_depth(game, 40), game.level.address());
    game.saga.feats.add(Feat::quest_given);
    EXPECT_EQ(after(game, {{.verb = Verb::go_down}}).view().status.place, "Home 2");
}

TEST(Quest, EachNemesisHoldsTheBellAndStandsOnTheArtifact) {
    for (const Role role : all_of<Role>) {
        const Game game = taken_to(strong_game(1, role), Site::quest_goal);
        const Body& nemesis = *monster_of(game, role_table[role].quest.nemesis);
        EXPECT_NE(game.level.pack(nemesis).find(ItemKind::bell_of_opening), nullptr);
        EXPECT_NE(game.level.pile(nemesis.at).find([&](const Item& item) {
            return item.artifact == role_table[role].quest.artifact;
        }),
                  nullptr);
    }
}

TEST(Quest, EndsWhenTheLeaderIsShownTheArtifact) {
    Game game = before_the_leader(14, 20);
    game.saga.feats.add(Feat::quest_given);
    EXPECT_FALSE(after(game, {{}}).game().has(Feat::quest_done));
    hand_over(game, "Orb of Fate");
    EXPECT_TRUE(after(game, {{}}).game().has(Feat::quest_done));
}

}  // namespace
}  // namespace naiad
