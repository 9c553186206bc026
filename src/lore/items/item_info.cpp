#include "lore/items/item_info.hpp"

#include <algorithm>
#include "lore/editions/catalogue.hpp"

namespace naiad {

std::span<const ItemInfo> kinds_between(ItemKind first, ItemKind last) { return {&info(first), &info(last) + 1}; }

std::span<const ItemInfo> kinds_of(ItemClass item_class) {
    static const auto by_class = [] {
        EnumArray<ItemClass, std::span<const ItemInfo>> all;
        for (const ItemClass one : all_of<ItemClass>)
            all[one] = std::ranges::equal_range(item_table.values, one, {}, &ItemInfo::item_class);
        return all;
    }();
    return by_class[item_class];
}

std::string full_name(ItemKind kind, Edition edition) {
    if (const std::string_view own = catalogues[edition].own_names[kind]; !own.empty()) return std::string(own);
    const ItemInfo& row = info(kind);
    if (kind == ItemKind::flint) return "flint stone";
    using enum ItemClass;
    const bool named_by_class = is_any_of(row.item_class, ring, potion, scroll, spellbook, wand) &&
                                !is_any_of(kind, ItemKind::novel, ItemKind::book_of_the_dead);
    if (!named_by_class) return std::string(row.name);
    std::string name(name_of(row.item_class));
    name.append(" of ").append(row.name);
    return name;
}

std::string appearance_name(ItemKind look, Edition edition) {
    const ItemInfo& row = catalogues[edition].items[look];
    if (row.appearance.empty()) return full_name(look, edition);
    std::string appearance(row.appearance);
    switch (row.item_class) {
        case ItemClass::scroll:
            return look < ItemKind::scroll_of_mail ? "scroll labeled " + appearance : appearance + " scroll";
        case ItemClass::gem: return appearance + (is_gray_stone(look) ? " stone" : " gem");
        case ItemClass::amulet: return look < ItemKind::imitation_amulet ? appearance + " amulet" : appearance;
        case ItemClass::spellbook: return appearance + (look == ItemKind::novel ? " book" : " spellbook");
        case ItemClass::ring:
        case ItemClass::potion:
        case ItemClass::wand: return appearance + " " + std::string(name_of(row.item_class));
        default: return appearance;
    }
}

char symbol_of(ItemClass item_class) {
    constexpr std::string_view symbols = "])[=\"(%!?+/$*`0_.";
    static_assert(symbols.size() == count_of<ItemClass>);
    return symbols[index_of(item_class)];
}

}  // namespace naiad
