#include <gtest/gtest.h>

#include "rules/monsters/revival.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Monsters, ATrollRisesAgain) {
    EXPECT_TRUE(Experiment("wait 55")
                    .with("hero.hp = 2000")
                    .items({5, 0}, "troll corpse")
                    .has_odds(0.74, number_of(troll), 60));
}

TEST(Eggs, Hatch) {
    EXPECT_TRUE(Experiment("wait 215", "red dragon egg")
                    .with("hero.hp = 5000")
                    .always(says("baby red dragon hatches") && !amount('a'), 2));
}

TEST(Entangled, ATrollThatRisesInMidMealIsTheWorseForTheBites) {
    const Experiment eating =
        Experiment("eat a", "ice troll corpse").with("hero.nutrition = 100; hero.str = 18; hero.con = 18");
    EXPECT_TRUE(eating.has_odds(0.32, number_of(Species::ice_troll) == 1));
    EXPECT_TRUE(eating.sometimes(wounds_of(Species::ice_troll) > 0));
}

TEST(Revival, HasItsLimits) {
    const auto raising = [](std::string_view remains, std::string_view carrying = "") {
        return sturdy("zap a east", fmt::format("wand of undead turning; {}", carrying)).items({2, 0}, remains);
    };
    EXPECT_TRUE(raising("troll corpse", "wielded Trollsbane").always(company() == 0));
    EXPECT_TRUE(raising("giant eel corpse").always(company() == 0));
    EXPECT_TRUE(raising("guard corpse")
                    .always(of_monster(Species::human_zombie, &Body::max_hit_points) == 100 &&
                            monster_has(Species::human_zombie, Property::speed)));
    EXPECT_TRUE(raising("Medusa corpse")
                    .always(of_monster(Species::medusa,
                                       [](const Body& body) { return body.true_form == Species::doppelganger; }),
                            2));
}

TEST(Revival, DoesNotHappenInALockedBox) {
    const Preparation box_it = [](Play& play) {
        const auto pile = play.level.pile(play.hero().at);
        play.level.put_in_container(*pile.find(ItemKind::corpse), *pile.find(ItemKind::chest));
    };
    EXPECT_TRUE(sturdy("wait 60").items(here, "locked chest; troll corpse").prepared(box_it).always(company() == 0));
    EXPECT_TRUE(sturdy("wait 60").items(here, "chest; troll corpse").prepared(box_it).sometimes(company() == 1));
}

TEST(Revival, OfARiderComesAtATouch) {
    EXPECT_TRUE(sturdy("pickup")
                    .items(here, "Famine corpse")
                    .always(number_of(Species::famine) == 1 && in_pack(ItemKind::corpse) == 0));
    EXPECT_TRUE(sturdy("apply a", "tinning kit").items(here, "Famine corpse").always(number_of(Species::famine) == 1));
    EXPECT_TRUE(sturdy("eat", "worn amulet of life saving")
                    .items(here, "Famine corpse")
                    .given(!says("Rotten"))
                    .always(number_of(Species::famine) == 1));
}

TEST(Revival, SeldomHappensInABagOfHolding) {
    const Preparation bag_it = [](Play& play) {
        const auto pile = play.level.pile(play.hero().at);
        play.level.put_in_container(*pile.find(ItemKind::corpse), *pile.find(ItemKind::bag_of_holding));
    };
    EXPECT_TRUE(sturdy("wait 60")
                    .items(here, "bag of holding; troll corpse")
                    .prepared(bag_it)
                    .has_odds(0.02, company() == 1, 60));
}

TEST(Twin, MayResentAnySplitThatIsTheHerosDoing) {
    const auto resentful_of_a_hundred = [](Doer doer) {
        Game game = sturdy("").monster(east, "peaceful gremlin").run().game;
        Play play(game);
        Body& parent = *play.level.body_at(play.hero().at + east);
        int resentful = 0;
        for (int left = 100; left > 0; --left) {
            toughen(parent);
            Body& twin = *divide(play, parent, Sharing::for_good, doer);
            resentful += twin.hostile() ? 1 : 0;
            play.level.move(twin, nowhere);
        }
        return resentful;
    };
    EXPECT_NEAR(resentful_of_a_hundred(Doer::hero), 50, 20);
    EXPECT_EQ(resentful_of_a_hundred(Doer::other), 0);
}

}  // namespace
}  // namespace naiad
