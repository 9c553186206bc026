#include "lore/words/encyclopedia.hpp"

#include <gmock/gmock.h>

#include "lore/dungeon/terrain.hpp"
#include "lore/items/item_info.hpp"
#include "lore/monsters/species.hpp"

namespace naiad {
namespace {

TEST(Encyclopedia, KnowsEveryFeatureMonsterAndItem) {
    for (const Ground ground : all_of<Ground>) {
        if (ground == Ground::unexplored) continue;
        EXPECT_TRUE(look_up(info(ground).name)) << info(ground).name;
    }
    for (const Species species : all_of<Species>) {
        if (species == Species::long_worm_tail) continue;
        EXPECT_TRUE(look_up(species_name(species))) << species_name(species);
    }
    for (const ItemKind kind : all_of<ItemKind>) {
        if (info(kind).name.empty() || kind == ItemKind::strange_object) continue;
        EXPECT_TRUE(look_up(full_name(kind))) << full_name(kind);
    }
}

TEST(Encyclopedia, FindsTheSubjectOfADescription) {
    EXPECT_EQ(look_up("peaceful gnome lord")->title, look_up("gnome")->title);
    EXPECT_EQ(look_up("an agate ring")->title, look_up("ring of conflict")->title);
    EXPECT_EQ(look_up("  FOUNTAIN ")->title, look_up("fountain")->title);
    EXPECT_FALSE(look_up("xyzzy"));
}

}  // namespace
}  // namespace naiad
