#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/make/bones.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using namespace facts;

Game died_at(Address address, Species killer, std::uint64_t seed = 1) {
    Game game = taken_to(strong_game(seed), address);
    hand_over(game, "dagger named Pin");
    hand_over(game, "small shield");
    game.hero.race = Race::dwarf;
    game.hero_body().gender = Gender::female;
    game.settings.leaves_bones = true;
    game.settings.mode = Mode::normal;
    game.ending = {.cause = "killed", .killer = killer};
    return game;
}

/// Not every death leaves any.
Bones bones_of(Game game) {
    for (int tries = 0; tries < 100; ++tries, game.streams.detail.next()) {
        if (std::optional<Bones> bones = make_bones(game)) return *bones;
    }
    throw std::runtime_error("that level never holds bones");
}

TEST(Bones, KeepNoNamesAndRaiseAMummyOfTheHerosRace) {
    const Level level = bones_of(died_at({Branch::dungeons, 19}, Species::gnome_mummy)).level;
    EXPECT_TRUE(level.bodies.any([&](const Body& body) {
        return body.form == Species::dwarf_mummy && body.gender == Gender::female && body.equipment[Slot::cloak] &&
               body.equipment[Slot::shield];
    }));
    EXPECT_FALSE(level.items.any(
        [](const Item& item) { return item.name && !is_any_of(item.kind, ItemKind::corpse, ItemKind::statue); }));
}

TEST(Bones, OfAFirstLevelLeadBackIntoTheFindersOwnDungeon) {
    for (const Branch branch : {Branch::mines, Branch::gehennom}) {
        // No bones are left above the fourth level.
        std::uint64_t deep = 1;
        while (strong_game(deep).atlas->entry_of(branch).depth < 4) ++deep;
        const Bones bones = bones_of(died_at(strong_game(deep).atlas->entry_of(branch), Species::jackal, deep));
        Game finder = strong_game(2);
        for (std::uint64_t seed = 3; finder.bones.empty(); ++seed) {
            finder = strong_game(seed);
            consider_bones(finder, bones);
        }
        finder = taken_to(finder, finder.atlas->entry_of(branch));
        ASSERT_TRUE(finder.level.fallen);
        EXPECT_EQ(finder.level.exits.at(0).to, finder.atlas->branches[branch].entrance);
        EXPECT_EQ(find_fault(finder), std::nullopt);
    }
}

TEST(Bones, LeaveThePackWithAShopkeeperWhoTookIt) {
    Game game = died_at({Branch::dungeons, 19}, Species::jackal);
    game.ending->heir = game.level.find(Terrain::up_stairs);
    EXPECT_NE(bones_of(game).level.pile(*game.ending->heir).find(ItemKind::small_shield), nullptr);
}

}  // namespace
}  // namespace naiad
