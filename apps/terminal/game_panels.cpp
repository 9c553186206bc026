#include "terminal/game_panels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

constexpr Point whole_map_size{whole_map.width(), whole_map.height()};
constexpr int least_sidebar_width = 16;

int scrolled_along(int scroll, int focus, int shown, int whole) {
    const int margin = shown / 5;
    if (focus < scroll + margin || focus >= scroll + shown - margin) scroll = focus - shown / 2;
    return std::clamp(scroll, 0, whole - shown);
}

Style style_of(const Cell& cell) {
    return {.colour = cell.colour,
            .reverse = cell.marks.has(CellMark::pet),
            .underline = cell.shown == Shown::item && cell.marks.has(CellMark::pile)};
}

Colour health_colour(const Status& status) {
    if (status.hit_points >= status.max_hit_points) return Colour::green;
    if (status.hit_points * 3 <= status.max_hit_points || status.hit_points <= 5) return Colour::orange;
    return status.hit_points * 3 <= status.max_hit_points * 2 ? Colour::yellow : Colour::green;
}

/// The bar lies over the hero's name, so that the line keeps the text that bots read.
void draw_health_bar(Canvas& canvas, int row, const std::string& label, const Status& status) {
    const int width = width_of(label);
    const int most = std::max(status.max_hit_points, 1);
    const int filled = (std::clamp(status.hit_points, 0, most) * width + most - 1) / most;
    canvas.write({0, row}, label);
    canvas.restyle({0, row}, filled, {.colour = health_colour(status), .reverse = true});
}

void draw_first_status_line(Canvas& canvas, int row, const Status& status) {
    using enum Attribute;
    const Attributes& has = status.attributes;
    const std::string figures = fmt::format("  St:{} Dx:{} Co:{} In:{} Wi:{} Ch:{} {}", strength_text(has[strength]),
                                            has[dexterity], has[constitution], has[intelligence], has[wisdom],
                                            has[charisma], capitalised(name_of(status.alignment)));
    const std::string title = " the " + status.title;
    constexpr int least_name_width = 10;
    const int room = std::min(canvas.width(), map_width) - width_of(title + figures);
    const std::string label = shortened(capitalised(status.name), std::max(room, least_name_width)) + title;
    draw_health_bar(canvas, row, label, status);
    canvas.write({width_of(label), row}, figures);
}

struct Field {
    std::string text;
    Style style;
    bool dispensable = false;
};

std::vector<Field> second_line_fields(const Status& status) {
    const Style worry{.colour = Colour::yellow};
    const Colour health = health_colour(status);
    std::vector<Field> fields{
        {status.place},
        {fmt::format("$:{}", status.gold), {}, true},
        {fmt::format("HP:{}({})", std::max(status.hit_points, 0), status.max_hit_points),
         {.colour = health == Colour::green ? Colour::plain : health}},
        {fmt::format("Pw:{}({})", status.power, status.max_power), {}, true},
        {fmt::format("AC:{}", status.armor_class), {}, true},
        {fmt::format("Xp:{}", status.level), {}, true},
        {fmt::format("T:{}", status.turn), {}, true},
    };
    if (status.hunger != Hunger::fed) {
        fields.push_back({capitalised(name_of(status.hunger)), status.hunger >= Hunger::weak ? styles::alarm : worry});
    }
    if (status.burden != Burden::unburdened) fields.push_back({capitalised(name_of(status.burden)), worry});
    for (const std::string& condition : status.conditions) fields.push_back({condition, worry});
    return fields;
}

/// On a narrow screen the figures give way to what can kill.
void draw_second_status_line(Canvas& canvas, int row, const Status& status) {
    std::vector<Field> fields = second_line_fields(status);
    int width = -1;
    for (const Field& field : fields) width += width_of(field.text) + 1;
    for (auto field = fields.rbegin(); field != fields.rend() && width > canvas.width(); ++field) {
        if (!field->dispensable) continue;
        width -= width_of(field->text) + 1;
        field->text.clear();
    }
    Point at{0, row};
    for (const Field& field : fields) {
        if (!field.text.empty()) at = canvas.write(at, field.text, field.style) + Point{1, 0};
    }
}

}  // namespace

Layout::Layout(Point size)
    : map_size{std::min(size.x, whole_map_size.x), std::clamp(size.y - 3, 1, whole_map_size.y)},
      status_row(map_size.y + 1),
      sidebar_width(size.x - map_width - 2 >= least_sidebar_width ? size.x - map_width - 2 : 0) {}

Point Layout::scrolled(Point scroll, Point focus) const {
    return {scrolled_along(scroll.x, focus.x - 1, map_size.x, whole_map_size.x),
            scrolled_along(scroll.y, focus.y, map_size.y, whole_map_size.y)};
}

Style style_of(std::optional<Beatitude> beatitude) {
    if (beatitude == Beatitude::blessed) return {.colour = Colour::bright_green};
    return beatitude == Beatitude::cursed ? styles::alarm : Style{};
}

void draw_map(Canvas& canvas, const View& view, std::span<const Glimpse> glimpses, Point scroll) {
    const Area window{{0, 1}, Layout(canvas.size()).map_size - Point{1, 0}};
    const auto draw = [&](Point square, char symbol, Style style) {
        const Point at = screen_point(square, scroll);
        if (window.contains(at)) canvas.write(at, {&symbol, 1}, style);
    };
    whole_map.for_each([&](Point square) {
        const Cell& cell = view.map[square];
        if (cell.symbol != ' ' || cell.shown != Shown::ground) draw(square, cell.symbol, style_of(cell));
    });
    for (const Glimpse& glimpse : glimpses) draw(glimpse.at, glimpse.symbol, {.colour = glimpse.colour});
}

void draw_status(Canvas& canvas, const Status& status) {
    const int row = Layout(canvas.size()).status_row;
    draw_first_status_line(canvas, row, status);
    draw_second_status_line(canvas, row + 1, status);
}

void draw_recent_messages(Canvas& canvas, std::span<const std::string> messages) {
    const int first_row = Layout(canvas.size()).status_row + 3;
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
