// The hero
SWITCH(bool, hard_carrying_limit, "No burden, but a limit of 5 x (strength + level), at most 120", false)
SWITCH(Chance, fast_move, "A fast hero gets an extra move in a turn", 1, 3)
SWITCH(Chance, very_fast_move, "A very fast hero does", 2, 3)
SWITCH(int, jump_reach, "The squared distance that jumping boots reach", 9)
SWITCH(bool, moon_shifts_luck, "The moon moves the range of Luck by one, and Friday the 13th is nothing", false)
SWITCH(bool, human_flesh_ruins_luck, "Eating or offering any human takes Luck to its minimum", false)
SWITCH(int, intrinsic_rarity, "A corpse gives its resistance with a chance of its level in this", 15)
SWITCH(bool, regeneration_grows, "From level 10 it heals d(Con - 12) a turn, and at most your level less 9", false)
