// A vault's guard, who finds whoever lingers there and digs a way out for them.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Once a turn.
void guard_vault(Play& play);
/// The move of a guard who is not angry.
void lead_out(Play& play, Body& guard);
/// A noise in a vault brings him at once.
void alert_vault_guard(Play& play);

}  // namespace naiad
