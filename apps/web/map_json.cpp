#include "web/map_json.hpp"

#include "front/console/game_panels.hpp"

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

/// A character for each square in each of four texts.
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
    for (const Cell& cell : map.squares) {
        symbols += cell.symbol;
        colours += "0123456789abcdef"[index_of(cell.colour)];
        textures += is_any_of(cell.shown, Shown::stomach, Shown::nothing) ? ' ' : texture_of(cell.ground);
        marks +=
            "0123456789abcdef"[(cell.marks.has(CellMark::in_sight) ? 1 : 0) + (cell.marks.has(CellMark::pet) ? 2 : 0) +
                               (cell.marks.has(CellMark::pile) ? 4 : 0) + (cell.shown != Shown::ground ? 8 : 0)];
    }
    return {{"symbols", symbols}, {"colours", colours}, {"textures", textures}, {"marks", marks}};
}

}  // namespace

Json view_json(const View& view, std::span<const Glimpse> glimpses) {
    Json pack = Json::array();
    for (const PackEntry& item : view.pack) {
        pack.push_back(json_of(item));
        pack.back()["blessing"] = item.beatitude ? name_of(*item.beatitude) : "";
    }
    Json monsters = Json::array();
    for (const Sighting& monster : view.monsters)
        monsters.push_back({{"name", monster.name},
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
