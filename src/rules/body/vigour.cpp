#include "rules/body/vigour.hpp"
#include <algorithm>
#include "rules/body/resistance.hpp"
#include "world/make/hero_maker.hpp"

namespace naiad {

namespace {

bool steal_protection(Hero& hero) {
    hero.stolen_protection += hero.protection;
    return std::exchange(hero.protection, 0) > 0;
}

/// For good, even if it came by role or race. Returns whether the hero had it.
bool lose_intrinsic(Play& play, Property property) {
    Body& hero = play.hero();
    const bool had = hero.intrinsics().has(property);
    const bool innate = hero.abilities.has(property) && !play.game.polymorphed();
    hero.lose(property);
    if (innate) play.you.lost_abilities.add(property);
    if (innate) refresh_abilities(play.game);
    return had || innate;
}

}  // namespace

void interrupt(Play& play) {
    const Task task = play.you.activity.task;
    if (is_any_of(task, Task::none, Task::dress, Task::undress, Task::pray)) return;
    if (task == Task::eat) play.say("You stop eating.");
    if (task == Task::open_tin) play.say("You stop opening the tin.");
    if (task == Task::dig) play.say("You stop digging.");
    if (task == Task::study) play.say("You stop studying.");
    if (is_any_of(task, Task::pick_lock, Task::force_lock)) play.say("You stop working on the lock.");
    if (task == Task::search) play.say("You stop searching.");
    if (task == Task::engrave) play.say("You leave the writing unfinished.");
    if (is_any_of(task, Task::study, Task::set_trap)) play.you.broken_off = play.you.activity;
    play.you.activity = {};
}

void paralyse(Play& play, Body& body, int turns, Incapacity incapacity) {
    if (body.is_hero()) {
        interrupt(play);
        play.you.incapacity = incapacity;
    }
    body.set_timer(Property::helpless, std::max(turns, body.turns_left(Property::helpless)));
}

void put_to_sleep(Play& play, Body& body, int turns, Incapacity incapacity) {
    paralyse(play, body, turns, incapacity);
    if (body.is_hero()) body.moods.add(Mood::asleep);
}

bool lull(Play& play, Body& body, int turns, int potency) {
    if (body.has(Property::sleep_resistance)) return false;
    if (!body.is_hero() && potency > 0 && resists(play, body, potency)) return false;
    if (body.id == play.you.held_by && !play.you.engulfed()) play.you.held_by = {};
    const int for_monster = play.rules.sleep_has_no_end && potency > 0
                                ? INT16_MAX
                                : std::min(turns + body.turns_left(Property::helpless), 127);
    put_to_sleep(play, body, body.is_hero() ? turns : for_monster);
    return true;
}

bool hasten(Play& play, Body& body) {
    if (body.intrinsics().has(Property::speed) || body.abilities.has(Property::speed)) return false;
    if (body.intrinsics().has(Property::slow)) body.lose(Property::slow);
    else body.gain(Property::speed);
    if (!body.can_act()) return false;
    play.tell_of(body, "{The} {~speed} up.");
    return play.spots(body);
}

bool slow_down(Play& play, Body& body) {
    const bool had_speed =
        body.is_hero() ? lose_intrinsic(play, Property::speed) : body.intrinsics().has(Property::speed);
    const bool was_fast = had_speed || body.timed().has(Property::very_fast);
    if (!was_fast && (body.is_hero() || body.has(Property::slow))) return false;
    body.lose(Property::speed);
    body.set_timer(Property::very_fast, 0);
    if (!was_fast) body.gain(Property::slow);
    if (!body.can_act()) return false;
    play.tell_of(body, "{The} {~slow} down.");
    return play.spots(body);
}

void confuse_monster(Play& play, Body& monster) {
    if (!monster.has(Property::confusion)) play.tell_of(monster, "{The} looks confused.");
    monster.gain(Property::confusion);
}

void wound_legs(Play& play, int turns, Legs legs) {
    Body& hero = play.hero();
    const bool both_already = hero.timed().has(Property::wounded_legs) && play.you.knacks.has(Knack::both_legs_wounded);
    play.you.knacks.set(Knack::both_legs_wounded, both_already || legs == Legs::both);
    hero.set_timer(Property::wounded_legs, std::max(turns, hero.turns_left(Property::wounded_legs)));
}

void stop_resting(Play& play) {
    if (is_rest(play.you.activity.task)) play.you.activity = {};
}

void gain_intrinsic(Play& play, Property property) {
    if (play.hero().intrinsics().has(property)) return;
    play.hero().gain(property);
    tell_of_intrinsic(play, property, true);
}

void tell_of_intrinsic(Play& play, Property property, bool gained) {
    struct Feeling {
        Property property;
        std::string_view starts;
        std::string_view ends;
    };
    constexpr Feeling feelings[] = {{Property::fire_resistance, "You feel cool!", "You feel warmer!"},
                                    {Property::cold_resistance, "You feel full of hot air.", "You feel cooler!"},
                                    {Property::sleep_resistance, "You feel wide awake!", "You feel tired!"},
                                    {Property::shock_resistance, "You feel insulated!", "You feel conductive!"},
                                    {Property::poison_resistance, "You feel healthy!", "You feel a little sick!"},
                                    {Property::disintegration_resistance, "You feel very firm!", "You feel flimsy!"},
                                    {Property::speed, "You feel quick!", "You feel slower."},
                                    {Property::stealth, "You feel stealthy!", "You feel clumsy!"},
                                    {Property::searching, "You feel perceptive!", "You feel unobservant!"},
                                    {Property::warning, "You feel sensitive!", "You feel insensitive!"},
                                    {Property::teleportitis, "You feel very jumpy!", "You feel less jumpy."},
                                    {Property::teleport_control, "You feel in control!", "You feel adrift!"},
                                    {Property::telepathy, "You feel the minds around you!", "Your senses fail!"},
                                    {Property::see_invisible, "You feel keen-eyed!", "You thought you saw something!"},
                                    {Property::invisibility, "You feel hidden!", "You feel paranoid."},
                                    {Property::protection, "You feel guarded!", "You feel vulnerable."},
                                    {Property::aggravate_monster, "You feel noticed!", "You feel less attractive."}};
    if (property == Property::see_invisible && !gained && play.hallucinating())
        return play.say("You tawt you taw a puttie tat!");
    if (property == Property::poison_resistance && gained && play.hero().granted().has(property) &&
        !play.hero().abilities.has(property))
        return play.say("You feel especially healthy.");
    for (const Feeling& feeling : feelings) {
        if (feeling.property == property) play.say("{}", gained ? feeling.starts : feeling.ends);
    }
}

void heal(Body& body, int hit_points, int overflow_gain) {
    body.hit_points += hit_points;
    if (body.hit_points <= body.max_hit_points) return;
    body.max_hit_points += overflow_gain;
    body.hit_points = body.max_hit_points;
}

bool lose_some_intrinsic(Play& play) {
    using enum Property;
    constexpr Property gifts[] = {fire_resistance, teleportitis, poison_resistance, telepathy,
                                  cold_resistance, invisibility, see_invisible,     speed,
                                  stealth,         protection,   aggravate_monster};
    for (const Property gift : std::span(gifts).subspan(play.dice.below(std::size(gifts)))) {
        const bool had = gift == protection ? steal_protection(play.you) : lose_intrinsic(play, gift);
        if (!had) continue;
        tell_of_intrinsic(play, gift, false);
        return true;
    }
    return false;
}

void lose_all_speed(Play& play) {
    lose_intrinsic(play, Property::speed);
    play.hero().set_timer(Property::very_fast, 0);
}

}  // namespace naiad
