// Finds the items that a name stands for, however it is shortened, turned round or mistyped.
#pragma once

#include "lore/words/item_request.hpp"
#include "lore/words/typed_words.hpp"

namespace naiad {

struct Meaning {
    std::vector<ItemKind> kinds;
    Artifact artifact = Artifact::none;
    bool is_shuffled_look = false;  // `kinds` then holds the row whose appearance was named
    std::optional<Beatitude> beatitude;
    std::optional<Species> species;
    bool spinach = false;

    bool operator==(const Meaning&) const = default;
};

/// From the strictest to the most forgiving. A `loose` name may lack words, cut them short or have them in any order.
NAIAD_ENUM(Match, std::uint8_t, whole, loose, whole_with_slip, loose_with_slip)

/// All that the stems could mean. More than one meaning makes the name ambiguous.
std::vector<Meaning> meanings_of(WordSpan stems, Match match);

/// Up to three names that are like the stems, the likeliest first.
std::vector<std::string> names_like(WordSpan stems);

/// A kind that this edition has and 3.6 lacks, by its whole name.
std::optional<ItemKind> kind_peculiar_to(Edition edition, WordSpan stems);

}  // namespace naiad
