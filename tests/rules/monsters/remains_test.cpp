#include <gtest/gtest.h>

#include "rules/body/damage.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Pet, CostsLuckAndStandingToKill) {
    EXPECT_TRUE(Experiment("zap a east", "wand of death")
                    .has("magic-resistance")
                    .monster(east, "tame kitten")
                    .given(!number_of(kitten))
                    .always([](const SceneRun& run) {
                        return run.game.hero.luck == -1 && run.game.hero.alignment_record < -4;
                    }));
}

struct Treasure {
    int single_rations = 0;
    int pairs_of_rations = 0;
    int rocks = 0;
    int artifacts = 0;
    int artifacts_made = 0;
};

Treasure treasure_of_many(Species species, int kills) {
    Game game = Experiment("look").run().game;
    Play play(game);
    const Point at = play.hero().at + east;
    Treasure found;
    for (; kills > 0; --kills) {
        kill(play, make_monster(play, species, at, Outfit::unarmed), {.by = &play.hero()});
        for (Item& item : play.level.pile(at)) {
            if (item.kind == ItemKind::food_ration) ++(item.count == 1 ? found.single_rations : found.pairs_of_rations);
            if (item.kind == ItemKind::rock) ++found.rocks;
            if (item.artifact != Artifact::none) ++found.artifacts;
            play.level.destroy(item);
        }
        play.level.bodies.reclaim();
        play.level.items.reclaim();
        game.happenings.clear();
    }
    found.artifacts_made = count_artifacts(game);
    return found;
}

TEST(Remains, ASmallMonstersTreasureIsJudgedByTheWeightOfTheWholeStack) {
    // One in 6 leaves something, a fifth of that is food, 38% of that is rations, and a sixth of those are pairs.
    const Treasure of_small = treasure_of_many(jackal, 12'000);
    EXPECT_NEAR(of_small.single_rations, 127, 45);
    EXPECT_EQ(of_small.pairs_of_rations, 0);
    EXPECT_EQ(of_small.rocks, 0);
    const Treasure of_medium = treasure_of_many(dingo, 12'000);
    EXPECT_NEAR(of_medium.pairs_of_rations, 25, 20);
    EXPECT_GT(of_medium.rocks, 0);
}

TEST(Remains, TreasureMayBeAnArtifactAndOneThatIsTooBigIsNotUsedUp) {
    EXPECT_GT(treasure_of_many(dingo, 50'000).artifacts, 0);
    const Treasure of_small = treasure_of_many(jackal, 50'000);
    EXPECT_EQ(of_small.artifacts_made, of_small.artifacts);
}

TEST(Remains, AGraveyardKeepsMostOfItsDead) {
    EXPECT_TRUE(champion_who("fight east", "wielded +7 katana")
                    .monster(east, "ettin zombie")
                    .altered(east, hurt_badly)
                    .prepared([](Play& play) { play.level.traits.add(SiteTrait::graveyard); })
                    .has_odds(1.0 / 9, on_level(ItemKind::corpse) > 0));
}

TEST(Remains, WhoAlwaysLeavesSomething) {
    const auto slain = [](const std::string& monster) {
        return champion_who("fight east", "wielded +7 katana").monster(east, monster).altered(east, hurt_badly);
    };
    EXPECT_TRUE(slain("flesh golem").always(lying(east, ItemKind::corpse) > 0));
    EXPECT_TRUE(slain("valkyrie").always(lying(east, ItemKind::corpse) > 0));
    EXPECT_TRUE(slain("gray ooze").has_odds(0.5, on_level(ItemKind::glob_of_gray_ooze), 100));
    EXPECT_TRUE(slain("black pudding")
                    .items({2, 0}, "glob of black pudding")
                    .always(on_level(ItemKind::glob_of_black_pudding) == 1, 2));
    EXPECT_TRUE(slain("clay golem").always(lying(east, ItemKind::rock) > 49, 4));
    EXPECT_TRUE(slain("Keystone Kop").has_odds(0.4, number_of(Species::keystone_kop), 150));
}

TEST(Remains, AnEngulferKilledFromInsideLeavesNothing) {
    EXPECT_TRUE(champion_who("fight east", "wielded +7 katana")
                    .monster(east, "trapper")
                    .prepared([](Play& play) {
                        Body& beast = *play.level.body_at(play.hero().at + east);
                        hurt_badly(beast);
                        play.you.held_by = beast.id;
                        play.you.turns_engulfed = 9;
                    })
                    .always(!on_level(ItemKind::corpse), 4));
}

TEST(Remains, KillingTheLeaderOrAGuardianIsPaidFor) {
    EXPECT_TRUE(champion_who("fight east", "wielded +7 katana")
                    .monster(east, "peaceful Twoflower")
                    .altered(east, hurt_badly)
                    .always(standing() == -25, 1));
}

TEST(Remains, TheRevivedAreWhoTheyWere) {
    const auto veteran = [](Body& monster) {
        monster.level = 13;
        monster.max_hit_points = 99;
        monster.hit_points = 1;
    };
    EXPECT_TRUE(champion_who("fight east; zap b east", "wielded +7 katana; wand of undead turning")
                    .monster(east, "troll")
                    .altered(east, veteran)
                    .always(of_monster(Species::troll, &Body::max_hit_points) == 99 &&
                                of_game([](const Game& game) { return game.census.born[Species::troll]; }) == 1,
                            2));
    EXPECT_TRUE(
        champion_who("fight east; zap b east", "wielded +7 katana; wand of undead turning")
            .monster(east, "tame horse")
            .altered(east, veteran)
            .always(!monster_is(Species::horse, Attitude::tame) && of_monster(Species::horse, &Body::level) == 13, 4));
}

TEST(Remains, GenocideGoesByTheTrueKind) {
    EXPECT_TRUE(Experiment("read a; answer vampire", "scroll of genocide")
                    .monster({4, 0}, "vampire")
                    .always(company() == 0, 4));
    EXPECT_TRUE(Experiment("read a; answer vampire bat", "scroll of genocide")
                    .monster({4, 0}, "vampire")
                    .always(company() == 1 && number_of(Species::vampire_bat) == 0, 4));
}

TEST(Remains, ASplitIsNoBirth) {
    EXPECT_TRUE(champion_who("fight east", "wielded dagger")
                    .monster(east, "black pudding")
                    .altered(east, toughen)
                    .always(number_of(Species::black_pudding) == 2 &&
                                of_game([](const Game& game) { return game.census.born[Species::black_pudding]; }) == 1,
                            2));
}

TEST(Remains, OfALichAreDust) {
    const auto slain = [](Species species) {
        return champion_who("fight east")
            .monster({1, 0}, species_name(species))
            .altered({1, 0}, hurt_badly)
            .given(!number_of(species));
    };
    EXPECT_TRUE(slain(lich).always(says("but dust")));
    EXPECT_TRUE(slain(kobold_mummy).always(!says("but dust")));
}

TEST(Remains, AVampiresBorrowedShapeIsSeenToDieBeforeItRises) {
    EXPECT_TRUE(champion_who("fight east")
                    .monster({1, 0}, "vampire")
                    .altered({1, 0},
                             [](Body& body) {
                                 body.set_form(vampire_bat);
                                 body.hit_points = 1;
                             })
                    .given(says("turns into a vampire"))
                    .always(says("the vampire bat!") && number_of(vampire) == 1 && wounds_of(vampire) == 0));
}

}  // namespace
}  // namespace naiad
