// Wands
SWITCH(int, magic_missile_dice, "The d6s of a wand of magic missile", 2)
SWITCH(bool, sleep_has_no_end, "Monsters put to sleep by magic stay so until a din wakes them", false)
SWITCH(bool, turning_hits_demons, "Undead turning works on demons too", false)
SWITCH(bool, lossless_polymorph, "Piles lose nothing, and may yield wands of wishing and artifacts", false)
SWITCH(bool, striking_stops_at_first, "It hits the first monster in its way, and goes no further", false)
SWITCH(bool, digging_frees_from_vortex, "Digging gets you out of a whirling engulfer too", false)
SWITCH(int, detection_reach, "How far off secret door detection finds what is in line of sight", 8)
SWITCH(bool, probing_maps_its_path, "With its traps and secret doors", false)
