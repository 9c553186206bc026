// Reads what comes before an item's name: "two blessed very rusty +2".
#pragma once

#include "lore/words/item_request.hpp"
#include "lore/words/typed_words.hpp"

namespace naiad {

struct Adjectives {
    ItemRequest request;
    bool pair = false;
    std::size_t length = 0;  // in words
};

NAIAD_ENUM(Spelling, std::uint8_t, exact, one_slip)

/// The ways to read the first words as adjectives, the shortest first. Only the name can tell which is
/// right, since "two" also begins "two-handed sword".
std::vector<Adjectives> read_adjectives(WordSpan words, Spelling spelling);

}  // namespace naiad
