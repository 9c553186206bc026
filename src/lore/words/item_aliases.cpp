#include "lore/words/item_aliases.hpp"

namespace naiad {
namespace {

constexpr ItemAlias aliases[] = {
    // Abbreviations
    {"gdsm", "gray dragon scale mail"},
    {"sdsm", "silver dragon scale mail"},
    {"rdsm", "red dragon scale mail"},
    {"wdsm", "white dragon scale mail"},
    {"odsm", "orange dragon scale mail"},
    {"ydsm", "yellow dragon scale mail"},
    {"boh", "bag of holding"},
    {"bot", "bag of tricks"},
    {"gop", "gauntlets of power"},
    {"god", "gauntlets of dexterity"},
    {"hob", "helm of brilliance"},
    {"hooa", "helm of opposite alignment"},
    {"comr", "cloak of magic resistance"},
    {"mr", "cloak of magic resistance"},
    {"cod", "cloak of displacement"},
    {"cop", "cloak of protection"},
    {"sor", "shield of reflection"},
    {"aols", "amulet of life saving"},
    {"aor", "amulet of reflection"},
    {"wow", "wand of wishing"},
    {"fod", "spellbook of finger of death"},
    {"wwb", "water walking boots"},
    {"unihorn", "unicorn horn"},
    {"pyec", "The Platinum Yendorian Express Card"},
    {"eota", "The Eye of the Aethiopica"},
    {"eoto", "The Eyes of the Overworld"},
    {"mkot", "The Master Key of Thievery"},
    {"oof", "The Orb of Fate"},
    // What a Samurai says
    {"wakizashi", "short sword"},
    {"ninja-to", "broadsword"},
    {"nunchaku", "flail"},
    {"naginata", "glaive"},
    {"osaku", "lock pick"},
    {"koto", "wooden harp"},
    {"shito", "knife"},
    {"tanko", "plate mail"},
    {"kabuto", "helmet"},
    {"yugake", "leather gloves"},
    {"gunyoki", "food ration"},
    {"sake", "potion of booze"},
    {"potion of sake", "potion of booze"},
    // Other words for the same thing
    {"plate armor", "plate mail"},
    {"whip", "bullwhip"},
    {"pick", "pick-axe"},
    {"tee shirt", "T-shirt"},
    {"bolt", "crossbow bolt"},
    {"box", "large box"},
    {"can", "tin"},
    {"can opener", "tin opener"},
    {"gauntlets of ogre power", "gauntlets of power"},
    {"gauntlets of giant strength", "gauntlets of power"},
    {"amulet of poison resistance", "amulet versus poison"},
    {"amulet of telepathy", "amulet of ESP"},
    {"helm of ESP", "helm of telepathy"},
    {"fake Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"},
    {"real Amulet of Yendor", "Amulet of Yendor"},
    {"fruit", "slime mold"},
    {"gold", "gold piece"},
    {"gold coin", "gold piece"},
    {"coin", "gold piece"},
    {"zorkmid", "gold piece"},
    {"money", "gold piece"},
    {"water", "potion of water"},
    {"spectacles", "lenses"},
    {"hammer", "war hammer"},
    {"wand of invisibility", "wand of make invisible"},
    {"wand of wishes", "wand of wishing"},
    {"potion of sleep", "potion of sleeping"},
    {"spellbook of digging", "spellbook of dig"},
    {"scroll of recharging", "scroll of charging"},
    {"blank paper", "scroll of blank paper"},
};

template <ItemClass Class>
bool in_class(const ItemInfo& row) {
    return row.item_class == Class;
}

template <Slot Place>
bool worn_as(const ItemInfo& row) {
    return row.item_class == ItemClass::armor && row.slot == Place;
}

template <ItemKind First, ItemKind Last>
bool between(const ItemInfo& row) {
    return is_between(row.id, First, Last);
}

bool is_polearm(const ItemInfo& row) { return row.item_class == ItemClass::weapon && row.skill == Skill::polearm; }

using enum ItemKind;

constexpr ItemGroup groups[] = {
    {"weapon", in_class<ItemClass::weapon>},
    {"armor", in_class<ItemClass::armor>},
    {"ring", in_class<ItemClass::ring>},
    {"amulet", between<amulet_of_esp, amulet_of_magical_breathing>},
    {"tool", in_class<ItemClass::tool>},
    {"food", in_class<ItemClass::food>},
    {"comestible", in_class<ItemClass::food>},
    {"potion", in_class<ItemClass::potion>},
    {"scroll", in_class<ItemClass::scroll>},
    {"spellbook", between<book_of_dig, book_of_blank_paper>},
    {"wand", in_class<ItemClass::wand>},
    {"gem", between<dilithium_crystal, violet_glass>},
    {"stone", between<luckstone, rock>},
    {"glass", between<white_glass, violet_glass>},
    {"worthless piece of glass", between<white_glass, violet_glass>},
    {"worthless glass", between<white_glass, violet_glass>},
    {"venom", in_class<ItemClass::venom>},
    {"suit", worn_as<Slot::suit>},
    {"cloak", worn_as<Slot::cloak>},
    {"helm", worn_as<Slot::helm>},
    {"hat", worn_as<Slot::helm>},
    {"shield", worn_as<Slot::shield>},
    {"gloves", worn_as<Slot::gloves>},
    {"gauntlets", worn_as<Slot::gloves>},
    {"boots", worn_as<Slot::boots>},
    {"shoes", between<low_boots, iron_shoes>},
    {"shirt", worn_as<Slot::shirt>},
    {"sword", between<short_sword, runesword>},
    {"polearm", is_polearm},
    {"dragon scale mail", between<gray_dragon_scale_mail, yellow_dragon_scale_mail>},
    {"dsm", between<gray_dragon_scale_mail, yellow_dragon_scale_mail>},
    {"dragon scales", between<gray_dragon_scales, yellow_dragon_scales>},
    {"mithril-coat", between<dwarvish_mithril_coat, elven_mithril_coat>},
    {"glob", between<glob_of_gray_ooze, glob_of_black_pudding>},
};

}  // namespace

std::span<const ItemAlias> item_aliases() { return aliases; }

std::span<const ItemGroup> item_groups() { return groups; }

}  // namespace naiad
