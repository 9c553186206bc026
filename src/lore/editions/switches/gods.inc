// Wishes and gods
SWITCH(int, wish_limit,
       "Up to this enchantment and count a wish always holds, and beyond it never; 0 leaves it to chance", 0)
SWITCH(bool, artifacts_are_unique, "Each exists once, and a wish for one may fail", true)
SWITCH(int, gift_rarity_step, "What each gift and artifact adds to the 1 in 10 of the next gift", 2)
