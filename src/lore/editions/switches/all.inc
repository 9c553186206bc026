// Each line of these is SWITCH(type, key, meaning, value in 3.6). Whoever includes this defines that macro.
#include "lore/editions/switches/tables.inc"
#include "lore/editions/switches/fountains.inc"
#include "lore/editions/switches/sinks.inc"
#include "lore/editions/switches/hero.inc"
#include "lore/editions/switches/magic.inc"
#include "lore/editions/switches/items.inc"
#include "lore/editions/switches/gods.inc"
#include "lore/editions/switches/monsters.inc"
