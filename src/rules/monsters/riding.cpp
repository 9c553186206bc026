#include "rules/monsters/riding.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/gear.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/blunders.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool can_ride(const Body& hero) {
    return hero.is(Trait::humanoid) && hero.species().size > Size::tiny && hero.species().size < Size::large;
}

/// Straight across if that can be had, and clear of the traps that the hero knows.
std::optional<Point> choose_landing(Play& play) {
    const Body& hero = play.hero();
    std::vector<Point> best;
    int best_merit = 0;
    for (const Point offset : compass_points) {
        const Point at = hero.at + offset;
        if (!suits(play.level, walker, at) || play.level.body_at(at) != nullptr ||
            doorway_bars_step(play.level, hero.at, at))
            continue;
        const Trap* trap = play.level.trap_at(at);
        const int merit = (trap != nullptr && trap->seen ? 0 : 2) + (diagonal(hero.at, at) ? 0 : 1);
        if (merit > best_merit) best.clear();
        if (merit >= best_merit) best.push_back(at);
        best_merit = std::max(best_merit, merit);
    }
    return best.empty() ? std::nullopt : std::optional(play.detail.pick(best));
}

/// One who can come down at will keeps a seat, and so does one whose steed can follow into the air.
bool floats_above(Play& play, const Body& steed) {
    return play.hero().has(Property::levitation) && !play.you.knacks.has(Knack::can_land) && !is_airborne(steed) &&
           !steed.species().floats();
}

/// A rider's weight ends a nap, and halves a deeper sleep.
void rouse(Play& play, Body& steed) {
    const bool slept = !steed.can_act();
    steed.moods.remove(Mood::asleep);
    steed.set_timer(Property::helpless, (steed.turns_left(Property::helpless) + 1) / 2);
    if (slept && steed.can_act()) play.say("{The} wakes up.", steed);
}

void end_ride(Play& play) {
    // Nobody mounts with a bad leg, so any that came since is the steed's.
    play.hero().set_timer(Property::wounded_legs, 0);
    const PropertySet before = play.hero().properties();
    play.you.knacks.remove(Knack::riding);
    play.you.gallop_turns = 0;
    refresh_abilities(play.game);
    react_to_change(play, play.hero(), before);
}

/// The steed is left in whatever held the two of them.
void step_down(Play& play, Point landing) {
    Body& steed = *play.steed();
    const Point at = steed.at;
    const int stuck_turns = play.hero().stuck_turns;
    play.level.move(steed, nowhere);
    play.level.move(play.hero(), landing);
    play.level.move(steed, at);
    play.level.set_stuck(steed, stuck_turns);
    end_ride(play);
    if (is_liquid(play.level.terrain(at))) meet_ground(play, steed);
    meet_ground(play, play.hero());
}

/// Empty if nothing does.
std::string_view what_keeps_from_mounting(Play& play, const Body& steed) {
    const Body& hero = play.hero();
    const Item* suit = play.in_use(Slot::suit);
    if (play.hallucinating()) return "You cannot tell its head from its tail.";
    if (suit != nullptr && suit->worst_erosion() > 0 && is_metal(material_of(play.game, *suit)))
        return "Your armor is too stiff with rust.";
    if (floats_above(play, steed)) return "You are floating too high.";
    const bool unfit = !can_ride(hero) || hero.has(Property::wounded_legs) || hero.stuck_turns > 0 ||
                       play.you.held_by || play.you.punished || play.you.burden > Burden::burdened;
    return unfit ? "You are in no state to mount." : "";
}

}  // namespace

bool mount(Play& play, Body& steed) {
    Body& hero = play.hero();
    const Item* saddle = play.level.equipped(steed, Slot::saddle);
    if (saddle == nullptr) return play.refuse("{The} is not saddled.", steed);
    if (!steed.tame() || steed.stuck_turns > 0) return play.refuse("{The} will not have you.", steed);
    if (const std::string_view reason = what_keeps_from_mounting(play, steed); !reason.empty())
        return play.refuse("{}", reason);
    constexpr int worst_slip = 14;
    if (!dares_to_mount(play, worst_slip)) return false;
    if (play.you.role != Role::knight && --steed.tameness <= 0) {
        steed.attitude = Attitude::peaceful;
        play.say("{The} resists!", steed);
        return true;
    }
    const bool clumsy = saddle->cursed() || hero.properties().has_any(
                                                {Property::confusion, Property::fumbling, Property::slippery_fingers});
    if (clumsy || !play.dice.chance(hero.level + steed.tameness, 20)) {
        play.say("You lose the stirrup, and tumble off {the}.", steed);
        bruise(play, play.dice.between(10, worst_slip), "a slip while mounting");
        return true;
    }
    rouse(play, steed);
    play.say("You mount {the}.", steed);
    const Point at = steed.at;
    unleash(play, steed);
    play.level.seat(hero, steed);
    play.you.knacks.add(Knack::riding);
    refresh_abilities(play.game);
    arrive(play, hero, at);
    return true;
}

bool dismount(Play& play) {
    if (const Item* saddle = play.level.equipped(*play.steed(), Slot::saddle); saddle != nullptr && saddle->cursed())
        return play.refuse("You can't.  The saddle seems to be cursed.");
    const std::optional<Point> landing = choose_landing(play);
    if (!landing) return play.refuse("There is no room to dismount.");
    play.say("You dismount.");
    step_down(play, *landing);
    return true;
}

bool spur(Play& play) {
    Body& steed = *play.steed();
    play.say("You kick {the}.", steed);
    if (!steed.can_act()) {
        if (play.dice.chance(1, 2)) steed.moods.remove(Mood::asleep);
        return true;
    }
    if (--steed.tameness <= 0) steed.attitude = Attitude::peaceful;
    if (!steed.tame() || !play.dice.chance(play.hero().level + steed.tameness, 20)) {
        leave_saddle(play, Parting::thrown);
        return true;
    }
    play.say("{The} gallops!", steed);
    play.you.gallop_turns += play.detail.between(30, 49);
    return true;
}

bool take_saddle_off(Play& play, Body& mount) {
    Item& saddle = *play.level.equipped(mount, Slot::saddle);
    if (saddle.cursed()) {
        play.say("The saddle is stuck fast to {the}.", mount);
        return true;
    }
    play.say("You take the saddle off {the}.", mount);
    play.level.make_loose(saddle);
    hand_over(play, saddle);
    if (const int turns = play.dice.die(3); turns > 1)
        play.you.activity = {.task = Task::wait, .moves_left = turns - 1};
    return true;
}

void leave_saddle(Play& play, Parting parting) {
    Body& steed = *play.steed();
    std::optional<Point> landing = choose_landing(play);
    if (!landing) landing = free_square_near(play, Species::human, steed.at);
    if (!landing) return;
    interrupt(play);
    if (parting == Parting::thrown) play.say("You are thrown from the saddle!");
    step_down(play, *landing);
    if (parting == Parting::gently) return;
    wound_legs(play, play.detail.between(5, 9), Legs::both);
    bruise(play, play.dice.between(10, 19), "a riding accident");
}

void check_seat(Play& play) {
    const Body* steed = play.steed();
    if (steed == nullptr) {
        play.say("Your steed is gone from under you!");
        return end_ride(play);
    }
    if (play.you.engulfed()) return leave_saddle(play, Parting::gently);
    if (!steed->tame() || !steed->equipment[Slot::saddle]) return leave_saddle(play, Parting::thrown);
    if (can_ride(play.hero()) && !floats_above(play, *steed)) return;
    play.say("You can keep your seat on {the} no longer.", *steed);
    leave_saddle(play, Parting::gently);
}

void stay_in_saddle(Play& play) {
    if (play.you.moved_this_turn && play.detail.chance(1, 100)) practise(play, Skill::riding);
    check_seat(play);
}

}  // namespace naiad
