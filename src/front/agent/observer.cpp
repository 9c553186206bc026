#include "front/agent/observer.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include "front/agent/glyphs.hpp"
#include "front/agent/prefetch.hpp"
#include "front/agent/tty.hpp"
#include "session/driver/epilogue.hpp"
#include "session/driver/map_cells.hpp"
#include "session/driver/view_builder.hpp"
#include "session/driver/xlog.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"
#include "world/query/places.hpp"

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

/// If not, the hero notices only what is in line of sight.
bool may_sense_monsters(const Game& game) {
    const Item* weapon = game.level.equipped(game.hero_body(), Slot::weapon);
    return game.hero_body().properties().has_any({Property::telepathy, Property::detect_monsters, Property::warning}) ||
           (weapon != nullptr && weapon->artifact != Artifact::none);
}

void write_text(std::uint8_t* place, std::size_t room, std::string_view text) {
    const std::size_t length = std::min(text.size(), room - 1);
    std::memcpy(place, text.data(), length);
    std::memset(place + length, 0, room - length);
}

std::int64_t condition_bits(const Game& game) {
    using enum Property;
    const PropertySet has = game.hero_body().properties();
    constexpr std::pair<Property, unsigned> bits[] = {
        {stoning, 0}, {sliming, 1},   {strangulation, 2}, {sick, 3},        {blindness, 5}, {deaf, 6},
        {stunned, 7}, {confusion, 8}, {hallucination, 9}, {levitation, 10}, {flying, 11}};
    unsigned mask = game.steed ? 1U << 12U : 0;
    if (!has.has_any({stoning, sliming, strangulation, sick, blindness, deaf, stunned, confusion, hallucination,
                      levitation, flying}))
        return mask;
    for (const auto& [property, bit] : bits) mask |= has.has(property) ? 1U << bit : 0;
    // The next bit is for terminal illness.
    if (has.has(sick) && game.hero.knacks.has(Knack::diseased)) mask ^= 3U << 3U;
    return mask;
}

/// There the hero looks like the role.
Species figure_of(const Game& game) {
    using enum Species;
    constexpr EnumArray<Role, Species> figures{{archeologist, barbarian, caveman, healer, knight, monk, priest, rogue,
                                                ranger, samurai, tourist, valkyrie, wizard}};
    return figures[game.hero.role];
}

void write_flags(const Arrays& arrays, const Keypad& keypad) {
    const Game& game = keypad.session().game();
    const Question* question = keypad.session().question();
    const bool wants_key = question != nullptr && question->form <= Form::direction;
    const bool wants_text = question != nullptr && question->form == Form::text;
    const bool wants_space =
        keypad.has_page() || (question != nullptr && is_any_of(question->form, Form::pick_one, Form::pick_many));
    const bool on_stairs = game.level.terrain(game.hero_body().at) == Terrain::down_stairs;
    const auto write = [](std::int32_t* place, auto... values) {
        if (place != nullptr) std::ranges::copy(std::array{static_cast<int>(values)...}, place);
    };
    write(arrays.misc, wants_key, wants_text, wants_space);
    write(arrays.program_state, game.ending.has_value(), 0, 0, 1, 0, !game.ending);
    write(arrays.internal, game.hero.deepest_depth, wants_key, wants_text, wants_space, on_stairs, 0, 0,
          game.hero.nutrition, arrays.blstats[score]);
}

}  // namespace

void Observer::observe(const Keypad& keypad) {
    const Game& game = keypad.session().game();
    const bool afresh = !level_;
    // Only corpses change without a word, and they on every tenth turn.
    if (level_ != game.level.address() || !keypad.was_quiet() || (has_corpse_ && game.turn / 10 != turn_ / 10)) {
        write_inventory(game, afresh);
        write_slow_figures(game);
    }
    turn_ = game.turn;
    draw_map(game, keypad.was_quiet() && keypad.news().empty());
    write_figures(game);
    if (afresh || has_message_ || !keypad.news().empty() || keypad.is_busy()) write_message(keypad);
    if (arrays_.misc != nullptr || arrays_.program_state != nullptr || arrays_.internal != nullptr)
        write_flags(arrays_, keypad);
    if (arrays_.tty_chars != nullptr) draw_tty(arrays_, keypad);
}

void Observer::prefetch() const {
    prefetch_members(arrays_, has_corpse_);
    prefetch_members(arrays_.blstats[column], arrays_.blstats[alignment]);
    // The hero's square is drawn anew at every step, and the pet's is mostly in the same line of the cache.
    if (!level_ || !on_map(outlook_.first)) return;
    const int index = place_of(outlook_.first);
    prefetch_line(arrays_.glyphs + index);
    for (const std::uint8_t* array : {arrays_.chars, arrays_.colors, arrays_.specials}) prefetch_line(array + index);
    prefetch_line(covered_.data());
}

void Observer::draw_map(const Game& game, bool quiet) {
    const auto redraw = [&](Point at) { draw(game, at, remembered_cell(game, at)); };
    uncover();
    const bool unsteady = game.hero_body().has(Property::hallucination) || !game.level.clouds.empty();
    const bool follows_on = !std::exchange(map_is_unsteady_, unsteady) && !unsteady && level_ == game.level.address();
    const std::pair outlook{game.sight.from, game.sight.lighting_version};
    const bool same_outlook = std::exchange(outlook_, outlook) == outlook;
    const std::uint32_t changes = std::exchange(map_changes_, game.level.memory.changes());
    level_ = game.level.address();

    // The traps and the dark floor need no second look while the hero stands still and nothing happens.
    if (!follows_on || !quiet || !same_outlook || changes != map_changes_ || arrays_.screen_descriptions != nullptr) {
        if (follows_on && game.level.memory.for_each_change(changes, redraw)) std::ranges::for_each(passing_, redraw);
        else draw_all_squares(game);
        passing_.clear();
        draw_passing_things(game);
    }
    draw_bodies(game);
}

void Observer::draw_all_squares(const Game& game) {
    std::fill_n(arrays_.glyphs, array_squares, glyphs::ground);
    std::fill_n(arrays_.chars, array_squares, ' ');
    std::fill_n(arrays_.colors, array_squares, 0);
    std::fill_n(arrays_.specials, array_squares, 0);
    if (arrays_.screen_descriptions != nullptr)
        std::fill_n(arrays_.screen_descriptions, array_squares * line_length, 0);
    squares_to_draw(game).for_each_in(whole_map, [&](Point at) { draw(game, at, remembered_cell(game, at)); });
}

void Observer::draw_passing_things(const Game& game) {
    const auto pass = [&](Point at) {
        draw(game, at, remembered_cell(game, at));
        passing_.push_back(at);
    };
    const Level& here = game.level;
    for (const Trap& trap : here.traps()) {
        if (trap.seen) pass(trap.at);
    }
    // What can be made out of an item or an altar depends on where the hero is.
    if (arrays_.screen_descriptions != nullptr) {
        whole_map.for_each([&](Point at) {
            if (here.memory[at].recalled.has(Recalled::item) || here.memory[at].ground == Ground::altar) pass(at);
        });
    }
    // Without a flame, a dark floor is seen only from beside it.
    const int reach = here.may_have_flames ? map_height : 1;
    const int hero_row = game.sight.from.y;
    for (int y = std::max(game.sight.top, hero_row - reach); y <= std::min(game.sight.bottom, hero_row + reach); ++y) {
        for (RowBits dark = game.sight.visible.rows[y] & ~here.lit().rows[y]; dark != 0; dark &= dark - 1) {
            const Point at{first_column(dark), y};
            if (here.memory[at].ground == Ground::dark_floor) pass(at);
        }
    }
}

void Observer::draw_bodies(const Game& game) {
    const bool has_sixth_sense = may_sense_monsters(game);
    for (const Body& body : game.level.bodies) {
        if (!game.sight.in_line.has(body.at) && !has_sixth_sense && !body.disguise && !body.is_hero()) continue;
        Cell cell;
        if (!show_body(game, body, cell) || body.at == nowhere) continue;
        if (body.is_hero() && !game.polymorphed()) cell.species = figure_of(game);
        cover(game, body.at, cell);
        if (body.form != Species::long_worm || cell.shown != Shown::monster) continue;
        for (const Point at : tail_of(game.level, body)) {
            if (game.sight.visible.has(at)) cover(game, at, tail_cell(cell, {}));
        }
    }
}

void Observer::cover(const Game& game, Point at, const Cell& cell) {
    const int index = place_of(at);
    if (arrays_.screen_descriptions != nullptr) passing_.push_back(at);
    else
        covered_.push_back(
            {index, arrays_.glyphs[index], arrays_.chars[index], arrays_.colors[index], arrays_.specials[index]});
    draw(game, at, cell);
}

void Observer::uncover() {
    for (; !covered_.empty(); covered_.pop_back()) {
        const Covered square = covered_.back();
        arrays_.glyphs[square.index] = square.glyph;
        arrays_.chars[square.index] = square.symbol;
        arrays_.colors[square.index] = square.colour;
        arrays_.specials[square.index] = square.special;
    }
}

void Observer::draw(const Game& game, Point at, const Cell& cell) const {
    const int index = place_of(at);
    const bool blank = cell.shown == Shown::ground && cell.ground <= Ground::stone;
    arrays_.glyphs[index] = static_cast<std::int16_t>(glyph_of(cell));
    arrays_.chars[index] = static_cast<std::uint8_t>(cell.symbol);
    arrays_.colors[index] = blank ? 0 : static_cast<std::uint8_t>(cell.colour);
    arrays_.specials[index] = cell.shown == Shown::ground ? 0 : specials_of(cell);
    if (arrays_.screen_descriptions != nullptr)
        write_text(arrays_.screen_descriptions + std::ptrdiff_t{index} * line_length, line_length,
                   blank ? "" : describe_square(game, at));
}

void Observer::write_message(const Keypad& keypad) {
    std::string text;
    for (const Message& message : keypad.news()) text.append(text.empty() ? "" : "  ").append(message.text);
    if (keypad.is_busy()) text.append(text.empty() ? "" : "  ").append(keypad.display().line);
    // The end matters the most, since that is where a question is.
    write_text(arrays_.message, message_length,
               std::string_view(text).substr(text.size() - std::min<std::size_t>(text.size(), message_length - 1)));
    has_message_ = !text.empty();
}

void Observer::write_slow_figures(const Game& game) const {
    std::int64_t* figures = arrays_.blstats;
    figures[strength_to_25] = plain_strength(game);
    constexpr Attribute in_order[] = {Attribute::strength,     Attribute::dexterity, Attribute::constitution,
                                      Attribute::intelligence, Attribute::wisdom,    Attribute::charisma};
    for (int place = strength; const Attribute which : in_order) figures[place++] = attribute(game, which);
    figures[score] = score_of(game);
    figures[depth] = game.level.branch == Branch::planes ? -game.level.depth : game.level.depth;
    figures[gold] = gold_of(game.level, game.hero_body());
    figures[armor] = armor_class(game, game.hero_body());
    figures[hit_dice] = game.polymorphed() ? game.hero_body().species().level : 0;
    figures[level] = game.hero_body().level;
    figures[experience] = game.hero.experience;
    figures[branch] = branch_numbers[game.level.branch];
    figures[level_in_branch] = game.level.depth - game.atlas.branches[game.level.branch].top + 1;
    figures[alignment] =
        game.hero.alignment == Alignment::lawful ? 1 : -static_cast<int>(game.hero.alignment == Alignment::chaotic);
}

void Observer::write_figures(const Game& game) const {
    std::int64_t* figures = arrays_.blstats;
    const Body& hero = game.hero_body();
    figures[column] = hero.at.x - 1;
    figures[row] = hero.at.y;
    figures[hit_points] = std::max(hero.hit_points, 0);
    figures[max_hit_points] = hero.max_hit_points;
    figures[power] = game.hero.power;
    figures[max_power] = game.hero.max_power;
    figures[turn] = game.turn;
    figures[hunger] = static_cast<int>(game.hero.hunger);
    figures[burden] = static_cast<int>(game.hero.burden);
    figures[conditions] = condition_bits(game);
}

void Observer::write_inventory(const Game& game, bool afresh) {
    const auto carried = game.level.pack(game.hero_body());
    const std::pair hands{game.hero_body().form, game.hero.two_weapons};
    std::size_t alike = 0;
    const bool differs =
        carried.find([&](const Item& item) { return alike == pack_.size() || item != pack_[alike++]; }) != nullptr;
    const bool renamed = identified_ != game.discoveries.identified ||
                         std::memcmp(&called_, &game.discoveries.called, sizeof called_) != 0;
    if (!afresh && !differs && alike == pack_.size() && !renamed && hands_ == hands) return;

    // What is known of a kind decides its glyph on the map too.
    if (identified_ != game.discoveries.identified) map_is_unsteady_ = true;
    identified_ = game.discoveries.identified;
    called_ = game.discoveries.called;
    hands_ = hands;
    pack_.clear();
    has_corpse_ = carried.find(ItemKind::corpse) != nullptr;
    std::vector<const Item*> by_letter;
    for (const Item& item : carried) {
        pack_.push_back(item);
        by_letter.push_back(&item);
    }
    // Gold, then small letters, then capitals.
    std::ranges::sort(by_letter, {}, [](const Item* item) { return static_cast<unsigned char>(item->letter) ^ 0x20U; });

    std::fill_n(arrays_.inv_glyphs, inventory_rows, glyphs::none);
    std::fill_n(arrays_.inv_letters, inventory_rows, 0);
    std::fill_n(arrays_.inv_oclasses, inventory_rows, count_of<ItemClass> + 1);
    std::fill_n(arrays_.inv_strs, inventory_rows * line_length, 0);
    for (std::size_t index = 0; index < std::min<std::size_t>(by_letter.size(), inventory_rows); ++index) {
        const Item& item = *by_letter[index];
        arrays_.inv_glyphs[index] =
            static_cast<std::int16_t>(item_glyph(emblem_of(game, item.kind), item.species.value_or(Species{})));
        arrays_.inv_letters[index] = static_cast<std::uint8_t>(item.letter);
        arrays_.inv_oclasses[index] = static_cast<std::uint8_t>(index_of(item.item_class()) + 1);
        write_text(arrays_.inv_strs + index * line_length, line_length, long_name(perceive(game, item)));
    }
}

}  // namespace naiad
