// The hero's commonest actions as experiments, for the tests of several modules.
#pragma once

#include "support/experiments.hpp"
#include "world/state/invariants.hpp"

namespace naiad {

inline Experiment as(const std::string& form, std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("hero.form = '" + form + "'");
}

inline Experiment eating(std::string_view carrying) { return Experiment("eat a", carrying); }

/// Any corpse is rotten one time in seven.
inline Experiment eating_corpse(const std::string& monster) {
    return Experiment("eat")
        .items(facts::here, monster + " corpse")
        .with("hero.nutrition = 200")
        .given(!facts::says("Rotten"));
}

inline Experiment praying(std::string_view carrying = "") {
    return Experiment("pray", carrying).with("hero.prayer_timeout = 0");
}

inline Fact anger() {
    return {[](const SceneRun& run) { return run.game.hero.divine_anger; }};
}

inline Fact sound() {
    return {[](const SceneRun& run) { return !find_fault(run.game); }};
}

inline Experiment reading(std::string_view carrying, const std::string& then = "") {
    return Experiment("read a; " + then, carrying);
}

inline Experiment zapping(const std::string& wand, const std::string& direction = "east") {
    return Experiment("zap a " + direction, wand);
}

/// The room is too long for a ray to come back.
inline Experiment zapping_at(const std::string& wand, const std::string& monster) {
    return zapping(wand).with("room = [41, 3]").monster({2, 0}, "asleep " + monster);
}

inline Experiment applying(std::string_view carrying, const std::string& rest = "") {
    return Experiment("apply a " + rest, carrying);
}

}  // namespace naiad
