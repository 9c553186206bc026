#include <gtest/gtest.h>

#include "rules/body/damage.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/zombies.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Zombies, RiseInFiveToNineteenTurns) {
    const auto slain_by = [](std::string_view killer, std::string_view commands) {
        return in_5_0(commands)
            .has("stealth")
            .with("room = [41, 5]")
            .monster({15, 0}, killer)
            .monster({16, 0}, "hill giant")
            .prepared([](Play& play) {
                Body& slayer = *play.level.body_at(play.hero().at + Point{15, 0});
                kill(play, *play.level.body_at(slayer.at + east), {.by = &slayer});
                dismiss(play, slayer);
            });
    };
    EXPECT_TRUE(slain_by("gnome zombie", "wait 4; look").always(number_of(Species::giant_zombie) == 0));
    EXPECT_TRUE(slain_by("gnome zombie", "wait 7; look").has_odds(3.0 / 15, number_of(Species::giant_zombie) == 1));
    EXPECT_TRUE(slain_by("lich", "wait 19; look").always(number_of(Species::giant_zombie) == 1));
    EXPECT_TRUE(slain_by("ghoul", "wait 19; look").always(number_of(Species::giant_zombie) == 0));
}

TEST(Zombies, KeepTheirPeople) {
    EXPECT_EQ(zombie_of(species_table[Species::woodland_elf]), Species::elf_zombie);
    EXPECT_EQ(zombie_of(species_table[Species::soldier]), Species::human_zombie);
    EXPECT_EQ(zombie_of(species_table[Species::ettin]), Species::ettin_zombie);
    EXPECT_EQ(zombie_of(species_table[Species::large_kobold]), Species::kobold_zombie);
    EXPECT_EQ(zombie_of(species_table[Species::hobbit]), std::nullopt);
}

}  // namespace
}  // namespace naiad
