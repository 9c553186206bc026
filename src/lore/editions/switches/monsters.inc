// How monsters fight, flee and come to be
SWITCH(int, death_touch_damage, "The touch of death deals this and 8d6, and half of it for good; 0 kills", 0)
SWITCH(bool, monsters_learn,
       "They give up what they have seen you resist, and shun traps that they have seen sprung", false)
SWITCH(int, shooters_keep_away, "Within this many squares, a monster that can attack from afar backs off", 0)
SWITCH(bool, first_zap_misses,
       "A monster's first shot from a wand misses, unless it comes from the Castle, the Quest or beyond", false)
SWITCH(bool, digestion_goes_by_level,
       "The higher the level of what has swallowed you, the sooner you are digested", false)
SWITCH(bool, cornered_monsters_fight, "A scared monster that has nowhere to go attacks", false)
SWITCH(Chance, demon_calls_help, "An attacking demon gates in another, outside Gehennom", 1, 13)
SWITCH(Chance, demon_calls_help_in_gehennom, "The same in Gehennom", 1, 13)
SWITCH(Chance, covetous_prefers_other_stairs, "A covetous monster is one that heals at the stairs that lead on", 0, 1)
SWITCH(Chance, class_keeps_its_realm,
       "A monster drawn from a class is one that belongs on this side of Gehennom's gate; a lich "
       "always is, unless this is 0", 0, 1)
SWITCH(bool, gas_blocks_sight, "Nobody sees through a cloud of gas or vapour", false)
SWITCH(bool, monsters_gain_from_corpses, "What a monster eats can give it resistances", false)
SWITCH(int, helm_calls_erinys,
       "A helm of opposite alignment calls one with this chance in 50, plus the alignment ever lost; 0 never", 0)
SWITCH(bool, monsters_use_more_items,
       "They use containers, cameras, aklyses, and wands of teleportation and undead turning on you", false)
SWITCH(Chance, giant_has_great_weapon, "A giant carries a two-handed sword or a battle-axe", 0, 1)
SWITCH(bool, slowness_hits_the_quick, "A slowed monster of speed 12 or more keeps only 4 and a third of it", false)
SWITCH(int, shapeshifter_pause, "A shapeshifter keeps a new shape this many turns, and up to 9 more; 0 for no pause", 0)
SWITCH(bool, lizard_wards_off_new_moon, "A carried lizard keeps a cockatrice's hiss from being sure at new moon", true)
SWITCH(Chance, minotaur_has_wand, "A minotaur carries a wand of digging", 1, 3)
SWITCH(bool, any_unknown_gem_pleases_unicorns,
       "An unidentified gem, even glass, gives any unicorn cause for +1 Luck", false)
SWITCH(bool, aggravation_wakes_all, "It wakes every sleeper on the level, nymphs too", false)
SWITCH(bool, speed_doubles, "A hasted monster moves twice as often, and a slowed one half as often", false)
