// What is kept of a game, and how the options begin
SWITCH(bool, more_conducts, "Going without a pet, and never cheating in Sokoban, are conducts", false)
SWITCH(bool, keeps_chronicle, "The main events are listed by turn, and the achievements at the end", false)
SWITCH(bool, helpful_defaults, "The options that guard and assist begin on, and autopickup off", false)
