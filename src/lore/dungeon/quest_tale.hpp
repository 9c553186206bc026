// Each role's Quest: its country, its foes and its words.
#pragma once

#include <array>

#include "lore/dungeon/blueprint.hpp"

namespace naiad {

/// A species, and the class that its like are drawn from.
struct Foe {
    Species species{};
    Family family{};
};

struct QuestTale {
    Surround surround = Surround::cavern;
    std::string_view filling;
    std::array<Foe, 2> foes;  // the common one first
    std::string_view arrival;
    std::string_view charge;  // the leader's
    std::string_view threat;  // the nemesis's
    std::string_view thanks;
    std::string_view home;  // drawings
    std::string_view halfway;
    std::string_view lair;
};

const QuestTale& quest_tale(Role role);

}  // namespace naiad
