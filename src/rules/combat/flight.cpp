#include "rules/combat/flight.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool fits_between_bars(const Item& item) {
    const ItemInfo& row = item.type();
    if (row.item_class == ItemClass::weapon)
        return (row.traits.has_any({ItemTrait::ammunition, ItemTrait::missile}) && item.kind != boomerang) ||
               is_any_of(row.skill, Skill::spear, Skill::knife);
    if (row.item_class == ItemClass::tool)
        return is_candle(item.kind) || is_any_of(item.kind, skeleton_key, shaped_key, lock_pick, credit_card, lenses,
                                                 tin_whistle, magic_whistle);
    if (row.item_class == ItemClass::food)
        return item.kind == corpse ? item.creature().size == Size::tiny
                                   : !is_any_of(item.kind, meat_stick, huge_chunk_of_meat);
    return row.slot == Slot::gloves ||
           is_any_of(row.item_class, ItemClass::gem, ItemClass::coin, ItemClass::ring, ItemClass::amulet,
                     ItemClass::scroll, ItemClass::potion, ItemClass::venom);
}

}  // namespace

bool flies_on(Play& play, const Item& missile, Point to, bool at_hand) {
    if (play.level.terrain(to) != Terrain::iron_bars) return !blocks_way(play.level.terrain(to));
    return fits_between_bars(missile) && (at_hand || play.dice.chance(4, 5));
}

Point resting_place(const Level& level, Point from, Point at) {
    while (at != from && level.terrain(at) == Terrain::iron_bars) at = at + step_towards(at, from);
    return at;
}

}  // namespace naiad
