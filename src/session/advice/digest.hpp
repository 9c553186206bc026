#pragma once

#include "session/advice/beliefs.hpp"

namespace naiad {

/// Decisions that never act differently become one step, and its hearings as few messages to listen for as will do.
Plan plan_from(const Model& model, const std::vector<Decision>& decisions);

}  // namespace naiad
