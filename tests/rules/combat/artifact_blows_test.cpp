#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, AddDamageAgainstTheirQuarry) {
    const std::pair<std::string, double> means[] = {{"Excalibur", 6.5 + 5.5},
                                                    {"Mjollnir", 2.5 + 12.5},
                                                    {"Giantslayer", 6.5},
                                                    {"Frost Brand", 2 * 8.5 - 2},
                                                    {"Grayswandir", 2 * 6.5 - 2}};
    for (const auto& [name, mean] : means)
        EXPECT_TRUE(striking("wielded +2 " + name, "baluchitherium").averages(mean, wounds_of(large_target)));
    EXPECT_TRUE(
        striking("wielded Vorpal Blade", "jabberwock").always(says("beheads") && !number_of(Species::jabberwock)));
    EXPECT_TRUE(striking("wielded Stormbringer", "baluchitherium").always(says("draws the life")));
}

TEST(Artifacts, DoNotDoubleWhatSilverAdds) {
    EXPECT_TRUE(
        striking("wielded +2 Grayswandir", "pit fiend").averages(2 * 6.5 - 2 + 10.5, wounds_of(Species::pit_fiend)));
}

TEST(ArtifactBlows, MagicbaneFeedsOnACaster) {
    EXPECT_TRUE(champion_who("fight east", "wielded Magicbane")
                    .monster(east, "asleep kobold shaman")
                    .altered(east, toughen)
                    .given(says("cancels"))
                    .always(of_game([](const Game& game) { return game.hero.max_power; }) == 51, 3));
}

TEST(ArtifactBlows, ReachThePackOfOneWhoResists) {
    EXPECT_TRUE(champion_who("fight east", "wielded Frost Brand")
                    .monster(east, "asleep yeti", "30 potions of water")
                    .altered(east, toughen)
                    .sometimes(on_level(ItemKind::potion_of_water) < 30 && says("shatter")));
    EXPECT_TRUE(champion_who("fight east", "wielded Vorpal Blade")
                    .monster(east, "asleep ochre jelly")
                    .altered(east, toughen)
                    .sometimes(says("finds none")));
}

TEST(ArtifactBlows, MagicbaneDrainsAndTerrifiesAHeroWhoLacksMagicResistance) {
    const Experiment stabbed = sturdy("wait 25").monster(east, "soldier", "Magicbane");
    EXPECT_TRUE(stabbed.sometimes(of_game([](const Game& game) { return game.hero.max_power; }) < 50));
    EXPECT_TRUE(stabbed.sometimes(turn() > 27));
    EXPECT_TRUE(stabbed.has("magic resistance").always(!says("ebbs") && turn() < 27, 6));
}

TEST(ArtifactBlows, TheTsurugiHalvesAnEngulferOfAnySize) {
    EXPECT_TRUE(inside("purple worm", "fight east", "wielded Tsurugi of Muramasa")
                    .with("hero.alignment = 'lawful'; hero.role = 'samurai'")
                    .has_odds(0.05, says("in half")));
}

TEST(ArtifactBlows, MjollnirsLightningWakesAllWithinFour) {
    EXPECT_TRUE(champion_who("fight east", "wielded Mjollnir")
                    .monster(east, "asleep baluchitherium")
                    .monster({4, 0}, "asleep newt")
                    .monster({-5, 0}, "asleep jackal")
                    .always(!monster_is(Species::newt, Mood::asleep) && monster_is(Species::jackal, Mood::asleep), 3));
}

}  // namespace
}  // namespace naiad
