#include "session/spoilers/odds_here.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/spoilers/odds_report.hpp"
#include "session/spoilers/situations.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// After this many, the evidence is as good as proof and its fraction too long to read.
constexpr int most_draughts_weighed = 40;

/// Just what the status line shows. Luck, and whatever gear and meals have conferred, may be hidden from the player.
Scene known_setting(const Game& game) {
    const Body& body = game.hero_body();
    Scene scene{.rules = game.rules,
                .depth = game.level.depth,
                .town = game.level.town,
                .hero = {.role = game.hero.role,
                         .race = game.hero.race,
                         .gender = body.gender,
                         .alignment = game.hero.alignment,
                         .level = body.level,
                         .hit_points = body.hit_points,
                         .max_hit_points = body.max_hit_points,
                         .gold = gold_of(game.level, body)}};
    for (const Attribute which : all_of<Attribute>) scene.hero.attributes[which] = attribute(game, which);
    for (const Property shown : {Property::blindness, Property::deaf, Property::levitation})
        scene.hero.has.set(shown, body.has(shown));
    return scene;
}

/// The square underfoot comes first.
std::optional<Point> known_feature(const Game& game) {
    std::optional<Point> found;
    const Point hero = game.hero_body().at;
    around(hero, 1).for_each([&](Point at) {
        if (is_any_of(game.level.memory[at].ground, Ground::fountain, Ground::sink) && (!found || at == hero))
            found = at;
    });
    return found;
}

/// Every flag but the magic is set by something that the hero did and was told of.
Tile known_tile(const Game& game, Point at) {
    Tile tile{.terrain = game.level.memory[at].ground == Ground::sink ? Terrain::sink : Terrain::fountain};
    if (game.level.terrain(at) == tile.terrain) tile.flags = game.level.tile(at).flags;
    tile.flags.remove(TileFlag::magic);
    return tile;
}

Fraction magic_as_known(const Game& game, Point at, const Scene& setting) {
    const auto tasting = std::ranges::find(game.level.tastings, at, &Tasting::at);
    if (tasting == game.level.tastings.end()) return magic_after(setting, 0);
    Scene on_foot = setting;
    on_foot.hero.has.remove(Property::levitation);
    return tasting->plain ? 0 : magic_after(on_foot, std::min(tasting->cool_draughts, most_draughts_weighed));
}

std::string plain_name(const std::string& event) { return replaced(event.substr(event.rfind('.') + 1), '_', ' '); }

Table table_of(std::string title, std::vector<Possibility> possibilities) {
    const Odds odds = work_out({.possibilities = std::move(possibilities)});
    Table table{.title = std::move(title), .columns = {"chance", "outcome", "effect"}};
    for (const OddsRow& row : odds.outcomes) {
        table.rows.push_back(
            {percent_text(row.chance.value), row.message.empty() ? plain_name(row.name) : row.message, row.effect});
    }
    std::vector<std::string> besides;
    for (const OddsRow& row : odds.events)
        besides.push_back(plain_name(row.name) + " " + percent_text(row.chance.value));
    if (!besides.empty()) table.notes.push_back("With these: " + joined(besides, ", ") + ".");
    return table;
}

Table dipping_table(Scene setting, const Tile& fountain, std::string_view item, std::string title) {
    setting.hero.carrying = {item_described(item)};
    return table_of(std::move(title), {{scene_of_using(std::move(setting), fountain, Use::dip)}});
}

bool carries_plain_long_sword(const Game& game) {
    const auto pack = game.level.pack(game.hero_body());
    return pack.find(ItemKind::long_sword) != nullptr && pack.find([](const Item& item) {
        return item.artifact == Artifact::excalibur && item.known.has(Known::looks);
    }) == nullptr;
}

}  // namespace

Tables odds_here(const Game& game) {
    const std::optional<Point> at = known_feature(game);
    if (!at) return {};
    const Scene setting = known_setting(game);
    const Tile tile = known_tile(game, *at);
    const Scene drinking = scene_of_using(setting, tile, Use::quaff);
    Tables tables;
    if (tile.terrain == Terrain::fountain) {
        const Fraction magic = magic_as_known(game, *at, setting);
        const std::string title = fmt::format("Drinking (the fountain is magic with a chance of {})",
                                              percent_text(magic.convert_to<double>()));
        tables.push_back(table_of(title, magic_or_plain(drinking, magic)));
        tables.push_back(dipping_table(setting, tile, "rock", "Dipping something that water does not harm"));
        if (carries_plain_long_sword(game))
            tables.push_back(dipping_table(setting, tile, "long sword", "Dipping a long sword that has no rust yet"));
    } else {
        tables.push_back(table_of("Drinking", {{drinking}}));
        if (game.rules.sink_dipping)
            tables.push_back(dipping_table(setting, tile, "rock", "Dipping something that water does not harm"));
    }
    tables.push_back(table_of("Kicking, from the next square", {{scene_of_using(setting, tile, Use::kick)}}));
    tables.push_back(
        {.notes = {
             "These go by your status line.  They take your Luck to be 0, the room to be empty, and your gear and "
             "meals to have given you no resistance."}});
    return tables;
}

}  // namespace naiad
