// Spells
SWITCH(bool, spells_have_casts, "A book is used up, and gives 8 to 10 casts less its level", false)
SWITCH(bool, simple_casting,
       "A spell costs its level in power, and fails only if intelligence and Luck are under 3 x level", false)
SWITCH(bool, spells_aim_as_listed, "Confusing, charming and curing blindness are aimed, and healing is not", false)
SWITCH(bool, spells_can_be_written_down, "Anyone can write the book of a spell that is fresh in mind", false)
SWITCH(int, quarterstaff_aids_casting, "What a wielded one takes off the penalty", 0)
SWITCH(bool, knock_throws_small_monsters, "By d2 squares", false)
SWITCH(bool, forgotten_spells_cost_power, "From 1 up to their usual cost", false)
