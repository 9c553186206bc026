#include "session/fair/uncharted.hpp"

#include <algorithm>

namespace naiad {
namespace {

bool has_visited_site(const Game& game, Site site) {
    return game.atlas->depths[site] > 0 && game.has_visited(game.atlas->address_of(site));
}

/// The depth that a landmark is counted from, if the hero has been there.
std::optional<int> known_origin(const Game& game, const Landmark& landmark) {
    if (landmark.from)
        return has_visited_site(game, *landmark.from) ? std::optional(game.atlas->depths[*landmark.from])
                                                      : std::nullopt;
    const Site* site = std::get_if<Site>(&landmark.what);
    if (site == nullptr || info(*site).branch == Branch::dungeons) return 0;
    const Address entrance = game.atlas->branches[info(*site).branch].entrance;
    return game.has_visited(entrance) ? std::optional(entrance.depth) : std::nullopt;
}

std::optional<int> known_depth(const Game& game, const Landmark& landmark) {
    if (const Site* site = std::get_if<Site>(&landmark.what))
        return has_visited_site(game, *site) ? std::optional(game.atlas->depths[*site]) : std::nullopt;
    const BranchPlan& branch = game.atlas->branches[std::get<Branch>(landmark.what)];
    const bool is_known = branch.bottom > 0 && !landmark.adrift && game.has_visited(branch.entrance);
    return is_known ? std::optional(branch.entrance.depth) : std::nullopt;
}

/// With no choice left for what has been found. That spares nearly all the draws that would not fit.
std::vector<Landmark> narrowed_plan(const Game& game) {
    std::vector<Landmark> plan(game.catalogue().dungeon.begin(), game.catalogue().dungeon.end());
    for (Landmark& landmark : plan) {
        const std::optional<int> depth = known_depth(game, landmark);
        const std::optional<int> origin = known_origin(game, landmark);
        if (!depth || !origin) continue;
        // A game of an earlier release may have it where this plan could not.
        const int offset = *depth - *origin;
        if (offset < std::min(landmark.nearest, landmark.farthest) ||
            offset > std::max(landmark.nearest, landmark.farthest))
            continue;
        landmark.nearest = landmark.farthest = offset;
        landmark.odds = {1, 1};
    }
    return plan;
}

/// A portal that has found its vault stays there.
void keep_moorings(const Atlas& truth, Atlas& atlas) {
    for (const Branch branch : all_of<Branch>) {
        if (!atlas.branches[branch].adrift || truth.branches[branch].adrift) continue;
        atlas.branches[branch] = truth.branches[branch];
        for (const Site site : all_of<Site>) {
            if (truth.homes[site] == branch) atlas.depths[site] = truth.depths[site];
        }
    }
}

bool forks_at(const BranchPlan& branch, Address level) {
    return branch.bottom > 0 && !branch.adrift && branch.entrance == level;
}

/// Whether the level would be made with the same design, stairs and portals.
bool is_charted_alike(const Atlas& truth, const Atlas& atlas, Address level) {
    const BranchPlan& was = truth.branches[level.branch];
    const BranchPlan& is = atlas.branches[level.branch];
    return atlas.has(level) && atlas.site_at(level) == truth.site_at(level) && is.entrance == was.entrance &&
           (is.top == level.depth) == (was.top == level.depth) &&
           (is.bottom == level.depth) == (was.bottom == level.depth) &&
           std::ranges::all_of(all_of<Branch>, [&](Branch branch) {
               return forks_at(atlas.branches[branch], level) == forks_at(truth.branches[branch], level);
           });
}

bool fits_level(const Atlas& truth, const Atlas& atlas, const Level& level) {
    return is_charted_alike(truth, atlas, level.address()) && std::ranges::all_of(level.exits, [&](const Exit& exit) {
               return atlas.has(exit.to) && atlas.site_at(exit.to) == truth.site_at(exit.to);
           });
}

bool fits_game(const Game& game, const Atlas& atlas) {
    return fits_level(*game.atlas, atlas, game.level) &&
           std::ranges::all_of(game.other_levels,
                               [&](const auto& level) { return fits_level(*game.atlas, atlas, *level); }) &&
           std::ranges::all_of(game.strays, [&](const Stray& stray) { return atlas.has(stray.to); });
}

/// A scene's dungeon has no sites, and one of format 1 follows another plan.
bool follows_the_plan(const Atlas& atlas) {
    return atlas.branches[Branch::wizards_tower].bottom == 0 &&
           std::ranges::any_of(atlas.depths, [](int depth) { return depth > 0; });
}

bool may_know_tune(const Game& game) {
    return game.has(Feat::tune_hinted) || game.has(Feat::tune_known) || has_visited_site(game, Site::castle);
}

}  // namespace

void redraw_atlas(Game& game, Stream stream) {
    if (!follows_the_plan(*game.atlas)) return;
    constexpr int most_draws = 500;
    const std::vector<Landmark> plan = narrowed_plan(game);
    for (int count = 0; count < most_draws; ++count) {
        Atlas atlas = draw_atlas(plan, stream.next());
        keep_moorings(*game.atlas, atlas);
        if (!fits_game(game, atlas)) continue;
        if (may_know_tune(game)) atlas.tune = game.atlas->tune;
        game.atlas.change() = std::move(atlas);
        return;
    }
}

}  // namespace naiad
