// Pets and peaceful monsters
SWITCH(bool, peacefuls_make_way, "Walking into a peaceful monster swaps places with it", false)
SWITCH(bool, pets_weigh_their_wounds, "The level of what a pet dares to attack goes by its health", false)
SWITCH(bool, pets_press_close_on_stairs,
       "A pet that is already beside you stays there while you stand on stairs", false)
SWITCH(bool, pets_shun_shifting_flesh, "Only a starving or nearly wild pet eats what would polymorph it", false)
SWITCH(int, retaming_limit, "Taming a pet again can raise its tameness up to this", 0)
