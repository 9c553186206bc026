#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Once a turn. A hero who lingers in a vault is found by its guard, and shown out once rid of all gold.
void guard_vault(Play& play);

/// A noise in a vault brings him at once.
void alert_vault_guard(Play& play);

}  // namespace naiad
