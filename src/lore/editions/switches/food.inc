// Food and corpses
SWITCH(bool, only_collectors_drop_food, "Other monsters leave no food but their corpse", false)
SWITCH(bool, flesh_lends_resistance, "A corpse can give resistance to acid or stoning, for 3d6 turns", false)
SWITCH(bool, globs_shrink, "A glob never taints, but wastes away", false)
SWITCH(bool, casters_flesh_gives_power, "Any spellcaster's corpse does what a newt's does", false)
SWITCH(int, garlic_reach, "Eating garlic routs the monsters that can smell, within this squared distance", 0)
