// Reads the description of an item, as a player wishes for it or a scene lists it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lore/items/artifact.hpp"
#include "lore/items/item_info.hpp"
#include "lore/monsters/species.hpp"

namespace naiad {

// `proof` is rustproof, fireproof, erodeproof and the like. `spinach` and `empty` describe a tin.
NAIAD_ENUM(Asked, std::uint8_t, proof, greased, diluted, poisoned, lit, locked, unlocked, broken, trapped, spinach,
           empty, partly_eaten, wet)

/// What was asked for. Whatever is unset was not said; no limit of the game has been applied.
struct ItemRequest {
    /// One kind, or several to draw from when only a class or a shared appearance was named ("a ring", "gray stone").
    std::vector<ItemKind> kinds;
    Artifact artifact = Artifact::none;
    std::optional<int> count;
    std::optional<Beatitude> beatitude;
    std::optional<int> enchantment;
    std::optional<int> charges;
    int recharges = 0;
    int erosion = 0;    // rusty or burnt, 0 to 3
    int corrosion = 0;  // corroded or rotted, 0 to 3
    EnumSet<Asked> asked;
    std::optional<Species> species;
    std::string name;  // from "named ...", unless that made an artifact
};

NAIAD_ENUM(Reading, std::uint8_t, understood, nothing_wanted, not_understood)

struct ItemReading {
    Reading reading = Reading::not_understood;
    ItemRequest request;
    std::vector<std::string> suggestions;  // up to three item names, when not understood
    std::string mended_name;               // the name that was meant, if it took a slip of a letter to understand
};

/// For each kind, the row whose appearance it has in this game.
using Appearances = EnumArray<ItemKind, ItemKind>;

inline constexpr std::size_t longest_item_description = 256;

/// With `appearances`, "agate ring" is the ring that looks so in this game. Without, shuffled looks mean nothing.
ItemReading read_item_request(std::string_view text, const Appearances* appearances = nullptr,
                              Edition edition = Edition::nethack_3_6);

}  // namespace naiad
