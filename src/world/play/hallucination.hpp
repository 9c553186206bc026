// What things are called when the hero cannot trust their senses. Each gives the true word to a sober hero.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

Species imagined_species(const Catalogue& catalogue, Dice& dice);

std::string_view liquid_word(Play& play, std::string_view truth = "water");
std::string_view colour_word(Play& play, std::string_view truth);
std::string creatures_word(Play& play, std::string_view truth);

/// One time in four it is a creature that does not exist, and else this is empty.
std::string_view imagined_figment(Dice& dice);

}  // namespace naiad
