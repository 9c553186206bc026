// Which gear goes on which shape.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

bool slips_out_of_armor(const SpeciesInfo& species);
bool bursts_armor(const SpeciesInfo& species);

/// Why a body of this species cannot have the item in the slot; empty if it can.
std::string_view misfit(const Ruleset& rules, const SpeciesInfo& species, const Item& item, Slot slot);

}  // namespace naiad
