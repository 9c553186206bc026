// Which rooms of a new level have a theme, an odd shape or a structure in them.
#pragma once

#include "lore/dungeon/room_designs.hpp"
#include "world/make/room_plan.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Its methods are for the steps of making a level, in their order.
class ThemedRooms {
public:
    /// For a level that has none.
    ThemedRooms() = default;
    ThemedRooms(Play& play, Stream stream);

    /// As `plan_rooms`. It gives up designs until two ordinary rooms are left for the stairs.
    RoomPlan plan(Dice& dice, std::optional<Area> given);
    /// Returns false, and digs nothing, if the floor is that of an ordinary room.
    bool dig(Play& play, Area floor, bool lit) const;
    SquareSet squares() const;
    /// All else must be in the rooms.
    void fill(Play& play, Stream stream) const;

private:
    struct Choice {
        const RoomDesign* design = nullptr;
        bool has_theme = false;
    };

    void for_each_room(auto&& visit) const;

    std::array<Choice, most_rooms> choices_{};
    std::array<RoomOrder, most_rooms> orders_{};  // one for each choice
};

}  // namespace naiad
