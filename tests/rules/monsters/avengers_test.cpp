#include <gtest/gtest.h>

#include "rules/monsters/avengers.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Avengers, GrowWithTheAlignmentEverLost) {
    const auto after_losing = [](int points) {
        return in_5_0("").prepared([=](Play& play) {
            change_alignment_record(play, -points);
            change_alignment_record(play, points);
            summon_near(play, Species::erinys, play.hero().at);
        });
    };
    EXPECT_TRUE(after_losing(0).always(monster_is(Species::erinys, Attitude::peaceful)));
    EXPECT_TRUE(after_losing(5).always(monster_is(Species::erinys, Attitude::hostile) &&
                                       !monster_has(Species::erinys, Property::see_invisible)));
    EXPECT_TRUE(after_losing(16).always(monster_has(Species::erinys, Property::flying) &&
                                        !monster_has(Species::erinys, Property::regeneration)));
    // Like any monster, she is a level short where the dungeon is shallow.
    EXPECT_TRUE(after_losing(16).always(of_monster(Species::erinys, &Body::level) == 7 + 16 - 1));
    EXPECT_TRUE(after_losing(200).always(of_monster(Species::erinys, &Body::level) == 49));
}

TEST(Avengers, GainAttacks) {
    Game game = in_5_0("").run().game;
    const auto attacks_at = [&](int lost) {
        game.hero.alignment_lost = lost;
        return attacks_of_avenger(game, game.species(Species::erinys));
    };
    EXPECT_EQ(attacks_at(20)[0].damage.count, 2);
    EXPECT_EQ(attacks_at(21)[0].damage.count, 3);
    EXPECT_EQ(attacks_at(35).size(), 1U);
    EXPECT_EQ(attacks_at(36).size(), 2U);
    EXPECT_EQ(attacks_at(51)[2].strike, Strike::cast);
}

TEST(Avengers, AllComeOnTheAstralPlane) {
    EXPECT_TRUE(in_5_0("")
                    .prepared([](Play& play) {
                        play.level.site = Site::astral;
                        summon_near(play, Species::erinys, play.hero().at);
                        call_erinyes(play);
                    })
                    .always(number_of(Species::erinys) == 3));
}

}  // namespace
}  // namespace naiad
