#include "session/driver/xlog.hpp"
#include <fmt/format.h>
#include <utility>
#include "base/text.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

unsigned conduct_bits(const Hero& hero) {
    using enum Deed;
    constexpr Deed by_bit[] = {ate,  ate_animal_product, ate_meat,    prayed, hit_with_weapon,     killed,
                               read, polymorphed_item,   polymorphed, wished, wished_for_artifact, genocided};
    unsigned bits = 0;
    for (std::size_t bit = 0; bit < std::size(by_bit); ++bit) bits |= hero.deeds[by_bit[bit]] == 0 ? 1U << bit : 0U;
    return bits;
}

unsigned feat_bits(const Game& game) {
    unsigned bits = game.census.died[Species::medusa] > 0 ? 1U << index_of(Feat::medusa) : 0U;
    game.saga.feats.for_each([&](Feat feat) { bits |= feat < Feat::medusa ? 1U << index_of(feat) : 0U; });
    return bits;
}

/// Scoreboards know every way out of the dungeon by this one word.
std::string death_field(const Game& game) {
    if (game.ending->fate != Fate::escaped)
        return game.ending->cause + (game.ending->died() && has_amulet(game) ? " (with the Amulet)" : "");
    const auto pack = game.level.pack(game.hero_body());
    if (game.level.has_high_altars() && game.level.terrain(game.hero_body().at) == Terrain::altar)
        return "escaped (in celestial disgrace)";
    if (pack.find(ItemKind::amulet_of_yendor) != nullptr) return "escaped (with the Amulet)";
    return pack.find(ItemKind::imitation_amulet) != nullptr ? "escaped (with a fake Amulet)" : "escaped";
}

}  // namespace

std::string abbreviated(std::string_view word) { return capitalised(word.substr(0, 3)); }

std::string state_at_death(Incapacity incapacity) {
    return incapacity == Incapacity::fainted ? "fainted from lack of food" : words_of(incapacity);
}

std::vector<std::pair<std::string, std::string>> record_of(const Game& game, int score) {
    const Hero& hero = game.hero;
    const Body& body = game.hero_body();
    const Level& level = game.level;
    using std::to_string;
    std::vector<std::pair<std::string, std::string>> record{
        {"version", NAIAD_VERSION},
        {"points", to_string(score)},
        {"deathdnum", to_string(branch_numbers[level.branch])},
        {"deathlev", to_string(level.branch == Branch::planes ? -level.depth : level.depth)},
        {"maxlvl", to_string(hero.deepest_depth)},
        {"hp", to_string(body.hit_points)},
        {"maxhp", to_string(body.max_hit_points)},
        {"deaths", to_string(hero.deaths)},
        {"role", abbreviated(role_name(hero.role, Gender::male, game.rules.roles))},
        {"race", abbreviated(name_of(hero.race))},
        {"gender", abbreviated(name_of(body.gender))},
        {"align", abbreviated(name_of(hero.alignment))},
        {"name", hero.name},
        {"death", death_field(game)},
        {"conduct", fmt::format("{:#x}", conduct_bits(hero))},
        {"turns", to_string(game.turn)},
        {"achieve", fmt::format("{:#x}", feat_bits(game))},
        {"starttime", to_string(game.began_at)},
        {"seed", to_string(game.seed)},
        {"rules", game.rules.name}};
    if (game.ending->incapacity) record.emplace_back("while", state_at_death(*game.ending->incapacity));
    return record;
}

}  // namespace naiad
