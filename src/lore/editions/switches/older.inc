// What the game of 1990 lacked
SWITCH(bool, has_skills, "Skill with weapons and spells grows, and some roles can fight with two weapons", true)
SWITCH(bool, has_exercise, "What you do raises and lowers your attributes", true)
SWITCH(bool, has_riding, "A saddled pet can be ridden", true)
SWITCH(bool, has_invoking, "Artifacts can be invoked", true)
SWITCH(bool, can_crawl_out, "One who falls into water may reach the bank, and need not teleport or drown", true)

// What it did otherwise
SWITCH(bool, hell_burns, "Whoever is below the Castle without fire resistance dies", false)
SWITCH(bool, rust_lowers_enchantment, "Rust and acid take a point of enchantment, and nothing rots or chars", false)
SWITCH(bool, elbereth_holds_everywhere, "It works below the Castle and in the end game too", false)
SWITCH(int, magic_whistle_level, "Below this level a magic whistle is a plain one, except for a Wizard", 1)
SWITCH(bool, excalibur_is_for_anyone, "A hero of any alignment gets the sword, and nobody the mist", false)
SWITCH(bool, dips_ignore_looting, "A dip finds gems and coins however often the fountain has given them", false)
SWITCH(bool, fountain_gives_any_stone, "Its gem may be a gray stone or a rock", false)
SWITCH(int, coins_count_from_depth,
       "A fountain holds 5 + d(2 x its height above this depth) coins; 0 goes by its branch instead", 0)
SWITCH(int, fewest_snakes, "A fountain's snakes number from this to 6", 2)
SWITCH(bool, gush_fills_room, "A gush makes d10 pools anywhere in the room, and none in a room with stairs", false)
SWITCH(bool, digging_removes_plumbing, "A hole simply takes the place of a fountain or a sink", false)
SWITCH(bool, sink_lurkers_return, "The pudding and the dishwasher come any number of times", false)
SWITCH(bool, sink_fall_is_gentler, "It does 20 - Con + 0 to 9, and each weapon there 0 to 2", false)
