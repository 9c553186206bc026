// The notebook's reasoning, for people who play any NetHack.
#pragma once

#include <optional>
#include <string>
#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"

namespace naiad {

struct Observations {
    std::string subject;  // a class such as "ring", or a look such as "gray stone" or "boots"
    std::optional<std::string> sink;
    std::optional<std::string> engraving;
    std::optional<int> buying_price;
    std::optional<int> selling_price;
    std::optional<int> charisma;
    bool gullible = false;
    bool blind = false;
    Ruleset rules;
};

/// The kinds that fit all of them, the likeliest first. Throws `std::invalid_argument` if they cannot be made sense of.
Table candidates_for(const Observations& seen);

}  // namespace naiad
