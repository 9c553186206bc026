#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Polymorph, BringsTheFormsAbilities) {
    EXPECT_TRUE(as("white dragon", "monster east")
                    .feature(east, "pool")
                    .always(terrain_is(east, Terrain::ice) && power() == 35));
    EXPECT_TRUE(as("cockatrice", "fight east").monster(east, "asleep ogre").sometimes(lying(east, statue)));
    EXPECT_TRUE(as("red dragon", "sit").with("hero.gender = 'female'").always(lying(here, egg)));
    EXPECT_TRUE(as("gremlin", "monster").with("here = 'fountain'").always(number_of(Species::gremlin)));
    EXPECT_TRUE(as("xorn", "move east").feature(east, "wall").always(stands_at(east)));
    EXPECT_TRUE(as("dog", "wield a", "mace").always(!in_use('a')));
}

}  // namespace
}  // namespace naiad
