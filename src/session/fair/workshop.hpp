#pragma once

#include <memory>

#include "world/play/play.hpp"

namespace naiad {

/// A game apart, in which the makers draw things for a level without touching it. What is wanted is then taken over.
class Workshop {
public:
    explicit Workshop(const Game& game) : game_(std::make_unique<Game>(game)) {}

    /// Begins again with solid rock at the level's address, and with the hero not yet on the map.
    void move_to(const Game& game, const Level& level, Stream stream);
    /// It lasts until the next move.
    Play play() { return Play(*game_); }
    Level& level() { return game_->level; }
    /// Frees all that has been made since the last move, none of which may be on the map.
    void sweep();

    /// A loose copy, with its contents.
    Item& deliver(Game& game, Level& level, Item& item);
    /// It leaves the workshop, and is not yet on the map.
    Body& deliver(Game& game, Level& level, Body& monster);

private:
    void register_made(Game& game, Level& level, Item& item) const;

    std::unique_ptr<Game> game_;
};

}  // namespace naiad
