// What a few squares of a level have beyond their terrain.
#pragma once

#include <string>

#include "base/point.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/dungeon/terrain.hpp"
#include "lore/dungeon/trap.hpp"
#include "world/state/item.hpp"

namespace naiad {

struct Trap {
    Point at;
    TrapKind kind{};
    bool seen = false;
    bool own = false;             // made by the hero
    bool fired = false;           // a shooting trap can run out only after its first shot
    bool to_vault = false;        // a teleporter that works once
    bool joined = false;          // a pit that is open to the joined ones beside it
    Point run{0, 0};              // from here to one end of a rolling boulder's track; the other end is opposite
    int drop = 0;                 // the levels that a hole goes down, once that is settled
    std::optional<Point> outlet;  // of a teleporter that always leads to one square

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("kind", self.kind);
        visit("seen", self.seen);
        visit("own", self.own);
        visit("fired", self.fired);
        visit("to_vault", self.to_vault);
        visit("joined", self.joined);
        visit("run", self.run);
        visit("drop", self.drop);
        visit("outlet", self.outlet);
    }
};

NAIAD_ENUM(Lettering, std::uint8_t, dust, blood, ink, carved, burnt)

struct Engraving {
    Point at;
    std::string text;
    Lettering lettering = Lettering::dust;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("text", self.text);
        visit("lettering", self.lettering);
    }
};

struct GasCloud {
    Point centre;
    int radius = 0;
    int strength = 0;
    int turns_left = 0;
    bool own = false;

    bool covers(Point at) const { return magnitude(at.x - centre.x) + magnitude(at.y - centre.y) < radius; }

    static void fields(auto& self, auto&& visit) {
        visit("centre", self.centre);
        visit("radius", self.radius);
        visit("strength", self.strength);
        visit("turns_left", self.turns_left);
        visit("own", self.own);
    }
};

/// Ice that was water, and will be again.
struct Thaw {
    Point at;
    int turn = 0;
    Terrain water = Terrain::pool;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("turn", self.turn);
        visit("water", self.water);
    }
};

/// Stairs or a portal to another branch.
struct Exit {
    Point at;
    Address to;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("to", self.to);
    }
};

/// A pocket of air on the Plane of Water, or a cloud on the Plane of Air.
struct Bubble {
    struct Shape {
        int reach;     // along its row
        int flatness;  // how much of that a row further out costs
    };
    static constexpr Shape shapes[] = {{4, 2}, {4, 3}, {3, 2}, {3, 3}, {2, 1}, {2, 2}, {1, 1}};

    Point centre;
    Point heading;
    int shape = 0;

    bool covers(Point at) const {
        return magnitude(at.x - centre.x) + shapes[shape].flatness * magnitude(at.y - centre.y) <= shapes[shape].reach;
    }

    static void fields(auto& self, auto&& visit) {
        visit("centre", self.centre);
        visit("heading", self.heading);
        visit("shape", self.shape);
    }
};

/// One square of a long worm's tail.
struct Segment {
    BodyId worm;
    Point at;

    static void fields(auto& self, auto&& visit) {
        visit("worm", self.worm);
        visit("at", self.at);
    }
};

}  // namespace naiad
