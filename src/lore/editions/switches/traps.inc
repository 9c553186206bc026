// Traps
SWITCH(bool, fliers_pass_floor_traps, "Whoever flies or levitates sets off no trap that works by a tread", false)
SWITCH(int, fall_damage_die, "Sides of the die of damage for each level that you fall", 0)
SWITCH(bool, holes_keep_their_depth, "A hole or a trap door always leads to the same level", false)
SWITCH(bool, anti_magic_saps_maximum, "The field drains 2d6 power, some of it for good, magic resistance or not", false)
SWITCH(bool, magic_trap_toggles_invisibility,
       "One of its effects in 20 makes you invisible for good, or visible again", false)
SWITCH(int, portal_stun_turns, "A magic portal stuns you this long", 0)
SWITCH(int, teleporter_confusion_turns, "A level teleporter confuses you this long, unless you have control", 0)
SWITCH(bool, teleporter_obeys_will,
       "A level teleporter that you set off on purpose works despite magic resistance", false)
SWITCH(int, trap_explosion_damage, "Cancelled or dug into, a magical trap explodes for this and 3d6; 0 never", 0)
SWITCH(bool, boulder_traps_stay,
       "An empty rolling boulder trap stays, and sets rolling a boulder that is pushed onto it", false)
SWITCH(int, web_untrap_tries, "One try in this many takes a web down", 30)
SWITCH(bool, blades_cut_webs, "A wielded blade takes a web down one try in 3, and can cut one with a blow", false)
SWITCH(int, disarming_experience, "For taking the trap off a door or a box", 0)
SWITCH(bool, rangers_master_bear_traps, "An unimpaired Ranger never fails to disarm one", false)
SWITCH(int, statue_trap_hardening,
       "Added to the least difficulty of a statue trap's monster, and twice to the greatest", 0)
SWITCH(int, figurine_hardening, "The same for a figurine's", 0)
SWITCH(bool, slips_slide, "A slip on ice carries you a square on, 1 in (10 + dexterity)", false)
SWITCH(bool, has_later_traps, "Levels are made with holes, fire traps and rolling boulders", true)
