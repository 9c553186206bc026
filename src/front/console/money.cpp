#include "front/console/money.hpp"

#include <fmt/format.h>

#include "lore/words/english.hpp"
#include "player/keys/pack_menu.hpp"

namespace naiad {

std::string purse_text(const View& view) {
    const int loose = view.status.gold;
    const std::string purse = loose == 0 ? "Your purse is empty" : "Your purse holds " + counted(loose, "zorkmid");
    if (view.stowed_gold == 0) return purse + ".";
    return fmt::format("{}; with {} in containers, you have {}.", purse, view.stowed_gold,
                       std::int64_t{loose} + view.stowed_gold);
}

std::vector<std::string> unpaid_lines(const View& view) {
    std::vector<std::string> lines;
    std::int64_t total = 0;
    for (const PackEntry& item : view.pack) {
        if (!is_unpaid(item)) continue;
        lines.push_back(fmt::format("{} - {}", item.letter, noted_text(item)));
        total += item.price;
    }
    if (lines.size() > 1) lines.insert(lines.end(), {"", fmt::format("Total: {} zorkmids", total)});
    return lines;
}

}  // namespace naiad
