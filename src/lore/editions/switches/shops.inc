// Shops
SWITCH(bool, prices_are_listed, "The discoveries list the prices that you have seen", false)
SWITCH(bool, bill_is_a_menu,
       "You pay from a menu, or by walking into the keeper, and buy a container with its contents", false)
SWITCH(bool, flesh_is_priced_by_kind, "A corpse, tin or egg costs more by its monster's level and gifts", false)
SWITCH(bool, keepers_clear_their_shops, "They break boulders, and sweep away any web", false)
SWITCH(bool, honest_gem_prices, "Shopkeepers price even unidentified gems at their worth", false)
SWITCH(bool, prices_round_down, "Each share that is put on a price, or taken off it, is rounded down", false)
SWITCH(bool, shopkeeper_grabs_everything, "Whoever falls out of a shop loses all, debt or no debt", false)
