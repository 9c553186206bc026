#include "world/query/quotes.hpp"

#include <fmt/format.h>
#include <set>

#include "base/text.hpp"
#include "world/query/perception.hpp"

namespace naiad {

std::string quotes_for(const Game& game, ItemKind kind) {
    std::vector<std::string> parts;
    for (const Evidence evidence : {Evidence::asking_price, Evidence::offer}) {
        for (const Quote& quote : game.discoveries.quotes) {
            if (quote.kind != kind || quote.evidence != evidence) continue;
            parts.push_back(fmt::format("{} {}{}", evidence == Evidence::offer ? "sell" : "buy", quote.least,
                                        quote.most > quote.least ? fmt::format("-{}", quote.most) : ""));
        }
    }
    return joined(parts, ", ");
}

std::vector<std::string> quote_lines(const Game& game) {
    // By name within a class, since the order of the kinds would give them away.
    std::set<std::pair<ItemClass, std::string>> sorted;
    for (const Quote& quote : game.discoveries.quotes)
        sorted.emplace(info(quote.kind).item_class,
                       fmt::format("  {}: {}", kind_name(perceive(game, quote.kind)), quotes_for(game, quote.kind)));
    std::vector<std::string> lines;
    lines.reserve(sorted.size());
    for (const auto& [item_class, line] : sorted) lines.push_back(line);
    return lines;
}

}  // namespace naiad
