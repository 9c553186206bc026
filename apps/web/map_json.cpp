#include "web/map_json.hpp"

#include "front/console/game_panels.hpp"
#include "web/tile_names.hpp"

namespace naiad {
namespace {

/// A letter for how the page paints the square under its symbol.
char texture_of(Ground ground) {
    if (ground <= Ground::stone) return ' ';
    if (ground < Ground::doorway) return 'w';
    if (ground == Ground::corridor) return 'c';
    if (ground == Ground::water) return 'q';
    return ground == Ground::lava ? 'l' : 'f';
}

/// Each is a list of a square's number and its tiles. An empty name stands for the square's symbol.
Json things_json(const View& view, std::span<const Glimpse> glimpses) {
    Json things = Json::array();
    for (int square = 0; square < map_width * map_height; ++square) {
        const std::vector<std::string> tiles = tiles_at(view, {square % map_width, square / map_width});
        if (!tiles.empty()) things.push_back(Json::array({square, tiles}));
    }
    for (const Glimpse& glimpse : glimpses) {
        const std::vector<std::string> tiles{tile_of(glimpse, glimpses, view.rules.items)};
        things.push_back(Json::array({glimpse.at.y * map_width + glimpse.at.x, tiles}));
    }
    return things;
}

const std::vector<std::string>& ground_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const Ground ground : all_of<Ground>) all.push_back(art_name(name_of(ground)));
        return all;
    }();
    return names;
}

/// `Chart` in web/src/engine.ts has the fields.
Json map_json(const View& view, std::span<const Glimpse> glimpses) {
    Grid<Cell> map = view.map;
    for (const Glimpse& glimpse : glimpses) {
        map[glimpse.at].symbol = glimpse.symbol;
        map[glimpse.at].colour = glimpse.colour;
        map[glimpse.at].shown = Shown::monster;
    }
    std::string symbols;
    std::string colours;
    std::string textures;
    std::string marks;
    std::string grounds;
    for (const Cell& cell : map.squares) {
        symbols += cell.symbol;
        colours += "0123456789abcdef"[index_of(cell.colour)];
        const Ground ground = is_any_of(cell.shown, Shown::stomach, Shown::nothing) ? Ground::unexplored : cell.ground;
        textures += texture_of(ground);
        grounds += static_cast<char>('0' + index_of(ground));
        marks +=
            "0123456789abcdef"[(cell.marks.has(CellMark::in_sight) ? 1 : 0) + (cell.marks.has(CellMark::pet) ? 2 : 0) +
                               (cell.marks.has(CellMark::pile) ? 4 : 0) + (cell.shown != Shown::ground ? 8 : 0)];
    }
    return {{"symbols", symbols},
            {"colours", colours},
            {"textures", textures},
            {"marks", marks},
            {"grounds", grounds},
            {"groundNames", ground_names()},
            {"things", things_json(view, glimpses)},
            {"branch", art_name(name_of(view.status.branch))}};
}

}  // namespace

Json view_json(const View& view, std::span<const Glimpse> glimpses) {
    Json pack = Json::array();
    for (const PackEntry& item : view.pack) {
        pack.push_back(json_of(item));
        pack.back()["blessing"] = item.beatitude ? name_of(*item.beatitude) : "";
        pack.back()["tile"] = tile_of(item, view);
    }
    Json monsters = Json::array();
    for (const Sighting& monster : view.monsters)
        monsters.push_back({{"name", monster.name},
                            {"tile", tile_of(monster.species)},
                            {"symbol", std::string{view.map[monster.at].symbol}},
                            {"colour", index_of(view.map[monster.at].colour)}});
    Json status = json_of(view.status);
    status["str"] = strength_text(view.status.attributes[Attribute::strength]);
    return {{"map", map_json(view, glimpses)},
            {"hero", {view.hero.x, view.hero.y}},
            {"status", status},
            {"pack", pack},
            {"monsters", monsters}};
}

}  // namespace naiad
