#include "make/level_maker.hpp"

#include "make/corridors.hpp"
#include "make/furniture.hpp"
#include "make/level_stock.hpp"
#include "make/room_digger.hpp"
#include "make/room_fillings.hpp"
#include "make/room_plan.hpp"
#include "make/special_rooms.hpp"
#include "make/trap_layer.hpp"

namespace naiad {
namespace {

// Each part has a stream of its own, drawn from the seed and the depth alone, so that a seed is the same dungeon
// however one plays.
NAIAD_ENUM(Part, std::uint8_t, layout, items, monsters, traps, special_rooms)

Stream stream_for(const Play& play, Part part) {
    constexpr std::uint64_t levels_label = 0x6c6576656c73;  // "levels", to keep clear of the game's other streams
    return Stream{play.game.seed}.fork(levels_label).fork(play.level.depth).fork(index_of(part));
}

bool roll_light(Dice& dice, int depth) { return dice.die(depth + 1) < 11 && dice.chance(76, 77); }

}  // namespace

void make_level(Play& play) {
    Level& level = play.level;
    Stream layout = stream_for(play, Part::layout);
    Dice dice(layout);
    for (const Area& floor : plan_rooms(dice)) dig_room(level, floor, roll_light(dice, level.depth));
    Passages passages = dig_corridors(level, dice);
    place_stairs(level, dice);
    choose_special_rooms(level, dice);
    maybe_dig_vault(level, passages, dice);
    const std::vector<Point> graves = furnish_rooms(level, play.game.rules, dice);

    scatter_items(play, stream_for(play, Part::items), passages, graves);
    lay_traps(play, stream_for(play, Part::traps), passages);
    fill_special_rooms(play, stream_for(play, Part::special_rooms));
    settle_monsters(play, stream_for(play, Part::monsters));
}

}  // namespace naiad
