// What a succubus or an incubus does to the hero.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A foocubus makes its advances.
void seduce(Play& play, Body& demon);

}  // namespace naiad
