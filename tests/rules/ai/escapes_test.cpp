#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Escapes, TheHurtTakeTheStairsAndArriveAtTheOtherEnd) {
    EXPECT_TRUE(sturdy("wait 3")
                    .feature({3, 0}, "down stairs")
                    .monster({3, 0}, "soldier")
                    .altered({3, 0}, hurt_badly)
                    .always(number_of(Species::soldier) == 0 && of_game([](const Game& game) {
                                return game.strays.size() == 1 && game.strays[0].from &&
                                       game.strays[0].body->is(Mood::fleeing);
                            }),
                            3));
    EXPECT_TRUE(
        sturdy("wait 3")
            .feature({3, 0}, "up stairs")
            .monster({3, 0}, "soldier")
            .altered({3, 0}, hurt_badly)
            .always(number_of(Species::soldier) == 0 && of_game([](const Game& game) { return game.strays.empty(); }),
                    3));
}

TEST(Escapes, TheHurtJumpIntoATrapDoor) {
    EXPECT_TRUE(sturdy("wait 3")
                    .trap({4, 1}, "trap door")
                    .monster({3, 0}, "soldier")
                    .altered({3, 0}, hurt_badly)
                    .always(number_of(Species::soldier) == 0 && says("jumps into a trap door"), 3));
}

TEST(Escapes, AHornALizardOrHealingCuresTroubles) {
    const auto blind = [](Body& monster) { monster.set_timer(Property::blindness, 99); };
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({3, 0}, "soldier", "unicorn horn")
                    .altered({3, 0}, blind)
                    .always(!monster_has(Species::soldier, Property::blindness), 3));
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({3, 0}, "soldier", "lizard corpse")
                    .altered({3, 0}, confuse_it)
                    .always(!monster_has(Species::soldier, Property::confusion), 3));
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({3, 0}, "soldier", "potion of healing")
                    .altered({3, 0}, blind)
                    .given(says("drinks"))
                    .always(!monster_has(Species::soldier, Property::blindness), 3));
}

TEST(Escapes, ABugleWakesTheBarracks) {
    EXPECT_TRUE(sturdy("wait 3")
                    .has("stealth")
                    .monster({3, 0}, "sergeant", "bugle")
                    .monster({5, 2}, "asleep soldier")
                    .altered({3, 0}, hurt_badly)
                    .always(says("bugle") && !monster_is(Species::soldier, Mood::asleep), 3));
}

TEST(Escapes, FullHealingRaisesTheMaximumAndPestilenceDrinksSickness) {
    const auto worn_down = [](Body& monster) {
        monster.hit_points = 1;
        monster.max_hit_points = 50;
    };
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({4, 0}, "soldier", "blessed potion of full healing")
                    .altered({4, 0}, worn_down)
                    .given(says("drinks"))
                    .always(of_monster(Species::soldier, &Body::max_hit_points) == 58, 3));
    EXPECT_TRUE(sturdy("wait 2")
                    .monster({4, 0}, "Pestilence", "potion of sickness")
                    .altered({4, 0}, worn_down)
                    .given(says("drinks"))
                    .always(wounds_of(Species::pestilence) == 0, 3));
}

TEST(Escapes, ACursedScrollGoesAstrayAndABarredTeleportIsTriedOnce) {
    EXPECT_TRUE(sturdy("wait 2")
                    .monster({4, 0}, "soldier", "cursed scroll of create monster")
                    .altered({4, 0}, hurt_badly)
                    .given(says("reads"))
                    .always(company() > 12, 2));
    EXPECT_TRUE(sturdy("wait 6")
                    .monster({2, 0}, "soldier", "wand of teleportation")
                    .altered({2, 0}, hurt_badly)
                    .prepared([](Play& play) { play.level.traits.add(SiteTrait::no_teleport); })
                    .always(
                        [](const SceneRun& run) {
                            const std::string all = transcript(run);
                            return said(run, "zaps") && all.find("zaps") == all.rfind("zaps");
                        },
                        3));
}

}  // namespace
}  // namespace naiad
