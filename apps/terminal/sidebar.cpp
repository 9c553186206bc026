#include "terminal/sidebar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/game_panels.hpp"

namespace naiad {
namespace {

struct Entry {
    std::string mark;  // a key, a letter or a symbol
    Style mark_style;
    std::string text;
    Style text_style;
};

struct Suggestion {
    Ground ground{};
    std::string_view keys;
    std::string_view deed;
};

constexpr Suggestion suggestions[] = {
    {Ground::fountain, "q", "drink from it"},   {Ground::fountain, "#dip", "dip an item into it"},
    {Ground::sink, "d", "drop a ring down it"}, {Ground::sink, "q", "drink from it"},
    {Ground::sink, "#sit", "sit on it"},        {Ground::up_stairs, "<", "go up"},
    {Ground::down_stairs, ">", "go down"},      {Ground::grave, ":", "look at it"},
    {Ground::up_ladder, "<", "climb up"},       {Ground::down_ladder, ">", "climb down"},
    {Ground::altar, "d", "drop a thing on it"}, {Ground::altar, "M-o", "offer a sacrifice"},
    {Ground::throne, "#sit", "sit on it"},
};

std::vector<Entry> deeds_here(const View& view) {
    std::vector<Entry> entries;
    const Cell& here = view.map[view.hero];
    const bool floating = std::ranges::count(view.status.conditions, "Lev") > 0;
    for (const Suggestion& suggestion : suggestions) {
        if (suggestion.ground != here.ground || (floating && suggestion.keys != "<")) continue;
        entries.push_back({fmt::format("{:4}", suggestion.keys), styles::key, std::string(suggestion.deed)});
    }
    bool door = false;
    bool sink = false;
    around(view.hero, 1).for_each([&](Point at) {
        const Ground ground = view.map[at].ground;
        door = door || is_any_of(ground, Ground::vertical_closed_door, Ground::horizontal_closed_door);
        sink = sink || (ground == Ground::sink && at != view.hero);
    });
    if (door) entries.push_back({"o ^D", styles::key, "open or kick the door"});
    if (sink) entries.push_back({"^D  ", styles::key, "kick the sink"});
    entries.push_back({"?   ", styles::key, "help"});
    return entries;
}

std::vector<Entry> monsters_in(const View& view) {
    std::vector<Entry> entries;
    for (const Sighting& monster : view.monsters) {
        const Cell& cell = view.map[monster.at];
        entries.push_back(
            {{cell.symbol}, {.colour = cell.colour, .reverse = cell.marks.has(CellMark::pet)}, monster.name});
    }
    return entries;
}

std::vector<Entry> pack_of(const View& view) {
    std::vector<Entry> entries;
    entries.reserve(view.pack.size());
    for (const PackEntry& item : view.pack) {
        entries.push_back({{item.letter}, styles::key, "- " + item.text, style_of(item.beatitude)});
    }
    return entries;
}

/// Fills at most `rows` rows, the heading among them.
void draw_section(Canvas& canvas, Point at, int rows, std::string_view heading, std::vector<Entry> entries) {
    if (rows < 2) return;
    const auto room = static_cast<std::size_t>(rows - 1);
    if (entries.size() > room) {
        entries[room - 1] = {" ", {}, fmt::format("and {} more", entries.size() - room + 1), styles::faint};
        entries.resize(room);
    }
    canvas.write(at, shortened(heading, canvas.width() - at.x), styles::heading);
    for (const Entry& entry : entries) {
        ++at.y;
        const Point after = canvas.write(at, entry.mark, entry.mark_style) + Point{1, 0};
        canvas.write(after, shortened(entry.text, canvas.width() - after.x), entry.text_style);
    }
}

int rows_for(const std::vector<Entry>& entries) { return static_cast<int>(entries.size()) + 1; }

}  // namespace

void draw_sidebar(Canvas& canvas, const View& view) {
    const int width = Layout(canvas.size()).sidebar_width;
    if (width == 0) return;
    const int column = canvas.width() - width;
    for (int row = 1; row < canvas.height(); ++row) canvas.write({column - 2, row}, "|", styles::faint);

    // The pack stands at the top and the rest at the bottom, so that the list does not jump as monsters come and go.
    constexpr int rows_for_deeds = 5;
    constexpr int least_rows_for_monsters = 4;
    const std::vector<Entry> pack = pack_of(view);
    const int deeds_row = canvas.height() - rows_for_deeds;
    const int pack_rows = std::min(rows_for(pack), deeds_row - least_rows_for_monsters - 3);
    const int monsters_row = std::max(pack_rows + 2, 1);
    draw_section(canvas, {column, 1}, pack_rows, "Pack", pack);
    if (!view.monsters.empty()) {
        draw_section(canvas, {column, monsters_row}, deeds_row - monsters_row - 1, "In view", monsters_in(view));
    }
    const Ground ground = view.map[view.hero].ground;
    const std::string heading = ground >= Ground::up_stairs ? fmt::format("Here: {}", info(ground).name) : "Here";
    draw_section(canvas, {column, deeds_row}, rows_for_deeds, heading, deeds_here(view));
}

}  // namespace naiad
