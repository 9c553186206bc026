#include "lore/words/item_request.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "lore/words/english.hpp"
#include "lore/words/item_aliases.hpp"
#include "lore/words/seen.hpp"
#include "lore/words/typed_words.hpp"

namespace naiad {
namespace {

using enum ItemKind;
using testing::Contains;
using testing::ElementsAre;

ItemRequest read(std::string_view text, const Appearances* appearances = nullptr) {
    const ItemReading reading = read_item_request(text, appearances);
    EXPECT_EQ(reading.reading, Reading::understood) << text;
    return reading.request;
}

bool is_refused(std::string_view text) { return read_item_request(text).reading == Reading::not_understood; }

void expect_kinds(std::initializer_list<std::pair<std::string_view, ItemKind>> cases) {
    for (const auto& [text, kind] : cases) EXPECT_THAT(read(text).kinds, ElementsAre(kind)) << text;
}

/// Each shuffled kind looks like the next of its range.
Appearances rotated_appearances() {
    Appearances looks{all_of<ItemKind>};
    for (const auto [first, last] : shuffled_ranges) {
        std::vector<ItemKind> kinds;
        for (const ItemInfo& row : kinds_between(first, last)) {
            if (!row.is(ItemTrait::look_absent)) kinds.push_back(row.id);
        }
        for (std::size_t index = 0; index < kinds.size(); ++index)
            looks[kinds[index]] = kinds[(index + 1) % kinds.size()];
    }
    return looks;
}

TEST(ItemRequest, ReadsBackEveryNameAndItsPlural) {
    for (const ItemInfo& row : item_table) {
        if (!row.exists()) continue;
        expect_kinds({{full_name(row.id), row.id}, {plural_of(full_name(row.id)), row.id}});
    }
}

void expect_to_read_back(const SeenItem& item) {
    SCOPED_TRACE(long_name(item));
    const ItemRequest request = read(long_name(item));
    ASSERT_THAT(request.kinds, ElementsAre(item.kind));
    SeenItem again = item;
    again.count = request.count.value_or(1);
    again.beatitude = request.beatitude;
    again.enchantment = request.enchantment;
    again.charges = request.charges;
    again.recharges = request.recharges;
    again.erosion = request.erosion;
    again.corrosion = request.corrosion;
    again.species = request.species;
    again.artifact = request.artifact;
    again.name = request.name;
    again.details.set(SeenDetail::greased, request.asked.has(Asked::greased));
    again.details.set(SeenDetail::proof, request.asked.has(Asked::proof));
    again.details.set(SeenDetail::lit, request.asked.has(Asked::lit));
    EXPECT_EQ(long_name(again), long_name(item));
}

TEST(ItemRequest, ReadsBackEveryInventoryLine) {
    for (const ItemInfo& row : item_table) {
        if (!row.exists()) continue;
        SeenItem item{.kind = row.id, .details = {SeenDetail::identified}, .material = row.material};
        expect_to_read_back(item);
        item.count = 3;
        item.beatitude = Beatitude::cursed;
        item.details |= {SeenDetail::greased, SeenDetail::proof, SeenDetail::lit};
        item.erosion = 2;
        item.corrosion = 3;
        item.name = "Old Faithful (II)";
        item.slot = all_of<Slot>[index_of(row.id) % count_of<Slot>];
        if (row.is_enchantable()) item.enchantment = -2;
        if (row.has_charges()) item.charges = item.recharges = 1;
        expect_to_read_back(item);
    }
}

TEST(ItemRequest, ReadsBackEveryMonstersRemains) {
    for (const SpeciesInfo& species : species_table) {
        for (const ItemKind kind : {corpse, statue, figurine, egg, tin}) {
            const int count = 1 + static_cast<int>(index_of(species.id) % 2);
            expect_to_read_back(
                {.kind = kind, .count = count, .details = {SeenDetail::identified}, .species = species.id});
        }
    }
    EXPECT_EQ(read("dead lizard").species, Species::lizard);
    EXPECT_EQ(read("Medusa's corpse").species, Species::medusa);
    EXPECT_EQ(read("werewolf corpse").species, species_named("werewolf"));
    EXPECT_EQ(species_named("Dwarf Queen"), Species::dwarf_king);
    EXPECT_TRUE(read("tin of spinach").asked.has(Asked::spinach));
    EXPECT_TRUE(read("empty tin").asked.has(Asked::empty));
}

TEST(ItemRequest, ReadsEveryArtifactBareOrOnItsBase) {
    for (const ArtifactInfo& artifact : std::span(artifact_table.values).subspan(1)) {
        expect_to_read_back({.kind = artifact.kind, .enchantment = 2, .artifact = artifact.id});
        const ItemRequest named = read(full_name(artifact.kind) + " named " + std::string(artifact.name));
        EXPECT_EQ(named.artifact, artifact.id);
        EXPECT_EQ(named.name, "");
    }
}

TEST(ItemRequest, MakesAnArtifactOnlyOfItsOwnBase) {
    EXPECT_THAT(read("broadsword named Stormbringer").kinds, ElementsAre(runesword));
    EXPECT_EQ(read("sword named excalibur").artifact, Artifact::excalibur);
    EXPECT_EQ(read("club named Excalibur").artifact, Artifact::none);
    EXPECT_EQ(read("club named Excalibur").name, "Excalibur");
    EXPECT_EQ(read("club named a\x1b[2J").name, "a?[2J");
}

TEST(ItemRequest, FollowsTheShuffle) {
    const Appearances looks = rotated_appearances();
    for (const ItemInfo& row : item_table) {
        if (!row.exists() || row.id == imitation_amulet) continue;
        const std::string look = appearance_name(looks[row.id]);
        EXPECT_THAT(read(look, &looks).kinds, Contains(row.id)) << look;
    }
    EXPECT_EQ(read_item_request(appearance_name(looks[spare_wand_1]), &looks).reading, Reading::not_understood);
    EXPECT_TRUE(is_refused("agate ring"));
    EXPECT_TRUE(is_refused("dusty spellbook"));
    expect_kinds({{"clear potion", potion_of_water}, {"faded pall", elven_cloak}});
}

TEST(ItemRequest, GivesAllOfAGroup) {
    EXPECT_THAT(read("gray stone").kinds, ElementsAre(luckstone, loadstone, touchstone, flint));
    EXPECT_THAT(read("lamp").kinds, ElementsAre(oil_lamp, magic_lamp));
    EXPECT_EQ(read("dragon scale mail").kinds.size(), 9);
    EXPECT_EQ(read("pair of boots").kinds.size(), 10);
    EXPECT_EQ(read("blessed /").kinds.size(), 24);
    for (const ItemGroup& group : item_groups()) {
        EXPECT_GT(read(group.name).kinds.size(), 1) << group.name;
        for (const ItemKind kind : read(group.name).kinds) EXPECT_FALSE(info(kind).is_spare_appearance());
    }
}

TEST(ItemRequest, KnowsEveryAlias) {
    for (const auto [alias, name] : item_aliases()) EXPECT_EQ(read(alias).kinds, read(name).kinds) << alias;
}

TEST(ItemRequest, ReadsPlayersShorthand) {
    expect_kinds({{"GDSM", gray_dragon_scale_mail},
                  {"cloak of MR", cloak_of_magic_resistance},
                  {"?oCharging", scroll_of_charging},
                  {"2 ?oID", scroll_of_identify},
                  {"=oFA", ring_of_free_action},
                  {"/oW", wand_of_wishing},
                  {"\"oLS", amulet_of_life_saving},
                  {"!ofh", potion_of_full_healing},
                  {"+oMissile", book_of_magic_missile},
                  {"? of genocide", scroll_of_genocide}});
}

TEST(ItemRequest, ReadsNamesLoosely) {
    expect_kinds({{"boots of speed", speed_boots},
                  {"gloves of power", gauntlets_of_power},
                  {"healing potion", potion_of_healing},
                  {"potion of detect monsters", potion_of_monster_detection},
                  {"wand of teleport", wand_of_teleportation},
                  {"ring of teleport", ring_of_teleportation},
                  {"finger of death", book_of_finger_of_death},
                  {"spell book of sleep", book_of_sleep},
                  {"ring of teleportation control", ring_of_teleport_control},
                  {"100 $", gold_piece},
                  {"garlic", clove_of_garlic},
                  {"marker", magic_marker},
                  {"luck stone", luckstone},
                  {"pickaxe", pick_axe},
                  {"silver sabre", silver_saber},
                  {"plate armour", plate_mail},
                  {"ring of protection from shape shifters", ring_of_protection_from_shape_changers},
                  {"I wish for a wand of digging, please.", wand_of_digging},
                  {"\"magic lamp\"", magic_lamp}});
}

TEST(ItemRequest, MendsOneSlip) {
    expect_kinds({{"scroll of chraging", scroll_of_charging},
                  {"Mjolnir", war_hammer},
                  {"boots of sped", speed_boots},
                  {"two handed swrod", two_handed_sword},
                  {"cockatrise corpse", corpse}});
    EXPECT_EQ(read("blesed +2 speed boots").beatitude, Beatitude::blessed);
    EXPECT_TRUE(is_refused("ncursed dagger"));
    EXPECT_TRUE(is_refused("scroll of chragign"));
}

TEST(ItemRequest, ReadsAdjectivesInAnySpacing) {
    const ItemRequest request = read("  BLESSED, rust-proof,   + 2  pair of Speed  Boots ");
    EXPECT_EQ(request.beatitude, Beatitude::blessed);
    EXPECT_EQ(request.enchantment, 2);
    EXPECT_EQ(request.count, std::nullopt);
    EXPECT_EQ(request.asked, EnumSet<Asked>{Asked::proof});
    EXPECT_EQ(read("long sword -1").enchantment, -1);
    EXPECT_EQ(read("unholy water").beatitude, Beatitude::cursed);
    EXPECT_EQ(read("wand of fire (5)").charges, 5);
    EXPECT_EQ(read("wand of fire (0:-1)").charges, -1);
}

TEST(ItemRequest, Counts) {
    EXPECT_EQ(read("two-handed sword").count, std::nullopt);
    EXPECT_EQ(read("two two-handed swords").count, 2);
    EXPECT_EQ(read("an arrow").count, 1);
    EXPECT_EQ(read("a dozen eggs").count, 12);
    EXPECT_EQ(read("a pair of daggers").count, 2);
    EXPECT_EQ(read("two thousand five hundred and twenty-one zorkmids").count, 2521);
    EXPECT_EQ(read("5,000 gold").count, 5000);
    EXPECT_TRUE(is_refused("0 daggers"));
    EXPECT_TRUE(is_refused("2 3 daggers"));
}

TEST(ItemRequest, CapsHugeNumbers) {
    const ItemRequest request = read("99999999999999999999 -99999999999999999999 darts (4294967297:4294967297)");
    EXPECT_EQ(request.count, largest_typed_number);
    EXPECT_EQ(request.enchantment, -largest_typed_number);
    EXPECT_EQ(request.charges, largest_typed_number);
    EXPECT_EQ(read("999 million pairs of darts").count, largest_typed_number);
}

TEST(ItemRequest, SuggestsRatherThanGuesses) {
    EXPECT_THAT(read_item_request("blessed levitation").suggestions, Contains("levitation boots"));
    EXPECT_EQ(read_item_request("skroll of jenoside").suggestions.front(), "scroll of genocide");
    EXPECT_EQ(read_item_request("ring of gain wisdom").suggestions.size(), 3);
    for (const char* text : {"", " ", "blessed", "+2", "world peace", "ring of mood", "gray dragon", "(", "named x"}) {
        EXPECT_TRUE(is_refused(text)) << text;
    }
    for (const char* start : {"magic", "troll", "dragon"}) EXPECT_TRUE(is_refused(start)) << start;
    EXPECT_TRUE(is_refused("dagger named " + std::string(longest_item_description, 'x')));
}

TEST(ItemRequest, TellsNothingFromTheWandOfNothing) {
    EXPECT_EQ(read_item_request("I wish for nothing.").reading, Reading::nothing_wanted);
    expect_kinds({{"wand of nothing", wand_of_nothing}});
}

}  // namespace
}  // namespace naiad
