// The scrolls that work on armor and weapons.
#pragma once

#include "world/play/inventory.hpp"
#include "world/play/play.hpp"

namespace naiad {

Effect enchant_armor(Play& play, const Item& scroll, bool confused);
Effect destroy_armor(Play& play, const Item& scroll, bool confused);
Effect enchant_weapon(Play& play, const Item& scroll, bool confused);

}  // namespace naiad
