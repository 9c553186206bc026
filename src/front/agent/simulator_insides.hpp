// What the program and the Python module need of a `Simulator`, beyond its public interface.
#pragma once

#include <naiad/simulator.hpp>
#include "front/agent/keypad.hpp"
#include "front/agent/recipe.hpp"

namespace naiad {

struct SimulatorInsides {
    static Simulator started(const Recipe& recipe, std::uint64_t seed);
    static Simulator around(Keypad keypad);
    static const Keypad& keypad(const Simulator& simulator);
};

}  // namespace naiad
