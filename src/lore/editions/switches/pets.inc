// Pets and peaceful monsters
SWITCH(bool, peacefuls_make_way, "Walking into a peaceful monster swaps places with it", false)
SWITCH(bool, pets_weigh_their_wounds, "The level of what a pet dares to attack goes by its health", false)
SWITCH(bool, pets_press_close_on_stairs,
       "A pet that is already beside you stays there while you stand on stairs", false)
SWITCH(bool, pets_shun_shifting_flesh, "Only a starving or nearly wild pet eats what would polymorph it", false)
SWITCH(int, retaming_limit, "Taming a pet again can raise its tameness up to this", 0)
SWITCH(int, turns_until_pet_is_wild, "A pet left this long turns hostile; 0 lets its tameness fade instead", 0)
SWITCH(bool, passing_a_pet_touches_it, "A tame cockatrice stones a hero with bare, empty hands", false)
SWITCH(bool, pets_never_tread_on_curses, "Only food that they want draws them onto a cursed thing", false)
SWITCH(bool, unfed_pets_go_wild, "A pet that cannot eat turns hostile when another would starve", false)
SWITCH(bool, any_food_tames, "Dogs and cats take any thrown food that you could eat", false)
SWITCH(bool, has_riding, "A saddled pet can be ridden", true)
SWITCH(bool, riding_is_noisy, "A rider on the ground has no stealth", false)
