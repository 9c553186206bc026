#include "rules/turn/planes.hpp"
#include <algorithm>
#include <utility>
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

void strike_lightning(Play& play) {
    const Point cloud = play.detail.pick(play.level.bubbles).centre;
    play.hear("Thunder cracks.");
    fire_ray(play, {.harm = Harm::shock, .dice = 8}, cloud, play.detail.pick(compass_points));
}

}  // namespace

void stir_plane(Play& play) {
    if (play.level.bubbles.empty()) return;
    const bool was_dry = !is_water(play.level.terrain(play.hero().at));
    for (Bubble& bubble : play.level.bubbles) {
        if (play.detail.chance(1, 2)) drift(play, bubble);
    }
    paint_bubbles(play.level);
    forget_what_is_unseen(play);
    if (was_dry && is_water(play.level.terrain(play.hero().at))) meet_ground(play, play.hero());
    if (play.level.site == Site::air && play.dice.chance(1, 8)) strike_lightning(play);
}

}  // namespace naiad
