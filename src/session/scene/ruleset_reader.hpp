// Rulesets that players write. docs/rulesets.md describes the file.
#pragma once

#include <string_view>

#include "lore/editions/ruleset.hpp"
#include "session/scene/node.hpp"

namespace naiad {

/// One of those that come with Naiad. Each function throws `SceneError`.
Ruleset named_ruleset(const Node& name);
/// A name, or a table of switches.
Ruleset read_ruleset(const Node& root);
/// `file` is only for messages.
Ruleset read_ruleset(std::string_view text, std::string_view file);

}  // namespace naiad
