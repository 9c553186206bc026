#include "rules/ai/spending.hpp"

#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/magic/djinni.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

void tell_of_use(Play& play, const Body& monster, Item one) {
    one.count = 1;
    const ItemClass kind = one.item_class();
    if (play.sees(monster)) {
        std::string_view verb = kind == ItemClass::wand ? "zaps" : "blows";
        if (kind == ItemClass::potion) verb = "drinks";
        if (kind == ItemClass::scroll) verb = "reads";
        glance_at(play, one);
        play.say("{The} {1} {2:a}!", monster, verb, one);
        play.game.discoveries.identified.add(one.kind);
    } else if (kind == ItemClass::scroll) {
        one.known.add(Known::looks);
        play.hear("You hear {a} reading {1:a}.", in_plain_view(play.game, monster), one);
    } else if (kind == ItemClass::potion) {
        play.hear("You hear someone gulping.");
    } else {
        play.hear("You hear a {} {1}.", kind == ItemClass::wand ? "zap" : "horn",
                  squared_distance(monster.at, play.hero().at) <= 81 ? "nearby" : "far off");
    }
}

/// Returns whether a ghost or a djinni was in the bottle.
bool frees_occupant(Play& play, Body& drinker, const Item& potion) {
    const std::optional<Species> kind = roll_occupant(play, potion);
    if (!kind) return false;
    Body* occupant = summon_near(play, *kind, drinker.at);
    if (occupant == nullptr) return true;
    play.tell_of(*occupant, "{A} pours out of {1:the's} bottle!", drinker);
    if (kind == Species::ghost) paralyse(play, drinker, 3);
    else if (play.dice.chance(1, 2)) occupant->attitude = Attitude::peaceful;
    else dismiss(play, *occupant);
    return true;
}

}  // namespace

Item* usable(Play& play, const Body& monster, std::initializer_list<ItemKind> kinds) {
    if (monster.is(Trait::handless)) return nullptr;
    return play.level.pack(monster).find([&](const Item& item) {
        return std::ranges::find(kinds, item.kind) != kinds.end() && (!item.type().has_charges() || item.charges > 0);
    });
}

bool spend(Play& play, Body& monster, Item& item) {
    const Item used = item;
    if (item.item_class() == ItemClass::wand && item.cursed() && play.dice.chance(1, 100)) {
        if (play.sees(monster)) play.say("{The's} wand explodes!", monster);
        else play.hear("You hear a zap, and a bang.");
        play.level.destroy(item);
        hurt(play, monster, play.detail.roll(used.charges + 2, 6), {});
        return false;
    }
    if (item.type().has_charges()) --item.charges;
    else use_up_one(play, item);
    if (used.item_class() == ItemClass::potion && frees_occupant(play, monster, used)) return false;
    tell_of_use(play, monster, used);
    return true;
}

}  // namespace naiad
