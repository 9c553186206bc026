#include "lore/words/species_words.hpp"

#include <map>

#include "base/text.hpp"
#include "lore/monsters/sexed_names.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

std::string normal_form(std::string_view words) {
    std::string text = folded(words);
    for (const std::string_view article : {"a ", "an ", "the "}) {
        if (text.starts_with(article)) text.erase(0, article.size());
    }
    if (const std::size_t grey = text.find("grey"); grey != std::string::npos) text[grey + 2] = 'a';
    return text;
}

/// A were-creature's human form is the later of its two rows, and takes the name.
std::map<std::string, Species> species_by_name() {
    std::map<std::string, Species> names;
    for (const SpeciesInfo& species : species_table) {
        names[normal_form(species.name)] = species.id;
        names[normal_form(plural_of(species.name))] = species.id;
    }
    for (const SexedNames& sexed : sexed_names) {
        for (const std::string_view name : {sexed.either, sexed.male, sexed.female}) {
            names.emplace(normal_form(name), sexed.id);
            names.emplace(normal_form(plural_of(name)), sexed.id);
        }
    }
    return names;
}

}  // namespace

std::optional<Species> species_meant(std::string_view words) {
    static const std::map<std::string, Species> names = species_by_name();
    const auto found = names.find(normal_form(words));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::string_view name_for(const SpeciesInfo& species, Gender gender) {
    for (const SexedNames& names : sexed_names) {
        if (names.id == species.id && names.either == species.name && gender != Gender::neuter)
            return gender == Gender::male ? names.male : names.female;
    }
    return species.name;
}

std::optional<Gender> gender_meant(const SpeciesInfo& species, std::string_view words) {
    for (const Gender gender : {Gender::male, Gender::female}) {
        const std::string_view name = name_for(species, gender);
        if (name != species.name && normal_form(name) == normal_form(words)) return gender;
    }
    return std::nullopt;
}

}  // namespace naiad
