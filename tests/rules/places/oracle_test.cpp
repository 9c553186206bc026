#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(Oracle, SellsAMinorConsultationForFiftyAndAMajorOneByLevel) {
    Game game = beside(Species::oracle, Site::oracle);
    hand_over(game, "3000 gold pieces");
    const Session asked = after(game, {towards(Verb::chat, game, Species::oracle)});
    Session minor = asked;
    minor.answer({.key = 'y'});
    EXPECT_EQ(gold(minor), 2950);
    EXPECT_EQ(minor.game().hero.experience, game.hero.experience + 5);
    Session major = asked;
    major.answer({.key = 'n'});
    major.answer({.key = 'y'});
    EXPECT_EQ(gold(major), 3000 - 500 - 50 * 30);
    EXPECT_TRUE(major.game().has(Feat::major_oracle));
}

}  // namespace
}  // namespace naiad
