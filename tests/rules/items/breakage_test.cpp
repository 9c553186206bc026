#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment splashing(const std::string& potion, const std::string& monster) {
    return Experiment("throw a east", potion)
        .with("hero.dex = 25")
        .monster({3, 0}, "asleep " + monster)
        .given(says("crashes on"));
}

TEST(ThrownPotion, WorksOnTheMonsterThatItHits) {
    EXPECT_TRUE(splashing("potion of paralysis", "ogre").always(monster_has(Species::ogre, Property::helpless)));
    EXPECT_TRUE(splashing("potion of confusion", "ogre").always(monster_has(Species::ogre, Property::confusion)));
    EXPECT_TRUE(splashing("potion of blindness", "ogre").always(monster_has(Species::ogre, Property::blindness)));
    EXPECT_TRUE(splashing("potion of speed", "ogre").always(monster_has(Species::ogre, Property::speed)));
    EXPECT_TRUE(splashing("potion of invisibility", "ogre").always(monster_has(Species::ogre, Property::invisibility)));
    EXPECT_TRUE(
        splashing("potion of healing", "ogre").always(!wounds_of(Species::ogre) && !on_level(potion_of_healing)));
}

TEST(ThrownPotion, HolyWaterHurtsOnlyTheUnholy) {
    EXPECT_TRUE(splashing("holy water", "giant mummy").averages(7.8, wounds_of(Species::giant_mummy)));
    EXPECT_TRUE(splashing("holy water", "ogre").always(wounds_of(Species::ogre) < 2));
    EXPECT_TRUE(splashing("potion of water", "gremlin").always(number_of(Species::gremlin) == 2));
}

TEST(ThrownPotion, MayBlessASaddleAndWorksBackwardsOnPestilence) {
    const auto at_one = [](std::string_view potion, std::string_view monster, std::string_view gear = "") {
        return sturdy("throw a east", potion).with("hero.dex = 25").monster({3, 0}, monster, gear);
    };
    const Preparation saddle = [](Play& play) {
        play.level.set_slot(*play.level.pack(*play.level.body_at(play.hero().at + Point{3, 0})).begin(), Slot::saddle);
    };
    EXPECT_TRUE(at_one("holy water", "asleep pony", "saddle")
                    .prepared(saddle)
                    .given(says("crashes"))
                    .has_odds(1 - 0.9 * 0.6 * 2 / 3, over_items([](const Item& item) { return item.blessed(); }) == 1));
    EXPECT_TRUE(at_one("potion of sickness", "asleep Pestilence")
                    .altered({3, 0}, hurt_badly)
                    .given(says("crashes"))
                    .always(wounds_of(Species::pestilence) == 0));
    EXPECT_TRUE(at_one("potion of healing", "asleep Pestilence").given(says("crashes")).always(says("rather ill")));
}

TEST(Breakage, TakesCrystalMailAndWhatIsInAThrownBag) {
    EXPECT_TRUE(Experiment("throw a down", "crystal plate mail")
                    .with("hero.str = 25")
                    .has_odds(0.99, on_level(ItemKind::crystal_plate_mail) == 0, 40));
    EXPECT_TRUE(Experiment("throw a east", "sack; potion of water")
                    .prepared(bagging)
                    .has_odds(0.67, on_level(ItemKind::potion_of_water) == 0));
}

TEST(ThrownPotion, AGremlinThatTheHeroSplitsMayComeOutHostile) {
    const Fact hostiles = of_game(
        [](const Game& game) { return game.level.bodies.any([](const Body& body) { return body.hostile(); }); });
    EXPECT_TRUE(Experiment("throw a east", "potion of water")
                    .monster(east, "peaceful gremlin")
                    .given(number_of(Species::gremlin) == 2)
                    .has_odds(0.5, hostiles, 80));
}

}  // namespace
}  // namespace naiad
