#include "words/species_words.hpp"
#include "base/text.hpp"
#include "words/english.hpp"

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

}  // namespace

std::optional<Species> species_meant(std::string_view words) {
    const std::string wanted = normal_form(words);
    std::optional<Species> found;
    for (const SpeciesInfo& species : species_table) {
        if (wanted == normal_form(species.name) || wanted == normal_form(plural_of(species.name))) found = species.id;
    }
    return found;
}

}  // namespace naiad
