#include <gtest/gtest.h>

#include "lore/words/species_words.hpp"
#include "rules/food/flesh.hpp"
#include "rules/magic/wish.hpp"
#include "session/spoilers/figures.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Species50, AreFourMoreAndThreeFewer) {
    const auto count_in = [](Edition edition) {
        return std::ranges::count_if(catalogues[edition].species, &SpeciesInfo::exists);
    };
    EXPECT_EQ(count_in(Edition::nethack_3_6), 382);
    EXPECT_EQ(count_in(Edition::nethack_5_0), 383);
    EXPECT_EQ(monster_figures(Edition::nethack_3_6).rows.size(), 382U);
}

TEST(Species50, HaveNewFigures) {
    const auto& rows = catalogues[Edition::nethack_5_0].species;
    EXPECT_TRUE(rows[Species::hill_orc].innate.has(Property::poison_resistance));
    EXPECT_TRUE(rows[Species::pyrolisk].has_attack(Strike::bite) && rows[Species::barbed_devil].sticks() &&
                !rows[Species::trapper].sticks());
    EXPECT_TRUE(rows[Species::gold_dragon].shines());
    EXPECT_EQ(rows[Species::norn].magic_resistance, 90);
    EXPECT_EQ(grown_form(Species::baby_gold_dragon), Species::gold_dragon);
    EXPECT_TRUE(
        in_5_0("").monster(east, "stone golem").always(of_monster(Species::stone_golem, &Body::hit_points) == 100));
}

TEST(Species50, AreNamedByTheirSex) {
    EXPECT_TRUE(in_5_0("wait 6").monster(east, "gnome lady").always(says("The gnome lady")));
    EXPECT_TRUE(in_5_0("wait; look")
                    .with("hero.gender = 'male'")
                    .monster(east, "incubus")
                    .always(says("The incubus") && number_of(Species::succubus) == 1));
    EXPECT_TRUE(in_5_0("wait 6").monster(east, "ogre tyrant").has_odds(0.5, says("The ogre queen")));
    EXPECT_TRUE(sturdy("wait 6").monster(east, "gnome lady").always(says("The gnome lord")));
    EXPECT_EQ(species_meant("elven monarchs"), Species::elvenking);
}

TEST(Species50, CanBeWishedForOnlyThere) {
    const auto statue_of = [](Species species) {
        return of_game([=](const Game& game) {
            return game.level.items.any([&](const Item& item) { return item.species == species; });
        });
    };
    const auto wish = [](std::string_view words) { return [=](Play& play) { fulfil_wish(play, words); }; };
    EXPECT_TRUE(in_5_0("").prepared(wish("statue of a gold dragon")).always(statue_of(Species::gold_dragon)));
    EXPECT_TRUE(in_5_0("").prepared(wish("statue of a dwarf ruler")).always(statue_of(Species::dwarf_king)));
    EXPECT_TRUE(sturdy("").prepared(wish("statue of a gold dragon")).always(!statue_of(Species::gold_dragon)));
    EXPECT_THROW(sturdy("").monster(east, "gold dragon").run(), SceneError);
}

TEST(Species50, AreAmongTheNastiesOnlyThere) {
    const auto summon = [](Play& play) { make_monster(play, random_nasty(play), play.hero().at + east); };
    const Fact newcomer = number_of(Species::displacer_beast) > 0 || number_of(Species::genetic_engineer) > 0;
    EXPECT_TRUE(in_5_0("").prepared(summon).has_odds(2.0 / 44, newcomer, 600));
    EXPECT_TRUE(sturdy("").prepared(summon).always(!newcomer, 200));
}

TEST(Species50, IncludeAClawThatPolymorphs) {
    const Experiment clawed = in_5_0("wait 9").monster(east, "genetic engineer");
    EXPECT_TRUE(clawed.sometimes(noted("hero.polymorphs")));
    EXPECT_TRUE(clawed.has("magic resistance").always(!noted("hero.polymorphs")));
}

TEST(Species50, IncludeTrappersThatOnlyCrush) {
    EXPECT_TRUE(in_5_0("wait 90")
                    .monster(east, "trapper")
                    .altered(east, [](Body& trapper) { trapper.moods = {Mood::cancelled}; })
                    .always(says("crushed") && !dead()));
}

TEST(Species50, HaveFleshOfTheirOwn) {
    const auto eating = [](Species flesh) {
        return in_5_0("").prepared([=](Play& play) { digest_flesh_of(play, flesh); });
    };
    EXPECT_TRUE(eating(Species::displacer_beast).averages(21, turns_of(Property::displacement)));
    EXPECT_TRUE(eating(Species::genetic_engineer).sometimes(noted("hero.polymorphs")));
    EXPECT_TRUE(eating(Species::acid_blob).has_odds((1.0 / 3 + 2.0 / 45) / 2, is(Property::acid_resistance)));
}

}  // namespace
}  // namespace naiad
