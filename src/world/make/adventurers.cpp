#include "world/make/adventurers.hpp"

#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/outfitter.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void raise_to(Play& play, Body& body, int level) {
    body.level = level;
    body.max_hit_points = play.detail.roll(level, 10) + 30;
    body.hit_points = body.max_hit_points += play.detail.die(30);
}

ItemKind some_kind(Play& play, ItemKind first, ItemKind last) {
    return play.detail
        .weighted(play.game.catalogue().between(first, last),
                  [](const ItemInfo& row) { return row.exists() ? std::max(1, row.probability) : 0; })
        .id;
}

void arm_rival(Outfitter& outfit) {
    Play& play = outfit.play;
    if (outfit.monster.form == Species::monk) return outfit.gets_missiles(shuriken, 12);
    Item& weapon =
        outfit.gets_plain(outfit.chance(1, 2) ? long_sword
                                              : play.detail.pick(std::array{spear, athame, battle_axe, broadsword,
                                                                            katana, mace, morning_star, war_hammer}));
    weapon.enchantment = play.detail.between(4, 8);
    if (!outfit.chance(1, 2)) return;
    for (const ArtifactInfo& artifact : play.game.catalogue().artifacts) {
        if (artifact.id != Artifact::none && artifact.id != Artifact::excalibur && artifact.kind == weapon.kind &&
            artifact.id < Artifact::orb_of_detection && play.game.can_make(artifact.id))
            return make_artifact(play, weapon, artifact.id);
    }
}

ItemKind suit_of(Outfitter& outfit) {
    const Species role = outfit.monster.form;
    if (role == Species::monk) return robe;
    const bool likes_metal =
        is_any_of(role, Species::barbarian, Species::knight, Species::priest, Species::priestess, Species::valkyrie);
    return likes_metal && outfit.chance(1, 2) ? some_kind(outfit.play, plate_mail, chain_mail)
                                              : outfit.play.detail.pick(dragon_hides).mail;
}

void armor_rival(Outfitter& outfit) {
    Play& play = outfit.play;
    const auto issue = [&](ItemKind kind) { outfit.gets_plain(kind).enchantment = play.detail.between(0, 4); };
    issue(suit_of(outfit));
    constexpr std::pair<ItemKind, ItemKind> pieces[] = {{oilskin_cloak, cloak_of_displacement},
                                                        {elven_leather_helm, helm_of_telepathy},
                                                        {elven_shield, shield_of_reflection},
                                                        {leather_gloves, gauntlets_of_dexterity},
                                                        {low_boots, levitation_boots}};
    for (const auto& [first, last] : pieces) {
        const bool spurned = (first == elven_shield && outfit.monster.form == Species::wizard) ||
                             (first == oilskin_cloak && outfit.monster.form == Species::monk);
        if (!spurned && outfit.chance(7, 8)) issue(some_kind(play, first, last));
    }
}

void enrich_rival(Outfitter& outfit) {
    Play& play = outfit.play;
    for (int left = play.detail.below(outfit.chance(2, 3) ? 3 : 16); left > 0; --left)
        outfit.gets_plain(random_gem(play));
    outfit.gets_gold(play.detail.below(1000));
    for (int left = play.detail.below(10); left > 0; --left) give(play, outfit.monster, make_random_item(play));
    outfit.gets_plain(imitation_amulet);
    for (const auto add : {add_attack_item, add_escape_item, add_utility_item}) {
        for (int left = play.detail.die(3); left > 0; --left) add(outfit);
    }
}

}  // namespace

Body& make_rival(Play& play, Point at) {
    constexpr std::string_view names[] = {"Ansa",   "Brannoch", "Cyrene", "Dunstan", "Eluned",  "Faramund",
                                          "Gudrun", "Halvard",  "Isaura", "Joachim", "Kestrel", "Leofric",
                                          "Maelis", "Nikandr",  "Oriel",  "Perpetua"};
    Body& rival = make_monster(play, random_adventurer(play), at, Outfit::unarmed);
    raise_to(play, rival, play.detail.between(15, 30));
    rival.attitude = Attitude::hostile;
    rival.moods.remove(Mood::born_peaceful);
    rival.name =
        play.game.texts.keep(std::string(play.detail.pick(names)) + " the " + capitalised(rival.species().name));
    Outfitter outfit(play, rival);
    arm_rival(outfit);
    armor_rival(outfit);
    enrich_rival(outfit);
    dress_monster(play.level, rival);
    return rival;
}

Body* make_guardian_angel(Play& play) {
    Body* angel = call_near(play, Species::angel, play.hero().at);
    if (angel == nullptr) return nullptr;
    if (play.rules.angel_respects_petless && play.you.deeds[Deed::had_pet] == 0) angel->attitude = Attitude::peaceful;
    else tame(play, *angel);
    angel->moods |= {Mood::sent, Mood::guardian, Mood::born_peaceful};
    angel->god = play.you.alignment;
    raise_to(play, *angel, play.detail.between(15, 22));
    if (Item* sword = play.level.pack(*angel).find(long_sword)) {
        sword->beatitude = Beatitude::blessed;
        if (sword->enchantment < 4) sword->enchantment += play.detail.die(4);
    }
    if (!angel->has(Property::reflection)) Outfitter(play, *angel).gets_plain(amulet_of_reflection);
    dress_monster(play.level, *angel);
    return angel;
}

}  // namespace naiad
