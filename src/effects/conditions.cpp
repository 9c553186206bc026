#include "effects/conditions.hpp"

#include <algorithm>
#include "direct/resistance.hpp"
#include "effects/afflictions.hpp"
#include "effects/arrival.hpp"
#include "effects/attributes.hpp"
#include "effects/damage.hpp"
#include "effects/hunger.hpp"
#include "play/inventory.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

struct Notice {
    Property property;
    std::string_view starts;
    std::string_view ends;
};

/// Where `starts` is empty, each cause has its own words.
constexpr Notice notices[] = {
    {Property::blindness, "", "You can see again."},
    {Property::confusion, "", "You feel less confused now."},
    {Property::stunned, "You stagger...", "You feel a bit steadier now."},
    {Property::hallucination, "Oh wow!  Everything looks so cosmic!", "The world settles back into its dull old self."},
    {Property::deaf, "", "You can hear again."},
    {Property::very_fast, "You are suddenly moving much faster.", "You feel yourself slowing down."},
    {Property::wounded_legs, "", "Your leg feels better."},
    {Property::helpless, "", "You can move again."},
    {Property::sick, "You feel deathly sick.", "The sickness lifts."},
    {Property::strangulation, "It tightens around your throat!", "You can breathe again."},
    {Property::stoning, "You are slowing down.", "You feel limber!"},
    {Property::sliming, "You don't feel very well.", "The slime that covered you is gone!"},
    {Property::slippery_fingers, "Your fingers are slippery.", "Your grip is sure again."},
    {Property::levitation, "You start to float in the air!", "You float gently to the floor."},
};

bool tell_of_visibility(Play& play, const PropertySet& before) {
    const Body& hero = play.hero();
    if (hero.has(Property::invisibility) == before.has(Property::invisibility) || play.blind()) return false;
    if (!hero.has(Property::invisibility)) play.say("Your body comes back into view.");
    else if (hero.has(Property::see_invisible)) play.say("Gee!  All of a sudden, you can see right through yourself.");
    else play.say("Gee!  All of a sudden, you can't see yourself.");
    return true;
}

bool tell_hero(Play& play, const PropertySet& before) {
    bool noticed = tell_of_visibility(play, before);
    for (const Notice& notice : notices) {
        const bool now = play.hero().has(notice.property);
        if (now == before.has(notice.property)) continue;
        noticed = true;
        if (now && notice.property == Property::levitation && play.hallucinating())
            play.say("You're floating in the air!");
        else if (const std::string_view text = now ? notice.starts : notice.ends; !text.empty()) play.say("{}", text);
    }
    return noticed;
}

/// An amulet of restful sleep winds itself up again each time.
void doze_off(Play& play) {
    Body& hero = play.hero();
    hero.set_timer(Property::restful_sleep, 0);
    if (!hero.has(Property::restful_sleep)) return;
    int turns = 0;
    if (hero.can_act() && !hero.has(Property::sleep_resistance)) {
        play.say("You fall asleep.");
        turns = play.dice.die(20);
        put_to_sleep(play, hero, turns);
    }
    hero.set_timer(Property::restful_sleep, turns + play.detail.die(100));
}

/// The stages of a deadly change, by the turns that are left.
void worsen(Play& play, Property doom, int turns_left) {
    if (doom == Property::stoning && turns_left == 3) play.say("Your limbs are stiffening.");
    if (doom == Property::stoning && turns_left == 2) {
        play.say("Your limbs have turned to stone.");
        paralyse(play, play.hero(), 3);
    }
    if (doom == Property::sliming && turns_left == 6) play.say("You are turning a little green.");
    if (doom == Property::sliming && turns_left == 3) play.say("Your skin begins to peel away.");
    if (doom == Property::strangulation) play.say("You fight for breath.");
    if (doom == Property::vomiting && turns_left == 11) play.say("You feel slightly confused.");
    if (doom == Property::vomiting && turns_left == 6)
        extend_condition(play, play.hero(), Property::stunned, play.detail.roll(2, 4));
    if (doom == Property::vomiting && is_any_of(turns_left, 6, 9))
        extend_condition(play, play.hero(), Property::confusion, play.detail.roll(2, 4));
}

void run_out(Play& play, Body& body, Property property) {
    if (body.is_hero() && property == Property::sick) {
        play.say("The sickness has run its course.");
        kill(play, body, {.what = play.you.sickness_cause, .fate = Fate::poisoned});
    } else if (body.is_hero() && property == Property::strangulation) {
        kill(play, body, {.what = "strangulation"});
    } else if (body.is_hero() && property == Property::stoning) {
        body.set_timer(property, 0);
        petrify(play, body, {.what = play.you.sickness_cause});
    } else if (body.is_hero() && property == Property::sliming) {
        play.say("You have become a green slime.");
        kill(play, body, {.what = play.you.sickness_cause, .fate = Fate::slimed});
    } else if (body.is_hero() && property == Property::restful_sleep) {
        return doze_off(play);
    }
    // The ringing in the ears of one who has fainted outlasts the faint by a turn, half the time.
    const bool comes_round = property == Property::helpless && body.turns_left[Property::deaf] == 1;
    if (comes_round && play.dice.chance(1, 2)) body.set_timer(Property::deaf, 0);
    end_condition(play, body, property);
    if (body.is_hero() && property == Property::vomiting) {
        play.say("You vomit!");
        change_nutrition(play, -20);
        vomit(play);
    }
}

/// Whether a flash of light would do nothing to it.
bool shrugs_off_light(const Level& level, const Body& body) {
    return body.has(Property::blindness) || body.is(Trait::eyeless) || body.is(Mood::asleep) ||
           body.blocked.has(Property::blindness) || is_any_of(body.form, Species::yellow_light, Species::archon) ||
           wields(level, body, Artifact::sunsword);
}

}  // namespace

bool react_to_change(Play& play, Body& body, const PropertySet& before) {
    if (body.properties() == before) return false;
    const bool noticed = body.is_hero() && tell_hero(play, before);
    if (body.is_hero() && !body.has(Property::helpless)) body.moods.remove(Mood::asleep);
    if (body.is_hero() && before.has(Property::blindness) && !play.blind()) {
        for (Item& item : play.level.pack(body)) glance_at(play, item);
    }
    if (body.is_hero() && !body.timed.has(Property::blindness)) play.you.turns_of_cream = 0;
    if (body.is_hero() && !body.timed.has(Property::levitation)) play.you.knacks.remove(Knack::can_land);
    const auto changed = [&](Property property) { return body.has(property) != before.has(property); };
    if (changed(Property::levitation) || changed(Property::flying) || changed(Property::water_walking))
        settle_onto_ground(play, body);
    return noticed;
}

bool set_condition(Play& play, Body& body, Property property, int turns) {
    const PropertySet before = body.properties();
    body.set_timer(property, turns);
    return react_to_change(play, body, before);
}

bool extend_condition(Play& play, Body& body, Property property, int turns) {
    return set_condition(play, body, property, body.turns_left[property] + turns);
}

void count_down(Play& play, Body& body, Property property) {
    if (!body.exists() || !body.timed.has(property)) return;
    if (body.turns_left[property] <= 1) return run_out(play, body, property);
    --body.turns_left[property];
    if (body.is_hero()) worsen(play, property, body.turns_left[property]);
}

void count_down_conditions(Play& play, Body& body) {
    body.timed.for_each([&](Property property) {
        if (property != Property::helpless || !body.is_hero()) count_down(play, body, property);
    });
}

void gain_intrinsic(Play& play, Property property) {
    if (play.hero().intrinsics.has(property)) return;
    play.hero().intrinsics.add(property);
    tell_of_intrinsic(play, property, true);
}

void tell_of_intrinsic(Play& play, Property property, bool gained) {
    constexpr Notice feelings[] = {{Property::fire_resistance, "cool", "warmer"},
                                   {Property::cold_resistance, "warm", "cooler"},
                                   {Property::sleep_resistance, "wide awake", "tired"},
                                   {Property::shock_resistance, "insulated", "conductive"},
                                   {Property::poison_resistance, "healthy", "delicate"},
                                   {Property::disintegration_resistance, "very firm", "flimsy"},
                                   {Property::speed, "quick", "slow"},
                                   {Property::stealth, "stealthy", "noisy"},
                                   {Property::searching, "perceptive", "unobservant"},
                                   {Property::warning, "sensitive", "insensitive"},
                                   {Property::teleportitis, "very jumpy", "settled"},
                                   {Property::teleport_control, "in control", "adrift"},
                                   {Property::telepathy, "the minds around you", "alone"},
                                   {Property::see_invisible, "keen-eyed", "dim-eyed"}};
    for (const Notice& feeling : feelings) {
        if (feeling.property == property) play.say("You feel {}!", gained ? feeling.starts : feeling.ends);
    }
}

void paralyse(Play& play, Body& body, int turns) {
    if (body.is_hero()) interrupt(play);
    body.set_timer(Property::helpless, std::max<int>(turns, body.turns_left[Property::helpless]));
}

void put_to_sleep(Play& play, Body& body, int turns) {
    paralyse(play, body, turns);
    if (body.is_hero()) body.moods.add(Mood::asleep);
}

void make_sick(Play& play, Sickness sickness, int turns, std::string_view cause) {
    Body& hero = play.hero();
    const int left = hero.turns_left[Property::sick];
    if (hero.species().symbol == 'F' || hero.form == Species::ghoul) return;
    if (left > 0) play.say("You feel even worse.");
    if (left == 0 || sickness == Sickness::disease) play.you.knacks.set(Knack::diseased, sickness == Sickness::disease);
    play.you.sickness_cause = cause;
    set_condition(play, hero, Property::sick, left > 0 ? left / 3 + 1 : turns);
    abuse(play, Attribute::constitution);
}

void wound_legs(Play& play, int turns) {
    play.hero().set_timer(Property::wounded_legs, std::max<int>(turns, play.hero().turns_left[Property::wounded_legs]));
}

void interrupt(Play& play) {
    const Task task = play.you.activity.task;
    if (is_any_of(task, Task::none, Task::dress, Task::undress, Task::pray)) return;
    if (task == Task::eat) play.say("You stop eating.");
    if (task == Task::open_tin) play.say("You stop opening the tin.");
    if (task == Task::dig) play.say("You stop digging.");
    if (task == Task::study) play.say("You stop studying.");
    if (is_any_of(task, Task::pick_lock, Task::force_lock)) play.say("You stop working on the lock.");
    if (task == Task::search) play.say("You stop searching.");
    play.you.activity = {};
}

bool lull(Play& play, Body& body, int turns, int potency) {
    if (body.has(Property::sleep_resistance)) return false;
    if (!body.is_hero() && potency > 0 && resists(play, body, potency)) return false;
    if (body.id == play.you.held_by) play.you.held_by = {};
    const int for_monster = play.rules.sleep_has_no_end && potency > 0
                                ? INT16_MAX
                                : std::min(turns + body.turns_left[Property::helpless], 127);
    put_to_sleep(play, body, body.is_hero() ? turns : for_monster);
    return true;
}

bool dazzle(Play& play, Body& body, int turns) {
    if (!body.exists() || shrugs_off_light(play.level, body)) return false;
    play.tell_of(body, "{The} {~are} blinded by the flash!");
    extend_condition(play, body, Property::blindness, turns);
    return true;
}

bool hasten(Play& play, Body& body) {
    if (body.intrinsics.has(Property::speed) || body.abilities.has(Property::speed)) return false;
    if (body.intrinsics.has(Property::slow)) body.intrinsics.remove(Property::slow);
    else body.intrinsics.add(Property::speed);
    if (!body.can_act()) return false;
    play.tell_of(body, "{The} {~speed} up.");
    return play.spots(body);
}

bool slow_down(Play& play, Body& body) {
    const bool was_fast = body.intrinsics.has(Property::speed) || body.timed.has(Property::very_fast);
    if (!was_fast && (body.is_hero() || body.has(Property::slow))) return false;
    body.intrinsics.remove(Property::speed);
    body.set_timer(Property::very_fast, 0);
    if (!was_fast) body.intrinsics.add(Property::slow);
    if (!body.can_act()) return false;
    play.tell_of(body, "{The} {~slow} down.");
    return play.spots(body);
}

void mend(Play& play, Body& body, int hit_points, int overflow_gain, bool sight_too) {
    heal(body, hit_points, overflow_gain);
    if (!sight_too) return;
    end_condition(play, body, Property::blindness);
    end_condition(play, body, Property::deaf);
}

void cure_sickness(Play& play) {
    play.hero().set_timer(Property::vomiting, 0);
    end_condition(play, play.hero(), Property::sick);
}

void confuse_monster(Play& play, Body& monster) {
    if (!monster.has(Property::confusion)) play.tell_of(monster, "{The} looks confused.");
    monster.intrinsics.add(Property::confusion);
}

void stun(Play& play, Body& body, int turns) {
    if (body.is_hero()) return static_cast<void>(extend_condition(play, body, Property::stunned, turns));
    if (!body.has(Property::stunned)) play.tell_of(body, "{The} staggers.");
    body.intrinsics.add(Property::stunned);
}

}  // namespace naiad
