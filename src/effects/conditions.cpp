#include "effects/conditions.hpp"

#include "effects/arrival.hpp"
#include "effects/attributes.hpp"
#include "effects/damage.hpp"
#include "effects/hunger.hpp"
#include "play/inventory.hpp"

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
        if (const std::string_view text = now ? notice.starts : notice.ends; !text.empty()) play.say("{}", text);
    }
    return noticed;
}

void run_out(Play& play, Body& body, Property property) {
    if (body.is_hero() && property == Property::sick) {
        play.say("The sickness has run its course.");
        kill(play, body, {.what = play.you.sickness_cause, .fate = Fate::poisoned});
    } else if (body.is_hero() && property == Property::strangulation) {
        kill(play, body, {.what = "strangulation"});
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

}  // namespace

bool react_to_change(Play& play, Body& body, const PropertySet& before) {
    if (body.properties() == before) return false;
    const bool noticed = body.is_hero() && tell_hero(play, before);
    if (body.is_hero() && !body.has(Property::helpless)) body.moods.remove(Mood::asleep);
    if (body.is_hero() && before.has(Property::blindness) && !play.blind()) {
        for (Item& item : play.level.pack(body)) glance_at(play, item);
    }
    if (body.has(Property::levitation) != before.has(Property::levitation)) meet_ground(play, body);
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
    if (body.turns_left[property] > 1) --body.turns_left[property];
    else run_out(play, body, property);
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

void make_sick(Play& play, int turns, std::string_view cause) {
    Body& hero = play.hero();
    const int left = hero.turns_left[Property::sick];
    if (left > 0) play.say("You feel even worse.");
    play.you.sickness_cause = cause;
    set_condition(play, hero, Property::sick, left > 0 ? left / 3 + 1 : turns);
    abuse(play, Attribute::constitution);
}

void wound_legs(Play& play, int turns) {
    play.hero().set_timer(Property::wounded_legs, std::max<int>(turns, play.hero().turns_left[Property::wounded_legs]));
}

void interrupt(Play& play) {
    const Task task = play.you.activity.task;
    if (is_any_of(task, Task::none, Task::dress, Task::undress)) return;
    if (task == Task::eat) play.say("You stop eating.");
    if (task == Task::open_tin) play.say("You stop opening the tin.");
    if (task == Task::search) play.say("You stop searching.");
    play.you.activity = {};
}

}  // namespace naiad
