// What `naiad rules` prints.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// The nine that come with Naiad, a line each.
Table ruleset_list();
/// Every switch with its value and meaning.
Table ruleset_switches(const Ruleset& rules);
/// The switches on which the two differ.
Table ruleset_differences(const Ruleset& one, const Ruleset& other);

}  // namespace naiad
