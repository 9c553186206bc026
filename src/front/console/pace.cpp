#include "front/console/pace.hpp"

namespace naiad {

int pause_for(Motion motion, const Options& options) {
    constexpr int a_glance = 15;
    constexpr int a_square = 35;
    constexpr int a_pause = 80;
    constexpr int a_flash = 250;
    if (!options.timed_delay) return 0;
    switch (motion) {
        case Motion::flight:
        case Motion::ray: return a_square;
        case Motion::blast: return a_flash;
        case Motion::sparkle: return options.sparkle ? a_square : 0;
        case Motion::tunnel: return a_glance;
        case Motion::stride: break;
    }
    if (options.runmode == RunMode::teleport) return 0;
    return options.runmode == RunMode::crawl ? a_pause : a_glance;
}

}  // namespace naiad
