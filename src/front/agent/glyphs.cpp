#include "front/agent/glyphs.hpp"
#include <algorithm>

namespace naiad {
namespace {

constexpr int first_trap = 42;

constexpr bool is_lit_corridor(const Cell& cell) {
    return cell.shown == Shown::ground && cell.marks.has(CellMark::lit);
}

int ground_glyph(const Cell& cell) {
    constexpr int lit_corridor = 22;
    static constexpr EnumArray<Ground, std::uint8_t> numbers{{0,  0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                                              12, 13, 14, 15, 16, 17, 18, 37, 19, 20, 21, 33, 35,
                                                              39, 40, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 34}};
    return glyphs::ground +
           (is_lit_corridor(cell) ? lit_corridor : numbers[is_dark_floor(cell) ? Ground::dark_floor : cell.ground]);
}

std::uint8_t colour_of(const Cell& cell) {
    if (cell.symbol == ' ') return 0;
    if (is_dark_floor(cell)) return index_of(Colour::plain);
    return static_cast<std::uint8_t>(is_lit_corridor(cell) ? Colour::white : cell.colour);
}

std::uint8_t specials_of(const Cell& cell) {
    if (cell.shown == Shown::unseen_monster) return 2;
    if (cell.marks.has(CellMark::ridden)) return 16;
    if (cell.marks.has(CellMark::pet)) return 8;
    if (cell.shown != Shown::item) return cell.marks.has(CellMark::detected) ? 4 : 0;
    return (cell.look == ItemKind::corpse ? 1 : 0) + (cell.look == ItemKind::statue ? 32 : 0) +
           (cell.marks.has(CellMark::pile) ? 64 : 0);
}

/// Of nine squares, in reading order.
int place_in_square(Point offset) { return 3 * (offset.y + 1) + offset.x + 1; }

int ray_glyph(const Glimpse& ray) {
    using enum Harm;
    constexpr Harm sorts[] = {magic_missile, fire, cold, sleep, death, shock, poison_strength, acid};
    constexpr std::string_view symbols = "|-\\/";
    const auto sort = std::ranges::find(sorts, ray.harm == disintegration ? death : ray.harm) - std::begin(sorts);
    return glyphs::ray + static_cast<int>(sort % std::ssize(sorts) * std::ssize(symbols)) +
           static_cast<int>(symbols.find(ray.symbol));
}

int blast_glyph(const Glimpse& blast) {
    enum Sort : std::uint8_t { noxious = 1, magical = 4, fiery = 5, frosty = 6 };
    Sort sort = magical;
    if (blast.harm == Harm::fire) sort = fiery;
    if (blast.harm == Harm::cold) sort = frosty;
    if (is_any_of(blast.harm, Harm::physical, Harm::poison_strength, Harm::acid)) sort = noxious;
    return glyphs::blast + 9 * sort + place_in_square(blast.step);
}

int first_glyph_for(EnumSet<CellMark> marks) {
    if (marks.has(CellMark::ridden)) return glyphs::ridden;
    if (marks.has(CellMark::pet)) return glyphs::pet;
    return marks.has(CellMark::detected) ? glyphs::detected : glyphs::monster;
}

}  // namespace

int number_of(ItemKind look) {
    static const auto numbers = [] {
        EnumArray<ItemKind, std::int16_t> all;
        int number = -1;
        for (const ItemInfo& row : item_table) {
            if (!row.is(ItemTrait::absent) && row.id != ItemKind::scroll_of_mail) ++number;
            all[row.id] = static_cast<std::int16_t>(number);
        }
        return all;
    }();
    return numbers[look];
}

int item_glyph(ItemKind look, Species species) {
    if (look == ItemKind::corpse) return glyphs::corpse + number_of(species);
    return look == ItemKind::statue ? glyphs::statue + number_of(species) : glyphs::object + number_of(look);
}

int stomach_glyph(Species engulfer, Point offset) {
    constexpr int parts = 8;
    const int square = place_in_square(offset);
    return glyphs::stomach + parts * number_of(engulfer) + (square > parts / 2 ? square - 1 : square);
}

int glyph_of(const Cell& cell) {
    switch (cell.shown) {
        case Shown::ground: return ground_glyph(cell);
        case Shown::trap: return glyphs::ground + first_trap + static_cast<int>(cell.trap);
        case Shown::item: return item_glyph(cell.look, cell.species);
        case Shown::unseen_monster: return glyphs::invisible;
        case Shown::warning: return glyphs::warning + cell.symbol - '0';
        case Shown::stomach: return stomach_glyph(cell.species, {-1, -1});
        case Shown::nothing: return glyphs::ground;
        case Shown::monster:
        case Shown::hero: break;
    }
    return first_glyph_for(cell.marks) + number_of(cell.species);
}

std::optional<int> glyph_of(const Glimpse& glimpse) {
    switch (glimpse.what) {
        case Glimpsed::monster: return glyphs::monster + number_of(glimpse.species);
        case Glimpsed::item: return item_glyph(glimpse.look, glimpse.species);
        case Glimpsed::ray: return ray_glyph(glimpse);
        case Glimpsed::blast: return blast_glyph(glimpse);
        case Glimpsed::mark: break;
    }
    return std::nullopt;
}

[[gnu::flatten]] Looks looks_of(const Cell& cell) {
    return {static_cast<std::int16_t>(glyph_of(cell)), static_cast<std::uint8_t>(cell.symbol), colour_of(cell),
            specials_of(cell)};
}

}  // namespace naiad
