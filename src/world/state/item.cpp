#include "world/state/item.hpp"

#include <tuple>

namespace naiad {
namespace {

auto make_up(const Item& item) {
    return std::tie(item.beatitude, item.enchantment, item.erosion, item.corrosion, item.nutrition_eaten, item.flags,
                    item.species, item.soul, item.artifact, item.due_turn, item.frozen_on_turn, item.extra_weight,
                    item.price);
}

bool burn_alike(const Item& one, const Item& other) {
    const int band = is_candle(one.kind) ? 25 : 1;
    return one.fuel / band == other.fuel / band;
}

/// What has no name takes that of the stack, but a corpse's name is somebody's.
bool named_alike(const Item& one, const Item& other) {
    return one.name == other.name || (one.kind != ItemKind::corpse && !(one.name && other.name));
}

/// Merging must not tell the hero anything, so what is known about the two has to agree where it means something.
bool known_alike(const Item& one, const Item& other) {
    const auto alike = [&](Known what) { return one.known.has(what) == other.known.has(what); };
    const bool has_number = one.type().is_enchantable() || is_any_of(one.kind, ItemKind::tin, ItemKind::egg);
    return alike(Known::looks) && alike(Known::beatitude) && (!has_number || alike(Known::number)) &&
           (!one.is(ItemFlag::proof) || alike(Known::proof));
}

}  // namespace

bool are_alike(const Item& one, const Item& other) {
    if (one.id == other.id || one.artifact != Artifact::none) return false;
    if (one.kind == ItemKind::gold_piece) return true;
    return one.type().is(ItemTrait::stacks) && make_up(one) == make_up(other) && burn_alike(one, other) &&
           named_alike(one, other) && known_alike(one, other);
}

}  // namespace naiad
