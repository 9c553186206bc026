#include "rules/gods/sacrifice.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/vigour.hpp"
#include "rules/gods/favours.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/bribery.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/luck.hpp"
#include "world/play/prayer_timeout.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int highest_value = 24;
constexpr int turns_of_freshness = 50;

Alignment altar_god(Play& play) { return play.level.tile(play.hero().at).alignment; }

/// Its priest keeps faith with the old god, and has no reason to stay.
void rededicate(Play& play, Tile tile) {
    const Point at = play.hero().at;
    for (Body& priest : play.level.bodies) {
        if (priest.post != at) continue;
        offend(play, priest);
        priest.god = altar_god(play);
        priest.post = nowhere;
    }
    play.level.set_tile(at, tile);
}

void consume(Play& play, Item& corpse) {
    if (play.blind()) play.say("Your sacrifice is gone from under your hands!");
    else
        play.say("Your sacrifice is consumed in a {}!",
                 play.you.alignment == Alignment::lawful ? "flash of light" : "burst of flame");
    destroy_item(play, play.level.split(corpse, 1));
    exercise(play, Attribute::wisdom);
}

void call_demon_lord(Play& play, Alignment god) {
    const std::optional<Species> species = random_demon(play, god, Trait::lord);
    Body* demon = summon_foe(play, species);
    if (demon == nullptr) return;
    if (alignment_of(demon->species().alignment) == play.you.alignment) demon->attitude = Attitude::peaceful;
    if (play.spots(*demon)) play.say("You have summoned {a}!", *demon);
    if (play.rules.summoned_lords_take_bribes && demon->hostile() && play.dice.chance(1, 2)) {
        demon->attitude = Attitude::peaceful;
        return demand_toll(play, *demon);
    }
    play.say("Terror roots you to the spot.");
    paralyse(play, play.hero(), 3, Incapacity::terrified);
}

void offer_own_kind(Play& play, Item& corpse) {
    const Alignment god = altar_god(play);
    const bool chaotic = play.you.alignment == Alignment::chaotic;
    play.note("altar.own_kind");
    if (play.level.has_high_altars() && !(chaotic && god == Alignment::chaotic)) return defile_high_altar(play, god);
    destroy_item(play, play.level.split(corpse, 1));
    if (god == Alignment::lawful || god == Alignment::neutral) {
        play.say("The blood covers the altar!  The {} stain will not wash out.", info(play.you.race).adjective);
        rededicate(play, {.terrain = Terrain::altar, .alignment = Alignment::chaotic});
    } else {
        const bool floods = god == Alignment::chaotic && !chaotic;
        play.say("The blood {}!", floods ? "floods the altar, which is gone in a black cloud" : "covers the altar");
        if (floods) rededicate(play, {.terrain = Terrain::floor});
        else change_luck(play, god == Alignment::unaligned ? -2 : 2);
        call_demon_lord(play, god);
    }
    change_alignment_record(play, chaotic ? 5 : -5);
    if (chaotic) return;
    abuse(play, Attribute::wisdom);
    play.you.divine_anger += 3;
    change_attribute(play, Attribute::wisdom, -1);
    if (!is_in_gehennom(play.level)) suffer_wrath(play, play.you.alignment);
    change_luck(play, -5);
    if (play.rules.human_flesh_ruins_luck) ruin_luck(play);
}

int value_of_unicorn(Play& play, Alignment unicorn, int value) {
    if (unicorn == altar_god(play)) {
        play.say("That is an insult to {}!", play.game.god(unicorn));
        change_attribute(play, Attribute::wisdom, -1);
        return -5;
    }
    if (altar_god(play) == play.you.alignment) change_alignment_record(play, 5);
    if (unicorn != play.you.alignment) return value + 3;
    play.you.set_alignment_record(-1);
    return 1;
}

/// 0 if it is too old, and below that if it gives offence.
int weigh_offering(Play& play, const Item& corpse) {
    const SpeciesInfo& species = corpse.creature();
    if (corpse.is(ItemFlag::was_pet) && !play.rules.pets_are_fit_offerings) {
        play.say("So this is how you repay loyalty?");
        change_alignment_record(play, -3);
        play.hero().gain(Property::aggravate_monster);
        return -1;
    }
    const bool fresh = species.id == Species::acid_blob || play.game.turn <= corpse.made_on_turn + turns_of_freshness;
    const int whole = std::max(1, nutrition_of(corpse));
    const int value = fresh ? std::max(1, (species.difficulty + 1) * (whole - corpse.nutrition_eaten) / whole) : 0;
    if (value > 0 && species.is(Trait::undead) && play.you.alignment != Alignment::chaotic) return value + 1;
    return species.is_unicorn() ? value_of_unicorn(play, alignment_of(species.alignment), value) : value;
}

/// A hero whose own god has turned away can change sides, once.
void seek_conversion(Play& play, Item& corpse) {
    const Alignment god = altar_god(play);
    Hero& you = play.you;
    if (you.knacks.has(Knack::converted) || god == Alignment::unaligned) {
        play.say("{} rejects your sacrifice!", play.game.god(god));
        you.divine_anger += 3;
        change_alignment_record(play, -5);
        change_luck(play, -5);
        change_attribute(play, Attribute::wisdom, -2);
        if (!is_in_gehennom(play.level)) suffer_wrath(play, you.alignment);
        return;
    }
    play.note("altar.hero_converted");
    consume(play, corpse);
    play.say("{} accepts your allegiance.", play.game.god(god));
    you.first_alignment = you.true_alignment();
    (you.alignment_under_helm ? *you.alignment_under_helm : you.alignment) = god;
    you.knacks.add(Knack::converted);
    you.set_alignment_record(0);
    you.lose_protection();
    delay_prayer(play, {.least = 300});
    change_luck(play, -3);
}

void contest_altar(Play& play) {
    const Alignment rival = altar_god(play);
    const int level = play.hero().level;
    play.say("{} and {1} contend for the altar.", play.game.god(play.you.alignment), play.game.god(rival));
    const bool won = play.dice.chance(level + 2, level + 8);
    play.say("{} has {1} ground.", play.game.god(play.you.alignment), won ? "gained" : "lost");
    change_luck(play, won ? 1 : -1);
    if (won) {
        exercise(play, Attribute::wisdom);
        play.note("altar.converted");
        rededicate(play, {.terrain = Terrain::altar, .alignment = play.you.alignment});
    } else {
        abuse(play, Attribute::wisdom);
    }
    const int record = play.you.alignment_record;
    if (lucky_roll(play, level) > 6 && play.dice.chance(record - 7 * (10 + play.game.turn / 200) / 8, record))
        summon_minion(play, rival);
}

/// Bad Luck eases with a grievance, and ends with it.
void ease_bad_luck(Play& play, int grievance_left) {
    if (grievance_left == 0) lift_bad_luck(play);
    else if (play.you.luck < 0) change_luck(play, 1, play.you.reckoning.luck < 0 ? 1 : 0);
}

void mollify(Play& play, int amount) {
    if (amount == 0) return play.say("It was not nearly enough.");
    play.you.divine_anger = std::max(0, play.you.divine_anger - amount);
    play.say("Your god seems {}mollified.", play.you.divine_anger > 0 ? "slightly " : "");
    ease_bad_luck(play, play.you.divine_anger);
}

void shorten_wait(Play& play, int turns) {
    play.note("altar.wait_shortened");
    delay_prayer(play, {.least = -turns});
    play.say("{}",
             play.you.prayer_timeout > 0 ? "Your god is a little nearer." : "Your god would listen to you again.");
    ease_bad_luck(play, play.you.prayer_timeout);
}

void reward(Play& play, int value) {
    const int artifacts = count_artifacts(play.game);
    if (play.hero().level > 2 && play.you.luck >= 0 &&
        play.dice.chance(1, play.rules.gift_rarity + play.rules.gift_rarity_step * play.you.gifts * artifacts) &&
        grant_artifact(play, value)) {
        restart_prayer_timeout(play, 300 + 50 * artifacts);
        return;
    }
    const int before = play.you.luck;
    const int gain = value * most_luck / (2 * highest_value);
    change_luck(play, play.rules.offering_limits_luck ? std::clamp(value - before, 0, gain) : gain);
    lift_bad_luck(play);
    if (play.you.luck == before) return;
    if (play.blind()) play.say("A small leaf tickles your ankle.");
    else play.say("You glimpse a four-leaf clover at your feet.");
}

void please_own_god(Play& play, int value) {
    Hero& you = play.you;
    const bool chaotic = you.alignment == Alignment::chaotic;
    if (you.divine_anger > 0) {
        mollify(play, value * (chaotic ? 2 : 3) / highest_value);
    } else if (you.alignment_record < 0) {
        change_alignment_record(play, std::min({value, highest_value, -you.alignment_record}));
        play.say("You feel partially absolved.");
    } else if (you.prayer_timeout > 0) {
        shorten_wait(play, value * (chaotic ? 500 : 300) / highest_value);
    } else {
        clear_prayer_timeout(play);
        reward(play, value);
    }
}

}  // namespace

void sacrifice(Play& play, Item& corpse) {
    ++play.you.deeds[Deed::prayed];
    touch_corpse(play, corpse);
    if (rises_at_a_touch(play, corpse)) return;
    if (corpse.creature().is(play.rules.human_flesh_ruins_luck ? Trait::human : info(play.you.race).kin))
        return offer_own_kind(play, corpse);
    const int value = weigh_offering(play, corpse);
    const bool own_altar = altar_god(play) == play.you.alignment;
    if (value == 0) return play.say(MessageKind::uneventful, "Nothing happens.");
    if (!own_altar && play.level.has_high_altars()) return defile_high_altar(play, altar_god(play));
    if (value < 0) return offend_god(play, altar_god(play));
    const bool of_moloch = altar_god(play) == Alignment::unaligned && is_in_gehennom(play.level);
    if (!own_altar && (play.you.alignment_record < 0 || of_moloch)) return seek_conversion(play, corpse);
    consume(play, corpse);
    own_altar ? please_own_god(play, value) : contest_altar(play);
}

}  // namespace naiad
