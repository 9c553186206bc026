// What the asker does not know, split into possibilities with exact weights by walking the rules that decide it.
#pragma once

#include "session/odds/enquiry.hpp"

namespace naiad {

/// One for each kind, blessing and enchantment that the first item of the pack may have, if that is unknown. It stays
/// whole, to be sampled, if there are too many. `by_charges` tells those apart too.
std::vector<Possibility> by_unknown_item(const Possibility& whole, bool by_charges);

/// For a scene that begins with a prayer: one for each prayer timeout that the hero may have, as far as that matters.
/// Nothing if there are too many ways.
std::optional<std::vector<Possibility>> by_prayer_timeout(Possibility whole);

/// With the fountain underfoot magic and with it plain, as likely as they are.
std::vector<Possibility> magic_or_plain(const Possibility& whole, const Fraction& magic);

}  // namespace naiad
