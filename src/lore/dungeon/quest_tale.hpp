// Each role's Quest: its foes and its words. Its levels are drawn in the folder quest.
#pragma once

#include <array>

#include "lore/dungeon/blueprint.hpp"

namespace naiad {

/// A species, and the class that its like are drawn from.
struct Foe {
    Species species{};
    Family family{};
};

/// What the hero is told on coming to a level.
struct Greeting {
    std::string_view first;
    std::string_view later;
};

struct QuestTale {
    std::array<Foe, 2> foes;  // of those that turn up later; the common one first
    Greeting home;
    Greeting halfway;
    Greeting lair;
    std::string_view charge;  // the leader's
    std::string_view threat;  // the nemesis's
    std::array<std::string_view, 3> taunts;
    std::string_view downfall;
    std::string_view thanks;
};

const QuestTale& quest_tale(Role role);

}  // namespace naiad
