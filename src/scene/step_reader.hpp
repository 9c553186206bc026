#pragma once

#include "scene/node.hpp"
#include "scene/scene.hpp"

namespace naiad {

/// The commands of a scene's `do`, each with the answers that follow it.
std::vector<Step> read_steps(const Node& commands);

/// Complains of something that scenes may name, but that Naiad has no rules for.
[[noreturn]] void fail_lacking(const Node& node, std::string_view what);

}  // namespace naiad
