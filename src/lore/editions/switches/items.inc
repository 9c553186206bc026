// Other items
SWITCH(bool, lamps_have_charges,
       "A charge lights the room; a magic lamp gives no light, and can be charged once", false)
SWITCH(bool, grease_sheds_cursed_things, "Slippery fingers lose rings, gloves and weapon even if cursed", false)
SWITCH(int, magic_missile_dice, "The d6s of a wand of magic missile", 2)
SWITCH(bool, sleep_has_no_end, "Monsters put to sleep by magic stay so until a din wakes them", false)
SWITCH(bool, turning_hits_demons, "Undead turning works on demons too", false)
SWITCH(bool, lossless_polymorph, "Piles lose nothing, and may yield wands of wishing and artifacts", false)
SWITCH(bool, lasting_elbereth,
       "It works anywhere in a text and on any square, and fighting only scuffs it, unless levitating", false)
SWITCH(bool, mirror_finds_medusa,
       "A blind hero's own reflection tells the level of Medusa, or else of the Wizard", false)
SWITCH(bool, sickness_spares_the_resistant, "The potion costs a hero who resists poison no hit points", false)
SWITCH(bool, large_boxes_keep_corpses, "They do not spoil there, as in an ice box", false)
SWITCH(bool, tins_open_at_once, "A blessing or a tin opener never fails to save the time", false)
SWITCH(bool, warning_glows, "It shows the worst danger nearby as a colour, and not on the map", false)
SWITCH(int, leash_reach, "The squared distance within which a leashed pet keeps", 4)
SWITCH(bool, striking_stops_at_first, "It hits the first monster in its way, and goes no further", false)
SWITCH(bool, digging_frees_from_vortex, "Digging gets you out of a whirling engulfer too", false)
SWITCH(int, detection_reach, "How far off secret door detection finds what is in line of sight", 8)
SWITCH(bool, covered_gear_can_be_dipped, "A suit under a cloak, or a ring under gloves, is in reach of a potion", false)
SWITCH(int, own_flash_adds, "The turns of blindness that your own camera gives beyond d25", 5)
