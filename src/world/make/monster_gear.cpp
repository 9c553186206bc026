#include "world/make/monster_gear.hpp"

#include <utility>
#include "world/make/outfitter.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// The armor class that each rank's uniform aims at.
int uniform_goal(Species form) {
    switch (form) {
        case Species::guard: return -1;
        case Species::sergeant: return 0;
        case Species::lieutenant:
        case Species::watch_captain: return -2;
        case Species::captain: return -3;
        default: return 3;
    }
}

/// Pieces are issued, each with a chance to be missing, until the uniform is good enough.
void issue_uniform(Outfitter& outfit) {
    const int goal = uniform_goal(outfit.monster.form);
    int missing = 10 - goal;
    const auto issue = [&](ItemKind kind) {
        const Item& piece = outfit.gets(kind);
        missing -= piece.type().armor_bonus + piece.enchantment;
    };
    if (goal < -1 && outfit.chance(4, 5)) issue(outfit.chance(4, 5) ? plate_mail : crystal_plate_mail);
    else if (goal < 3 && outfit.chance(4, 5)) issue(outfit.chance(2, 3) ? splint_mail : banded_mail);
    else if (outfit.chance(4, 5)) issue(outfit.chance(2, 3) ? ring_mail : studded_leather_armor);
    else issue(leather_armor);

    constexpr std::pair<ItemKind, ItemKind> pieces[] = {
        {helmet, dented_pot}, {small_shield, large_shield}, {low_boots, high_boots}, {leather_gloves, leather_cloak}};
    for (const auto& [usual, spare] : pieces) {
        if (missing <= 0) break;
        if (outfit.chance(2, 3)) issue(usual);
        else if (outfit.chance(1, 2)) issue(spare);
    }
}

void equip_mercenary(Outfitter& outfit) {
    issue_uniform(outfit);
    const Species form = outfit.monster.form;
    if (form == Species::watchman) outfit.may_get(2, 3, tin_whistle);
    if (form == Species::guard) outfit.gets(tin_whistle).beatitude = Beatitude::cursed;
    if (is_any_of(form, Species::watchman, Species::watch_captain, Species::guard)) return;
    outfit.may_get(1, 3, k_ration);
    outfit.may_get(1, 2, c_ration);
    if (form != Species::soldier) outfit.may_get(1, 3, bugle);
}

void equip_human(Outfitter& outfit) {
    if (outfit.monster.is(Trait::mercenary)) return equip_mercenary(outfit);
    if (outfit.monster.form == Species::shopkeeper) {
        outfit.gets(skeleton_key);
        constexpr ItemKind wares[] = {wand_of_striking, potion_of_healing, potion_of_extra_healing,
                                      wand_of_magic_missile};
        for (const ItemKind kind : std::span(wares).first(outfit.play.detail.die(4))) outfit.gets(kind);
    } else if (outfit.monster.species().voice == Voice::priest) {
        if (outfit.chance(6, 7)) outfit.gets(robe);
        else outfit.gets_one_of({cloak_of_protection, cloak_of_protection, cloak_of_magic_resistance});
        outfit.gets(small_shield);
        outfit.gets_gold(outfit.play.detail.between(20, 29));
    }
}

void equip_giant(Outfitter& outfit) {
    if (outfit.monster.form == Species::minotaur && outfit.play.level.site == Site::earth &&
        outfit.play.is_making_level())
        return outfit.may_get(1, 1, wand_of_digging);
    if (outfit.monster.form == Species::minotaur)
        return outfit.may_get(outfit.play.rules.minotaur_has_wand.wins, outfit.play.rules.minotaur_has_wand.out_of,
                              wand_of_digging);
    if (!outfit.monster.is(Trait::giant)) return;
    for (int left = outfit.play.detail.below(outfit.monster.level / 2); left > 0; --left) {
        const ItemKind gem = random_gem(outfit.play);
        give(outfit.play, outfit.monster, make_plain_item(outfit.play, gem, outfit.play.detail.between(3, 4)));
    }
}

void equip_gnome(Outfitter& outfit) {
    Play& play = outfit.play;
    if (!outfit.chance(1, play.level.branch == Branch::mines && play.is_making_level() ? 20 : 60)) return;
    Item& candle = outfit.gets_one_of({tallow_candle, tallow_candle, tallow_candle, wax_candle});
    candle.count = 1;
    candle.flags.set(ItemFlag::lit, !play.level.lit().has(outfit.monster.at) && candle.fuel > 0);
    play.level.touch(candle);
}

void add_belongings(Outfitter& outfit) {
    const Species form = outfit.monster.form;
    switch (outfit.monster.species().family) {
        case Family::human: return equip_human(outfit);
        case Family::giant: return equip_giant(outfit);
        case Family::mummy: return outfit.may_get(6, 7, mummy_wrapping);
        case Family::quantum_mechanic:
            if (outfit.chance(1, 20)) outfit.gets_plain(large_box).flags.add(ItemFlag::undecided);
            return;
        case Family::leprechaun: return outfit.gets_gold(outfit.play.detail.roll(difficulty(outfit.play.game), 30));
        case Family::nymph: outfit.may_get(1, 2, mirror); return outfit.may_get(1, 2, potion_of_object_detection);
        case Family::gnome: return equip_gnome(outfit);
        default: break;
    }
    if (form == Species::nazgul) outfit.gets(ring_of_invisibility).beatitude = Beatitude::cursed;
    if (form == Species::master_lich && outfit.chance(1, 13))
        outfit.gets(outfit.chance(6, 7) ? athame : wand_of_nothing);
    if (form == Species::arch_lich && outfit.chance(1, 3)) outfit.gets_one_of({athame, athame, quarterstaff});
    if (form == Species::pestilence) outfit.gets(potion_of_sickness);
    if (is_any_of(form, Species::pony, Species::horse, Species::warhorse) && outfit.play.game.catalogue().has(saddle) &&
        outfit.chance(1, 100))
        outfit.play.level.set_slot(outfit.gets_plain(saddle), Slot::saddle);
    if (form == Species::ice_devil) outfit.may_get(1, 4, spear);
    if (form == Species::vlad_the_impaler && outfit.play.game.catalogue().has(candelabrum_of_invocation))
        outfit.gets(candelabrum_of_invocation).beatitude = Beatitude::uncursed;
    if (form == Species::asmodeus)
        for (const ItemKind kind : {wand_of_fire, wand_of_cold}) outfit.gets(kind);
}

void maybe_add_gold(Outfitter& outfit) {
    const Body& monster = outfit.monster;
    if (!monster.is(Trait::likes_gold) || gold_of(outfit.play.level, monster) > 0 || !outfit.chance(1, 5)) return;
    outfit.gets_gold(outfit.play.detail.roll(difficulty(outfit.play.game), monster.pack ? 5 : 10));
}

bool fits(const Level& level, const Body& monster, const Item& gear) {
    const SpeciesInfo& species = monster.species();
    if (!species.can_hold_things() || species.is(Trait::animal)) return false;
    if (species.is(Trait::mindless) && species.family != Family::mummy && species.id != Species::skeleton) return false;
    if (gear.item_class() != ItemClass::armor) return is_any_of(gear.kind, amulet_of_life_saving, amulet_of_reflection);
    const Slot slot = gear.type().slot;
    const Item* weapon = level.equipped(monster, Slot::weapon);
    const bool human_shaped = species.is(Trait::humanoid) && species.size < Size::large;
    if (is_any_of(slot, Slot::suit, Slot::shirt))
        return human_shaped &&
               (species.size > Size::small || (species.id == Species::hobbit && gear.kind == elven_mithril_coat));
    if (slot == Slot::cloak) return human_shaped || gear.kind == mummy_wrapping;
    if (slot == Slot::helm) return !species.has_horns() || gear.type().material <= Material::leather;
    if (slot == Slot::shield) return weapon == nullptr || !weapon->type().is(ItemTrait::two_handed);
    return slot != Slot::boots || (!species.is(Trait::slithers) && species.family != Family::centaur);
}

int appeal_of(const Item& gear) {
    if (gear.item_class() != ItemClass::armor) return 0;
    return gear.type().armor_bonus + gear.enchantment - gear.worst_erosion() + (gear.kind == speed_boots ? 20 : 0);
}

}  // namespace

void outfit_monster(Play& play, Body& monster) {
    Outfitter outfit(play, monster);
    if (monster.species().has_attack(Strike::weapon)) {
        arm_monster(outfit);
        maybe_add_attack_item(outfit);
    }
    add_belongings(outfit);
    // Common soldiers are seldom trusted with magic.
    if (monster.form != Species::soldier || outfit.chance(1, 13)) {
        maybe_add_escape_item(outfit);
        maybe_add_utility_item(outfit);
        maybe_add_gold(outfit);
    }
    dress_monster(play.level, monster);
}

Slot slot_for(const Item& gear) { return gear.item_class() == ItemClass::armor ? gear.type().slot : Slot::amulet; }

bool would_wear(const Level& level, const Body& monster, const Item& item) {
    if (item.worn() || !fits(level, monster, item)) return false;
    const Item* worn = level.equipped(monster, slot_for(item));
    return worn == nullptr || (!worn->cursed() && appeal_of(item) > appeal_of(*worn));
}

void dress_monster(Level& level, Body& monster) {
    for (Item& item : level.pack(monster)) {
        if (would_wear(level, monster, item)) level.set_slot(item, slot_for(item));
    }
}

}  // namespace naiad
