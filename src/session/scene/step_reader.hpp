#pragma once

#include "session/scene/node.hpp"
#include "session/scene/scene.hpp"

namespace naiad {

/// The commands of a scene's `do`, each with the answers that follow it.
std::vector<Step> read_steps(const Node& commands);

}  // namespace naiad
