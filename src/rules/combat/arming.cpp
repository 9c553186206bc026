#include "rules/combat/arming.hpp"

#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr ItemKind best_first[] = {tsurugi,
                                   runesword,
                                   dwarvish_mattock,
                                   two_handed_sword,
                                   battle_axe,
                                   katana,
                                   unicorn_horn,
                                   crysknife,
                                   trident,
                                   long_sword,
                                   elven_broadsword,
                                   broadsword,
                                   scimitar,
                                   silver_saber,
                                   morning_star,
                                   elven_short_sword,
                                   dwarvish_short_sword,
                                   short_sword,
                                   orcish_short_sword,
                                   mace,
                                   axe,
                                   dwarvish_spear,
                                   silver_spear,
                                   elven_spear,
                                   spear,
                                   orcish_spear,
                                   flail,
                                   bullwhip,
                                   quarterstaff,
                                   javelin,
                                   aklys,
                                   club,
                                   pick_axe,
                                   rubber_hose,
                                   war_hammer,
                                   silver_dagger,
                                   elven_dagger,
                                   dagger,
                                   orcish_dagger,
                                   athame,
                                   scalpel,
                                   knife,
                                   worm_tooth};

bool can_touch(const Body& monster, const Item& item) {
    const ArtifactInfo& artifact = item.legend();
    if (monster.species().is_covetous() || monster.species().casting.has(Casting::adventurer)) return true;
    return !artifact.traits.has(ArtifactTrait::intelligent) ||
           is_any_of(artifact.alignment, Alignment::unaligned, alignment_of(monster.species().alignment));
}

/// The lower the better. Nothing if it would not fight with it.
std::optional<int> rank_of_weapon(const Game& game, const Body& monster, const Item& item) {
    if (!can_wield(game, monster, item)) return std::nullopt;
    if (item.artifact != Artifact::none && item.item_class() == ItemClass::weapon &&
        !item.type().is(ItemTrait::launcher))
        return -3;
    if (item.kind == club && monster.is(Trait::giant)) return -2;
    if (item.is_petrifying_corpse() && monster.equipment[Slot::gloves]) return -1;
    const auto* rank = std::ranges::find(best_first, item.kind);
    return rank == std::end(best_first) ? std::nullopt : std::optional(static_cast<int>(rank - best_first));
}

}  // namespace

bool can_wield(const Game& game, const Body& monster, const Item& item) {
    const bool two_hands_free = monster.is(Trait::strong) && !monster.equipment[Slot::shield];
    return (two_hands_free || !item.type().is(ItemTrait::two_handed)) &&
           (item.artifact == Artifact::none || can_touch(monster, item)) &&
           !(monster.hates_silver() && material_of(game, item) == Material::silver);
}

bool takes_in_hand(Play& play, Body& monster, Item& item) {
    const Item* held = play.level.equipped(monster, Slot::weapon);
    if (held != nullptr && (held->kind == item.kind || is_welded(*held))) return false;
    play.level.set_slot(item, Slot::weapon);
    if (!play.sees(monster)) return true;
    play.say("{The} wields {1:a}!", monster, item);
    if (!is_welded(item)) return true;
    play.say("It will never come out of {the's} hand again.", monster);
    item.known.add(Known::beatitude);
    return true;
}

bool draws_weapon(Play& play, Body& monster) {
    if (!monster.pack || !monster.species().has_attack(Strike::weapon)) return false;
    Item* best = nullptr;
    int best_rank = 0;
    for (Item& item : play.level.pack(monster)) {
        const std::optional<int> rank = rank_of_weapon(play.game, monster, item);
        if (!rank || (best != nullptr && *rank >= best_rank)) continue;
        best = &item;
        best_rank = *rank;
    }
    return best != nullptr && takes_in_hand(play, monster, *best);
}

}  // namespace naiad
