#include "world/state/item.hpp"

#include <tuple>

namespace naiad {
namespace {

auto make_up(const Item& item) {
    return std::tie(item.beatitude, item.enchantment, item.erosion, item.corrosion, item.fuel, item.nutrition_eaten,
                    item.flags, item.species, item.soul, item.artifact, item.name, item.due_turn, item.frozen_on_turn,
                    item.extra_weight, item.price);
}

/// Merging must not tell the hero anything, so what is known about the two has to agree where it means something.
bool known_alike(const Item& one, const Item& other) {
    const auto alike = [&](Known what) { return one.known.has(what) == other.known.has(what); };
    const bool has_number = one.type().is_enchantable() || is_any_of(one.kind, ItemKind::tin, ItemKind::egg);
    return alike(Known::looks) && alike(Known::beatitude) && (!has_number || alike(Known::number)) &&
           (!one.is(ItemFlag::proof) || alike(Known::proof));
}

}  // namespace

bool can_merge(const Item& one, const Item& other) {
    if (one.kind != other.kind || one.id == other.id || one.artifact != Artifact::none) return false;
    if (one.kind == ItemKind::gold_piece) return true;
    return one.type().is(ItemTrait::stacks) && make_up(one) == make_up(other) && known_alike(one, other);
}

}  // namespace naiad
