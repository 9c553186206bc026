// What a role starts with, as a list of provisions.
#pragma once

#include <span>

#include "base/small_list.hpp"
#include "lore/items/item_info.hpp"

namespace naiad {

struct Chanced {
    ItemKind kind{};
    int rarity = 1;
};

struct Provision {
    enum class Sort : std::uint8_t { gear, goods, one_of, random, extra, gold, skill, knowledge, lore };

    Sort sort{};
    SmallList<Chanced, 4> kinds;
    int enchantment = 0;
    int least = 1;
    int most = 1;
    std::optional<Beatitude> beatitude;  // else as it comes, but never cursed
    ItemClass item_class{};
    Skill skill{};
    int highest_spell_level = 3;
};

using Kit = std::span<const Provision>;

namespace provisions {

using Sort = Provision::Sort;
inline constexpr std::optional<Beatitude> as_it_comes;

/// A weapon, a stack of them or a piece of armor, put to use if its place is free.
constexpr Provision gear(ItemKind kind, int enchantment, std::optional<Beatitude> beatitude = as_it_comes) {
    return {.sort = Sort::gear, .kinds = {{kind}}, .enchantment = enchantment, .beatitude = beatitude};
}
/// Each is made as the dungeon would make it, so some food comes doubled and some potions blessed.
constexpr Provision goods(ItemKind kind, int times = 1, std::optional<Beatitude> beatitude = Beatitude::uncursed) {
    return {.sort = Sort::goods, .kinds = {{kind}}, .least = times, .most = times, .beatitude = beatitude};
}
constexpr Provision between(int least, int most, Provision provision) {
    provision.least = least;
    provision.most = most;
    return provision;
}
constexpr Provision one_of(SmallList<Chanced, 4> kinds, Beatitude beatitude) {
    return {.sort = Sort::one_of, .kinds = kinds, .beatitude = beatitude};
}
constexpr Provision any_easy_book() {
    return {.sort = Sort::random, .item_class = ItemClass::spellbook, .highest_spell_level = 1};
}

constexpr Provision any(ItemClass item_class, int times) {
    return {.sort = Sort::random, .least = times, .most = times, .item_class = item_class};
}
/// At most one of these, each tried in turn with a chance of 1 in its rarity.
constexpr Provision extra(SmallList<Chanced, 4> kinds) { return {.sort = Sort::extra, .kinds = kinds}; }
constexpr Provision gold(int least, int most) { return {.sort = Sort::gold, .least = least, .most = most}; }
constexpr Provision trained_in(Skill skill) { return {.sort = Sort::skill, .skill = skill}; }
constexpr Provision knows(ItemKind kind) { return {.sort = Sort::knowledge, .kinds = {{kind}}}; }
constexpr Provision knows_mundane(ItemClass item_class) { return {.sort = Sort::lore, .item_class = item_class}; }

}  // namespace provisions
}  // namespace naiad
