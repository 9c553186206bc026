// Levels as data: a drawing, and what its symbols stand for in the words of a scene. docs/dungeon.md has the grammar.
#pragma once

#include <span>
#include <string_view>

#include "base/small_list.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

// What lies around the drawing. The solid parts of a `cavern`, and all of an `expanse`, are of the `filling`.
// With `rooms` the drawing is the floor of one room of an ordinary level.
NAIAD_ENUM(Surround, std::uint8_t, rock, rooms, cavern, maze, expanse)
NAIAD_ENUM(Lighting, std::uint8_t, none, drawing, all)

struct Mark {
    char symbol = 0;
    std::string_view things;  // "moat; asleep kraken"
    bool just_one = false;    // of the squares that have the symbol, at random
};

struct Blueprint {
    Site site{};
    Surround surround = Surround::rock;
    std::string_view filling;
    Lighting lighting = Lighting::none;
    std::string_view map;
    SmallList<Mark, 16> legend;
    std::string_view scattered;  // "7 gnome; 3-5 random trap"
};

/// The symbols that every drawing may use, beside those of a scene's map.
inline constexpr Mark common_legend[] = {
    {'S', "secret door"}, {'L', "locked door"},    {'"', "doorway"},    {'T', "tree"},    {'F', "iron bars"},
    {'}', "moat"},        {'~', "lava"},           {'I', "ice"},        {'`', "boulder"}, {'@', "landing"},
    {'^', "random trap"}, {'?', "random monster"}, {'*', "random item"}};

/// What is scattered in a plain maze.
inline constexpr std::string_view maze_stock =
    "11-18 random gem or random item; 2-11 boulder; 0-2 minotaur; 7-11 random monster; 7-12 gold; 7-12 random trap";

/// All the designs of a site. Those of the Quest differ by role.
std::vector<Blueprint> blueprints_of(Site site, Role role);

std::span<const Blueprint> upper_blueprints();
std::span<const Blueprint> sokoban_blueprints();
std::span<const Blueprint> gehennom_blueprints();
std::span<const Blueprint> plane_blueprints();
Blueprint quest_blueprint(Site site, Role role);

}  // namespace naiad
