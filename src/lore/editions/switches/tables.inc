// The tables
SWITCH(Edition, items, "The tables of items, artifacts and monsters, and the plan of the dungeon", Edition::nethack_3_6)
SWITCH(Roster, roles, "Roles with races, twelve with a fixed alignment, or those of 5.0", Roster::with_races)
