// Combat
SWITCH(bool, luck_counts_a_third, "In melee Luck adds a third of itself to the roll, rounded up", false)
SWITCH(bool, strength_goes_by_grip,
       "Its bonus is 3/2 with both hands on a weapon, and 3/4 for each of two blows", false)
SWITCH(bool, resistance_shields_pack, "One that comes from gear saves each stack 99 times in 100", false)
SWITCH(bool, elements_reach_few_stacks, "Fire, cold and shock reach one stack for each 5 points of damage", false)
SWITCH(bool, shock_charges_rings, "Gloves not of metal shield rings, and shock mostly charges one that can be", false)
SWITCH(Chance, knockback, "A blunt blow throws back a victim who is two sizes smaller", 0, 1)
SWITCH(bool, conflict_goes_by_charisma, "It works if d20 is at most Cha + level, less the monster's level", false)
SWITCH(bool, skilled_fists_strike_twice, "Without a shield, from 1 time in 5 at Skilled to 4 at Grand Master", false)
SWITCH(bool, backstab_reaches_the_helpless, "Sleepers too, but only what is in view and has a back", false)
SWITCH(bool, missiles_can_be_caught, "1 in (100 - Dex), and 1 in (80 - Dex) by a Monk or a Rogue", false)
SWITCH(bool, skill_counts_in_grazes, "It adds to the damage even if the weapon deals only 1", false)
SWITCH(bool, conflict_is_sure, "No monster resists it, or attacks you while another is beside it", false)
