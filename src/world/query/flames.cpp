#include "world/query/flames.hpp"

#include "world/query/sight.hpp"

namespace naiad {
namespace {

int light_radius(const Item& item) {
    if (item.artifact == Artifact::sunsword) return item.slot == Slot::weapon ? item.by_beatitude(1, 2, 3) : 0;
    if (is_gold_dragon_armor(item.kind))
        return item.worn() ? item.by_beatitude(1, 2, 3) + (is_dragon_scales(item.kind) ? 0 : 1) : 0;
    if (!item.is(ItemFlag::lit)) return 0;
    if (is_candle(item.kind)) return 2 + (item.count >= 7 ? 1 : 0) + (item.count >= 49 ? 1 : 0);
    if (item.kind == ItemKind::candelabrum_of_invocation) return 2 + (item.charges - 1) / 3;
    return item.kind == ItemKind::potion_of_oil ? 1 : 3;
}

}  // namespace

std::optional<SquareSet> flame_light(const Level& level) {
    std::optional<SquareSet> light;
    const auto shine = [&](Point source, int radius) {
        if (!light) light.emplace();
        if (source == nowhere) return;
        around(source, radius).for_each([&](Point at) {
            if (squared_distance(source, at) <= radius * (radius + 1) && clear_line(level, source, at)) light->add(at);
        });
    };
    for (const Item& item : level.items) {
        if (item.slot == Slot::none && !item.is(ItemFlag::lit)) continue;
        const int radius = light_radius(item);
        const Point outside = item.place == Place::floor ? item.at : nowhere;
        if (radius > 0) shine(item.place == Place::pack ? level.bodies[item.carrier].at : outside, radius);
    }
    for (const Body& body : level.bodies) {
        if (body.species().shines()) shine(body.at, 1);
    }
    return light;
}

}  // namespace naiad
