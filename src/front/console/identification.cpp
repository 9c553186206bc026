#include "front/console/identification.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <stdexcept>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"
#include "lore/words/seen.hpp"
#include "player/notebook/likelihood.hpp"
#include "player/notebook/notebook.hpp"
#include "player/notebook/typed_signs.hpp"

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
           (!is_class &&
            (look.ends_with(" " + subject) || (" " + subject + " ").find(look + " ") != std::string::npos));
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

void require_sense(const Observations& seen, ItemClass item_class) {
    if (seen.sink && item_class != ItemClass::ring) throw std::invalid_argument("a sink only tells of rings");
    if (seen.engraving && item_class != ItemClass::wand) throw std::invalid_argument("engraving only tells of wands");
    if (seen.buying_price && !seen.charisma)
        throw std::invalid_argument("a buying price depends on charisma, so give that too");
}

Candidates candidates_among(std::vector<ItemKind> kinds, const Observations& seen) {
    EnumSet<Circumstance> circumstances{Circumstance::over_engraving};
    circumstances.set(Circumstance::blind, seen.blind);
    circumstances.set(Circumstance::gullible, seen.gullible);

    std::vector<Clue> clues;
    if (const std::optional<ItemKind> wand = wand_meant_by(seen.engraving.value_or(""))) {
        std::erase_if(kinds, [&](ItemKind kind) { return kind != wand; });
    } else if (const std::optional<std::string>& text = seen.sink ? seen.sink : seen.engraving) {
        const Evidence evidence = seen.sink ? Evidence::sink : Evidence::engraving;
        const std::vector<Sign> signs = signs_meant_by(*text);
        // A few words may fit several signs, and then they only rule out the kinds that give none of them.
        std::erase_if(kinds, [&](ItemKind kind) {
            return std::ranges::none_of(signs, [&](Sign sign) {
                return likelihood({.evidence = evidence, .sign = sign, .circumstances = circumstances}, kind,
                                  seen.rules) > 0;
            });
        });
        if (signs.size() == 1) clues.push_back({.evidence = evidence, .sign = signs.front()});
    }
    if (seen.buying_price)
        clues.push_back(
            {.evidence = Evidence::asking_price, .price = *seen.buying_price, .charisma = seen.charisma.value_or(0)});
    if (seen.selling_price) clues.push_back({.evidence = Evidence::offer, .price = *seen.selling_price});
    for (Clue& clue : clues) clue.circumstances = circumstances;
    return weigh(kinds, clues, seen.rules);
}

std::string reason_for_none(const Observations& seen) {
    if (seen.sink && signs_meant_by(*seen.sink).empty())
        return R"(No sink says that. Give some words of its message, such as "glows white", or "nothing".)";
    if (seen.engraving && signs_meant_by(*seen.engraving).empty() && !wand_meant_by(*seen.engraving))
        return R"(No wand says that. Give some words of its message, such as "bugs stop", or "nothing".)";
    return "Nothing fits all of that.";
}

bool gave_no_sign(const std::optional<std::string>& text) {
    return text && !wand_meant_by(*text) && signs_meant_by(*text) == std::vector{Sign::none};
}

}  // namespace

Table candidates_for(const Observations& seen) {
    const std::vector<ItemKind> kinds = kinds_called(folded(seen.subject), seen.rules.items);
    require_sense(seen, info(kinds.front()).item_class);
    Table table{.title = "It may be", .columns = {"name", "chance", "cost"}};
    for (const auto& [kind, chance] : candidates_among(kinds, seen)) {
        table.rows.push_back({full_name(kind, seen.rules.items), fmt::format("{:.1f}%", 100 * chance),
                              catalogues[seen.rules.items].items[kind].cost});
    }
    table.notes.emplace_back(table.rows.empty() ? reason_for_none(seen)
                                                : "The chances are for a thing that was found at random.");
    if (!seen.blind && gave_no_sign(seen.sink ? seen.sink : seen.engraving))
        table.notes.emplace_back("That is if you could see. If you were blind, say so: many more then give no sign.");
    return table;
}

}  // namespace naiad
