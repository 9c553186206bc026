// The stored form of footage. A picture is two maps: a `Cut`, and the fields of the `Still` that have changed.
// Squares are numbered in reading order, and the other numbers in a list are places in the reel's palettes.
#pragma once

#include "protocol/motion.hpp"
#include "protocol/view.hpp"

namespace naiad {

using Numbers = std::vector<std::uint32_t>;

struct StoredCell : Cell {
    static void fields(auto& self, auto&& visit) {
        visit("symbol", self.symbol);
        visit("colour", self.colour);
        visit("shown", self.shown);
        visit("ground", self.ground);
        visit("marks", self.marks);
        visit("trap", self.trap);
        visit("look", self.look);
        visit("species", self.species);
    }
};

struct StoredItem {
    char letter = 0;
    ItemClass item_class = ItemClass::other;
    std::string text;
    std::optional<Beatitude> beatitude;

    bool operator==(const StoredItem&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("letter", self.letter);
        visit("class", self.item_class);
        visit("text", self.text);
        visit("beatitude", self.beatitude);
    }
};

/// What belongs to one picture alone.
struct Cut {
    // Additions to the palettes.
    std::vector<StoredCell> cells;
    std::vector<StoredItem> items;
    std::vector<std::string> texts;

    Numbers map;      // in threes: how many squares are as they were, how many then change, and their cell
    Numbers effects;  // in pairs: a square and a cell
    std::optional<Motion> motion;
    std::optional<std::uint32_t> message;
    std::optional<std::uint32_t> prompt;

    static void fields(auto& self, auto&& visit) {
        visit("cells", self.cells);
        visit("items", self.items);
        visit("texts", self.texts);
        visit("map", self.map);
        visit("effects", self.effects);
        visit("motion", self.motion);
        visit("message", self.message);
        visit("prompt", self.prompt);
    }
};

/// What lasts from one picture to the next, beside the map.
struct Still {
    Status status;
    std::uint32_t hero = 0;
    Numbers pack;
    Numbers underfoot;
    Numbers monsters;  // in pairs: a square and a name

    static void fields(auto& self, auto&& visit) {
        visit("hero", self.hero);
        visit("pack", self.pack);
        visit("underfoot", self.underfoot);
        visit("monsters", self.monsters);
        visit("name", self.status.name);
        visit("title", self.status.title);
        visit("role", self.status.role);
        visit("roster", self.status.roster);
        visit("race", self.status.race);
        visit("gender", self.status.gender);
        visit("alignment", self.status.alignment);
        visit("attributes", self.status.attributes);
        visit("depth", self.status.depth);
        visit("branch", self.status.branch);
        visit("place", self.status.place);
        visit("gold", self.status.gold);
        visit("hit_points", self.status.hit_points);
        visit("max_hit_points", self.status.max_hit_points);
        visit("power", self.status.power);
        visit("max_power", self.status.max_power);
        visit("armor_class", self.status.armor_class);
        visit("level", self.status.level);
        visit("experience", self.status.experience);
        visit("score", self.status.score);
        visit("turn", self.status.turn);
        visit("hunger", self.status.hunger);
        visit("burden", self.status.burden);
        visit("conditions", self.status.conditions);
    }
};

/// What the camera and the projector both know, at the same point of a reel.
struct Reel {
    std::vector<StoredCell> cells;
    std::vector<StoredItem> items;
    std::vector<std::string> texts;
    Grid<Cell> map;
    Still still;

    std::size_t palette_size() const { return cells.size() + items.size() + texts.size(); }
};

}  // namespace naiad
