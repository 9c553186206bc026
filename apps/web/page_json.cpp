#include "web/page_json.hpp"

#include "base/utf8.hpp"
#include "front/console/deeds.hpp"
#include "front/console/ending.hpp"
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

Json display_json(const Display& display) {
    Json rows = Json::array();
    for (const Row& row : display.rows)
        rows.push_back({{"text", row.text},
                        {"heading", row.heading},
                        {"key", static_cast<std::uint32_t>(row.key)},
                        {"current", row.current},
                        {"blessing", row.beatitude ? name_of(*row.beatitude) : ""}});
    return {{"line", display.line},
            {"afterCaret", display.after_caret},
            {"completion", display.completion},
            {"hint", display.hint},
            {"rows", rows},
            {"footer", display.footer},
            {"pages", display.pages},
            {"asks", display.asks ? name_of(*display.asks) : ""},
            {"keys", display.keys},
            {"cursor", display.cursor ? Json{display.cursor->x, display.cursor->y} : Json()}};
}

}  // namespace

Json screen_json(const Console& console) {
    constexpr std::size_t messages_shown = 40;
    const View& view = console.shown_view();
    const MessageLine& messages = console.messages();
    const std::span<const std::string> history =
        std::span(messages.history()).last(std::min(messages.history().size(), messages_shown));
    Json deeds = Json::array();
    for (const Suggestion& suggestion : deeds_here(view))
        deeds.push_back({{"command", suggestion.command}, {"text", suggestion.deed}});

    Json screen = view_json(view, messages.glimpses());
    screen.update({{"line", messages.line()},
                   {"more", messages.at_more()},
                   {"delay", console.delay().value_or(0)},
                   // A click ends the motion, so the buttons need not flicker with it.
                   {"idle", console.idle() || (console.delay() && !console.session().question())},
                   {"display", display_json(console.display())},
                   {"history", std::vector(history.begin(), history.end())},
                   {"deeds", deeds},
                   {"over", console.session().over()},
                   {"ending", console.finished() ? summary_of(view.status, *console.view().epilogue) : ""}});
    return screen;
}

Json screen_json(const ReplayScreen& screen) {
    Json json = view_json(screen.view(), screen.replay().picture().effects());
    json.update({{"line", screen.line()},
                 {"state", screen.state_text()},
                 {"position", screen.replay().position()},
                 {"length", screen.replay().length()},
                 {"delay", screen.delay().value_or(0)}});
    return json;
}

Json tables_json(const Tables& tables) {
    Json list = Json::array();
    for (const Table& table : tables) {
        Json rows = Json::array();
        for (const std::vector<Field>& row : table.rows) {
            Json& cells = rows.emplace_back(Json::array());
            for (const Field& field : row) {
                if (const int* number = std::get_if<int>(&field)) cells.push_back(*number);
                else cells.push_back(std::holds_alternative<std::string>(field) ? std::get<std::string>(field) : "");
            }
        }
        list.push_back({{"title", table.title}, {"columns", table.columns}, {"rows", rows}, {"notes", table.notes}});
    }
    return {{"tables", list}};
}

}  // namespace naiad
