#include <fmt/format.h>

#include <algorithm>

#include <functional>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/magic/insight.hpp"
#include "session/driver/epilogue.hpp"
#include "session/driver/view_builder.hpp"
#include "session/driver/xlog.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/recap.hpp"

namespace naiad {
namespace {

/// Gems, amulets and artifacts count for a hero who gets out with them.
std::int64_t worth_of(const Item& item) {
    if (item.artifact != Artifact::none) return item.legend().cost * 5 / 2;
    if (item.item_class() == ItemClass::amulet || is_valuable_gem(item.kind))
        return std::int64_t{item.type().cost} * item.count;
    return item.type().is(ItemTrait::unique) ? item.type().cost * 5 / 2 : 0;
}

void for_each_within(const Level& level, ItemList<const Pool<Item>> items,
                     const std::function<void(const Item&)>& visit) {
    for (const Item& item : items) {
        visit(item);
        for_each_within(level, level.contents(item), visit);
    }
}

std::vector<std::string> treasures(const Game& game) {
    std::vector<std::string> lines;
    for_each_within(game.level, game.level.pack(game.hero_body()), [&](const Item& item) {
        if (worth_of(item) > 0 && game.ending->fate >= Fate::escaped)
            lines.push_back(fmt::format("{}: {} points", short_name(in_truth(game, item), Article::a), worth_of(item)));
    });
    return lines;
}

/// In halves. A convert gets less for it, and only by turning back under a helm.
int ascension_factor(const Hero& hero) {
    if (!hero.knacks.has(Knack::converted)) return hero.alignment_under_helm ? 2 : 4;
    return hero.alignment == hero.first_alignment ? 3 : 2;
}

std::string cause_of_end(const Game& game) {
    const Ending& ending = *game.ending;
    const bool bore_amulet = has_amulet(game) && ending.fate != Fate::ascended;
    return ending.cause + (ending.incapacity ? ", while " + state_at_death(*ending.incapacity) : "") +
           (bore_amulet ? " (with the Amulet)" : "");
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

}  // namespace

int score_of(const Game& game) {
    const Body& hero = game.hero_body();
    const Fate fate = game.ending ? game.ending->fate : Fate::quit;
    const std::int64_t gold = std::max(all_gold_of(game.level, hero) - game.hero.starting_gold, 0);
    const std::int64_t deepest = game.hero.deepest_depth;
    std::int64_t score = game.hero.points + (fate < Fate::quit ? gold - gold / 10 : gold) + 50 * (deepest - 1) +
                         1000 * std::clamp<std::int64_t>(deepest - 20, 0, 10);
    if (fate == Fate::ascended) score = score * ascension_factor(game.hero) / 2;
    if (fate >= Fate::escaped) {
        for_each_within(game.level, game.level.pack(hero), [&](const Item& item) { score += worth_of(item); });
        for (const Body& pet : game.level.bodies) score += pet.tame() && adjacent(pet.at, hero.at) ? pet.hit_points : 0;
    }
    return static_cast<int>(std::min<std::int64_t>(score, INT32_MAX));
}

Epilogue build_epilogue(const Game& game) {
    Epilogue epilogue{
        .died = game.ending->died(),
        .cause = cause_of_end(game),
        .score = score_of(game),
        .scored = game.settings.mode == Mode::normal && !game.settings.staged,
        .record = record_of(game, score_of(game)),
        .disclosures = {
            {'i', "Do you want your possessions identified?", "Your possessions", possessions(game)},
            {'a', "Do you want to see your attributes?", "Final attributes", final_attributes(game)},
            {'v', "Do you want an account of creatures vanquished?", "Vanquished creatures", vanquished(game)},
            {'g', "Do you want a list of species genocided?", "Genocided and extinct species", wiped_out(game)},
            {'c', "Do you want to see your conduct?", "Conduct", conduct(game)},
            {'o', "Do you want to see the dungeon overview?", "The dungeon as you knew it", overview(game)}}};
    if (const std::vector<std::string> worths = treasures(game); !worths.empty()) {
        std::vector<std::string>& lines = epilogue.disclosures.front().lines;
        lines.insert(lines.end(), {"", "What counts for your score:"});
        lines.insert(lines.end(), worths.begin(), worths.end());
    }
    std::erase_if(epilogue.disclosures, [](const Disclosure& disclosure) { return disclosure.lines.empty(); });
    return epilogue;
}

}  // namespace naiad
