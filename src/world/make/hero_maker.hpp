#pragma once

#include "protocol/character.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// A game with its dice seeded and its appearances shuffled, and a hero of level 1 who has nothing and is not on
/// the map. Every choice of the character must be made; any mix will do.
Game make_bare_game(std::uint64_t seed, const Ruleset& rules, const Character& character);

/// Gives the hero the attributes, hit points, power, items, skills and spells of a new game.
void give_starting_kit(Play& play);

/// Puts the starting pet beside the hero, if there is room.
void give_starting_pet(Play& play, const PetChoice& choice = {});

/// Works out the hero's innate abilities. To be called whenever the hero's level changes.
void refresh_abilities(Game& game);

int roll_gain(Dice& dice, Gain gain);

}  // namespace naiad
