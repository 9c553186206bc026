#include "session/spoilers/search.hpp"

#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "lore/words/item_request.hpp"
#include "lore/words/seen.hpp"
#include "lore/words/species_words.hpp"
#include "session/spoilers/figures.hpp"

namespace naiad {
namespace {

struct IndexEntry {
    Headword headword;
    std::string_view in_tables;  // "wishing"
    std::string_view sort;       // "wand"
    std::string folded_name;
    std::string folded_look;  // if it is the same in every game
};

bool has_shuffled_look(const ItemInfo& row) { return shuffled_range_of(row.id) != nullptr && row.joins_shuffle(); }

std::vector<IndexEntry> make_index(Edition edition) {
    const Catalogue& catalogue = catalogues[edition];
    std::vector<IndexEntry> index;
    const auto add = [&](const Headword& headword, std::string_view in_tables, std::string_view sort) {
        index.push_back({headword, in_tables, sort, folded(headword.name), {}});
    };
    for (const SpeciesInfo& row : catalogue.species) {
        if (row.exists()) add({std::string(row.name), row.id}, row.name, "monster");
    }
    for (const ItemInfo& row : catalogue.items) {
        if (!row.exists()) continue;
        add({full_name(row.id, edition), row.id}, row.name, name_of(row.item_class));
        if (!has_shuffled_look(row) && !row.appearance.empty())
            index.back().folded_look =
                folded(kind_name({.kind = row.id, .edition = edition, .details = {SeenDetail::looked_at}}));
    }
    for (const ArtifactInfo& row : catalogue.artifacts.values) {
        if (row.id != Artifact::none && !row.traits.has(ArtifactTrait::absent))
            add({std::string(row.name), row.id}, row.name, "artifact");
    }
    for (const Locality& place : catalogue.places) add({std::string(place.name), &place}, place.name, "place");
    return index;
}

const std::vector<IndexEntry>& index_for(Edition edition) {
    static const auto indexes = [] {
        EnumArray<Edition, std::vector<IndexEntry>> all;
        for (const Edition each : all_of<Edition>) all[each] = make_index(each);
        return all;
    }();
    return indexes[edition];
}

enum class Closeness : std::uint8_t { same, beginning, all_words, within, none };

bool has_word_beginning(const std::string& name, const std::string& word) {
    return name.starts_with(word) || name.find(" " + word) != std::string::npos;
}

Closeness closeness_of(const IndexEntry& entry, const std::string& typed, std::span<const std::string> words) {
    if (entry.folded_name == typed) return Closeness::same;
    if (entry.folded_name.starts_with(typed)) return Closeness::beginning;
    const auto has_all = [&](const std::string& name) {
        return std::ranges::all_of(words, [&](const std::string& word) { return has_word_beginning(name, word); });
    };
    if (has_all(entry.folded_name) || has_all(entry.folded_look)) return Closeness::all_words;
    return entry.folded_name.find(typed) != std::string::npos ? Closeness::within : Closeness::none;
}

/// As a wish or a genocide would take them: "gdsm", "dwarves".
std::vector<Headword> headwords_meant_by(std::string_view words, Edition edition) {
    const Catalogue& catalogue = catalogues[edition];
    if (const std::optional<Species> species = catalogue.species_for(species_meant(words)))
        return {{std::string(info(edition, *species).name), *species}};
    const ItemReading read = read_item_request(words, nullptr, edition);
    if (read.reading != Reading::understood) return {};
    if (const Artifact artifact = read.request.artifact;
        artifact != Artifact::none && !catalogue.artifacts[artifact].traits.has(ArtifactTrait::absent))
        return {{std::string(catalogue.artifacts[artifact].name), artifact}};
    std::vector<Headword> found;
    for (const ItemKind kind : read.request.kinds) {
        if (catalogue.has(kind)) found.push_back({full_name(kind, edition), kind});
    }
    return found;
}

Table figures_of_item(ItemKind kind, const Catalogue& catalogue) {
    Table table = item_figures(catalogue.between(kind, kind));
    if (!has_shuffled_look(catalogue.items[kind])) return table;
    table = without_columns(table, {"appearance", "colour", "material"});
    table.notes = {"Its appearance, colour and material are drawn anew in each game."};
    return table;
}

Table figures_of_monster(const SpeciesInfo& species) {
    Table table = monster_figures(std::vector{species});
    const auto goes_by_level = [](const Attack& attack) { return attack.damage.count == 0 && attack.damage.sides > 0; };
    if (std::ranges::any_of(species.attacks, goes_by_level))
        table.notes = {"Dice that begin with 0d are rolled once more than its level."};
    return table;
}

Table all_figures_of(const Headword& headword, Edition edition) {
    const Catalogue& catalogue = catalogues[edition];
    if (const auto* species = std::get_if<Species>(&headword.meaning))
        return figures_of_monster(info(edition, *species));
    if (const auto* kind = std::get_if<ItemKind>(&headword.meaning)) return figures_of_item(*kind, catalogue);
    if (const auto* artifact = std::get_if<Artifact>(&headword.meaning))
        return artifact_figures({&catalogue.artifacts[*artifact], 1});
    return {.columns = {"where"}, .rows = {{std::string(std::get<const Locality*>(headword.meaning)->where)}}};
}

/// Empty unless every row is one of that sort. Of two with one name, such as a were-creature's forms, each comes once.
std::vector<Headword> rows_as(std::string_view sort, const Table& table, std::span<const IndexEntry> index) {
    std::vector<const IndexEntry*> left;
    for (const IndexEntry& entry : index) {
        if (entry.sort == sort) left.push_back(&entry);
    }
    std::vector<Headword> headwords;
    for (const std::vector<Field>& row : table.rows) {
        const auto* name = std::get_if<std::string>(&row.front());
        const auto found = std::ranges::find_if(left, [&](const IndexEntry* entry) {
            return name != nullptr && (entry->in_tables == *name || entry->headword.name == *name);
        });
        if (found == left.end()) return {};
        headwords.push_back((*found)->headword);
        left.erase(found);
    }
    return headwords;
}

}  // namespace

std::vector<Headword> headwords_like(std::string_view words, Edition edition) {
    const std::string typed = folded(printable(words, longest_item_description));
    if (typed.empty()) return {};
    const std::vector<std::string> each = split(typed, " ");
    std::vector<std::pair<Closeness, const IndexEntry*>> ranked;
    for (const IndexEntry& entry : index_for(edition)) {
        if (const Closeness closeness = closeness_of(entry, typed, each); closeness != Closeness::none)
            ranked.emplace_back(closeness, &entry);
    }
    if (ranked.empty()) return headwords_meant_by(typed, edition);
    std::ranges::stable_sort(ranked, {}, [](const auto& match) { return match.first; });
    std::vector<Headword> found;
    found.reserve(ranked.size());
    for (const auto& [closeness, entry] : ranked) found.push_back(entry->headword);
    return found;
}

Table figures_of(const Headword& headword, Edition edition) {
    Table table = without_columns(all_figures_of(headword, edition), {"name"});
    table.title = capitalised(headword.name);
    return table;
}

std::vector<Headword> headwords_of_rows(const Table& table, Edition edition) {
    if (table.columns.empty()) return {};
    std::string_view tried;
    for (const IndexEntry& entry : index_for(edition)) {
        if (std::exchange(tried, entry.sort) == entry.sort) continue;
        if (std::vector<Headword> found = rows_as(entry.sort, table, index_for(edition)); !found.empty()) return found;
    }
    return {};
}

}  // namespace naiad
