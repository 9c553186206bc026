// How far each role can take each skill.
#pragma once

#include "lore/items/item_info.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

Proficiency highest_proficiency(Role role, Skill skill);

}  // namespace naiad
