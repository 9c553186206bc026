#include "front/agent/prefetch.hpp"

#include <algorithm>

namespace naiad {
namespace {

void prefetch_game(const Game& game) {
    prefetch_members(game.rules, game.hero.weighing);
    prefetch_line(&game.hero.footprint_count);
    prefetch_members(game.hero.stepped_from, game.hero.alignment);
    prefetch_line(&game.hero.moves_in_lava);
    prefetch_members(game.sight.top, game.sight.blind);
    prefetch_members(game.level.branch, game.level.exits);
    prefetch_line(&game.level.unremembered);
    prefetch_members(game.level.vistas, game.level.littered().rows[0]);
    prefetch_members(game.discoveries.identified, game.discoveries.called);
}

void prefetch_sight(const Game& game) {
    const Sight& sight = game.sight;
    prefetch_rows(sight.in_line, sight.top, sight.bottom);
    prefetch_rows(sight.visible, sight.top, sight.bottom);
    prefetch_rows(game.level.unremembered.squares(), sight.top, sight.bottom);
}

void prefetch_indices(const Game& game) {
    const Level& level = game.level;
    prefetch_sight(game);
    prefetch_line(
        &game.hero.footprints[static_cast<unsigned>(game.hero.footprint_count) % game.hero.footprints.size()]);
    prefetch_all(level.traps());
    prefetch_all(level.bodies.addresses());
    prefetch_all(level.items.addresses());
    prefetch_all(level.notable_rooms());
}

void prefetch_bodies(const Game& game) {
    // By slot, since asking which exist would wait for each.
    for (const Body* body : game.level.bodies.addresses()) {
        prefetch_members(*reinterpret_cast<const char*>(body), body->fetching);
        prefetch_line(&body->intrinsics());
    }
    prefetch_members(game.hero_body().equipment, game.hero_body().equipment);
}

void prefetch_surroundings(const Game& game) {
    const Level& level = game.level;
    for (const Body& body : level.bodies) {
        if (!on_map(body.at)) continue;
        // That map has a margin above and below.
        const std::uint8_t* const going = level.going().address_of(body.at);
        prefetch_line(going - map_width);
        prefetch_line(going);
        prefetch_line(going + map_width);
        prefetch_line(&level.tiles()[body.at]);
    }
    // What the hero can carry depends on them.
    for (const Slot slot : {Slot::gloves, Slot::weapon}) prefetch_line(level.equipped(game.hero_body(), slot));
    const Point hero = game.hero_body().at;
    if (!on_map(hero)) return;
    prefetch_line(&game.hero.near_trail.rows[hero.y]);
    prefetch_line(&level.littered().rows[hero.y]);
    prefetch_line(&level.trapped().rows[hero.y]);
    for (int y = std::max(hero.y - 1, 0); y <= std::min(hero.y + 1, map_height - 1); ++y) {
        prefetch_line(&level.tiles()[{hero.x, y}]);
        prefetch_line(&level.memory.row(y)[hero.x]);
        prefetch_line(level.piles().address_of({hero.x, y}));
        for (int x = hero.x - 1; x <= hero.x + 1; ++x) prefetch_line(level.vistas.address_of({x, y}));
    }
}

}  // namespace

void prefetch_step(const Game& game, Layer layer) {
    switch (layer) {
        case Layer::surroundings: return prefetch_surroundings(game);
        case Layer::bodies: return prefetch_bodies(game);
        case Layer::indices: return prefetch_indices(game);
        case Layer::game: return prefetch_game(game);
        case Layer::environment: break;
    }
}

}  // namespace naiad
