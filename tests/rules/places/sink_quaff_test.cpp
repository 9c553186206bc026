#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

/// Toxic waste and the potion of polymorph must find no purchase, as they call for rules of their own.
std::string drink_from_tap(const std::string& has = "", const std::string& rest = "",
                           const std::string& sink = "sink") {
    return "do = 'quaff'\nhere = '" + sink + "'\nhero.has = ['unchanging', " + has + "]\n" + rest;
}

TEST(Sinks, PourPotionsAndToxicWaste) {
    const Experiment drinking =
        Experiment("quaff; answer xorn").with("here = 'sink'; hero.level = 10").has("polymorph control");
    EXPECT_TRUE(drinking.given(noted("sink.quaff.toxic")).always(takes_form(Species::xorn) || says("remade"), 5));
    EXPECT_TRUE(drinking.sometimes(noted("sink.quaff.potion") && is(Property::confusion)));
}

TEST(SinkQuaff, EachOutcomeHasItsMessage) {
    for (const char* message :
         {"You take a sip of very cold water.", "You take a sip of very warm water.", "You take a sip of hot water.",
          "You hear clanking from the pipes...", "You hear snatches of song from among the sewers...",
          "You take a sip of scalding hot water.", "Eek! There's a sewer rat in the sink!",
          "liquid flows from the faucet.", "You find a ring in the sink!", "The pipes break! Water spurts out!",
          "The water moves as though of its own will!", "Yuk, this water tastes awful.",
          "Gaggg... this tastes like sewage! You vomit.", "This water contains toxic wastes!"})
        EXPECT_GT(share_of(drink_from_tap(), 200, saying(message)), 0) << message;

    const std::pair<std::string, std::string> forms[] = {
        {drink_from_tap("'hallucination'"), "From the murky drain, a hand reaches up... --oops--"},
        {drink_from_tap("'fire resistance'"), "It seems quite tasty."},
        {drink_from_tap("'blindness'"), "Eek! There's something squirmy in the sink!"},
        {drink_from_tap("'blindness'"), "Some odd liquid flows from the faucet."},
        {drink_from_tap("", "genocided = 'sewer rat'"), "The sink seems quite dirty."},
        {drink_from_tap("", "genocided = 'water elemental'"), "But it quiets down."},
        {drink_from_tap("", "", "looted sink"), "Some dirty water backs up in the drain."}};
    for (const auto& [scene, message] : forms) EXPECT_GT(share_of(scene, 200, saying(message)), 0) << message;
}

TEST(SinkQuaff, EachOutcomeHasItsEffect) {
    EXPECT_EQ(values_of(drink_from_tap(), 1500, saying("scalding"), hit_points_lost), range_of(1, 6));
    EXPECT_EQ(values_of(drink_from_tap(), 4000, having("sink.quaff.sewage"), nutrition_gained), range_of(-28, -11));
    EXPECT_EQ(first_run_with(drink_from_tap(), "sink.quaff.hard_water").game.hero.experience, 1);
    EXPECT_EQ(count_monsters(first_run_with(drink_from_tap(), "sink.quaff.rat").game, Species::sewer_rat), 1);
    EXPECT_EQ(count_monsters(first_run_with(drink_from_tap(), "sink.quaff.elemental").game, Species::water_elemental),
              1);
    EXPECT_TRUE(tile_at(first_run_with(drink_from_tap(), "sink.quaff.ring")).is(TileFlag::looted));
    EXPECT_FALSE(first_run_with(drink_from_tap(), "sink.quaff.potion").game.hero_body().pack);
    const Tile broken = tile_at(first_run_with(drink_from_tap(), "sink.quaff.pipes_break"));
    EXPECT_TRUE(broken.terrain == Terrain::fountain && broken.is(TileFlag::looted) && !broken.is(TileFlag::magic));
}

}  // namespace
}  // namespace naiad
