#include "world/make/site_maker.hpp"
#include <algorithm>
#include <map>
#include <utility>
#include "world/make/exits.hpp"
#include "world/make/landscape.hpp"
#include "world/make/named_features.hpp"
#include "world/make/site_things.hpp"
#include "world/query/footing.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

std::vector<std::string_view> rows_of(std::string_view map) {
    std::vector<std::string_view> rows;
    // The drawing begins on the line after its opening quote, and each row ends with a line break.
    for (std::size_t start = 1; start < map.size(); start = map.find('\n', start) + 1)
        rows.push_back(map.substr(start, map.find('\n', start) - start));
    return rows;
}

class Builder {
public:
    Builder(Play& play, const Blueprint& design, std::optional<Area> floor)
        : play_(play), level_(play.level), design_(design), box_(floor ? *floor : choose_box()) {}

    void build() {
        lay_surround();
        stamp();
        for (const auto& [at, things] : marked_) shape_square(play_, things, at);
        paint_bubbles(level_);
        if (design_.surround != Surround::rooms) finish_ground();
        for (const auto& [at, things] : marked_) furnish_square(play_, things, at);
        scatter_things(play_, design_.scattered);
    }

private:
    bool is_set_in_country() const { return is_any_of(design_.surround, Surround::cavern, Surround::maze); }

    Area choose_box() {
        const Point size = size_of(design_);
        const Point slack = Point{inner_map.width(), inner_map.height()} - size;
        const int margin = is_set_in_country() ? play_.detail.between(2, slack.x - 2) : slack.x / 2;
        const Point first = inner_map.first + Point{margin, slack.y / 2};
        return {first, first + size - Point{1, 1}};
    }

    /// The drawing has a path all round it, so that it cuts nothing off.
    void lay_surround() {
        const Area clearing = design_.map.empty() ? box_ : box_.grown(1);
        if (!design_.filling.empty()) inner_map.for_each([&](Point at) { shape_square(play_, design_.filling, at); });
        if (!is_set_in_country()) return;
        const bool maze = design_.surround == Surround::maze;
        // Passages of another size might miss the path round a drawing.
        const MazeStyle style = maze && design_.map.empty() ? roll_maze_style(play_.detail)
                                                            : MazeStyle{.cell = {play_.detail.die(3) / 2 + 1, 1}};
        const SquareSet open = maze ? shape_maze(play_.detail, clearing, style) : shape_cavern(play_.detail, clearing);
        open.for_each([&](Point at) {
            level_.set_terrain(at, style.of_corridors ? Terrain::corridor : Terrain::floor);
            level_.landing.set(at, !clearing.contains(at));
        });
    }

    const Mark* mark_of(char symbol) const {
        if (const Mark* own = std::ranges::find(design_.legend, symbol, &Mark::symbol); own != design_.legend.end())
            return own;
        const Mark* common = std::ranges::find(common_legend, symbol, &Mark::symbol);
        return common == std::end(common_legend) ? nullptr : common;
    }

    /// A puzzle is always the same way round, so that a solution can be told to a friend.
    void stamp() {
        const bool turns = level_.branch != Branch::sokoban;
        const bool mirrored = turns && play_.detail.chance(1, 2);
        const bool upended = turns && play_.detail.chance(1, 2);
        std::map<char, std::vector<Point>> rivals;
        for (int y = 0; const std::string_view row : rows_of(design_.map)) {
            for (int x = 0; const char symbol : row) {
                const Point at{mirrored ? box_.last.x - x : box_.first.x + x,
                               upended ? box_.last.y - y : box_.first.y + y};
                const Mark* mark = mark_of(symbol);
                if (symbol != ' ' && design_.surround != Surround::expanse) level_.set_tile(at, drawn_tile(symbol));
                if (mark != nullptr && mark->just_one) rivals[symbol].push_back(at);
                else if (mark != nullptr) marked_.emplace_back(at, mark->things);
                ++x;
            }
            ++y;
        }
        for (const auto& [symbol, squares] : rivals)
            marked_.emplace_back(play_.detail.pick(squares), mark_of(symbol)->things);
    }

    /// As far as a few tries can get it from the other stairs, or else from the middle.
    void add_stairs(Terrain stairs, Terrain others) {
        if (level_.squares_of(stairs) > 0) return;
        const Point away_from = level_.squares_of(others) > 0 ? level_.find(others) : box_.first;
        SquareSet squares = landing_squares(level_);
        whole_map.for_each([&](Point at) { squares.set(at, squares.has(at) && is_bare_ground(level_, at)); });
        Point best = away_from;
        for (int tries = 0; tries < 4 || best == away_from; ++tries) {
            const Point at = play_.detail.pick(squares);
            if (squared_distance(at, away_from) > squared_distance(best, away_from)) best = at;
        }
        level_.set_terrain(best, stairs);
    }

    void finish_ground() {
        raise_walls(level_);
        if (has_stairs_up(play_.game)) add_stairs(Terrain::up_stairs, Terrain::down_stairs);
        if (has_stairs_down(play_.game)) add_stairs(Terrain::down_stairs, Terrain::up_stairs);
        if (level_.is(SiteTrait::hard_walls)) level_.hard.add(design_.surround == Surround::rock ? whole_map : box_);
        if (design_.lighting == Lighting::none) return;
        (design_.lighting == Lighting::all ? whole_map : box_.grown(1)).for_each([&](Point at) {
            level_.set_lit(at, level_.terrain(at) != Terrain::corridor);
        });
    }

    Play& play_;
    Level& level_;
    const Blueprint& design_;
    Area box_;
    std::vector<std::pair<Point, std::string_view>> marked_;
};

}  // namespace

void build_site(Play& play, const Blueprint& design, std::optional<Area> floor) {
    Builder(play, design, floor).build();
}

Point size_of(const Blueprint& design) {
    const std::vector<std::string_view> rows = rows_of(design.map);
    if (rows.empty()) return {};
    return {static_cast<int>(std::ranges::max(rows, {}, &std::string_view::size).size()),
            static_cast<int>(rows.size())};
}

void paint_bubbles(Level& level) {
    if (level.bubbles.empty()) return;
    const bool under_water = level.site == Site::water;
    SquareSet covered;
    for (const Bubble& bubble : level.bubbles) {
        around(bubble.centre, 4).for_each([&](Point at) {
            if (bubble.covers(at)) covered.add(at);
        });
    }
    const Terrain inside = under_water ? Terrain::air : Terrain::cloud;
    const Terrain outside = under_water ? Terrain::deep_water : Terrain::air;
    inner_map.for_each([&](Point at) {
        if (const Terrain wanted = covered.has(at) ? inside : outside; level.terrain(at) != wanted)
            level.set_terrain(at, wanted);
    });
}

}  // namespace naiad
