// Tools
SWITCH(bool, lamps_have_charges,
       "A charge lights the room; a magic lamp gives no light, and can be charged once", false)
SWITCH(bool, grease_sheds_cursed_things, "Slippery fingers lose rings, gloves and weapon even if cursed", false)
SWITCH(bool, mirror_finds_medusa,
       "A blind hero's own reflection tells the level of Medusa, or else of the Wizard", false)
SWITCH(bool, large_boxes_keep_corpses, "They do not spoil there, as in an ice box", false)
SWITCH(bool, tins_open_at_once, "A blessing or a tin opener never fails to save the time", false)
SWITCH(int, leash_reach, "The squared distance within which a leashed pet keeps", 4)
SWITCH(int, own_flash_adds, "The turns of blindness that your own camera gives beyond d25", 5)
SWITCH(bool, unicorn_horn_restores, "It brings back lost attributes, and a cursed one drains them", true)
SWITCH(bool, burst_bags_scatter, "Only 1 thing in 13 is lost when a bag of holding explodes", false)
SWITCH(bool, crystal_balls_are_clearer, "They hold 3 to 7 charges, fail less if blessed, and find furniture", false)
SWITCH(bool, wet_towel_filters_air, "Worn, it halves the harm of gas and keeps out vapours", false)
SWITCH(bool, cursed_whistle_moves_you, "1 use in 4 takes you to a pet", false)
SWITCH(int, magic_whistle_level, "Below this level a magic whistle is a plain one, except for a Wizard", 1)
