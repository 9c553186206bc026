#include "world/make/themed_rooms.hpp"

#include "world/make/apart.hpp"
#include "world/make/landscape.hpp"
#include "world/make/room_digger.hpp"
#include "world/make/room_themes.hpp"
#include "world/make/site_maker.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void stamp_room(Play& play, const RoomDesign& design, Area floor) {
    apart(play, [&] { build_site(play, design.drawing, floor); });
    raise_walls(play.level);
}

void dig_odd_room(Play& play, const RoomDesign& design, Area floor, bool lit) {
    stamp_room(play, design, floor);
    floor.grown(1).for_each([&](Point at) {
        if (lit && play.level.terrain(at) != Terrain::stone) play.level.set_lit(at, true);
    });
    play.level.rooms.push_back({floor});
}

}  // namespace

ThemedRooms::ThemedRooms(Play& play, Stream stream) {
    Dice dice(stream);
    for (std::size_t index = 0; index < choices_.size() && play.level.branch == Branch::dungeons; ++index) {
        if (!dice.chance(play.rules.themed_room)) continue;
        const RoomDesign& design = dice.weighted(room_designs(), &RoomDesign::weight);
        if (design.least_difficulty > difficulty(play.game)) continue;
        const bool is_odd = design.style == RoomStyle::odd;
        choices_[index] = {&design, is_odd ? dice.chance(3, 10) : design.style != RoomStyle::structure};
        orders_[index].size = size_of(design.drawing);
    }
}

void ThemedRooms::for_each_room(auto&& visit) const {
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        const std::optional<Area>& floor = orders_[index].floor;
        if (choices_[index].design != nullptr && floor) visit(choices_[index], *floor);
    }
}

RoomPlan ThemedRooms::plan(Dice& dice, std::optional<Area> given) {
    constexpr std::size_t fewest_rooms = 4;  // that corridors can make a loop of
    while (true) {
        for (RoomOrder& order : orders_) order.floor.reset();
        const RoomPlan floors = plan_rooms(dice, given, orders_);
        SmallList<std::size_t, most_rooms> designed;
        for (std::size_t index = 0; index < choices_.size(); ++index) {
            if (choices_[index].design != nullptr && orders_[index].floor) designed.push_back(index);
        }
        if (designed.empty() || floors.size() >= std::max(designed.size() + 2, fewest_rooms)) return floors;
        const std::size_t given_up = dice.pick(designed);
        choices_[given_up] = {};
        orders_[given_up] = {};
    }
}

bool ThemedRooms::dig(Play& play, Area floor, bool lit) const {
    bool dug = false;
    for_each_room([&](const Choice& choice, Area own) {
        if (own.first != floor.first) return;
        const RoomStyle style = choice.design->style;
        if (style == RoomStyle::odd) dig_odd_room(play, *choice.design, floor, lit);
        else dig_room(play.level, floor, lit && style != RoomStyle::dark);
        const bool is_stocked = style == RoomStyle::stocked || (style == RoomStyle::odd && !choice.has_theme);
        if (!is_stocked) play.level.rooms.back().kind = RoomKind::themed;
        dug = true;
    });
    return dug;
}

SquareSet ThemedRooms::squares() const {
    SquareSet squares;
    for_each_room([&](const Choice& /*choice*/, Area floor) { squares.add(floor); });
    return squares;
}

void ThemedRooms::fill(Play& play, Stream stream) const {
    const DetailStream detail(play, stream);
    for_each_room([&](const Choice& choice, Area floor) {
        if (choice.design->style == RoomStyle::structure) stamp_room(play, *choice.design, floor);
        if (choice.has_theme) apart(play, [&] { give_theme(play, roll_theme(play, floor), floor); });
    });
}

}  // namespace naiad
