// The wear of engravings.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Rubs at the engraving on a square, if there is one. Dust loses this many letters; harder lettering seldom any.
void scuff(Play& play, Point at, int letters);

/// The same by magic, which half the time wears burnt letters as if they were carved. There must be an engraving.
void hammer_engraving(Play& play, Point at, int letters);

/// Something that a stranger might have scrawled.
std::string random_graffiti(Dice& dice);

/// Moves the engraving on a square to some other.
void carry_off_engraving(Play& play, Point at);

}  // namespace naiad
