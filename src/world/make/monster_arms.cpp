// Which weapons each people favours.
#include "world/make/outfitter.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// A polearm is little use at close quarters, so a short blade goes with it.
void arm_pikeman(Outfitter& outfit) {
    outfit.gets(outfit.play.detail.pick(kinds_between(partisan, bec_de_corbin)).id);
    outfit.gets_one_of({dagger, knife});
}

void arm_mercenary(Outfitter& outfit) {
    const Species form = outfit.monster.form;
    const bool in_the_ranks = is_any_of(form, Species::watchman, Species::soldier);
    if (in_the_ranks && outfit.chance(1, 3)) return arm_pikeman(outfit);
    if (in_the_ranks) outfit.gets_one_of({spear, short_sword});
    else if (form == Species::sergeant) outfit.gets_one_of({flail, mace});
    else if (form == Species::lieutenant) outfit.gets_one_of({broadsword, long_sword});
    else if (form != Species::guard) outfit.gets_one_of({long_sword, silver_saber});
    else
        for (const ItemKind kind : {dagger, spear}) outfit.may_get(1, 4, kind);
    outfit.may_get(1, 4, knife);
}

void arm_elf(Outfitter& outfit) {
    if (outfit.chance(1, 2)) outfit.gets_one_of({elven_mithril_coat, elven_cloak});
    if (outfit.chance(1, 2)) outfit.gets(elven_leather_helm);
    else outfit.may_get(1, 4, elven_boots);
    outfit.may_get(1, 2, elven_dagger);
    const int style = outfit.play.detail.die(3);
    if (style == 1) {
        outfit.may_get(1, 4, elven_shield);
        outfit.may_get(2, 3, elven_short_sword);
        outfit.gets_launcher(elven_bow, elven_arrow);
    } else if (style == 2) {
        outfit.gets(elven_broadsword);
        outfit.may_get(1, 2, elven_shield);
    } else if (outfit.chance(1, 2)) {
        outfit.gets(elven_spear);
        outfit.gets(elven_shield);
    }
    if (outfit.monster.form != Species::elvenking) return;
    outfit.may_get(2, 3, pick_axe);
    outfit.may_get(1, 50, crystal_ball);
}

void arm_guardian(Outfitter& outfit) {
    const Species form = outfit.monster.form;
    if (is_any_of(form, Species::warrior, Species::chieftain, Species::page, Species::roshi)) {
        outfit.gets_one_of({long_sword, long_sword, short_sword});
        outfit.gets_one_of({chain_mail, chain_mail, leather_armor});
        if (outfit.chance(1, 2)) outfit.gets_one_of({low_boots, high_boots});
        outfit.may_get(1, 3, leather_cloak);
        if (outfit.chance(1, 3)) outfit.gets_launcher(bow, arrow);
    } else if (form == Species::hunter) {
        outfit.gets_one_of({short_sword, short_sword, dagger});
        if (outfit.chance(1, 2)) outfit.gets_one_of({leather_jacket, leather_armor});
        outfit.gets_launcher(bow, arrow);
    } else if (form == Species::thug) {
        outfit.gets(club);
        outfit.gets_one_of({dagger, dagger, knife});
        outfit.may_get(1, 2, leather_gloves);
        outfit.gets_one_of({leather_jacket, leather_armor});
    } else if (form == Species::neanderthal) {
        outfit.gets(club);
        outfit.gets(leather_armor);
    } else {
        if (outfit.chance(1, 2)) outfit.gets_one_of({dagger, dagger, knife});
        if (outfit.chance(4, 5)) outfit.gets_one_of({leather_jacket, leather_jacket, leather_cloak});
        if (outfit.chance(2, 3)) outfit.gets_one_of({low_boots, low_boots, high_boots});
        outfit.may_get(2, 3, potion_of_healing);
    }
}

void arm_human(Outfitter& outfit) {
    if (outfit.monster.is(Trait::mercenary)) return arm_mercenary(outfit);
    if (outfit.monster.is(Trait::elf)) return arm_elf(outfit);
    if (outfit.monster.species().voice == Voice::guardian) return arm_guardian(outfit);
    if (outfit.monster.form == Species::ninja) {
        outfit.gets_one_of({shuriken, shuriken, shuriken, dart});
        outfit.gets_one_of({short_sword, short_sword, short_sword, axe});
    }
    if (outfit.monster.species().voice != Voice::priest) return;
    Item& weapon = make_plain_item(outfit.play, mace);
    weapon.enchantment = outfit.play.detail.die(3);
    if (outfit.chance(1, 2)) weapon.beatitude = Beatitude::cursed;
    give(outfit.play, outfit.monster, weapon);
}

void arm_angel(Outfitter& outfit) {
    if (!outfit.monster.is(Trait::humanoid)) return;
    Item& sword = make_plain_item(outfit.play, long_sword);
    sword.beatitude = Beatitude::blessed;
    sword.enchantment = outfit.play.detail.below(4);
    sword.flags.add(ItemFlag::proof);
    const bool lord = outfit.monster.is(Trait::lord);
    const Artifact artifact = outfit.chance(1, 2) ? Artifact::demonbane : Artifact::sunsword;
    if ((lord || outfit.chance(1, 20)) && outfit.play.game.can_make(artifact)) {
        make_artifact(outfit.play, sword, artifact);
        sword.kind = sword.legend().kind;
    }
    give(outfit.play, outfit.monster, sword);
    Item& shield = make_plain_item(outfit.play, lord || outfit.chance(1, 4) ? shield_of_reflection : large_shield);
    shield.flags.add(ItemFlag::proof);
    give(outfit.play, outfit.monster, shield);
}

void arm_dwarf(Outfitter& outfit) {
    outfit.may_get(6, 7, dwarvish_cloak);
    outfit.may_get(6, 7, iron_shoes);
    if (!outfit.chance(1, 4)) {
        outfit.gets_one_of({pick_axe, dagger, dagger});
        return;
    }
    outfit.gets(dwarvish_short_sword);
    if (outfit.gets_one_of({dwarvish_mattock, dwarvish_mattock, axe, dwarvish_spear}).kind != dwarvish_mattock) {
        outfit.gets(dwarvish_roundshield);
    }
    outfit.gets(dwarvish_iron_helm);
    outfit.may_get(1, 3, dwarvish_mithril_coat);
}

void arm_humanoid(Outfitter& outfit) {
    if (outfit.monster.is(Trait::dwarf)) return arm_dwarf(outfit);
    if (outfit.monster.form != Species::hobbit) return;
    outfit.gets_one_of({dagger, elven_dagger, sling});
    outfit.may_get(1, 10, elven_mithril_coat);
    outfit.may_get(1, 10, dwarvish_cloak);
}

void arm_orc(Outfitter& outfit) {
    outfit.may_get(1, 2, orcish_helm);
    Species style = outfit.monster.form;
    if (style == Species::orc_captain) style = outfit.chance(1, 2) ? Species::mordor_orc : Species::uruk_hai;
    if (style == Species::mordor_orc) {
        for (const ItemKind kind : {scimitar, orcish_shield, knife, orcish_chain_mail}) outfit.may_get(1, 3, kind);
    } else if (style == Species::uruk_hai) {
        for (const ItemKind kind : {orcish_cloak, orcish_short_sword, iron_shoes, uruk_hai_shield})
            outfit.may_get(1, 3, kind);
        if (outfit.chance(1, 3)) outfit.gets_launcher(orcish_bow, orcish_arrow);
    } else if (style != Species::orc_shaman && outfit.chance(1, 2)) {
        outfit.gets(style == Species::goblin || outfit.chance(1, 2) ? orcish_dagger : scimitar);
    }
}

/// The mightier a monster, the less often it comes empty-handed.
void arm_anyone(Outfitter& outfit) {
    const Body& monster = outfit.monster;
    const int might =
        (monster.is(Trait::lord) ? 1 : 0) + (monster.is(Trait::prince) ? 2 : 0) + (monster.is(Trait::nasty) ? 1 : 0);
    if (!outfit.chance(5, 14 - 2 * might)) return;
    static constexpr ItemKind heavy[] = {battle_axe, two_handed_sword, bow, long_sword, lucern_hammer};
    static constexpr ItemKind light[] = {dart, crossbow, bow, dagger, aklys};
    const ItemKind kind = outfit.play.detail.pick(monster.is(Trait::strong) ? heavy : light);
    if (kind == bow) outfit.gets_launcher(bow, arrow);
    else if (kind == crossbow) outfit.gets_launcher(crossbow, crossbow_bolt);
    else if (kind == dart || kind == dagger) outfit.gets_missiles(kind, kind == dart ? 12 : 3);
    else outfit.gets(kind);
}

void arm_demon(Outfitter& outfit) {
    switch (outfit.monster.form) {
        case Species::balrog:
            outfit.gets(bullwhip);
            outfit.gets(broadsword);
            break;
        case Species::orcus: outfit.gets(wand_of_death); break;
        case Species::horned_devil: outfit.gets_one_of({trident, trident, trident, bullwhip}); break;
        case Species::dispater: outfit.gets(wand_of_striking); break;
        case Species::yeenoghu: outfit.gets(flail); break;
        default: break;
    }
    if (outfit.monster.is(Trait::demon)) arm_anyone(outfit);
}

void arm_ogre(Outfitter& outfit) {
    int rarity = outfit.monster.is(Trait::lord) ? 6 : 12;
    if (outfit.monster.is(Trait::prince)) rarity = 3;
    outfit.gets(outfit.chance(1, rarity) ? battle_axe : club);
}

void arm_giant(Outfitter& outfit) {
    if (outfit.monster.form == Species::ettin) return outfit.may_get(1, 2, club);
    outfit.may_get(1, 2, boulder);
    if (outfit.play.detail.chance(outfit.play.rules.giant_has_great_weapon))
        outfit.gets_one_of({two_handed_sword, battle_axe});
}

void arm_centaur(Outfitter& outfit) {
    if (!outfit.chance(1, 2)) return;
    if (outfit.monster.form == Species::forest_centaur) outfit.gets_launcher(bow, arrow);
    else outfit.gets_launcher(crossbow, crossbow_bolt);
}

}  // namespace

void arm_monster(Outfitter& outfit) {
    switch (outfit.monster.species().family) {
        case Family::human: return arm_human(outfit);
        case Family::angel: return arm_angel(outfit);
        case Family::humanoid: return arm_humanoid(outfit);
        case Family::orc: return arm_orc(outfit);
        case Family::ogre: return arm_ogre(outfit);
        case Family::centaur: return arm_centaur(outfit);
        case Family::demon: return arm_demon(outfit);
        case Family::giant: return arm_giant(outfit);
        case Family::kop:
            if (outfit.chance(1, 4)) outfit.gets_missiles(cream_pie, 2);
            if (outfit.chance(1, 3)) outfit.gets_one_of({club, rubber_hose});
            return;
        case Family::troll:
            if (outfit.chance(1, 2)) outfit.gets_one_of({ranseur, partisan, glaive, spetum});
            return;
        case Family::kobold:
            if (outfit.chance(1, 4)) outfit.gets_missiles(dart, 12);
            return;
        case Family::wraith:
            outfit.gets(knife);
            outfit.gets(long_sword);
            return;
        case Family::zombie:
            outfit.may_get(1, 4, leather_armor);
            if (outfit.chance(1, 4)) outfit.gets_one_of({knife, knife, short_sword});
            return;
        case Family::lizard: outfit.gets_one_of({spear, spear, spear, spear, spear, spear, trident}); return;
        default: return arm_anyone(outfit);
    }
}

}  // namespace naiad
