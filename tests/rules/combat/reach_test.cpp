#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Whip, AttacksLiftsAndHaulsWithAKnack) {
    const std::string whip = "wielded bullwhip";
    EXPECT_TRUE(applying(whip, "east")
                    .with("hero.dex = 18; hero.level = 30")
                    .monster(east, "asleep baluchitherium")
                    .sometimes(wounds_of(Species::baluchitherium) > 0));
    EXPECT_TRUE(applying(whip, "east").monster(east, "asleep baluchitherium").always(says("Snap"), 1));
    EXPECT_TRUE(applying(whip, "down").spans(1, 2, wounds()));
    EXPECT_TRUE(applying(whip, "down")
                    .with("hero.dex = 18")
                    .has("levitation")
                    .items(here, "dagger")
                    .has_odds(1.0 / 6, in_pack(ItemKind::dagger) == 1));
    EXPECT_TRUE(caught_in("pit", "apply a east", whip)
                    .with("hero.dex = 15")
                    .items(east, "boulder")
                    .has_odds(2.0 / 3, !stuck()));
    EXPECT_TRUE(applying(whip + "; worn gauntlets of fumbling", "east").has_odds(0.2, amount('a') == 0));
}

TEST(Hook, HasFiveEvenOutcomesForTheUnskilled) {
    const Experiment cast = applying("wielded grappling hook", "; answer 2 0").items({2, 0}, "dagger");
    EXPECT_TRUE(cast.has_odds(0.2, in_pack(ItemKind::dagger) == 1));
    EXPECT_TRUE(cast.has_odds(0.2, stands_at(east)));
    EXPECT_TRUE(cast.has_odds(0.2, wounds() > 9));
    EXPECT_TRUE(cast.prepared(skilled_in(Skill::flail, Proficiency::skilled)).always(wounds() == 0, 40));
}

TEST(Pounding, CostsABlowsNutritionAndAsksFirst) {
    const Experiment pounding = Experiment("apply a east", "wielded glaive");
    EXPECT_TRUE(pounding.monster({2, 0}, "asleep lichen").always(nutrition() == 899, 1));
    Session session = Experiment("", "wielded glaive").monster({2, 0}, "peaceful lichen").session();
    session.submit({.verb = Verb::apply, .direction = Direction::east, .item = 'a'});
    EXPECT_EQ(session.question()->id, QuestionId::attack);
}

}  // namespace
}  // namespace naiad
