#include "rules/combat/seduction.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// It asks of each piece, and takes off what it is not asked about or refused.
void undress(Play& play, const Body& demon) {
    for (const Slot slot :
         {Slot::cloak, Slot::suit, Slot::boots, Slot::gloves, Slot::shield, Slot::helm, Slot::shirt}) {
        Item* piece = play.in_slot(slot);
        if (piece == nullptr || (slot == Slot::suit && play.in_use(Slot::cloak) != nullptr)) continue;
        const bool asks = play.dice.chance(attribute(play.game, Attribute::charisma), 20);
        if (asks && !play.confirm(play.words("\"Shall I remove {your}?\"", *piece))) continue;
        if (!asks) play.say("{The} slips off {1:your}.", demon, *piece);
        unequip(play, *piece);
    }
}

bool agrees(Play& play, const std::string& request) {
    return !play.dice.chance(attribute(play.game, Attribute::charisma), 20) || play.confirm(request);
}

/// A succubus wants the hero's rings of adornment, and an incubus wants them worn.
void admire_rings(Play& play, Body& demon) {
    for (Item* ring : snapshot_of(play.pack())) {
        if (ring->kind != ItemKind::ring_of_adornment || (ring->worn() && play.in_use(Slot::gloves) != nullptr))
            continue;
        const Slot finger = play.in_use(Slot::right_ring) == nullptr ? Slot::right_ring : Slot::left_ring;
        if (demon.gender == Gender::female && agrees(play, play.words("\"May I have {your}?\"", *ring))) {
            play.say("{The} takes {1:your}.", demon, *ring);
            part_with(play, *ring);
            give(play, demon, *ring);
        } else if (demon.gender != Gender::female && !ring->worn() && play.in_use(finger) == nullptr &&
                   play.in_use(Slot::gloves) == nullptr &&
                   agrees(play, play.words("\"Will you wear {your} for me?\"", *ring))) {
            play.say("{The} slides {1:your} onto your finger.", demon, *ring);
            play.level.set_slot(*ring, finger);
        }
    }
}

void suffer_encounter(Play& play, const Body& demon) {
    Hero& you = play.you;
    play.say("You are left the worse for it.");
    switch (play.dice.below(5)) {
        case 0:
            you.power = 0;
            you.max_power = std::max(0, you.max_power - play.detail.die(10));
            break;
        case 1: change_attribute(play, Attribute::constitution, -1); break;
        case 2: change_attribute(play, Attribute::wisdom, -1); break;
        case 3:
            if (!play.hero().has(Property::drain_resistance)) lose_level(play, play.hero(), {.by = &demon});
            break;
        default: bruise(play, play.detail.between(6, 15), "exhaustion");
    }
}

void enjoy_encounter(Play& play) {
    play.say("You are left the better for it.");
    switch (play.dice.below(5)) {
        case 0: play.you.power = play.you.max_power += play.detail.die(5); break;
        case 1: change_attribute(play, Attribute::constitution, 1); break;
        case 2: change_attribute(play, Attribute::wisdom, 1); break;
        case 3: gain_level(play); break;
        default: play.hero().hit_points = play.hero().max_hit_points;
    }
}

void charge_fee(Play& play, Body& demon) {
    Item* gold = play.pack().find(ItemKind::gold_piece);
    if (gold == nullptr || play.dice.chance(attribute(play.game, Attribute::charisma), 20)) return;
    const int fee =
        std::min(gold->count, (500 + play.detail.die(std::min(gold->count, 30'000) + 10)) / (demon.hostile() ? 1 : 5));
    play.say("{The} takes {1} for the company.", demon, counted(fee, "zorkmid"));
    give(play, demon, play.level.split(*gold, fee));
}

}  // namespace

void seduce(Play& play, Body& demon) {
    if (demon.gender == play.hero().gender) return;
    if (demon.cooldown > 0) return play.say("{The} has a headache.", demon);
    if (!play.hero().can_act()) return play.say("{The} pouts: you are no fun in this state.", demon);
    play.say("You cannot take your mind off {the}.", demon);
    admire_rings(play, demon);
    undress(play, demon);
    if (play.in_use(Slot::suit) != nullptr || play.in_use(Slot::cloak) != nullptr) {
        play.say("{The} sighs, and gives you up.", demon);
        return teleport_at_random(play, demon);
    }
    play.say("Time stands still for a while.");
    if (play.you.alignment == Alignment::chaotic) change_alignment_record(play, 1);
    const int charm = attribute(play.game, Attribute::charisma) + attribute(play.game, Attribute::intelligence);
    if (play.dice.chance(std::min(charm, 32) + 1, 35)) {
        demon.cooldown = play.detail.die(100);
        enjoy_encounter(play);
    } else {
        suffer_encounter(play, demon);
    }
    if (!demon.tame()) charge_fee(play, demon);
    if (play.dice.chance(1, 25)) demon.moods.add(Mood::cancelled);
    teleport_at_random(play, demon);
}

}  // namespace naiad
