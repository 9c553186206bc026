// What a sink or an engraving shows of a ring or a wand. A clue keeps the sign, so its words are free to change.
#pragma once

#include <string>
#include <string_view>

#include "base/enum.hpp"

namespace naiad {

// `glows_strangely` is what a hallucinating hero makes of any glow.
NAIAD_ENUM(Sign, std::uint8_t, none, sink_quivers, rotten_smell, static_electricity, drain_noises, drain_snores,
           flow_fixed, flow_stronger, flow_weaker, flow_greater, flow_lesser, flow_faster, flow_slower, flow_quicker,
           flow_duller, flow_hits, flow_misses, force_greater, force_smaller, flies, angry_flies, ring_found,
           ring_regurgitated, sink_groovy, faucets_flash, hot_faucet_flashes, cold_faucet_flashes, sink_like_new,
           nothing_seen, ring_slides, air_seen, sink_blends, sink_unlike_fountain, sink_like_fountain, sink_like_geyser,
           sink_beamed, glows_silver, glows_black, glows_white, glows_red, glows_strangely, things_vanish,
           sink_vanishes, sink_flickers, sink_transforms, wand_fights, bugs_slow, bugs_speed, bugs_stop, bullet_holes,
           ice_cubes, engraving_changes, engraving_vanishes, gravel, flames, lightning)

/// What the gap in a message stands for. Hallucination garbles the first four, and a `particular` differs each time.
enum class Filling : std::uint8_t { liquid, creatures, air, colour, fruit, particular };

struct SignInfo {
    Sign sign{};
    std::string_view message;  // with at most one gap, `{}`
    std::string_view word;     // for the gap, if nothing more is known
    Filling filling = Filling::particular;
    bool needs_sight = false;
};

const SignInfo& info(Sign sign);

/// The message, with this in its gap.
std::string sign_text(Sign sign, std::string_view word);
inline std::string sign_text(Sign sign) { return sign_text(sign, info(sign).word); }

inline Sign as_noticed(Sign sign, bool hallucinating) {
    return hallucinating && info(sign).filling == Filling::colour ? Sign::glows_strangely : sign;
}

}  // namespace naiad
