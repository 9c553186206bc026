// Scrolls
SWITCH(bool, plain_enchanting,
       "Blessed scrolls give a weapon +3 and a blessing, and armor +1 to +3, however enchanted", false)
SWITCH(int, weapon_enchantment_limit, "A weapon above this may evaporate when enchanted", 5)
SWITCH(bool, enchanting_finds_a_weapon, "With bare hands, the scroll works on a weapon in the pack", false)
SWITCH(bool, plain_armor_enchants_faster, "A scroll adds more to armor that is low, mundane or elven", false)
SWITCH(bool, destroy_armor_goes_by_layers, "It takes the cloak, else the helm, else the suit", false)
SWITCH(bool, destroy_armor_erodes, "The scroll and the spell do d4 steps of erosion", false)
SWITCH(bool, fire_costs_maximum, "The scroll takes d6 off maximum hit points, and is no explosion", false)
SWITCH(bool, plain_charging, "An uncursed scroll adds one charge, and only a wand of wishing explodes", false)
SWITCH(bool, scare_monster_fades_when_dropped,
       "It loses a step of blessing when dropped, and crumbles only if cursed", false)
SWITCH(bool, scare_monster_spares_some, "Minotaurs, humans, and blind or peaceful monsters ignore it", false)
SWITCH(bool, scare_monster_spares_people, "Humans, elves and unique monsters ignore the scroll", false)
SWITCH(bool, writing_needs_knowledge, "Only known scrolls can be written, and cursed paper gives a wrong one", false)
SWITCH(bool, scrolls_speak_plainly,
       "Most identify themselves, taming is silent, and a beginner feels what anyone would", false)
SWITCH(bool, blessed_teleportation_is_aimed, "The reader chooses the square", false)
SWITCH(int, extra_confusing_touches, "What a scroll of confuse monster adds to the usual", 0)
SWITCH(bool, confused_light_brings_pets, "3 or 4 tame, cancelled lights, and 2 more if blessed", false)
SWITCH(bool, amnesia_takes_skills, "It undoes training, and spares maps and discoveries", false)
SWITCH(bool, genocide_spares_shapes, "A monster can still change into a kind that is wiped out", false)
SWITCH(bool, reversed_genocide_brings_gear, "The monsters that a cursed scroll sends carry their usual things", false)

// Engravings
SWITCH(bool, lasting_elbereth,
       "It works anywhere in a text and on any square, and fighting only scuffs it, unless levitating", false)
SWITCH(bool, elbereth_holds_everywhere, "It works below the Castle and in the end game too", false)
