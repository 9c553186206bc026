// Fights, for the tests of several modules.
#pragma once

#include "support/experiments.hpp"

namespace naiad {

inline Experiment beside(const std::string& monster, std::string_view carrying = "",
                         std::string_view commands = "wait 4") {
    return Experiment(commands, carrying)
        .with("hero.hp = 900; hero.level = 12; depth = 10")
        .monster(facts::east, monster);
}

inline constexpr Species large_target = Species::baluchitherium;

/// One blow that lands, by an unskilled hero, which takes 2 off any damage above 1.
inline Experiment striking(const std::string& carrying, const std::string& monster) {
    return Experiment("fight east", carrying)
        .with("hero.level = 30; depth = 26")
        .monster(facts::east, "asleep " + monster)
        .given(!facts::says("You miss"));
}

}  // namespace naiad
