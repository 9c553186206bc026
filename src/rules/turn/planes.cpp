#include "rules/turn/planes.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/ray.hpp"
#include "world/make/landscape.hpp"
#include "world/make/site_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

/// All that is in a bubble goes with it, unless another bubble holds it too.
void carry_along(Play& play, const Bubble& bubble, Point at) {
    Level& level = play.level;
    const Point to = at + bubble.heading;
    if (!bubble.covers(at) ||
        std::ranges::count_if(level.bubbles, [at](const Bubble& other) { return other.covers(at); }) > 1)
        return;
    Body* body = level.body_at(at);
    if (body != nullptr && level.body_at(to) == nullptr) level.move(*body, to);
    for (Item* item : snapshot_of(level.pile(at))) level.put_on_floor(*item, to);
}

void carry_portal(Level& level, const Bubble& bubble) {
    for (Exit& exit : level.exits) {
        const Trap* portal = level.trap_at(exit.at);
        if (portal == nullptr || exit.at != bubble.centre) continue;
        const Trap moved{.at = exit.at + bubble.heading, .kind = portal->kind, .seen = portal->seen};
        level.remove_trap(exit.at);
        level.add_trap(moved);
        exit.at = moved.at;
    }
}

void drift(Play& play, Bubble& bubble) {
    constexpr Area range{inner_map.first + Point{4, 2}, inner_map.last - Point{4, 2}};
    if (!range.contains(bubble.centre + bubble.heading) || play.detail.chance(1, 12))
        bubble.heading = play.detail.pick(compass_points);
    if (!range.contains(bubble.centre + bubble.heading)) return;
    if (play.level.site == Site::water) {
        // From the front backwards, so that nothing is moved twice.
        std::vector<Point> squares;
        around(bubble.centre, 4).for_each([&](Point at) { squares.push_back(at); });
        std::ranges::stable_sort(squares, std::greater{},
                                 [&](Point at) { return at.x * bubble.heading.x + at.y * bubble.heading.y; });
        for (const Point at : squares) carry_along(play, bubble, at);
        carry_portal(play.level, bubble);
    }
    bubble.centre = bubble.centre + bubble.heading;
}

/// Where all is adrift there is no map to keep.
void forget_what_is_unseen(Play& play) {
    Level& level = play.level;
    const Memory blank{.ground = level.site == Site::air ? Ground::cloud : Ground::water};
    whole_map.for_each([&](Point at) {
        if (play.sees(at) || level.memory[at] == blank) return;
        level.memory.change(at) = blank;
        level.unremembered.add(at);
    });
}

void unleash_storm(Play& play) {
    constexpr int most_bolts = 7;
    int bolts = 0;
    do {
        const Point cloud = play.detail.pick(play.level.bubbles).centre;
        fire_ray(play, {.harm = Harm::shock, .dice = 8}, cloud, play.detail.pick(compass_points));
    } while (++bolts < most_bolts && play.dice.chance(1, 2));
    Body& hero = play.hero();
    if (play.level.terrain(hero.at) != Terrain::cloud) return play.hear("Thunder cracks.");
    play.say("The thunder bursts all around you, and knocks you senseless!");
    hero.extend_timer(Property::deaf, play.detail.between(30, 49));
    paralyse(play, hero, 3);
}

void vent_fumes(Play& play) {
    const bool was_quiet = play.level.clouds.empty();
    for (int left = play.detail.between(2, 4); left > 0; --left) {
        const int x = play.detail.between(inner_map.first.x, inner_map.last.x);
        const Point at{x, play.detail.between(inner_map.first.y, inner_map.last.y)};
        if (play.level.terrain(at) != Terrain::lava) continue;
        GasCloud& cloud = play.level.clouds.emplace_back(GasCloud{.centre = at, .radius = play.detail.between(4, 8)});
        cloud.strength = play.detail.between(5, 14);
        cloud.turns_left = play.detail.between(4, 6);
    }
    // The plane is never quiet for long, so only the start of a bout is told.
    if (was_quiet && !play.level.clouds.empty()) play.hear("You hear the lava belch.");
}

}  // namespace

void stir_plane(Play& play) {
    if (play.level.site == Site::fire) vent_fumes(play);
    if (play.level.bubbles.empty()) return;
    const bool was_dry = !is_water(play.level.terrain(play.hero().at));
    for (Bubble& bubble : play.level.bubbles) {
        if (play.detail.chance(1, 2)) drift(play, bubble);
    }
    paint_bubbles(play.level);
    forget_what_is_unseen(play);
    if (was_dry && is_water(play.level.terrain(play.hero().at))) meet_ground(play, play.hero());
    if (play.level.site == Site::air && play.dice.chance(1, 8)) unleash_storm(play);
}

}  // namespace naiad
