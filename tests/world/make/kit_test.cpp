#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/sessions.hpp"
#include "world/query/load.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

std::string kit_of(Role role, Race race = Race::human) {
    return fmt::format("[hero]\nkit = true\nrole = '{}'\nrace = '{}'", name_of(role), name_of(race));
}

int count_of_kind(const Game& game, ItemKind kind) {
    int count = 0;
    for (const Item& item : game.level.pack(game.hero_body())) count += item.kind == kind ? item.count : 0;
    return count;
}

std::set<int> counts_in_kit(Role role, ItemKind kind) {
    return values_of(kit_of(role), 300, [kind](const SceneRun& run) { return count_of_kind(run.game, kind); });
}

/// The lowest level at which the hero has it, or 0.
int level_of_gaining(Role role, Race race, Property property) {
    for (int level = 1; level <= highest_level; ++level) {
        const std::string scene =
            fmt::format("hero = {{role = '{}', race = '{}', level = {}}}", name_of(role), name_of(race), level);
        if (run_text(scene).game.hero_body().has(property)) return level;
    }
    return 0;
}

void expect_fair_start(const SceneRun& run) {
    const Game& game = run.game;
    EXPECT_EQ(find_fault(game), std::nullopt);
    EXPECT_EQ(burden_with(game), Burden::unburdened);
    for (const Item& item : game.level.pack(game.hero_body())) {
        EXPECT_FALSE(item.cursed()) << item.type().name;
        EXPECT_NE(item.kind, ItemKind::wand_of_wishing);
        EXPECT_TRUE(item.kind == ItemKind::gold_piece || item.known.has(Known::beatitude)) << item.type().name;
    }
}

TEST(Kit, EveryHeroStartsUnburdenedWithKnownAndUncursedGoods) {
    for (const Role role : all_of<Role>) {
        role_table[role].races.for_each([&](Race race) {
            SCOPED_TRACE(kit_of(role, race));
            for_runs(kit_of(role, race), 15, expect_fair_start);
        });
    }
}

TEST(Kit, AValkyrieHasHerSwordDaggerAndShield) {
    const Session session = session_of(kit_of(Role::valkyrie));
    EXPECT_THAT(pack_line(session, 'a'), testing::EndsWith("+1 long sword (weapon in hand)"));
    EXPECT_THAT(pack_line(session, 'b'), testing::EndsWith("+0 dagger (alternate weapon; not wielded)"));
    EXPECT_THAT(pack_line(session, 'c'), testing::EndsWith("+3 small shield (being worn)"));
    EXPECT_EQ(session.game().hero.skills[Skill::long_sword], Proficiency::basic);
}

TEST(Kit, EachRoleHasItsArmorClassAndHitPoints) {
    // In the order of `Role`, for humans.
    constexpr EnumArray<Role, int> armor{{9, 7, 8, 8, 3, 4, 7, 7, 7, 4, 10, 6, 9}};
    constexpr EnumArray<Role, int> hit_points{{13, 16, 16, 13, 16, 14, 14, 12, 15, 15, 10, 16, 12}};
    for (const Role role : all_of<Role>) {
        const Status status = session_of(kit_of(role)).view().status;
        EXPECT_EQ(status.armor_class, armor[role]) << name_of(role);
        EXPECT_EQ(status.max_hit_points, hit_points[role]) << name_of(role);
    }
}

TEST(Kit, StacksHaveTheirRanges) {
    EXPECT_EQ(counts_in_kit(Role::rogue, ItemKind::dagger), range_of(6, 15));
    EXPECT_EQ(counts_in_kit(Role::tourist, ItemKind::dart), range_of(21, 40));
    EXPECT_EQ(counts_in_kit(Role::priest, ItemKind::potion_of_water), range_of(4, 4));
}

TEST(Kit, RacesBringTheirOwnMake) {
    EXPECT_EQ(count_of_kind(run_text(kit_of(Role::ranger, Race::elf)).game, ItemKind::elven_cloak), 1);
    EXPECT_EQ(count_of_kind(run_text(kit_of(Role::ranger, Race::gnome)).game, ItemKind::crossbow), 1);
    EXPECT_EQ(count_of_kind(run_text(kit_of(Role::rogue, Race::orc)).game, ItemKind::dagger), 0);
}

TEST(Kit, AWizardKnowsForceBoltAndOneMoreSpell) {
    for_runs(kit_of(Role::wizard), 50, [](const SceneRun& run) {
        const std::vector<KnownSpell>& spells = run.game.hero.spells;
        ASSERT_EQ(spells.size(), 2U);
        EXPECT_EQ(spells[0].book, ItemKind::book_of_force_bolt);
        EXPECT_NE(spells[1].book, ItemKind::book_of_force_bolt);
        EXPECT_LE(info(spells[1].book).spell_level, 3);
    });
}

TEST(Kit, ThePetSuitsTheRole) {
    const auto with = [](Species pet) {
        return [pet](const SceneRun& run) { return count_monsters(run.game, pet) == 1; };
    };
    EXPECT_EQ(share_of(kit_of(Role::knight), 20, with(Species::pony)), 1.0);
    EXPECT_EQ(share_of(kit_of(Role::wizard), 20, with(Species::kitten)), 1.0);
    EXPECT_EQ(share_of(kit_of(Role::samurai), 20, with(Species::little_dog)), 1.0);
    EXPECT_NEAR(share_of(kit_of(Role::valkyrie), 400, with(Species::kitten)), 0.5, 0.12);
}

TEST(Abilities, ComeWithRoleRaceAndLevel) {
    EXPECT_EQ(level_of_gaining(Role::valkyrie, Race::human, Property::cold_resistance), 1);
    EXPECT_EQ(level_of_gaining(Role::valkyrie, Race::human, Property::speed), 7);
    EXPECT_EQ(level_of_gaining(Role::monk, Race::human, Property::poison_resistance), 3);
    EXPECT_EQ(level_of_gaining(Role::tourist, Race::human, Property::searching), 10);
    EXPECT_EQ(level_of_gaining(Role::wizard, Race::human, Property::teleport_control), 17);
    EXPECT_EQ(level_of_gaining(Role::wizard, Race::human, Property::infravision), 0);
    EXPECT_EQ(level_of_gaining(Role::wizard, Race::gnome, Property::infravision), 1);
    EXPECT_EQ(level_of_gaining(Role::wizard, Race::elf, Property::sleep_resistance), 4);
    EXPECT_EQ(level_of_gaining(Role::wizard, Race::orc, Property::poison_resistance), 1);
}

}  // namespace
}  // namespace naiad
