#include "front/console/facts.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"
#include "rules/food/flesh.hpp"

namespace naiad {
namespace {

std::string dice_text(int sides, DiceRoll extra) {
    if (extra.count == 0) return fmt::format("d{}", sides);
    return extra.sides == 1 ? fmt::format("d{}+{}", sides, extra.count)
                            : fmt::format("d{}+{}d{}", sides, extra.count, extra.sides);
}

std::string attack_text(const Attack& attack, int level) {
    std::string text = words_of(attack.strike);
    if (attack.damage.sides > 0)
        text += fmt::format(" {}d{}", attack.damage.count > 0 ? attack.damage.count : level + 1, attack.damage.sides);
    return attack.harm == Harm::physical ? text : text + " " + words_of(attack.harm);
}

std::string attacks_text(const SpeciesInfo& row) {
    std::vector<std::string> attacks;
    for (const Attack& attack : row.attacks) attacks.push_back(attack_text(attack, row.level));
    return attacks.empty() ? "no attack" : joined(attacks, ", ");
}

std::vector<std::string> words_for(PropertySet properties) {
    std::vector<std::string> words;
    properties.for_each([&](Property property) { words.push_back(words_of(property)); });
    return words;
}

std::string corpse_text(const SpeciesInfo& row, const Ruleset& rules) {
    if (corpse_species(row.id) != row.id) return "an old one, of " + with_article(species_name(corpse_species(row.id)));
    const bool is_glob = row.generation.has(Generation::no_corpse);
    if (is_glob && row.family != Family::pudding) return "none";
    std::vector<std::string> parts{is_glob ? "a glob" : fmt::format("nutrition {}", row.nutrition)};
    if (petrifies(row.id) || row.id == Species::medusa) parts.emplace_back("turns you to stone");
    if (row.is_rider() || row.id == Species::green_slime) parts.emplace_back("deadly");
    if (row.is(Trait::poisonous)) parts.emplace_back("poisonous");
    if (row.is(Trait::acidic)) parts.emplace_back("acidic");
    PropertySet gifts;
    for (const Property gift : gifts_of(rules, row)) gifts.add(gift);
    return joined(parts, ", ") + (gifts.empty() ? "" : "; may give " + joined(words_for(gifts), ", "));
}

}  // namespace

std::string facts_of(const SpeciesInfo& row) {
    return fmt::format("level {}, speed {}, AC {}; {}", row.level, row.speed, row.armor_class, attacks_text(row));
}

std::vector<std::string> card_of(const SpeciesInfo& row, const Ruleset& rules) {
    std::vector<std::string> lines{
        fmt::format("Level {}, difficulty {}, speed {}, AC {}, magic resistance {}%", row.level, row.difficulty,
                    row.speed, row.armor_class, row.magic_resistance),
        fmt::format("Size: {}, weight {}", name_of(row.size), row.weight), "Attacks: " + attacks_text(row)};
    if (!row.resists.empty()) lines.push_back("Has: " + joined(words_for(row.resists), ", "));
    lines.push_back("Corpse: " + corpse_text(row, rules));
    return lines;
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
