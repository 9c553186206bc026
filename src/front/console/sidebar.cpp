#include "front/console/sidebar.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/deeds.hpp"
#include "front/console/game_panels.hpp"
#include "front/console/status_lines.hpp"
#include "player/keys/pack_menu.hpp"

namespace naiad {
namespace {

struct Entry {
    std::string mark;  // a key, a letter or a symbol
    Style mark_style;
    std::string text;
    Style text_style;
    std::optional<decltype(Hotspot::target)> target;
};

std::vector<Entry> deed_entries(const View& view, const Keymap& keymap) {
    std::vector<Entry> entries;
    for (const Suggestion& suggestion : deeds_here(view)) {
        const std::vector<Key> keys = keymap.keys_of(*command_named(suggestion.command));
        const std::string mark =
            keys.empty() || is_meta(keys.front()) ? fmt::format("#{}", suggestion.command) : key_name(keys.front());
        entries.push_back(
            {fmt::format("{:4}", mark), styles::key, std::string(suggestion.deed), {}, suggestion.command});
    }
    return entries;
}

std::vector<Entry> monster_entries(const View& view) {
    std::vector<Entry> entries;
    for (const Sighting& monster : view.monsters) {
        const Cell& cell = view.map[monster.at];
        entries.push_back(
            {{cell.symbol}, {.colour = cell.colour, .reverse = cell.marks.has(CellMark::pet)}, monster.name});
    }
    return entries;
}

std::vector<Entry> pack_entries(const View& view, const Options& options) {
    std::vector<Entry> entries;
    for (const PackEntry& item : view.pack)
        entries.push_back({{item.letter},
                           styles::key,
                           noted_text(item),
                           item_style(item.text, item.beatitude, options),
                           item.letter});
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
        if (entry.target) canvas.hotspots.push_back({{at, {canvas.width(), at.y}}, *entry.target});
    }
}

void draw_health(Canvas& canvas, Point at, const Status& status) {
    constexpr int longest_bar = 30;
    const int most = std::max(status.max_hit_points, 1);
    const int length = std::min(canvas.width() - at.x - 1, longest_bar);
    const int filled = (std::clamp(status.hit_points, 0, most) * length + most - 1) / most;
    canvas.write(at,
                 fmt::format("{:.<{}}", fmt::format(" Health {}/{} ", std::max(status.hit_points, 0), most), length));
    canvas.restyle(at, filled, {.colour = health_colour(status), .reverse = true});
    canvas.write(at + Point{0, 1}, shortened(joined(troubles_of(status), " "), canvas.width() - at.x), styles::alarm);
}

}  // namespace

void draw_sidebar(Canvas& canvas, const View& view, const Options& options) {
    const int width = Layout(canvas.size()).sidebar_width;
    if (width == 0) return;
    const int column = canvas.width() - width;
    for (int row = 1; row < canvas.height(); ++row) canvas.write({column - 2, row}, "|", styles::faint);
    draw_health(canvas, {column, 1}, view.status);

    // The pack stands at the top and the deeds at the bottom, so that neither jumps as monsters come and go.
    constexpr int pack_row = 3;
    constexpr int least_rows_for_monsters = 4;
    const int deeds_rows = canvas.height() < 30 ? 4 : 6;
    const int deeds_row = canvas.height() - deeds_rows;
    const int pack_rows =
        std::min(static_cast<int>(view.pack.size()) + 1, deeds_row - least_rows_for_monsters - pack_row - 2);
    const int monsters_row = pack_row + std::max(pack_rows + 1, 0);
    draw_section(canvas, {column, pack_row}, pack_rows, "Pack", pack_entries(view, options));
    if (!view.monsters.empty())
        draw_section(canvas, {column, monsters_row}, deeds_row - monsters_row - 1, "In view", monster_entries(view));

    const Ground ground = view.map[view.hero].ground;
    std::vector<Entry> deeds = deed_entries(view, options.keymap());
    deeds.resize(std::min<std::size_t>(deeds.size(), deeds_rows - 1));
    draw_section(canvas, {column, deeds_row}, deeds_rows,
                 ground >= Ground::up_stairs ? fmt::format("Here: {}", info(ground).name) : "Here", deeds);
}

}  // namespace naiad
