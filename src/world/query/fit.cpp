#include "world/query/fit.hpp"

namespace naiad {
namespace {

/// A wrapping has no size: it goes round whatever has the build of a mummy.
bool is_wrappable_giant(const Ruleset& rules, const SpeciesInfo& species) {
    return rules.cloaks_fall_off && species.is(Trait::humanoid) && is_any_of(species.size, Size::large, Size::huge) &&
           species.family != Family::centaur && species.id != Species::marilith;
}

}  // namespace

bool slips_out_of_armor(const SpeciesInfo& species) {
    return species.size <= Size::small || species.is_whirly() || species.is_ghostly();
}

bool bursts_armor(const SpeciesInfo& species) {
    return !slips_out_of_armor(species) && (species.size >= Size::large || !species.is(Trait::humanoid) ||
                                            is_any_of(species.id, Species::marilith, Species::winged_gargoyle));
}

std::string_view misfit(const Ruleset& rules, const SpeciesInfo& species, const Item& item, Slot slot) {
    if (item.kind == ItemKind::mummy_wrapping && slot == Slot::cloak && is_wrappable_giant(rules, species)) return "";
    if (is_any_of(slot, Slot::suit, Slot::shirt, Slot::cloak)) {
        const bool small_enough =
            species.size == Size::small && species.is(Trait::humanoid) &&
            (slot == Slot::cloak || (species.id == Species::hobbit && item.kind == ItemKind::elven_mithril_coat));
        return !small_enough && (slips_out_of_armor(species) || bursts_armor(species)) ? "It would not fit." : "";
    }
    if (!is_any_of(slot, Slot::weapon, Slot::helm, Slot::gloves, Slot::shield, Slot::boots)) return "";
    if (!species.can_hold_things()) return "Don't even bother.  You have no hands for that.";
    if (slot == Slot::helm && species.has_horns() &&
        !is_any_of(item.type().material, Material::cloth, Material::leather))
        return "Your horns are in the way.";
    return slot == Slot::boots && (species.is(Trait::slithers) || species.family == Family::centaur)
               ? "You have not the feet for that."
               : "";
}

}  // namespace naiad
