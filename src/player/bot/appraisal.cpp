#include "player/bot/appraisal.hpp"

#include <algorithm>

namespace naiad {
namespace {

/// Each of these has a look of its own, so that it need not be identified.
bool is_plain_armor(ItemKind kind) {
    using enum ItemKind;
    return is_dragon_armor(kind) ||
           is_any_of(kind, elven_leather_helm, orcish_helm, dwarvish_iron_helm, low_boots, iron_shoes, high_boots,
                     elven_cloak, dwarvish_cloak, leather_cloak, banded_mail, dwarvish_mithril_coat, elven_mithril_coat,
                     chain_mail, orcish_chain_mail, scale_mail, studded_leather_armor, ring_mail, orcish_ring_mail,
                     leather_armor);
}

bool is_for_sale(const PackEntry& item) { return item.letter == 0 && item.price > 0; }

}  // namespace

bool is_provision(const PackEntry& item) {
    using enum ItemKind;
    if (is_for_sale(item)) return false;
    if (item.kind == corpse) return item.species == Species::lichen;
    return is_any_of(item.kind, food_ration, cram_ration, k_ration, c_ration, lembas_wafer, apple, pear, melon, banana,
                     carrot, pancake, candy_bar, fortune_cookie, slime_mold, cream_pie);
}

bool is_fresh_fare(const PackEntry& item) {
    using enum Species;
    return item.kind == ItemKind::corpse && !is_for_sale(item) &&
           is_any_of(item.species, newt, jackal, fox, coyote, sewer_rat, giant_rat, gecko, iguana, gnome, gnome_lord,
                     gnome_king, goblin, hobgoblin, orc, hill_orc, mordor_orc, orc_shaman, rothe, pony, hobbit,
                     floating_eye, giant_ant, wolf, winter_wolf_cub, winter_wolf, dingo, ape, carnivorous_ape);
}

bool is_worth_wearing(const PackEntry& item, const View& view) {
    const std::optional<ItemKind> seems = item.kind ? item.kind : item.look;
    return seems && is_plain_armor(*seems) && !is_for_sale(item) && item.beatitude != Beatitude::cursed &&
           std::ranges::count(view.pack, info(*seems).slot, &PackEntry::slot) == 0;
}

bool is_best_left_alone(Species species) {
    using enum Species;
    return is_any_of(species, floating_eye, gas_spore, brown_mold, yellow_mold, green_mold, red_mold, blue_jelly,
                     spotted_jelly, acid_blob, gelatinous_cube);
}

}  // namespace naiad
