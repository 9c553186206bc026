#include <fmt/format.h>

#include <algorithm>

#include "lore/words/english.hpp"
#include "rules/magic/insight.hpp"
#include "session/driver/epilogue.hpp"
#include "session/driver/view_builder.hpp"
#include "session/driver/xlog.hpp"
#include "world/play/inventory.hpp"
#include "world/query/chronicle.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

std::int64_t gold_in(const Level& level, ItemList<const Pool<Item>> items) {
    std::int64_t gold = 0;
    for (const Item& item : items) {
        if (item.kind == ItemKind::gold_piece) gold += item.count;
        else if (item.contents) gold += gold_in(level, level.contents(item));
    }
    return gold;
}

/// Gems, amulets and artifacts count for a hero who gets out with them.
std::int64_t treasure_in(const Level& level, ItemList<const Pool<Item>> items) {
    std::int64_t worth = 0;
    for (const Item& item : items) {
        if (item.artifact != Artifact::none) worth += item.legend().cost * 5 / 2;
        else if (item.item_class() == ItemClass::amulet || is_valuable_gem(item.kind))
            worth += std::int64_t{item.type().cost} * item.count;
        else if (item.type().is(ItemTrait::unique)) worth += item.type().cost * 5 / 2;
        worth += treasure_in(level, level.contents(item));
    }
    return worth;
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
    std::ranges::stable_sort(dead, std::greater{}, [&](Species species) { return game.species(species).level; });
    std::vector<std::string> lines(dead.size());
    std::ranges::transform(dead, lines.begin(),
                           [&](Species species) { return counted(game.census.died[species], species_name(species)); });
    return lines;
}

}  // namespace

int score_of(const Game& game) {
    const Body& hero = game.hero_body();
    const Fate fate = game.ending ? game.ending->fate : Fate::quit;
    const std::int64_t gold =
        std::max<std::int64_t>(gold_in(game.level, game.level.pack(hero)) - game.hero.starting_gold, 0);
    const std::int64_t deepest = game.hero.deepest_depth;
    std::int64_t score = game.hero.points + (fate < Fate::quit ? gold - gold / 10 : gold) + 50 * (deepest - 1) +
                         1000 * std::clamp<std::int64_t>(deepest - 20, 0, 10);
    if (fate == Fate::ascended) score *= 2;
    if (fate >= Fate::escaped) {
        score += treasure_in(game.level, game.level.pack(hero));
        for (const Body& pet : game.level.bodies) score += pet.tame() && adjacent(pet.at, hero.at) ? pet.hit_points : 0;
    }
    return static_cast<int>(std::min<std::int64_t>(score, INT32_MAX));
}

Epilogue build_epilogue(const Game& game) {
    Epilogue epilogue{
        .died = game.ending->died(),
        .cause = game.ending->cause,
        .score = score_of(game),
        .scored = game.settings.mode == Mode::normal && !game.settings.staged,
        .record = record_of(game, score_of(game)),
        .disclosures = {
            {'i', "Do you want your possessions identified?", "Your possessions", possessions(game)},
            {'a', "Do you want to see your attributes?", "Final attributes", final_attributes(game)},
            {'v', "Do you want an account of creatures vanquished?", "Vanquished creatures", vanquished(game)},
            {'c', "Do you want to see your conduct?", "Conduct", conduct(game)},
            {'o', "Do you want to see the dungeon overview?", "The dungeon as you knew it", overview(game)}}};
    std::erase_if(epilogue.disclosures, [](const Disclosure& disclosure) { return disclosure.lines.empty(); });
    return epilogue;
}

}  // namespace naiad
