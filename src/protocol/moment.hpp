// What the hero has perceived in the course of a command, in its order.
#pragma once

#include <memory>
#include <variant>

#include "protocol/message.hpp"
#include "protocol/motion.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// A message, or one picture of something that moves.
struct Moment {
    std::variant<Message, Motion> event;
    /// As things stood then. Moments may share one. If it is null, the view after the command must do.
    std::shared_ptr<View> view;
    /// The missiles, rays and blasts in sight, to be drawn over the map in this order.
    std::vector<Glimpse> effects;
};

struct Chronicle {
    int steps_in_a_stride = 0;  // a journey has a moment after so many steps; with 0 it has none
    std::vector<Moment> moments;
};

}  // namespace naiad
