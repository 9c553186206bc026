// Spells
SWITCH(bool, spells_have_casts, "A book is used up, and gives 8 to 10 casts less its level", false)
SWITCH(bool, simple_casting,
       "A spell costs its level in power, and fails only if intelligence and Luck are under 3 x level", false)

// Potions
SWITCH(bool, altars_bless_water, "Water dropped on an altar takes the altar's alignment", false)
SWITCH(bool, blessed_levitation_asks, "It asks for 1 to 300 turns", false)
SWITCH(bool, blessed_invisibility_asks, "It asks whether to last for good", false)
SWITCH(bool, cursed_gain_ability_drains, "It takes a point off an attribute", false)
SWITCH(bool, potions_speak_plainly,
       R"(Cursed restore ability is "mediocre", and fruitless object detection "a pull downward")", false)
SWITCH(bool, djinni_follows_blessing, "A blessed vessel always gives a wish, and a cursed one a foe", false)

// Scrolls
SWITCH(bool, plain_enchanting,
       "Blessed scrolls give a weapon +3 and a blessing, and armor +1 to +3, however enchanted", false)
SWITCH(int, weapon_enchantment_limit, "A weapon above this may evaporate when enchanted", 5)
SWITCH(bool, enchanting_finds_a_weapon, "With bare hands, the scroll works on a weapon in the pack", false)
SWITCH(bool, destroy_armor_goes_by_layers, "It takes the cloak, else the helm, else the suit", false)
SWITCH(bool, fire_costs_maximum, "The scroll takes d6 off maximum hit points, and is no explosion", false)
SWITCH(bool, plain_charging, "An uncursed scroll adds one charge, and only a wand of wishing explodes", false)
SWITCH(bool, scare_monster_fades_when_dropped,
       "It loses a step of blessing when dropped, and crumbles only if cursed", false)
SWITCH(bool, scare_monster_spares_some, "Minotaurs, humans, and blind or peaceful monsters ignore it", false)
SWITCH(bool, writing_needs_knowledge, "Only known scrolls can be written, and cursed paper gives a wrong one", false)
SWITCH(bool, scrolls_speak_plainly,
       "Most identify themselves, taming is silent, and a beginner feels what anyone would", false)
SWITCH(bool, spells_aim_as_listed, "Confusing, charming and curing blindness are aimed, and healing is not", false)
