// Finds monsters, items, artifacts and places by a few letters of their names.
#pragma once

#include <variant>
#include "lore/dungeon/gazetteer.hpp"
#include "lore/editions/catalogue.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// Something that has a name to be looked up by.
struct Headword {
    std::string name;  // "wand of wishing"
    std::variant<Species, ItemKind, Artifact, const Locality*> meaning;
};

/// The best first: the very name, then those that begin so, and then those that have all the words. If there is none,
/// what the words would mean in a wish.
std::vector<Headword> headwords_like(std::string_view words, Edition edition);

/// A table of one row, with all the figures that apply. A place has just where it lies.
Table figures_of(const Headword& headword, Edition edition);

/// What each row is about, if the first column lists things of one sort. Else it is empty.
std::vector<Headword> headwords_of_rows(const Table& table, Edition edition);

}  // namespace naiad
