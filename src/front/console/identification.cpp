#include "front/console/identification.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <stdexcept>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"
#include "lore/words/seen.hpp"
#include "player/notebook/notebook.hpp"

namespace naiad {
namespace {

bool goes_by(const ItemInfo& row, const std::string& subject, Edition edition) {
    const std::string look =
        " " + folded(kind_name({.kind = row.id, .edition = edition, .details = {SeenDetail::looked_at}}));
    std::vector<std::string> names{words_of(row.item_class), words_of(row.slot)};
    if (row.item_class == ItemClass::spellbook) names.emplace_back("book");
    if (row.item_class == ItemClass::armor) names.emplace_back("armour");
    if (row.slot == Slot::helm) names.emplace_back("helmet");
    const bool is_class = from_words<ItemClass>(subject).has_value();
    return std::ranges::any_of(
               names, [&](const std::string& name) { return subject == name || subject == plural_of(name); }) ||
           (!is_class && look.ends_with(" " + subject));
}

std::vector<ItemKind> kinds_called(const std::string& subject, Edition edition) {
    const Catalogue& catalogue = catalogues[edition];
    EnumSet<ItemKind> found;
    for (const ItemInfo& row : catalogue.items) {
        if (row.appearance.empty() || subject == "none" || !goes_by(row, subject, edition)) continue;
        for (const ItemKind kind : catalogue.kinds_that_look_like(row.id)) found.add(kind);
    }
    std::vector<ItemKind> kinds;
    found.for_each([&](ItemKind kind) { kinds.push_back(kind); });
    if (kinds.empty())
        throw std::invalid_argument(fmt::format(
            R"("{}" is no class or look of items; try ring, wand, scroll, potion, spellbook, amulet, boots or "gray stone")",
            printable(subject, 60)));
    return kinds;
}

/// A ring that is only heard bouncing down the drainpipe has given no sign.
std::string sign_in(const std::string& text) {
    const std::string words = folded(text);
    const bool bounces = words.find("bouncing") != std::string::npos || words.find("pipe") != std::string::npos;
    return bounces || is_any_of(words, "nothing", "none", "no message") ? "" : text;
}

std::vector<Clue> clues_of(const Observations& seen, ItemClass item_class) {
    if (seen.sink && item_class != ItemClass::ring) throw std::invalid_argument("a sink only tells of rings");
    if (seen.engraving && item_class != ItemClass::wand) throw std::invalid_argument("engraving only tells of wands");
    if (seen.buying_price && !seen.charisma)
        throw std::invalid_argument("a buying price depends on charisma, so give that too");
    EnumSet<Circumstance> circumstances{Circumstance::over_engraving};
    circumstances.set(Circumstance::blind, seen.blind);
    circumstances.set(Circumstance::gullible, seen.gullible);

    std::vector<Clue> clues;
    if (seen.sink) clues.push_back({.evidence = Evidence::sink, .text = sign_in(*seen.sink)});
    if (seen.engraving) clues.push_back({.evidence = Evidence::engraving, .text = sign_in(*seen.engraving)});
    if (seen.buying_price)
        clues.push_back({.evidence = Evidence::asking_price, .price = *seen.buying_price, .charisma = *seen.charisma});
    if (seen.selling_price) clues.push_back({.evidence = Evidence::offer, .price = *seen.selling_price});
    for (Clue& clue : clues) clue.circumstances = circumstances;
    return clues;
}

}  // namespace

Table candidates_for(const Observations& seen) {
    const std::vector<ItemKind> kinds = kinds_called(folded(seen.subject), seen.rules.items);
    Table table{.title = "It may be", .columns = {"name", "chance", "cost"}};
    for (const auto& [kind, chance] : weigh(kinds, clues_of(seen, info(kinds.front()).item_class), seen.rules)) {
        table.rows.push_back(
            {full_name(kind), fmt::format("{:.1f}%", 100 * chance), catalogues[seen.rules.items].items[kind].cost});
    }
    table.notes.emplace_back(table.rows.empty() ? "Nothing fits all of that."
                                                : "The chances are for a thing that was found at random.");
    return table;
}

}  // namespace naiad
