#include "rules/items/erosion.hpp"

#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

/// Whether the hero can tell what happens to an item: it is theirs, or on someone in view.
bool is_in_view(Play& play, const Item& item) {
    if (item.place != Place::pack) return false;
    const Body& carrier = play.level.bodies[item.carrier];
    return carrier.is_hero() || play.sees(carrier);
}

int& degree_of(Item& item, Erosion erosion) {
    return is_any_of(erosion, Erosion::corrosion, Erosion::rot) ? item.corrosion : item.erosion;
}

/// The hero learns that one is proof when it holds.
bool is_open_to(Play& play, Item& item, Erosion erosion) {
    if (!is_prone_to(play.game, item, erosion)) return false;
    if (item.is(ItemFlag::proof) && item.carrier == play.you.body) item.known.add(Known::proof);
    return !item.is(ItemFlag::proof);
}

bool is_spared(Play& play, const Item& item) { return item.blessed() && lucky_roll(play, 4) == 0; }

void tell_of_erosion(Play& play, const Item& item, Erosion erosion, std::string_view extent) {
    if (!is_in_view(play, item)) return;
    constexpr EnumArray<Erosion, std::string_view> verbs{{"rust", "corrode", "rot", "smoulder", "crack"}};

    const std::string verb = std::string(verbs[erosion]) + (item.count == 1 ? "s" : "") + std::string(extent);
    play.say("{The's} {1} {2}!", play.level.bodies[item.carrier], short_name(perceive(play.game, item), Article::none),
             verb);
}

void worsen(Play& play, Item& item, Erosion erosion) {
    constexpr std::string_view extents[] = {"", "", " further", " completely"};
    const int degree = ++degree_of(item, erosion);
    tell_of_erosion(play, item, erosion, extents[degree]);
}

/// Armor stops where it no longer protects.
bool eat_enchantment(Play& play, Item& item, Erosion erosion) {
    constexpr int bluntest = -6;
    const int least = item.item_class() == ItemClass::armor ? -item.type().armor_bonus : bluntest;
    if (!is_any_of(erosion, Erosion::rust, Erosion::corrosion) || !item.type().is_enchantable() ||
        item.enchantment <= least)
        return false;
    --item.enchantment;
    tell_of_erosion(play, item, erosion, "");
    return true;
}

}  // namespace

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
    const bool elemental = item.worn() && is_any_of(erosion, Erosion::burn, Erosion::corrosion);
    if (elemental && gear_shields(play, play.level.bodies[item.carrier],
                                  erosion == Erosion::burn ? Property::fire_resistance : Property::acid_resistance))
        return false;
    if (!is_open_to(play, item, erosion)) return false;
    if (play.rules.rust_lowers_enchantment) return eat_enchantment(play, item, erosion);
    if (degree_of(item, erosion) >= worst_erosion || is_spared(play, item)) return false;
    worsen(play, item, erosion);
    return true;
}

bool wear_out(Play& play, Item& item, Erosion erosion) {
    if (!is_open_to(play, item, erosion) || is_spared(play, item)) return false;
    if (degree_of(item, erosion) >= worst_erosion) return true;
    worsen(play, item, erosion);
    return false;
}

bool gear_shields(Play& play, const Body& body, Property resistance) {
    if (!play.rules.resistance_shields_pack) return false;
    if (play.level.conferred_by_gear(body).has(resistance)) return play.dice.chance(99, 100);
    return is_any_of(resistance, Property::fire_resistance, Property::cold_resistance) &&
           wears(play.level, body, Slot::cloak, ItemKind::dwarvish_cloak) && play.dice.chance(9, 10);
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
        target = play.in_use(slot) == nullptr ? target : play.in_slot(slot);
    for (const Slot slot : {Slot::helm, Slot::gloves, Slot::boots, Slot::shield}) {
        if (play.in_use(slot) != nullptr && (target == nullptr || play.dice.chance(1, 4))) target = play.in_slot(slot);
    }
    return target;
}

}  // namespace naiad
