// Wishes and gods
SWITCH(int, wish_limit,
       "Up to this enchantment and count a wish always holds, and beyond it never; 0 leaves it to chance", 0)
SWITCH(bool, artifacts_are_unique, "Each exists once, and a wish for one may fail", true)
SWITCH(int, gift_rarity_step, "What each gift and artifact adds to the rarity of the next gift", 2)
SWITCH(bool, artifacts_blast, "They blast a hero whom they are at odds with", true)
SWITCH(bool, pets_are_fit_offerings, "A pet's corpse is offered as any other", false)
SWITCH(bool, summoned_lords_take_bribes, "A demon lord whom a sacrifice calls up asks for gold half the time", false)
