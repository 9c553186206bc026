#include "lore/editions/catalogue.hpp"
#include "lore/monsters/derived_figures.hpp"

#include <gtest/gtest.h>

namespace naiad {
namespace {

TEST(Catalogues, DeriveAgainWhatFollowsFromASpeciesThatTheyChange) {
    for (const Catalogue& catalogue : catalogues) {
        for (const SpeciesInfo& species : catalogue.species) {
            SpeciesInfo fresh = species;
            derive_figures(fresh);
            EXPECT_TRUE(species.habits == fresh.habits && species.strikes == fresh.strikes &&
                        species.innate == fresh.innate)
                << species.name;
        }
    }
}

}  // namespace
}  // namespace naiad
