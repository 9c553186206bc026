#include "front/agent/glyphs.hpp"

namespace naiad {
namespace {

// In the order of `Ground`.
constexpr EnumArray<Ground, std::uint8_t> ground_numbers{{0,  0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                                          12, 13, 14, 15, 16, 17, 18, 37, 19, 20, 21, 33, 35,
                                                          39, 40, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 34}};
constexpr int first_trap = 42;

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
    const int square = 3 * (offset.y + 1) + offset.x + 1;
    return glyphs::stomach + parts * number_of(engulfer) + (square > parts / 2 ? square - 1 : square);
}

int glyph_of(const Cell& cell) {
    switch (cell.shown) {
        case Shown::ground: return glyphs::ground + ground_numbers[cell.ground];
        case Shown::trap: return glyphs::ground + first_trap + static_cast<int>(cell.trap);
        case Shown::item: return item_glyph(cell.look, cell.species);
        case Shown::unseen_monster: return glyphs::invisible;
        case Shown::warning: return glyphs::warning + cell.symbol - '0';
        case Shown::stomach: return stomach_glyph(cell.species, {-1, -1});
        case Shown::nothing: return glyphs::ground;
        case Shown::monster:
        case Shown::hero: break;
    }
    return (cell.marks.has(CellMark::pet) ? glyphs::pet : glyphs::monster) + number_of(cell.species);
}

std::uint8_t specials_of(const Cell& cell) {
    if (cell.shown == Shown::unseen_monster) return 2;
    if (cell.shown != Shown::item) return cell.marks.has(CellMark::pet) ? 8 : 0;
    return (cell.look == ItemKind::corpse ? 1 : 0) + (cell.look == ItemKind::statue ? 32 : 0) +
           (cell.marks.has(CellMark::pile) ? 64 : 0);
}

}  // namespace naiad
