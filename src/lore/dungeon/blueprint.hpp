// Levels as data: a drawing, and what its symbols stand for in the words of a scene. docs/dungeon.md has the grammar.
#pragma once

#include <span>
#include <string_view>

#include "base/small_list.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

// What lies around the drawing. The solid parts of a `cavern` or a `maze`, and all of an `expanse`, are of the
// `filling`. With `rooms` the drawing, if there is one, is the floor of one room of an ordinary level. With `grid` the
// rooms stand three by three. An `ordinary` level is made as if it had no design.
NAIAD_ENUM(Surround, std::uint8_t, rock, rooms, grid, cavern, maze, expanse, ordinary)
NAIAD_ENUM(Lighting, std::uint8_t, none, drawing, all)
// How a game may mirror the drawing.
NAIAD_ENUM(Flip, std::uint8_t, both_ways, sideways, never)
// The passages and walls of a maze that has no drawing in it.
NAIAD_ENUM(MazeCut, std::uint8_t, any, narrow, any_width, thick)
// What has broken into a maze: a river of lava, or by chance that, pools of it, boulders and bars.
NAIAD_ENUM(Ruin, std::uint8_t, none, river, by_chance)

struct Mark {
    char symbol = 0;
    std::string_view things;  // on each of its squares: "moat; asleep kraken"
    std::string_view among;   // dealt out over them, one to a square: "1 luckstone; 2-4 giant mimic"
    bool alike = false;       // a choice in `things` is made once for all of them
};

struct Blueprint {
    Site site{};
    std::string_view name;
    std::string_view idea;      // what a player will remember it by
    EnumSet<SiteTrait> traits;  // beyond those of its site
    Surround surround = Surround::rock;
    std::string_view filling;
    std::string_view paving;  // of the open parts of the surround, if not floor
    Lighting lighting = Lighting::none;
    std::string_view map;
    SmallList<Mark, 24> legend;
    std::string_view scattered;  // "7 gnome; 3-5 random trap"
    Flip flip = Flip::both_ways;
    MazeCut cut = MazeCut::any;
    Ruin ruin = Ruin::none;
    bool has_chute = false;      // a rolling boulder trap heads its long row of holes
    int weight = 1;              // among the designs of its site
    std::string_view on_stairs;  // what an `ordinary` level has on its stairs down
};

/// The symbols that every drawing may use, beside those of a scene's map.
inline constexpr Mark common_legend[] = {
    {'S', "secret door"}, {'L', "locked door"},    {'"', "doorway"},     {'T', "tree"},    {'F', "iron bars"},
    {'}', "moat"},        {'~', "lava"},           {'I', "ice"},         {'`', "boulder"}, {'@', "landing"},
    {'^', "random trap"}, {'?', "random monster"}, {'*', "random item"}, {'%', "maze"}};

/// What is scattered in a plain maze.
inline constexpr std::string_view maze_stock =
    "11-18 random gem or random item; 2-11 boulder; 0-2 minotaur; 7-11 random monster; 7-12 gold; 7-12 random trap";

inline constexpr std::string_view big_room_crowd = "28 random monster; 15 random item; 6 random trap";

/// All the designs of a site. Those of the Quest differ by role.
std::vector<Blueprint> blueprints_of(Site site, Role role);

std::span<const Blueprint> upper_blueprints();
std::span<const Blueprint> big_room_blueprints();
std::span<const Blueprint> mines_blueprints();
std::span<const Blueprint> sokoban_blueprints();
std::span<const Blueprint> tower_blueprints();
std::span<const Blueprint> gehennom_blueprints();
std::span<const Blueprint> plane_blueprints();
/// Gehennom's gaps, and three more Big Rooms.
std::span<const Blueprint> blueprints_new_in_5_0();
/// One for each kind of level.
std::vector<Blueprint> quest_blueprints(Role role);

}  // namespace naiad
