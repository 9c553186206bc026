// Potions
SWITCH(bool, altars_bless_water, "Water dropped on an altar takes the altar's alignment", false)
SWITCH(bool, blessed_levitation_asks, "It asks for 1 to 300 turns", false)
SWITCH(bool, blessed_invisibility_asks, "It asks whether to last for good", false)
SWITCH(bool, cursed_gain_ability_drains, "It takes a point off an attribute", false)
SWITCH(bool, potions_speak_plainly,
       R"(Cursed restore ability is "mediocre", and fruitless object detection "a pull downward")", false)
SWITCH(bool, djinni_follows_blessing, "A blessed vessel always gives a wish, and a cursed one a foe", false)
SWITCH(bool, healing_has_a_floor,
       "Healing gives 8 and extra healing 16 beside fewer dice, and the better potions mend legs", false)
SWITCH(bool, speed_comes_from_the_potion,
       "Unless cursed it lasts for good, and the wand only hastens for a while", false)
SWITCH(bool, invisibility_wears_off,
       "The potion lasts for hundreds of turns but seldom for good, and the wand for 31 to 45", false)
SWITCH(bool, see_invisible_seldom_lasts, "Even a blessed potion is for good only 1 time in 10", false)
SWITCH(bool, alchemy_minds_details, "A diluted stack turns only 2, and a smock makes blasts rarer", false)
SWITCH(bool, blessed_polymorph_asks, "It gives a chosen form for 10 to 24 turns", false)
SWITCH(bool, monster_detection_lasts, "A blessed potion lasts 100 to 199 turns", false)
SWITCH(bool, hallucination_enlightens, "1 time in 6, and 4 in 9 if blessed", false)
SWITCH(bool, booze_goes_by_hunger, "It confuses for a d8 more with each stage of it", false)
SWITCH(bool, thrown_sickness_is_sure, "It halves hit points despite resistance, and spares their maximum", false)
SWITCH(bool, sickness_spares_the_resistant, "The potion costs a hero who resists poison no hit points", false)
SWITCH(bool, vapour_goes_by_dexterity, "That of a potion smashed on a neighbour reaches you 1 in (Dex + 1) / 2", false)
SWITCH(bool, covered_gear_can_be_dipped, "A suit under a cloak, or a ring under gloves, is in reach of a potion", false)
