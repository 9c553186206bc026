#include "rules/monsters/temper.hpp"

#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {

namespace {

/// The bigger the beast, the farther it carries.
void cry_out(Play& play, const Body& beast, std::string_view cry, int reach_per_level) {
    if (beast.species().voice == Voice::silent || !beast.can_act()) return;
    if (!play.deaf()) play.tell_of(beast, "{The} {1}!", cry);
    make_noise(play, beast.at, reach_per_level * beast.species().level);
}

/// A pet forgives, but not for ever.
void abuse_pet(Play& play, Body& pet) {
    const bool sour = play.hero().properties().has_any({Property::conflict, Property::aggravate_monster});
    pet.tameness = sour ? pet.tameness / 2 : pet.tameness - 1;
    ++pet.abuses;
    if (pet.tameness <= 0) pet.attitude = Attitude::peaceful;
    if (pet.tame()) cry_out(play, pet, "yelps", 12);
    else cry_out(play, pet, "growls", 18);
}

void deepen_bond(Play& play, Body& pet, Beatitude charm) {
    const int limit = play.rules.retaming_limit;
    if (pet.tameness >= limit) return;
    const int gain = play.dice.chance(limit - pet.tameness, limit) ? 1 : 0;
    pet.tameness = std::min(limit, pet.tameness + gain + (charm == Beatitude::blessed ? 2 : 0));
}

void judge_hypocrisy(Play& play, const Body& victim) {
    const Engraving* engraving = play.level.engraving_at(play.hero().at);
    if (engraving == nullptr || play.rules.lasting_elbereth || lower_case(engraving->text) != "elbereth") return;
    if (victim.hostile() && !is_scared_of(play, victim, play.hero().at)) return;
    play.say("You feel like a hypocrite, and the engraving under you fades.");
    change_alignment_record(play, play.you.alignment_record > 5 ? -5 : -play.detail.die(5));
    play.level.erase_engraving(play.hero().at);
}

void react_to_outrage(Play& play, Body& witness, const Body& victim) {
    const SpeciesInfo& species = witness.species();
    if (is_peaceful_watchman(witness)) return anger_watch(play);
    if (witness.post != nowhere || species.voice == Voice::leader) return;
    if (species.is(Trait::humanoid)) {
        if (play.dice.chance(9 - species.level, 10)) frighten(play, witness, play.detail.between(25, 74));
        if (!witness.tame()) offend(play, witness);
    } else if (youngest_form(species.id) == youngest_form(victim.form) && play.dice.chance(5, 18)) {
        frighten(play, witness, play.detail.between(15, 39));
    }
}

bool is_witness(Play& play, const Body& other) {
    return is_any_of(other.attitude, Attitude::peaceful, Attitude::tame) && !other.is(Trait::mindless) &&
           !other.is(Mood::asleep) && other.can_see() && can_see_hero(play, other);
}

/// A shopkeeper in a shop and a priest in a temple fear nothing.
bool is_at_post(const Level& level, const Body& monster) {
    if (monster.post == nowhere) return false;
    const std::optional<Area> home = home_of(level, monster);
    return home ? home->grown(1).contains(monster.at) : monster.species().voice != Voice::priest;
}

}  // namespace

void make_noise(Play& play, Point at, int squared_reach) {
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || squared_distance(at, monster.at) >= squared_reach) continue;
        monster.moods.remove(Mood::asleep);
        if (!monster.species().is_unique()) monster.moods.remove(Mood::unencountered);
    }
}

void wake_nearby(Play& play) {
    const int reach = 20 * play.hero().level;
    make_noise(play, play.hero().at, reach);
    for (Body& pet : play.level.bodies) {
        if (pet.tame() && squared_distance(pet.at, play.hero().at) < reach) pet.called_on_turn = play.game.turn;
    }
}

bool can_see_hero(Play& play, const Body& monster) {
    return play.in_line(monster.at) &&
           (!play.hero().has(Property::invisibility) || monster.has(Property::see_invisible));
}

void offend(Play& play, Body& monster) {
    monster.moods.remove(Mood::asleep);
    if (monster.attitude != Attitude::peaceful) return;
    monster.attitude = Attitude::hostile;
    if (monster.species().voice == Voice::priest)
        change_alignment_record(play, serves_heros_god(play.game, monster) ? -5 : 2);
    else change_alignment_record(play, -1);
    if (monster.is(Trait::humanoid)) play.tell_of(monster, "{The} gets angry!");
    else cry_out(play, monster, "growls", 18);
}

void provoke(Play& play, Body& monster) {
    if (!play.level.engravings.empty() && !monster.tame()) judge_hypocrisy(play, monster);
    monster.moods -= {Mood::asleep, Mood::unencountered};
    monster.meal_turns = 0;
    unmask(play, monster);
    if (monster.tame()) return abuse_pet(play, monster);
    if (monster.hostile()) return;
    const bool of_the_watch = is_peaceful_watchman(monster);
    offend(play, monster);
    for (Body& other : play.level.bodies) {
        if (monster.species().voice == Voice::leader && other.species().voice == Voice::guardian)
            other.attitude = Attitude::hostile;
        if (is_witness(play, other)) react_to_outrage(play, other, monster);
    }
    if (of_the_watch || (play.level.town && monster.post != nowhere)) anger_watch(play);
}

void frighten(Play& play, Body& monster, int turns) {
    if (play.you.held_by == monster.id && !holds_monster(play.game)) play.you.held_by = {};
    if (!monster.is(Mood::fleeing) && monster.can_act() && play.sees(monster))
        play.say("{The} turns to flee.", monster);
    put_to_flight(monster, turns);
}

void put_to_flight(Body& monster, int turns) {
    const bool for_good = turns == 0 || (monster.is(Mood::fleeing) && monster.flee_turns == 0);
    monster.flee_turns = for_good ? 0 : std::min(monster.flee_turns + turns, 127);
    monster.moods.add(Mood::fleeing);
    monster.came_from = {};
}

bool is_peaceful_watchman(const Body& monster) {
    return is_any_of(monster.form, Species::watchman, Species::watch_captain) && monster.attitude == Attitude::peaceful;
}

void anger_watch(Play& play) {
    bool any = false;
    bool any_seen = false;
    for (Body& monster : play.level.bodies) {
        if (!is_peaceful_watchman(monster)) continue;
        monster.attitude = Attitude::hostile;
        monster.moods.remove(Mood::asleep);
        monster.set_timer(Property::helpless, 0);
        any = true;
        any_seen = any_seen || play.spots(monster);
    }
    if (any) play.note("watch.angered");
    if (any_seen) play.say("The watch is after you!");
    else if (any) play.hear("A watchman's whistle shrills somewhere.");
}

void aggravate(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero()) continue;
        monster.moods -= {Mood::asleep, Mood::unencountered};
        if (monster.timed().has(Property::helpless) && play.detail.chance(1, 5))
            monster.set_timer(Property::helpless, 0);
    }
}

bool befriend(Play& play, Body& monster, Beatitude charm) {
    using enum Trait;
    if (monster.tame()) deepen_bond(play, monster, charm);
    if (monster.tame() || is_any_of(monster.form, Species::wizard_of_yendor, Species::medusa) ||
        monster.is(wants_quest_artifact))
        return false;
    const Attitude before = std::exchange(monster.attitude, Attitude::peaceful);
    monster.moods.remove(Mood::fleeing);
    if (play.you.held_by == monster.id) play.you.held_by = {};
    const bool proud = monster.is(human) || monster.is(Mood::sent) || monster.species().is_covetous() ||
                       (monster.is(demon) && !play.hero().is(demon)) || monster.species().is_rider();
    if (!proud && !monster.timed().has(Property::helpless)) tame(play, monster);
    return monster.attitude != before;
}

bool is_fearless(const Level& level, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    return species.is_rider() || species.family == Family::angel || species.id == Species::wizard_of_yendor ||
           is_at_post(level, monster);
}

bool is_scared_of(Play& play, const Body& monster, Point at) {
    const bool has_scroll = play.level.pile(at).find(ItemKind::scroll_of_scare_monster) != nullptr;
    if (play.level.terrain(at) == Terrain::altar && monster.is_vampire()) return true;
    if (!has_scroll && (play.level.engravings.empty() || (at != play.hero().at && !play.rules.lasting_elbereth)))
        return false;
    const SpeciesInfo& species = monster.species();
    if (is_fearless(play.level, monster)) return false;
    const bool heedful = monster.hostile() && species.family != Family::human && species.id != Species::minotaur &&
                         !monster.has(Property::blindness);
    if (has_scroll && play.rules.scare_monster_spares_people &&
        (species.family == Family::human || species.is_unique()))
        return false;
    if (has_scroll) return heedful || !play.rules.scare_monster_spares_some;
    const Engraving* engraving = play.level.engraving_at(at);
    const bool too_far = is_in_gehennom(play.level) || play.level.branch == Branch::planes;
    if (engraving == nullptr || !heedful || (too_far && !play.rules.elbereth_holds_everywhere)) return false;
    const std::string text = lower_case(engraving->text);
    return play.rules.lasting_elbereth ? text.find("elbereth") != std::string::npos : text == "elbereth";
}

bool is_clear_headed(Play& play) {
    return !play.hero().timed().has_any({Property::confusion, Property::stunned, Property::hallucination});
}

bool means_to_attack(Play& play, const Body& monster) {
    if (monster.hostile() || !is_clear_headed(play) || !play.spots(monster)) return true;
    return play.confirm(QuestionId::attack, play.words("Really attack {the}?", monster));
}

}  // namespace naiad
