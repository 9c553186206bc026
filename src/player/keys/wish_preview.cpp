#include "player/keys/wish_preview.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "lore/words/item_request.hpp"

namespace naiad {
namespace {

std::string noun_of(const ItemRequest& request) {
    if (request.artifact != Artifact::none) return std::string(info(request.artifact).name);
    if (request.kinds.size() != 1) return fmt::format("one of {} kinds, at random", request.kinds.size());
    const std::string name = full_name(request.kinds.front());
    return request.species ? fmt::format("{} ({})", name, species_name(*request.species)) : name;
}

std::string words_for(const ItemRequest& request) {
    std::vector<std::string> words;
    if (request.count.value_or(1) != 1) words.push_back(fmt::format("{} x", *request.count));
    if (request.beatitude) words.push_back(words_of(*request.beatitude));
    request.asked.for_each(
        [&](Asked asked) { words.push_back(asked == Asked::proof ? "erodeproof" : words_of(asked)); });
    if (request.erosion > 0 || request.corrosion > 0) words.emplace_back("damaged");
    if (request.enchantment) words.push_back(fmt::format("{:+}", *request.enchantment));
    words.push_back(noun_of(request));
    if (request.charges) words.push_back(fmt::format("({}:{})", request.recharges, *request.charges));
    if (!request.name.empty()) words.push_back("named " + request.name);
    return joined(words, " ");
}

/// Whether the words name a shuffled look, such as "agate ring". Any shuffle will do to find that out.
bool names_appearance(std::string_view typed, Edition edition) {
    static constexpr Appearances unshuffled{all_of<ItemKind>};
    return read_item_request(typed, &unshuffled, edition).reading == Reading::understood;
}

}  // namespace

std::string wish_preview(std::string_view typed, Edition edition) {
    if (trimmed(typed).empty()) return "Name any item, such as blessed +2 gray dragon scale mail.  Tab completes.";
    const ItemReading reading = read_item_request(typed, nullptr, edition);
    if (reading.reading == Reading::understood) return "Understood: " + words_for(reading.request);
    if (reading.reading == Reading::nothing_wanted) return "Understood: nothing at all";
    if (names_appearance(typed, edition)) return "Understood: whatever has that look in this game";
    if (reading.suggestions.empty()) return "Not understood so far.";
    return "Not understood so far.  Perhaps: " + joined(reading.suggestions, ", ");
}

}  // namespace naiad
