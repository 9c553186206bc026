// Which commands a ruleset has.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "protocol/command.hpp"

namespace naiad {

inline bool has_command(const Ruleset& rules, Verb verb) {
    if (is_any_of(verb, Verb::enhance, Verb::two_weapons)) return rules.has_skills;
    if (verb == Verb::ride) return rules.has_riding;
    return verb != Verb::invoke || rules.has_invoking;
}

}  // namespace naiad
