// An item as the hero knows it: its line in a list, and the same as fields, so that nothing need read the line.
#pragma once

#include <optional>
#include <string>

#include "lore/items/item_info.hpp"
#include "lore/monsters/species_id.hpp"

namespace naiad {

struct PackEntry {
    char letter = 0;  // if it is in the pack
    ItemClass item_class = ItemClass::other;
    std::string text;                    // "a +1 long sword (weapon in hand)"
    std::optional<Beatitude> beatitude;  // if known
    Slot slot = Slot::none;
    int count = 1;
    std::optional<ItemKind> kind;    // if it is identified
    std::optional<ItemKind> look;    // if it is not, but has been seen; as in a `Clue`
    std::optional<Species> species;  // of a corpse or the like, if known
    std::string noun;                // "long sword", to sort by
    bool named = false;              // by the player, or as an artifact
    bool diluted = false;
    int price = 0;                // of all of them, if they are a shop's
    std::optional<bool> shunned;  // by a pet, if one has been seen to meet it
    std::string note;             // empty, for a notebook to fill
};

}  // namespace naiad
