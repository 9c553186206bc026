// What a polymorphed hero can do by grace of the form.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns false, and says nothing, if the hero is not in a form to.
bool lay_egg(Play& play);

}  // namespace naiad
