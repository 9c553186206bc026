#include "lore/words/item_lexicon.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/monsters/sexed_names.hpp"
#include "lore/words/english.hpp"
#include "lore/words/item_aliases.hpp"

namespace naiad {
namespace {

/// The name of a kind or an artifact.
struct Name {
    std::string text;
    Words words;           // stems, with one word for each set of synonyms
    std::string initials;  // of the words after the first: "mr" for the cloak of magic resistance
    Meaning meaning;
};

template <class Value>
using ByKey = std::map<std::string, Value, std::less<>>;

struct Lexicon {
    std::vector<Name> names;
    ByKey<Meaning> wholes;  // names, plurals, aliases, groups and appearances
};

Words without_synonyms(WordSpan stems) {
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"gauntlet", "glove"}, {"helmet", "helm"},    {"shifter", "changer"}, {"id", "identify"},
        {"vs", "versus"},      {"against", "versus"}, {"tp", "teleport"},     {"teleportation", "teleport"},
    };
    Words words(stems.begin(), stems.end());
    for (std::string& word : words) {
        for (const auto& [synonym, usual] : synonyms) {
            if (word == synonym) word = usual;
        }
    }
    return words;
}

/// The first meaning given to a key keeps it. Only plurals like "knives" need an entry: stemming covers the rest.
void add_whole(Lexicon& lexicon, std::string_view text, const Meaning& meaning) {
    lexicon.wholes.try_emplace(key_of_name(text), meaning);
    const std::string plural = plural_of(text);
    const auto difference = std::ranges::mismatch(text, plural);
    if (plural.size() != text.size() + 1 || *difference.in2 != 's') {
        lexicon.wholes.try_emplace(key_of_name(plural), meaning);
    }
}

void add_name(Lexicon& lexicon, std::string_view text, const Meaning& meaning) {
    Name name{.text = std::string(text), .words = without_synonyms(stems_of(split_words(text))), .meaning = meaning};
    for (const std::string& word : WordSpan(name.words).subspan(1)) name.initials += word[0];
    lexicon.names.push_back(std::move(name));
    add_whole(lexicon, text, meaning);
}

void add_names(Lexicon& lexicon) {
    for (const ItemInfo& row : item_table) {
        if (row.exists()) add_name(lexicon, full_name(row.id), {.kinds = {row.id}});
    }
    for (const ArtifactInfo& artifact : artifact_table) {
        if (artifact.id == Artifact::none) continue;
        add_name(lexicon, artifact.name, {.kinds = {artifact.kind}, .artifact = artifact.id});
    }
    const ItemKind water = ItemKind::potion_of_water;
    add_name(lexicon, "potion of holy water", {.kinds = {water}, .beatitude = Beatitude::blessed});
    add_name(lexicon, "potion of unholy water", {.kinds = {water}, .beatitude = Beatitude::cursed});
    add_name(lexicon, "tin of spinach", {.kinds = {ItemKind::tin}, .spinach = true});
    for (const ItemAlias& alias : item_aliases()) {
        add_whole(lexicon, alias.alias, lexicon.wholes.at(key_of_name(alias.name)));
    }
}

void add_groups(Lexicon& lexicon) {
    for (const ItemGroup& group : item_groups()) {
        Meaning meaning;
        for (const ItemInfo& row : item_table) {
            if (group.holds(row) && row.exists() && !row.is(ItemTrait::unique)) {
                meaning.kinds.push_back(row.id);
            }
        }
        add_whole(lexicon, group.name, meaning);
    }
}

bool is_shuffled(ItemKind kind) {
    return std::ranges::any_of(shuffled_ranges,
                               [&](const KindRange& range) { return is_between(kind, range.first, range.last); });
}

void add_appearances(Lexicon& lexicon) {
    ByKey<Meaning> looks;
    for (const ItemInfo& row : item_table) {
        if (row.appearance.empty() || row.is(ItemTrait::absent)) continue;
        Meaning& meaning = looks[appearance_name(row.id)];
        meaning.kinds.push_back(row.id);
        meaning.is_shuffled_look = is_shuffled(row.id);
    }
    for (const auto& [look, meaning] : looks) add_whole(lexicon, look, meaning);
}

const Lexicon& lexicon() {
    static const Lexicon built = [] {
        Lexicon result;
        add_names(result);
        add_groups(result);
        add_appearances(result);
        return result;
    }();
    return built;
}

const ByKey<Species>& species_by_key() {
    static const ByKey<Species> built = [] {
        ByKey<Species> result;
        // A were-creature's human form is the later of its two rows, and takes the name.
        for (const SpeciesInfo& species : species_table) result[key_of_name(species.name)] = species.id;
        for (const SexedNames& names : sexed_names) {
            for (const std::string_view name : {names.either, names.male, names.female})
                result.emplace(key_of_name(name), names.id);
        }
        return result;
    }();
    return built;
}

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
    if (std::ranges::find(values, value) == values.end()) values.push_back(value);
}

template <class Value>
std::vector<Value> look_up(const ByKey<Value>& table, std::string_view key, bool with_slip) {
    std::vector<Value> found;
    if (const auto entry = table.find(key); entry != table.end()) return {entry->second};
    if (!with_slip) return found;
    for (const auto& [meant, value] : table) {
        if (is_slip_for(key, meant)) add_once(found, value);
    }
    return found;
}

void add_with_species(std::string_view noun, WordSpan monster, bool with_slip, std::vector<Meaning>& found) {
    using enum ItemKind;
    for (const ItemKind kind : {corpse, statue, figurine, egg, tin}) {
        if (noun != info(kind).name && !(with_slip && is_slip_for(noun, info(kind).name))) continue;
        const bool meat = kind == tin && monster.back() == "meat";
        const std::string key = key_of(monster.first(monster.size() - (meat ? 1 : 0)));
        for (const Species species : look_up(species_by_key(), key, with_slip)) {
            add_once(found, {.kinds = {kind}, .species = species});
        }
    }
}

/// Any name in the lexicon, or "newt corpse", "dead newt", "statue of a newt", "tin of newt meat".
std::vector<Meaning> whole_meanings(WordSpan stems, bool with_slip) {
    std::vector<Meaning> found = look_up(lexicon().wholes, key_of(stems), with_slip);
    if (!found.empty() || stems.size() < 2) return found;
    const std::string_view first = stems.front();
    add_with_species(first == "dead" ? "corpse" : first, stems.subspan(1), with_slip, found);
    add_with_species(stems.back(), stems.first(stems.size() - 1), with_slip, found);
    return found;
}

/// Whether each typed word stands for a different word of the name.
bool fits_loosely(WordSpan typed, const Name& name, bool with_slip) {
    if (typed.size() > name.words.size()) return false;
    const auto begins = [&](std::string_view word, std::string_view own) {
        // A word alone is meant whole: "troll" is not short for Trollsbane.
        return typed.size() > 1 && word.size() >= 3 ? own.starts_with(word) : own == word;
    };
    std::bitset<16> used;
    const auto take = [&](const auto& fits) {
        for (std::size_t index = 0; index < name.words.size(); ++index) {
            if (!used[index] && fits(name.words[index])) return used.set(index).any();
        }
        return false;
    };
    for (const std::string_view word : typed) {
        if (take([&](std::string_view own) { return begins(word, own); })) continue;
        if (!with_slip || !take([&](std::string_view own) { return is_slip_for(word, own); })) return false;
        with_slip = false;
    }
    return true;
}

/// A name that has all its words typed beats those that have more: "healing potion" is not the extra kind. So does a
/// kind beat an artifact.
std::vector<Meaning> loose_meanings(WordSpan stems, bool with_slip) {
    const Words typed = without_synonyms(stems);
    std::vector<Meaning> complete;
    std::vector<Meaning> kinds;
    std::vector<Meaning> artifacts;
    for (const Name& name : lexicon().names) {
        const bool by_initials = typed.size() == 2 && typed[1] == name.initials && typed[0] == name.words[0];
        if (!by_initials && !fits_loosely(typed, name, with_slip)) continue;
        if (by_initials || typed.size() == name.words.size()) complete.push_back(name.meaning);
        else (name.meaning.artifact == Artifact::none ? kinds : artifacts).push_back(name.meaning);
    }
    if (!complete.empty()) return complete;
    return kinds.empty() ? artifacts : kinds;
}

/// Counts the pairs of neighbouring letters that two texts share, which ignores the order of words and costs little.
using LetterPairs = std::bitset<1024>;

LetterPairs letter_pairs(WordSpan words) {
    LetterPairs pairs;
    for (const std::string& word : words) {
        std::size_t previous = 0;
        for (const char letter : word) {
            const std::size_t current = static_cast<unsigned char>(letter) % 32U;
            pairs.set(previous * 32 + current);
            previous = current;
        }
        pairs.set(previous * 32);
    }
    return pairs;
}

int percent_alike(const LetterPairs& one, const LetterPairs& other) {
    return static_cast<int>(200 * (one & other).count() / (one.count() + other.count()));
}

}  // namespace

std::vector<Meaning> meanings_of(WordSpan stems, Match match) {
    if (stems.empty()) return {};
    const bool with_slip = is_any_of(match, Match::whole_with_slip, Match::loose_with_slip);
    const bool whole = is_any_of(match, Match::whole, Match::whole_with_slip);
    return whole ? whole_meanings(stems, with_slip) : loose_meanings(stems, with_slip);
}

std::vector<std::string> names_like(WordSpan stems) {
    constexpr std::size_t most_names = 3;
    constexpr int least_likeness = 30;
    if (stems.empty()) return {};
    const Words typed = without_synonyms(stems);
    const LetterPairs typed_pairs = letter_pairs(typed);
    std::vector<std::pair<int, std::string_view>> ranked;
    for (const Name& name : lexicon().names) {
        const int bonus = fits_loosely(typed, name, true) ? 100 : 0;
        const int likeness = percent_alike(typed_pairs, letter_pairs(name.words)) + bonus;
        if (likeness >= least_likeness) ranked.emplace_back(-likeness, name.text);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> names;
    for (const auto& entry : std::span(ranked).first(std::min(ranked.size(), most_names))) {
        names.emplace_back(entry.second);
    }
    return names;
}

std::optional<ItemKind> kind_peculiar_to(Edition edition, WordSpan stems) {
    if (edition == Edition::nethack_3_6) return std::nullopt;
    for (const ItemInfo& row : catalogues[edition].items) {
        // The edition's own name for a kind beats the look that the kind shares with another.
        if (const std::string_view own = catalogues[edition].own_names[row.id];
            !own.empty() && key_of_name(own) == key_of(stems))
            return row.id;
        if (!row.exists() || info(row.id).exists()) continue;
        const Words own = stems_of(split_words(full_name(row.id)));
        if (std::ranges::is_permutation(own, stems) ||
            (row.item_class == ItemClass::potion && key_of_name(row.name) == key_of(stems)))
            return row.id;
    }
    return std::nullopt;
}

}  // namespace naiad
