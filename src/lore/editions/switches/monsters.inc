// Monsters and shops
SWITCH(Chance, minotaur_has_wand, "A minotaur carries a wand of digging", 1, 3)
SWITCH(bool, any_unknown_gem_pleases_unicorns,
       "An unidentified gem, even glass, gives any unicorn cause for +1 Luck", false)
SWITCH(int, turns_until_pet_is_wild, "A pet left this long turns hostile; 0 lets its tameness fade instead", 0)
SWITCH(bool, passing_a_pet_touches_it, "A tame cockatrice stones a hero with bare, empty hands", false)
SWITCH(bool, genocide_spares_shapes, "A monster can still change into a kind that is wiped out", false)
SWITCH(bool, reversed_genocide_brings_gear, "The monsters that a cursed scroll sends carry their usual things", false)
SWITCH(bool, honest_gem_prices, "Shopkeepers price even unidentified gems at their worth", false)
SWITCH(bool, prices_round_down, "Each share that is put on a price, or taken off it, is rounded down", false)
SWITCH(bool, shopkeeper_grabs_everything, "Whoever falls out of a shop loses all, debt or no debt", false)
