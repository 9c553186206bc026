#include "front/agent/prefetch.hpp"

#include <algorithm>

namespace naiad {
namespace {

void prefetch_game(const Game& game) {
    prefetch_members(game.ending, game.hero.weighing);
    prefetch_line(&game.hero.footprint_count);
    prefetch_members(game.sight.top, game.sight.blind);
    prefetch_members(game.level.branch, game.level.thaws);
    prefetch_members(game.level.vistas, game.level.littered().rows[0]);
    prefetch_members(game.discoveries.identified, game.discoveries.called);
}

void prefetch_all(const auto& list) {
    if (!list.empty()) prefetch_members(list.front(), list.back());
}

void prefetch_indices(const Level& level) {
    prefetch_all(level.bodies.addresses());
    prefetch_all(level.items.addresses());
    prefetch_all(level.notable_rooms());
}

void prefetch_bodies(const Game& game) {
    // By slot, since asking which exist would wait for each.
    for (const Body* body : game.level.bodies.addresses())
        prefetch_members(*reinterpret_cast<const char*>(body), body->fetching);
    prefetch_members(game.hero_body().equipment, game.hero_body().equipment);
}

void prefetch_surroundings(const Game& game) {
    const Level& level = game.level;
    for (const Body& body : level.bodies) {
        for (int row = -1; row <= 1; ++row) prefetch_line(level.going().address_of(body.at + Point{0, row}));
        prefetch_line(&level.tiles()[body.at]);
    }
    const Point hero = game.hero_body().at;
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
        case Layer::indices: return prefetch_indices(game.level);
        case Layer::game: return prefetch_game(game);
        case Layer::environment: break;
    }
}

}  // namespace naiad
