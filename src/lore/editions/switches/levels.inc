// New levels
SWITCH(Chance, supply_chest,
       "A main level above the Oracle has a box of supplies, or at the Mines' stairs a meal", 0, 1)
SWITCH(Chance, themed_room, "A room of the main dungeon has a theme, an odd shape or a structure in it", 0, 1)
SWITCH(int, secret_ways_depth, "The first depth at which a door or a corridor between rooms may be secret", 1)
SWITCH(int, armor_share, "The weight of armor among random items, of about 100", 10)
SWITCH(int, gem_share, "The same for gems", 8)
SWITCH(bool, has_graves, "Rooms, morgues and bones may have a grave", true)
SWITCH(bool, has_later_rooms, "There are leprechaun halls, antholes and cockatrice nests", true)

// Gehennom and the Quest
SWITCH(bool, demon_lords_bar_teleports,
       "In Gehennom a demon lord or prince keeps all others from teleporting, and no lair does", false)
SWITCH(int, leader_death_anger, "The divine anger for killing your quest leader", 0)
SWITCH(int, leader_death_luck, "The Luck that it costs", 0)
SWITCH(int, leader_death_baseline, "How much lower Luck comes to rest from then on", 0)
SWITCH(bool, hell_burns, "Whoever is below the Castle without fire resistance dies", false)

// The end game
SWITCH(bool, force_wears_out, "The force that pulls the Amulet back grows rarer each time that it strikes", false)
SWITCH(int, home_elemental_dice, "What an elemental's damage dice are multiplied by on its own plane", 1)
SWITCH(int, death_rises_from, "The first turn on which Death may rise again; for the other Riders it is 12", 12)
SWITCH(int, riders_rise_by, "The turn by which a Rider is sure to have risen; 0 for none", 0)
SWITCH(Chance, step_steers_bubble, "A step on the Plane of Water turns your bubble that way", 0, 1)
SWITCH(bool, angel_respects_petless, "The guardian angel of a hero who never had a pet is only peaceful", false)
