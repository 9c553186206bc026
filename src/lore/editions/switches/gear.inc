// Armor, weapons and jewellery
SWITCH(bool, iron_footwear_foils_traps,
       "It takes the harm of bear traps, spikes, mines, polymorph and anti-magic", false)
SWITCH(bool, cloaks_fall_off, "A large form sheds its cloak, and one of human build can wear a wrapping", false)
SWITCH(bool, hard_armor_wears, "Crystal cracks by degrees, and dragon hide rots", false)
SWITCH(bool, new_gear_varies, "Some weapons and armor are found proofed, eroded or greased", false)
SWITCH(bool, aggravation_doubles_difficulty, "Monsters and levels are made as for twice the depth, up to 50", false)
SWITCH(int, power_die_from_breathing, "The sides that the amulet adds to the roll for regaining power", 0)
SWITCH(int, healing_from_restful_sleep, "The hit points that the amulet adds in each turn of sleep", 0)
SWITCH(bool, hunger_prevents_choking, "The ring turns it into vomiting", false)
SWITCH(bool, stealth_leaves_no_track, "Nothing can follow the trail of one who wears the ring", false)
SWITCH(bool, rust_lowers_enchantment, "Rust and acid take a point of enchantment, and nothing rots or chars", false)
