#include "lore/dungeon/terrain.hpp"

namespace naiad {

namespace {

constexpr GroundInfo looks_of(Ground ground) {
    using enum Ground;
    switch (ground) {
        case unexplored: return {' ', Colour::gray, "unexplored area"};
        case stone: return {' ', Colour::gray, "solid rock"};
        case vertical_wall:
        case tee_left_wall:
        case tee_right_wall: return {'|', Colour::gray, "wall"};
        case horizontal_wall:
        case top_left_corner:
        case top_right_corner:
        case bottom_left_corner:
        case bottom_right_corner:
        case cross_wall:
        case tee_up_wall:
        case tee_down_wall: return {'-', Colour::gray, "wall"};
        case doorway: return {'.', Colour::gray, "doorway"};
        case vertical_open_door: return {'-', Colour::brown, "open door"};
        case horizontal_open_door: return {'|', Colour::brown, "open door"};
        case vertical_closed_door:
        case horizontal_closed_door: return {'+', Colour::brown, "closed door"};
        case iron_bars: return {'#', Colour::cyan, "iron bars"};
        case tree: return {'#', Colour::green, "tree"};
        case floor: return {'.', Colour::gray, "floor of a room"};
        case dark_floor: return {'.', Colour::black, "dark part of a room"};
        case corridor: return {'#', Colour::gray, "corridor"};
        case up_stairs: return {'<', Colour::gray, "staircase up"};
        case down_stairs: return {'>', Colour::gray, "staircase down"};
        case up_ladder: return {'<', Colour::brown, "ladder up"};
        case down_ladder: return {'>', Colour::brown, "ladder down"};
        case raised_drawbridge: return {'#', Colour::brown, "raised drawbridge"};
        case drawbridge: return {'.', Colour::brown, "lowered drawbridge"};
        case air: return {' ', Colour::cyan, "air"};
        case altar: return {'_', Colour::gray, "altar"};
        case grave: return {'|', Colour::white, "grave"};
        case throne: return {'\\', Colour::yellow, "opulent throne"};
        case sink: return {'#', Colour::gray, "sink"};
        case fountain: return {'{', Colour::bright_blue, "fountain"};
        case ice: return {'.', Colour::cyan, "ice"};
        case cloud: return {'#', Colour::gray, "cloud"};
        case lava: return {'}', Colour::red, "molten lava"};
        case water: return {'}', Colour::blue, "water"};
    }
    return {};
}

}  // namespace

constexpr EnumArray<Ground, GroundInfo> ground_table = [] {
    EnumArray<Ground, GroundInfo> table;
    for (const Ground ground : all_of<Ground>) table[ground] = looks_of(ground);
    return table;
}();

}  // namespace naiad
