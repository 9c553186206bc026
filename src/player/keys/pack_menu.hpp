// The hero's pack as menus and as lists of letters.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "player/keys/intent.hpp"

namespace naiad {

using PackFilter = std::function<bool(const PackEntry&)>;

bool is_unpaid(const PackEntry& entry);

/// With the notebook's note, if there is one.
std::string noted_text(const PackEntry& entry);

/// A `pick_one` question with the entries that pass the filter, perhaps under their class headings.
Question pack_menu(const View& view, const PackFilter& filter, bool with_headings = true);

/// Null if the pack has no such letter.
const PackEntry* entry_lettered(const View& view, char letter);

/// The letters as an item prompt shows them: "$a-jmnq", "- ab".
std::string compact_letters(std::string_view letters);

/// What one of the commands that show equipment lists, and what it says if there is nothing.
struct PackSelection {
    PackFilter filter;
    std::string_view if_empty;
};

/// For `show_weapons` to `show_gold`; any other action selects the whole pack.
PackSelection selection_for(Action action);

/// For `I`: the items of a class by its symbol, or by B, U, C or X those blessed, uncursed, cursed or unknown.
PackSelection selection_for(char symbol, bool gold_is_unknown);

/// The symbols for which `I` finds something.
std::string symbols_in_pack(const View& view, bool gold_is_unknown);

}  // namespace naiad
