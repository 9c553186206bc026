#include "front/console/facts.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

std::string dice_text(int sides, DiceRoll extra) {
    if (extra.count == 0) return fmt::format("d{}", sides);
    return extra.sides == 1 ? fmt::format("d{}+{}", sides, extra.count)
                            : fmt::format("d{}+{}d{}", sides, extra.count, extra.sides);
}

std::string attack_text(const Attack& attack) {
    std::string text = words_of(attack.strike);
    if (attack.damage.sides > 0)
        text += fmt::format(" {}d{}", attack.damage.count > 0 ? std::to_string(attack.damage.count) : "",
                            attack.damage.sides);
    return attack.harm == Harm::physical ? text : text + " " + words_of(attack.harm);
}

}  // namespace

std::string facts_of(const SpeciesInfo& row) {
    std::vector<std::string> attacks;
    for (const Attack& attack : row.attacks) attacks.push_back(attack_text(attack));
    return fmt::format("level {}, speed {}, AC {}; {}", row.level, row.speed, row.armor_class,
                       attacks.empty() ? "no attack" : joined(attacks, ", "));
}

std::string facts_of(const PackEntry& item, Edition edition) {
    if (!item.kind || is_any_of(item.kind, ItemKind::corpse, ItemKind::statue, ItemKind::gold_piece)) return "";
    const ItemInfo& row = catalogues[edition].items[*item.kind];
    std::string text;
    if (row.is_weapon_or_weapon_tool() && !row.is(ItemTrait::launcher))
        text = fmt::format("damage {} or {}, ", dice_text(row.damage_small, row.extra_small),
                           dice_text(row.damage_large, row.extra_large));
    if (row.item_class == ItemClass::armor) text = fmt::format("AC {}, ", row.armor_bonus);
    if (row.item_class == ItemClass::food && row.nutrition > 0) text = fmt::format("nutrition {}, ", row.nutrition);
    if (row.item_class == ItemClass::spellbook) text = fmt::format("level {}, ", row.spell_level);
    return text + fmt::format("weight {}, price {}", row.weight, row.cost);
}

}  // namespace naiad
