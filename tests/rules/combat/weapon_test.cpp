#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;

constexpr Species small_target = Species::aleax;

TEST(Blows, DoDamageByTheTargetsSize) {
    EXPECT_TRUE(striking("wielded +2 long sword", "Aleax").spans(1, 8, wounds_of(small_target)));
    EXPECT_TRUE(striking("wielded +2 long sword", "baluchitherium").spans(1, 12, wounds_of(large_target)));
    EXPECT_TRUE(
        striking("wielded +2 long sword; worn gauntlets of power", "Aleax").spans(7, 14, wounds_of(small_target)));
    EXPECT_TRUE(striking("wielded +2 long sword; worn +3 ring of increase damage", "Aleax")
                    .spans(4, 11, wounds_of(small_target)));
    EXPECT_EQ(striking("", "Aleax").values(wounds_of(small_target)), (Values{1, 2}));
}

TEST(Blows, SilverAndBlessingsHurtTheUnholy) {
    EXPECT_TRUE(striking("wielded +2 silver saber", "ice devil").averages(4.5 + 10.5, wounds_of(Species::ice_devil)));
    EXPECT_TRUE(
        striking("wielded blessed +2 scimitar", "ice devil").averages(4.5 + 2.5, wounds_of(Species::ice_devil)));
    EXPECT_TRUE(striking("wielded +2 silver saber", "baluchitherium").averages(4.5, wounds_of(large_target)));
}

TEST(Silver, SearsAVampireInAnyShape) {
    Game game = Experiment("", "wielded silver saber").monster(east, "vampire lord").session().game();
    Body& vampire = *game.level.body_at(scene_centre + east);
    vampire.set_form(Species::wolf);
    vampire.hit_points = vampire.max_hit_points = 500;
    vampire.set_timer(Property::helpless, 100);
    Session session(game);
    bool seared = false;
    for (int blows = 0; blows < 10; ++blows) {
        session.submit({.verb = Verb::fight, .direction = Direction::east});
        seared = seared || (said(session, "silver") && said(session, "wolf"));
    }
    EXPECT_TRUE(seared);
}

}  // namespace
}  // namespace naiad
