#include "front/console/game_panels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

constexpr Point whole_map_size{whole_map.width(), whole_map.height()};
constexpr int least_sidebar_width = 16;

int scrolled_along(int scroll, int focus, int shown, int whole, int margin, int amount) {
    margin = margin > 0 ? std::min(margin, (shown - 1) / 2) : shown / 5;
    const int least = focus - shown + margin + 1;
    const int most = focus - margin;
    if (scroll < least || scroll > most)
        scroll = amount > 0 ? std::clamp(scroll + (scroll < least ? amount : -amount), least, most) : focus - shown / 2;
    return std::clamp(scroll, 0, whole - shown);
}

Style style_of(const Cell& cell, const Options& options) {
    const bool lit = cell.shown == Shown::ground && cell.ground == Ground::corridor &&
                     cell.marks.has(options.lit_corridor ? CellMark::in_sight : CellMark::lit);
    Style style = options.hilite_pet && cell.marks.has(CellMark::pet) ? options.petattr : Style{};
    style.colour = lit ? Colour::white : cell.colour;
    if (style.colour == Colour::black && !options.use_darkgray) style.colour = Colour::blue;
    if (options.standout && cell.shown == Shown::monster) style.bold = true;
    if (options.hilite_pile && cell.shown == Shown::item && cell.marks.has(CellMark::pile)) style.underline = true;
    if (cell.marks.has(CellMark::detected) && !cell.marks.has(CellMark::pet)) style.reverse = true;
    if (!options.use_inverse) style.reverse = false;
    return style;
}

bool is_blank(const Cell& cell, const Options& options) {
    return cell.shown == Shown::ground &&
           (cell.ground == Ground::unexplored ||
            (cell.ground == Ground::dark_floor && !options.dark_room && !cell.marks.has(CellMark::in_sight)));
}

}  // namespace

Layout::Layout(Point size, int status_lines)
    : map_size{std::min(size.x, whole_map_size.x), std::clamp(size.y - 1 - status_lines, 1, whole_map_size.y)},
      status_row(map_size.y + 1),
      sidebar_width(size.x - map_width - 2 >= least_sidebar_width ? size.x - map_width - 2 : 0) {}

Point Layout::scrolled(Point scroll, Point focus, int margin, int amount) const {
    return {scrolled_along(scroll.x, focus.x - 1, map_size.x, whole_map_size.x, margin, amount),
            scrolled_along(scroll.y, focus.y, map_size.y, whole_map_size.y, margin, amount)};
}

Style item_style(const std::string& text, std::optional<Beatitude> beatitude, const Options& options) {
    if (!options.menucolors) return {};
    if (const std::optional<Style> own = options.menu_colours.effect_on(text)) return *own;
    if (options.classic) return {};
    if (beatitude == Beatitude::blessed) return {.colour = Colour::bright_green};
    return beatitude == Beatitude::cursed ? styles::alarm : Style{};
}

void draw_map(Canvas& canvas, const View& view, std::span<const Glimpse> glimpses, Point scroll,
              const Options& options) {
    const Area window{{0, 1}, Layout(canvas.size(), options.statuslines).map_size - Point{1, 0}};
    const SymbolSet set = from_name<SymbolSet>(options.symset).value_or(SymbolSet::ascii);
    const auto draw = [&](Point square, const Cell& cell, char32_t symbol) {
        const Point at = screen_point(square, scroll);
        if (window.contains(at) && !canvas.put(at, symbol, style_of(cell, options)))
            canvas.put(at, static_cast<char32_t>(cell.symbol), style_of(cell, options));
    };
    whole_map.for_each([&](Point square) {
        const Cell& cell = view.map[square];
        if (options.showrace && cell.shown == Shown::hero && cell.species == Species::human)
            draw(square, cell, static_cast<char32_t>(info(view.rules.items, info(view.status.race).corpse).symbol));
        else if (!is_blank(cell, options)) draw(square, cell, options.symbols.of(cell, set));
    });
    for (const Glimpse& glimpse : glimpses)
        draw(glimpse.at, {glimpse.symbol, glimpse.colour}, static_cast<char32_t>(glimpse.symbol));
    canvas.hotspots.push_back({window, Point{} - screen_point({}, scroll)});
}

void draw_recent_messages(Canvas& canvas, std::span<const std::string> messages, const Options& options) {
    const int first_row = Layout(canvas.size(), options.statuslines).status_row + options.statuslines + 1;
    const auto room = static_cast<std::size_t>(std::max(canvas.height() - first_row, 0));
    std::vector<std::string> lines;
    for (std::size_t index = messages.size() - std::min(room, messages.size()); index < messages.size(); ++index) {
        for (std::string& line : wrapped(messages[index], map_width - 1)) lines.push_back(std::move(line));
    }
    int row = first_row;
    for (const std::string& line : std::span(lines).last(std::min(room, lines.size()))) {
        canvas.write({0, row++}, line, styles::faint);
    }
}

}  // namespace naiad
