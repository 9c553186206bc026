// The tables
SWITCH(Edition, items, "The tables of items, artifacts and monsters, and the plan of the dungeon", Edition::nethack_3_6)
SWITCH(Roster, roles, "Roles with races, or twelve with a fixed alignment", Roster::with_races)
