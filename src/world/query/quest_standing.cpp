#include "world/query/quest_standing.hpp"

#include <algorithm>

namespace naiad {

std::optional<Failing> failing_of(const Game& game) {
    constexpr int pious = 20;
    if (game.hero.knacks.has(Knack::converted)) return Failing::converted;
    if (game.hero.alignment_under_helm) return Failing::turned;
    return game.hero.alignment_record < pious ? std::optional(Failing::impious) : std::nullopt;
}

bool is_leader_dead(const Game& game) { return game.census.died[game.role().quest.leader] > 0; }

bool is_banished(const Game& game) { return game.has(Feat::quest_barred) && !is_leader_dead(game); }

bool is_bell_left_on_quest(const Game& game) {
    const auto holds_bell = [](const auto& level) {
        return level->branch == Branch::quest &&
               level->items.any([](const Item& item) { return item.kind == ItemKind::bell_of_opening; });
    };
    return !game.has_visited(game.atlas->address_of(Site::quest_goal)) ||
           std::ranges::any_of(game.other_levels, holds_bell);
}

}  // namespace naiad
