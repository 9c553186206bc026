#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Makes something on a stream of its own, drawn from the detail dice. How many rolls an item or a monster takes
/// depends on the game so far: on the hero's level, on genocides, on the artifacts that exist. This way one cannot
/// change those that come after it, and a seed stays the same dungeon.
decltype(auto) apart(Play& play, auto&& make) {
    Stream own{static_cast<std::uint64_t>(play.detail.below(INT32_MAX))};
    const DetailStream detail(play, own);
    return make();
}

}  // namespace naiad
