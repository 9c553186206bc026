#include "rules/items/erosion.hpp"

#include "world/play/luck.hpp"

namespace naiad {
namespace {

/// Whether the hero can tell what happens to an item: it is theirs, or on someone in view.
bool is_in_view(Play& play, const Item& item) {
    if (item.place != Place::pack) return false;
    const Body& carrier = play.level.bodies[item.carrier];
    return carrier.is_hero() || play.sees(carrier);
}

void tell_of_erosion(Play& play, const Item& item, Erosion erosion, std::string_view extent) {
    constexpr EnumArray<Erosion, std::string_view> verbs{{"rust", "corrode", "rot", "smoulder"}};
    const std::string verb = std::string(verbs[erosion]) + (item.count == 1 ? "s" : "") + std::string(extent);
    play.say("{The's} {1} {2}!", play.level.bodies[item.carrier], short_name(perceive(play.game, item), Article::none),
             verb);
}

/// Armor stops where it no longer protects.
bool eat_enchantment(Play& play, Item& item, Erosion erosion) {
    constexpr int bluntest = -6;
    const int least = item.item_class() == ItemClass::armor ? -item.type().armor_bonus : bluntest;
    if (!is_any_of(erosion, Erosion::rust, Erosion::corrosion) || !item.type().is_enchantable() ||
        item.enchantment <= least)
        return false;
    --item.enchantment;
    if (is_in_view(play, item)) tell_of_erosion(play, item, erosion, "");
    return true;
}

}  // namespace

bool is_prone_to(const Game& game, const Item& item, Erosion erosion) {
    if (!item.type().can_erode()) return false;
    const Material material = material_of(game, item);
    const bool organic = is_organic(material);
    switch (erosion) {
        case Erosion::rust: return material == Material::iron;
        case Erosion::corrosion: return is_any_of(material, Material::iron, Material::copper);
        case Erosion::rot: return organic;
        case Erosion::burn: return organic || material == Material::plastic;
    }
    return false;
}

bool grease_protects(Play& play, Item& item) {
    if (!item.is(ItemFlag::greased)) return false;
    if (!play.dice.chance(1, 2)) return true;
    item.flags.remove(ItemFlag::greased);
    if (play.rules.grease_loss_is_told && item.carrier == play.you.body)
        play.say("The grease on {your} wears off.", item);
    return true;
}

bool erode(Play& play, Item& item, Erosion erosion) {
    if (erosion != Erosion::burn && grease_protects(play, item)) return false;
    if (!is_prone_to(play.game, item, erosion)) return false;
    if (item.is(ItemFlag::proof)) {
        if (item.carrier == play.you.body) item.known.add(Known::proof);
        return false;
    }
    if (play.rules.rust_lowers_enchantment) return eat_enchantment(play, item, erosion);
    int& degree = is_any_of(erosion, Erosion::rust, Erosion::burn) ? item.erosion : item.corrosion;
    if (degree >= worst_erosion || (item.blessed() && lucky_roll(play, 4) == 0)) return false;
    ++degree;
    constexpr std::string_view extents[] = {"", "", " further", " completely"};
    if (is_in_view(play, item)) tell_of_erosion(play, item, erosion, extents[degree]);
    return true;
}

bool erode_armor(Play& play, Body& body, Erosion erosion) {
    // The outermost layer of the torso is always a target, whether or not it can come to harm.
    Item* torso = nullptr;
    for (const Slot slot : {Slot::shirt, Slot::suit, Slot::cloak}) {
        if (Item* layer = play.level.equipped(body, slot)) torso = layer;
    }
    SmallList<Item*, 5> targets{torso};
    for (const Slot slot : {Slot::helm, Slot::shield, Slot::gloves, Slot::boots}) {
        Item* piece = play.level.equipped(body, slot);
        if (piece != nullptr && is_prone_to(play.game, *piece, erosion)) targets.push_back(piece);
    }
    Item* target = play.dice.pick(targets);
    if (target != nullptr) erode(play, *target, erosion);
    return target == torso;
}

Item* some_armor(Play& play) {
    Item* target = nullptr;
    for (const Slot slot : {Slot::shirt, Slot::suit, Slot::cloak})
        target = play.in_slot(slot) == nullptr ? target : play.in_slot(slot);
    for (const Slot slot : {Slot::helm, Slot::gloves, Slot::boots, Slot::shield}) {
        if (play.in_slot(slot) != nullptr && (target == nullptr || play.dice.chance(1, 4))) target = play.in_slot(slot);
    }
    return target;
}

}  // namespace naiad
