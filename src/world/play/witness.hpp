// Whoever watches a command as it happens. Without one, rules pay a test of a pointer for it.
#pragma once

#include "protocol/motion.hpp"
#include "world/state/game.hpp"

namespace naiad {

struct Apparition {
    Motion motion = Motion::flight;
    Harm harm = Harm::physical;  // of a ray or a blast
    const Item* item = nullptr;  // in flight
};

/// It is shown the game in the middle of a rule, and changes nothing in it.
class Witness {
public:
    virtual ~Witness() = default;
    /// A message has just been added to `Game::happenings`.
    virtual void attend(const Game& game) = 0;
    /// The hero's sight has just been worked out anew, as it is after every step.
    virtual void look(const Game& game) = 0;
    /// Apparitions nest, as when an arrow bursts a gas spore. `reach` and `end` are of the innermost.
    virtual void begin(const Game& game, const Apparition& apparition) = 0;
    /// `step` is the way that it is heading, or for a blast the offset from its centre. `at` may be off the map.
    virtual void reach(const Game& game, Point at, Point step) = 0;
    virtual void end() noexcept = 0;
};

}  // namespace naiad
