#include "front/console/deeds.hpp"

#include <algorithm>
#include "player/keys/pack_menu.hpp"

namespace naiad {
namespace {

constexpr std::pair<Ground, Suggestion> at_features[] = {
    {Ground::fountain, {"quaff", "drink from it"}},
    {Ground::fountain, {"dip", "dip an item into it"}},
    {Ground::fountain, {"odds", "see the odds"}},
    {Ground::sink, {"drop", "drop a ring down it"}},
    {Ground::sink, {"quaff", "drink from it"}},
    {Ground::sink, {"odds", "see the odds"}},
    {Ground::up_stairs, {"up", "go up"}},
    {Ground::down_stairs, {"down", "go down"}},
    {Ground::up_ladder, {"up", "climb up"}},
    {Ground::down_ladder, {"down", "climb down"}},
    {Ground::grave, {"look", "look at it"}},
    {Ground::altar, {"drop", "drop a thing on it"}},
    {Ground::altar, {"offer", "offer a sacrifice"}},
    {Ground::altar, {"odds", "see the odds"}},
    {Ground::throne, {"sit", "sit on it"}},
    {Ground::throne, {"odds", "see the odds"}},
};

void add_deeds_underfoot(std::vector<Suggestion>& deeds, const View& view) {
    if (view.underfoot.empty()) return;
    deeds.push_back({"pickup", "pick up"});
    if (std::ranges::count(view.underfoot, ItemClass::food, &PackEntry::item_class) > 0)
        deeds.push_back({"eat", "eat"});
    const auto is_box = [](const PackEntry& item) {
        return is_any_of(item.kind, ItemKind::large_box, ItemKind::chest, ItemKind::ice_box);
    };
    if (std::ranges::any_of(view.underfoot, is_box)) deeds.push_back({"loot", "open the box"});
}

constexpr std::pair<ItemClass, KeyedDeed> by_class[] = {
    {ItemClass::food, {'e', "eat", Verb::eat}},
    {ItemClass::potion, {'q', "drink", Verb::quaff}},
    {ItemClass::scroll, {'r', "read", Verb::read}},
    {ItemClass::spellbook, {'r', "study", Verb::read}},
    {ItemClass::wand, {'z', "zap", Verb::zap}},
    {ItemClass::wand, {'E', "engrave with it", Verb::engrave}},
    {ItemClass::tool, {'a', "apply", Verb::apply}},
    {ItemClass::tool, {'U', "rub", Verb::rub}},
    {ItemClass::weapon, {'Q', "put in the quiver", Verb::quiver}},
    {ItemClass::gem, {'Q', "put in the quiver", Verb::quiver}},
};

}  // namespace

std::vector<Suggestion> deeds_here(const View& view) {
    std::vector<Suggestion> deeds;
    const bool floating = view.status.conditions.has(StatusCondition::levitating);
    for (const auto& [ground, suggestion] : at_features) {
        if (ground == view.map[view.hero].ground && (!floating || suggestion.command == "up"))
            deeds.push_back(suggestion);
    }
    if (!floating) add_deeds_underfoot(deeds, view);

    bool door = false;
    bool sink = false;
    around(view.hero, 1).for_each([&](Point at) {
        const Ground ground = view.map[at].ground;
        door = door || is_any_of(ground, Ground::vertical_closed_door, Ground::horizontal_closed_door);
        sink = sink || (ground == Ground::sink && at != view.hero);
    });
    if (door) deeds.insert(deeds.end(), {{"open", "open the door"}, {"kick", "kick the door"}});
    if (sink) deeds.push_back({"kick", "kick the sink"});
    if (std::ranges::any_of(view.pack, is_unpaid)) deeds.push_back({"pay", "pay"});
    deeds.insert(deeds.end(), {{"explore", "explore"}, {"goto", "go to a place"}, {"help", "help"}});
    return deeds;
}

std::vector<KeyedDeed> deeds_with(const PackEntry& item) {
    std::vector<KeyedDeed> deeds;
    for (const auto& [item_class, deed] : by_class) {
        if (item_class == item.item_class) deeds.push_back(deed);
    }
    if (item.slot >= Slot::suit && item.slot <= Slot::shirt) deeds.push_back({'T', "take off", Verb::take_off});
    else if (item.slot >= Slot::amulet) deeds.push_back({'R', "remove", Verb::remove});
    else if (item.item_class == ItemClass::armor) deeds.push_back({'W', "wear", Verb::wear});
    else if (is_any_of(item.item_class, ItemClass::ring, ItemClass::amulet) ||
             is_any_of(item.kind, ItemKind::blindfold, ItemKind::towel, ItemKind::lenses))
        deeds.push_back({'P', "put on", Verb::put_on});

    if (item.slot < Slot::suit) {
        if (item.slot != Slot::weapon && item.item_class != ItemClass::coin)
            deeds.push_back({'w', "wield", Verb::wield});
        deeds.insert(deeds.end(), {{'t', "throw", Verb::throw_item}, {'d', "drop", Verb::drop}});
    }
    if (item.item_class != ItemClass::coin)
        deeds.insert(
            deeds.end(),
            {{'D', "dip", Verb::dip}, {'C', "name", Verb::name_item}, {'i', "change its letter", Verb::adjust}});
    return deeds;
}

std::vector<KeyedDeed> deeds_towards(const Cell& cell) {
    std::vector<KeyedDeed> deeds{{'m', "move there", Verb::move}};
    if (is_any_of(cell.ground, Ground::vertical_closed_door, Ground::horizontal_closed_door))
        deeds = {{'o', "open the door", Verb::open}};
    if (is_any_of(cell.ground, Ground::vertical_open_door, Ground::horizontal_open_door))
        deeds.push_back({'c', "close the door", Verb::close});
    if (cell.shown == Shown::monster) deeds.push_back({'C', "chat", Verb::chat});
    if (cell.shown == Shown::trap) deeds.push_back({'u', "disarm the trap", Verb::untrap});
    deeds.insert(deeds.end(), {{'k', "kick", Verb::kick}, {'F', "attack", Verb::fight}});
    return deeds;
}

}  // namespace naiad
