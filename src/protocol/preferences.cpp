#include "protocol/preferences.hpp"

namespace naiad {

Preferences usual_preferences(const Ruleset& rules) {
    if (!rules.helpful_defaults) return {};
    return {.autopickup = false,
            .safe_wait = true,
            .safe_step = true,
            .asks_at_hazards = true,
            .careful_steps = true,
            .assists_firing = true,
            .pickup_stolen = true,
            .leaves_dropped = true,
            .engraves_by_turns = true,
            .shows_engravings = true,
            .tips_into_containers = true,
            .autounlock = {Unlocking::apply_key}};
}

}  // namespace naiad
