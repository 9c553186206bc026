#include "front/agent/observer.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <utility>
#include "front/agent/glyphs.hpp"
#include "session/driver/xlog.hpp"

namespace naiad {
namespace {

enum Figure : std::uint8_t {
    column,
    row,
    strength_to_25,
    strength,
    dexterity,
    constitution,
    intelligence,
    wisdom,
    charisma,
    score,
    hit_points,
    max_hit_points,
    depth,
    gold,
    power,
    max_power,
    armor,
    hit_dice,
    level,
    experience,
    turn,
    hunger,
    burden,
    branch,
    level_in_branch,
    conditions,
    alignment
};

int place_of(Point at) { return at.y * array_columns + at.x - 1; }

const auto& bare_looks_table() {
    static const auto table = [] {
        EnumArray<Showing, EnumArray<Ground, Looks>> looks;
        for (const Ground ground : all_of<Ground>) {
            for (const Showing showing : all_of<Showing>)
                looks[showing][ground] = looks_of(bare_cells[showing][ground]);
        }
        return looks;
    }();
    return table;
}

void write_text(std::uint8_t* place, std::size_t room, std::string_view text) {
    const std::size_t length = std::min(text.size(), room - 1);
    std::memcpy(place, text.data(), length);
    std::memset(place + length, 0, room - length);
}

/// That environment's bits are in the order of the status line, and it has none for being engulfed.
std::int64_t condition_bits(EnumSet<StatusCondition> has) {
    static_assert(index_of(StatusCondition::riding) == 12);
    has.remove(StatusCondition::engulfed);
    unsigned mask = 0;
    has.for_each([&](StatusCondition condition) { mask |= 1U << index_of(condition); });
    return mask;
}

/// There the hero looks like the role.
void dress_in_role(const Knowledge& known, Cell& cell) {
    using enum Species;
    static constexpr EnumArray<Role, Species> figures{{archeologist, barbarian, caveman, healer, knight, monk, priest,
                                                       rogue, ranger, samurai, tourist, valkyrie, wizard}};
    if (cell.shown != Shown::hero || cell.marks.has(CellMark::ridden)) return;
    if (const std::optional<Role> role = known.role_shown()) cell.species = figures[*role];
}

Vitals vitals_in(const View& view) {
    const Status& status = view.status;
    return {view.hero,        status.hit_points, status.max_hit_points, status.power,
            status.max_power, status.level,      status.experience,     status.turn,
            status.hunger,    status.burden,     status.alignment,      status.conditions};
}

/// What a status lacks is taken from the present.
Measures measures_in(const Status& status, Measures present) {
    present.attributes = status.attributes;
    present.armor_class = status.armor_class;
    present.gold = status.gold;
    present.score = status.score;
    present.level_in_branch = status.level_in_branch;
    return present;
}

void write_flags(const Arrays& arrays, const Knowledge& known, const Dialogue& dialogue) {
    const auto write = [](std::int32_t* place, auto... values) {
        if (place != nullptr) std::ranges::copy(std::array{static_cast<int>(values)...}, place);
    };
    write(arrays.misc, dialogue.wants_key(), dialogue.wants_text(), dialogue.wants_space());
    write(arrays.program_state, known.over(), 0, 0, 1, 0, !known.over());
    // The `Environment` adds what the hero does not know.
    write(arrays.internal, 0, dialogue.wants_key(), dialogue.wants_text(), dialogue.wants_space(), 0, 0, 0, 0, 0);
}

}  // namespace

Observer::Observer(const Arrays& arrays) : arrays_(arrays), bare_looks_(&bare_looks_table()) {}

void Observer::observe(const Knowledge& known, const Dialogue& dialogue) {
    const bool afresh = !level_;
    const Changes changes = known.changes_since(bookmark_);
    if (afresh || changes.pack) write_inventory(known.pack());
    if (afresh || changes.measures) write_measures(known.measures(), known.level());
    if (changes.emblems) map_is_unsteady_ = true;
    draw_map(known, changes.items);
    const Vitals vitals = known.vitals();
    hero_ = vitals.at;
    write_vitals(vitals);
    if (afresh || !message_.empty() || !dialogue.news.empty() || dialogue.display != nullptr) write_message(dialogue);
    if (arrays_.misc != nullptr || arrays_.program_state != nullptr || arrays_.internal != nullptr)
        write_flags(arrays_, known, dialogue);
    if (arrays_.tty_chars != nullptr) tty_.draw(arrays_, known, dialogue, afresh || changes.measures);
}

void Observer::prefetch(Layer layer) const {
    if (layer == Layer::environment) {
        prefetch_members(arrays_, rows_in_sight_);
    } else if (layer == Layer::game) {
        prefetch_members(arrays_.blstats[column], arrays_.blstats[alignment]);
        prefetch_all(covered_);
        prefetch_rows(in_sight_, rows_in_sight_.first, rows_in_sight_.second);
        prefetch_rows(showing_light_, rows_in_sight_.first, rows_in_sight_.second);
    } else if (layer == Layer::bodies) {
        // These squares are drawn anew at every step.
        for (const Covered& square : covered_) {
            prefetch_line(arrays_.glyphs + square.place);
            prefetch_line(arrays_.chars + square.place);
            prefetch_line(arrays_.colors + square.place);
            prefetch_line(arrays_.specials + square.place);
        }
    }
}

void Observer::draw_map(const Knowledge& known, bool items_have_changed) {
    uncover();
    const bool unsteady = known.map_is_unsteady();
    const bool follows_on = !std::exchange(map_is_unsteady_, unsteady) && !unsteady && level_ == known.level();
    const std::uint32_t changes = std::exchange(map_changes_, known.map_changes());
    level_ = known.level();
    if (known.is_engulfed()) return draw_stomach(known);

    const bool same_outlook = std::exchange(outlook_, known.outlook()) == known.outlook();
    if (!follows_on || (changes != map_changes_ && !draw_changes(known, changes))) draw_all_squares(known);
    else if (!same_outlook) draw_change_of_sight(known);
    draw_traps(known);
    if (arrays_.screen_descriptions != nullptr) describe_passing_things(known, items_have_changed, same_outlook);
    known.for_each_body([&](Point at, Cell& cell) {
        dress_in_role(known, cell);
        cover(known, at, cell);
    });
}

bool Observer::draw_changes(const Knowledge& known, std::uint32_t since) {
    return known.for_each_change(since, [&](Point at) { draw_anew(known, at); });
}

[[gnu::noinline]] void Observer::draw_change_of_sight(const Knowledge& known) {
    const auto [top, bottom] = known.rows_in_sight();
    const auto [old_top, old_bottom] = std::exchange(rows_in_sight_, {top, bottom});
    const auto& in_sight = known.in_sight().rows;
    for (int y = std::min(top, old_top); y <= std::max(bottom, old_bottom); ++y) {
        const RowBits turned = (in_sight[y] ^ std::exchange(in_sight_.rows[y], in_sight[y])) & showing_light_.rows[y];
        if (turned != 0) draw_row(known, turned, y);
    }
}

[[gnu::noinline]] void Observer::draw_row(const Knowledge& known, RowBits squares, int y) {
    for_each_in_row(squares, y, [&](Point at) { draw(known, at); });
}

void Observer::blank_map() {
    std::array<std::int16_t, array_columns> stone{};
    stone.fill(glyphs::ground);
    for (std::ptrdiff_t y = 0; y < map_height; ++y) std::ranges::copy(stone, arrays_.glyphs + y * array_columns);
    std::fill_n(arrays_.chars, array_squares, ' ');
    std::fill_n(arrays_.colors, array_squares, 0);
    std::fill_n(arrays_.specials, array_squares, 0);
    if (arrays_.screen_descriptions != nullptr)
        std::fill_n(arrays_.screen_descriptions, array_squares * line_length, 0);
    things_ = showing_light_ = {};
}

void Observer::draw_all_squares(const Knowledge& known) {
    blank_map();
    known.known_squares().for_each([&](Point at) { draw_anew(known, at); });
    in_sight_ = known.in_sight();
    rows_in_sight_ = known.rows_in_sight();
}

/// What can be made out of an item or an altar depends on where the hero is.
void Observer::describe_passing_things(const Knowledge& known, bool items_have_changed, bool same_outlook) {
    for (const Point at : passing_) describe(known, at, known.cell(at));
    passing_.clear();
    if (!items_have_changed && same_outlook) return;
    const Point hero = known.vitals().at;
    SquareSet{things_}.for_each([&](Point at) {
        const bool is_near = steps_between(at, hero) <= 1 || steps_between(at, hero_) <= 1;
        if (const Cell cell = known.cell(at); items_have_changed || is_near || cell.ground == Ground::altar)
            describe(known, at, cell);
    });
}

void Observer::draw_traps(const Knowledge& known) {
    auto next = traps_.cbegin();
    bool same = true;
    known.for_each_known_trap([&](Point at, TrapKind kind) {
        same = same && next != traps_.cend() && *next == std::pair(at, kind);
        if (same) ++next;
    });
    if (same && next == traps_.cend()) return;
    for (const auto& [at, kind] : traps_) draw(known, at);
    traps_.clear();
    known.for_each_known_trap([&](Point at, TrapKind kind) { draw(known, traps_.emplace_back(at, kind).first); });
}

void Observer::draw_stomach(const Knowledge& known) {
    Grid<Cell> picture = known.whole_picture();
    const Point hero = known.vitals().at;
    dress_in_role(known, picture[hero]);
    blank_map();
    whole_map.for_each([&](Point at) {
        const Cell& cell = picture[at];
        if (cell.shown == Shown::nothing) return;
        paint(at, cell);
        if (arrays_.screen_descriptions != nullptr) describe(known, at, cell);
        if (cell.shown == Shown::stomach)
            arrays_.glyphs[place_of(at)] = static_cast<std::int16_t>(stomach_glyph(cell.species, at - hero));
    });
}

inline void Observer::cover(const Knowledge& known, Point at, const Cell& cell) {
    const int place = place_of(at);
    covered_.push_back(
        {place, {arrays_.glyphs[place], arrays_.chars[place], arrays_.colors[place], arrays_.specials[place]}});
    write(place, looks_of(cell));
    if (arrays_.screen_descriptions == nullptr) return;
    passing_.push_back(at);
    describe(known, at, cell);
}

inline void Observer::uncover() {
    for (const Covered& square : std::views::reverse(covered_)) write(square.place, square.looks);
    covered_.clear();
}

/// For a square whose ground may be another.
[[gnu::always_inline]] inline void Observer::draw_anew(const Knowledge& known, Point at) {
    showing_light_.set(at, known.shows_light(at));
    draw(known, at);
}

[[gnu::always_inline]] inline void Observer::draw(const Knowledge& known, Point at) {
    if (const auto bare = known.bare_ground(at); bare && arrays_.screen_descriptions == nullptr)
        write(place_of(at), (*bare_looks_)[bare->second][bare->first]);
    else draw_in_full(known, at);
}

[[gnu::noinline]] void Observer::draw_in_full(const Knowledge& known, Point at) {
    const Cell cell = known.cell(at);
    paint(at, cell);
    if (arrays_.screen_descriptions != nullptr) describe(known, at, cell);
}

[[gnu::noinline]] void Observer::describe(const Knowledge& known, Point at, const Cell& cell) {
    things_.set(at, cell.shown == Shown::item || cell.ground == Ground::altar);
    std::uint8_t* const place = arrays_.screen_descriptions + std::ptrdiff_t{place_of(at)} * line_length;
    if (cell.shown == Shown::ground && cell.ground <= Ground::stone) write_text(place, line_length, "");
    else if (is_dark_floor(cell)) write_text(place, line_length, info(Ground::dark_floor).name);
    else write_text(place, line_length, known.describe(at));
}

inline void Observer::paint(Point at, const Cell& cell) const { write(place_of(at), looks_of(cell)); }

inline void Observer::write(std::ptrdiff_t place, Looks looks) const {
    arrays_.glyphs[place] = looks.glyph;
    arrays_.chars[place] = looks.symbol;
    arrays_.colors[place] = looks.colour;
    arrays_.specials[place] = looks.special;
}

void Observer::look_back(const Knowledge& known, const View& view, std::span<const Glimpse> glimpses) {
    whole_map.for_each([&](Point at) {
        Cell cell = view.map[at];
        dress_in_role(known, cell);
        paint(at, cell);
        if (cell.shown == Shown::stomach)
            arrays_.glyphs[place_of(at)] = static_cast<std::int16_t>(stomach_glyph(cell.species, at - view.hero));
    });
    for (const Glimpse& glimpse : glimpses) {
        const int index = place_of(glimpse.at);
        arrays_.glyphs[index] = static_cast<std::int16_t>(glyph_of(glimpse).value_or(arrays_.glyphs[index]));
        arrays_.chars[index] = static_cast<std::uint8_t>(glimpse.symbol);
        arrays_.colors[index] = static_cast<std::uint8_t>(glimpse.colour);
        arrays_.specials[index] = 0;
    }
    write_vitals(vitals_in(view));
    write_measures(measures_in(view.status, known.measures()), {view.status.branch, view.status.depth});
    start_afresh();
}

void Observer::write_message(const Dialogue& dialogue) {
    message_.clear();
    const auto add = [this](std::string_view text) {
        if (!message_.empty()) message_ += "  ";
        message_ += text;
    };
    for (const Message& message : dialogue.news) add(message.text);
    if (dialogue.display != nullptr) add(dialogue.display->line);
    // The end matters the most, since that is where a question is.
    write_text(arrays_.message, message_length,
               std::string_view(message_).substr(message_.size() -
                                                 std::min<std::size_t>(message_.size(), message_length - 1)));
}

void Observer::write_measures(const Measures& measures, Address address) const {
    std::int64_t* figures = arrays_.blstats;
    figures[strength_to_25] = measures.plain_strength;
    constexpr Attribute in_order[] = {Attribute::strength,     Attribute::dexterity, Attribute::constitution,
                                      Attribute::intelligence, Attribute::wisdom,    Attribute::charisma};
    for (int place = strength; const Attribute which : in_order) figures[place++] = measures.attributes[which];
    figures[score] = measures.score;
    figures[depth] = address.branch == Branch::planes ? -address.depth : address.depth;
    figures[gold] = measures.gold;
    figures[armor] = measures.armor_class;
    figures[hit_dice] = measures.hit_dice;
    figures[branch] = branch_numbers[address.branch];
    figures[level_in_branch] = measures.level_in_branch;
}

void Observer::write_vitals(const Vitals& vitals) const {
    std::int64_t* figures = arrays_.blstats;
    figures[column] = vitals.at.x - 1;
    figures[row] = vitals.at.y;
    figures[hit_points] = std::max(vitals.hit_points, 0);
    figures[max_hit_points] = vitals.max_hit_points;
    figures[power] = vitals.power;
    figures[max_power] = vitals.max_power;
    figures[level] = vitals.level;
    figures[experience] = vitals.experience;
    figures[turn] = vitals.turn;
    figures[hunger] = static_cast<int>(vitals.hunger);
    figures[burden] = static_cast<int>(vitals.burden);
    figures[conditions] = condition_bits(vitals.conditions);
    figures[alignment] =
        vitals.alignment == Alignment::lawful ? 1 : -static_cast<int>(vitals.alignment == Alignment::chaotic);
}

void Observer::write_inventory(std::vector<Carried> pack) const {
    // Gold, then small letters, then capitals.
    std::ranges::sort(pack, {}, [](const Carried& item) { return static_cast<unsigned char>(item.letter) ^ 0x20U; });
    std::fill_n(arrays_.inv_glyphs, inventory_rows, glyphs::none);
    std::fill_n(arrays_.inv_letters, inventory_rows, 0);
    std::fill_n(arrays_.inv_oclasses, inventory_rows, count_of<ItemClass> + 1);
    std::fill_n(arrays_.inv_strs, inventory_rows * line_length, 0);
    for (std::size_t index = 0; index < std::min<std::size_t>(pack.size(), inventory_rows); ++index) {
        const Carried& item = pack[index];
        arrays_.inv_glyphs[index] = static_cast<std::int16_t>(item_glyph(item.emblem, item.species));
        arrays_.inv_letters[index] = static_cast<std::uint8_t>(item.letter);
        arrays_.inv_oclasses[index] = static_cast<std::uint8_t>(index_of(item.item_class) + 1);
        write_text(arrays_.inv_strs + index * line_length, line_length, item.text);
    }
}

}  // namespace naiad
