#include <fmt/format.h>

#include <algorithm>

#include "driver/view_builder.hpp"
#include "effects/insight.hpp"
#include "play/inventory.hpp"
#include "query/measures.hpp"
#include "words/english.hpp"

namespace naiad {
namespace {

int score_of(const Game& game) {
    const std::int64_t gold = gold_of(game.level, game.hero_body());
    const std::int64_t deepest = game.hero.deepest_depth;
    const std::int64_t score = 4 * std::int64_t{game.hero.experience} +
                               (game.ending->died() ? gold - gold / 10 : gold) + 50 * (deepest - 1) +
                               1000 * std::clamp<std::int64_t>(deepest - 20, 0, 10);
    return static_cast<int>(std::min<std::int64_t>(score, INT32_MAX));
}

std::vector<std::string> possessions(const Game& game) {
    std::vector<std::string> lines;
    for (const Item* item : in_class_order(game.level.pack(game.hero_body()))) {
        lines.push_back(fmt::format("{} - {}", item->letter, long_name(in_truth(game, *item))));
        for (const Item& inside : game.level.contents(*item))
            lines.push_back("      " + long_name(in_truth(game, inside)));
    }
    return lines;
}

std::vector<std::string> final_attributes(const Game& game) {
    std::vector<std::string> lines = known_attributes(game);
    std::ranges::move(hidden_attributes(game), std::back_inserter(lines));
    return lines;
}

std::vector<std::string> vanquished(const Game& game) {
    std::vector<Species> dead;
    std::ranges::copy_if(all_of<Species>, std::back_inserter(dead),
                         [&](Species species) { return game.census.died[species] > 0; });
    std::ranges::stable_sort(dead, std::greater{}, [](Species species) { return info(species).level; });
    std::vector<std::string> lines(dead.size());
    std::ranges::transform(dead, lines.begin(),
                           [&](Species species) { return counted(game.census.died[species], info(species).name); });
    return lines;
}

std::vector<std::string> conduct(const Game& game) {
    const EnumArray<Deed, int>& deeds = game.hero.deeds;
    std::vector<std::string> lines;
    if (deeds[Deed::ate] == 0) lines.emplace_back("You went without food.");
    else if (deeds[Deed::ate_animal_product] == 0) lines.emplace_back("You kept to a vegan diet.");
    else if (deeds[Deed::ate_meat] == 0) lines.emplace_back("You kept to a vegetarian diet.");
    if (deeds[Deed::hit_with_weapon] == 0) lines.emplace_back("You never hit with a wielded weapon.");
    if (deeds[Deed::prayed] == 0) lines.emplace_back("You were an atheist.");
    if (deeds[Deed::read] == 0) lines.emplace_back("You were illiterate.");
    if (deeds[Deed::genocided] == 0) lines.emplace_back("You never genocided any monsters.");
    if (deeds[Deed::polymorphed_item] == 0) lines.emplace_back("You never polymorphed an object.");
    if (deeds[Deed::polymorphed] == 0) lines.emplace_back("You never changed form.");
    if (deeds[Deed::killed] == 0) lines.emplace_back("You killed nothing.");
    lines.push_back(deeds[Deed::wished] == 0 ? "You used no wishes."
                                             : fmt::format("You used {}.", counted(deeds[Deed::wished], "wish")));
    if (deeds[Deed::consulted_odds] > 0)
        lines.push_back(fmt::format("You consulted the odds {}.", counted(deeds[Deed::consulted_odds], "time")));
    return lines;
}

std::string overview_line(const Game& game, const Level& level) {
    std::string line = fmt::format("Level {}", level.depth);
    if (level.annotation) line += fmt::format(" \"{}\"", game.texts[level.annotation]);
    std::string_view separator = ": ";
    for (const Ground feature : {Ground::fountain, Ground::sink, Ground::altar, Ground::throne, Ground::grave}) {
        const auto count = std::ranges::count(level.memory.squares, feature, &Memory::ground);
        if (count == 0) continue;
        line += std::string(separator) + counted(static_cast<int>(count), name_of(feature));
        separator = ", ";
    }
    return line;
}

std::vector<std::string> overview(const Game& game) {
    std::vector<const Level*> levels{&game.level};
    for (const auto& level : game.other_levels) levels.push_back(level.get());
    std::ranges::sort(levels, {}, &Level::depth);
    std::vector<std::string> lines(levels.size());
    std::ranges::transform(levels, lines.begin(), [&](const Level* level) { return overview_line(game, *level); });
    return lines;
}

}  // namespace

Epilogue build_epilogue(const Game& game) {
    Epilogue epilogue{
        .died = game.ending->died(),
        .cause = game.ending->cause,
        .score = score_of(game),
        .disclosures = {{"Do you want your possessions identified?", "Your possessions", possessions(game)},
                        {"Do you want to see your attributes?", "Final attributes", final_attributes(game)},
                        {"Do you want an account of creatures vanquished?", "Vanquished creatures", vanquished(game)},
                        {"Do you want to see your conduct?", "Conduct", conduct(game)},
                        {"Do you want to see the dungeon overview?", "The dungeon as you knew it", overview(game)}}};
    std::erase_if(epilogue.disclosures, [](const Disclosure& disclosure) { return disclosure.lines.empty(); });
    return epilogue;
}

}  // namespace naiad
