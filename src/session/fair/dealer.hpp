// Many fair copies at little cost, for a question about the next thing that the hero does.
#pragma once

#include "session/fair/identities.hpp"
#include "session/fair/workshop.hpp"

namespace naiad {

/// Its games hold nothing but the hero, the ground and the traps that are known, and the pile underfoot. The hero's own
/// hidden figures are as the hero reckons them, so nothing at all depends on what the hero cannot know.
class Dealer {
public:
    /// The game must wait for a command.
    explicit Dealer(const Game& game);
    Dealer(const Dealer&) = delete;
    Dealer& operator=(const Dealer&) = delete;
    ~Dealer() = default;

    /// One such game, to read what is known from.
    const Game& known() const { return bare_; }
    Game deal(std::uint64_t seed) const;

private:
    Game whole_;  // what has been met on any level tells of the kinds
    Identities identities_;
    Game bare_;
    mutable Workshop workshop_;
};

}  // namespace naiad
