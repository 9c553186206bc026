#include "session/driver/spots.hpp"

#include <gmock/gmock.h>
#include "base/text.hpp"
#include "rules/magic/detection.hpp"
#include "session/driver/session.hpp"
#include "support/dungeons.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/recap.hpp"

namespace naiad {
namespace {

std::string all_places(const Game& game) {
    std::string text = joined(overview(game), "\n");
    for (const Spot& spot : remembered_spots(game)) text += "\n" + spot.text;
    return text;
}

TEST(Spots, OfAMappedTownNameNoTradeAndNoGodUntilTheHeroHasBeenThere) {
    using testing::HasSubstr;
    Game game = taken_to(strong_game(), Site::minetown);
    Play play(game);
    const Point altar = game.level.find(Terrain::altar);
    const std::string god = std::string(name_of(game.level.tile(altar).alignment)) + " altar";
    const std::string trade(info(game.level.shops.front().trade).name);
    map_area(play, whole_map);
    EXPECT_THAT(all_places(game), testing::AllOf(HasSubstr("\naltar"), Not(HasSubstr(god)), Not(HasSubstr(trade))));

    for (const Point at : {altar, game.level.shops.front().door}) {
        clear_monsters(game, Species::shopkeeper);
        game.level.set_terrain(game.level.shops.front().door, Terrain::open_door);
        put_hero(game, at);
        Session session(game);
        session.submit({.verb = Verb::wait});
        game = session.game();
    }
    EXPECT_THAT(all_places(game), testing::AllOf(HasSubstr(god), HasSubstr(trade)));
}

TEST(Spots, NameAStashOnAnotherLevelByWhatItHoldsThere) {
    Game game = strong_game();
    Play play(game);
    Item& chest = game.level.put_on_floor(make_plain_item(play, ItemKind::chest), play.hero().at);
    chest.known |= {Known::looks, Known::contents};
    game.level.put_in_container(make_plain_item(play, ItemKind::apple), chest).known.add(Known::looks);
    play.look_around();
    const std::string places = all_places(taken_to(game, Site::minetown));
    EXPECT_THAT(places, testing::HasSubstr("a chest containing 1 item"));
    EXPECT_THAT(places, testing::HasSubstr("an apple, in a chest"));
}

}  // namespace
}  // namespace naiad
