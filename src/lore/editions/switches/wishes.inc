// Wishes
SWITCH(int, wish_limit,
       "Up to this enchantment and count a wish always holds, and beyond it never; 0 leaves it to chance", 0)
SWITCH(int, most_wishes_in_a_wand, "A wand of wishing has up to this many, and a recharge adds up to as many", 3)
SWITCH(bool, amulet_grants_a_wish, "When it is first carried", false)
SWITCH(bool, vlad_has_his_own_throne, "It has other effects, and lasts until it grants a wish", false)

// Artifacts
SWITCH(bool, artifacts_are_unique, "Each exists once, and a wish for one may fail", true)
SWITCH(bool, artifacts_blast, "They blast a hero whom they are at odds with", true)
SWITCH(int, artifact_rarity_step, "What each artifact adds to the 1 in 20 of a random weapon being one", 0)
SWITCH(bool, has_invoking, "Artifacts can be invoked", true)
