// The game's own tables, with every column.
#pragma once

#include "spoilers/table.hpp"

namespace naiad {

Table item_figures();
Table monster_figures();

}  // namespace naiad
