#include "rules/monsters/riding.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/skills.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/hero_maker.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool can_ride(const Body& hero) {
    return hero.is(Trait::humanoid) && hero.species().size > Size::tiny && hero.species().size < Size::large;
}

/// Returns false if there is no room.
bool step_down(Play& play) {
    const std::vector<Point> squares =
        nearest_free_squares(play.level, play.game.steed->body->species(), play.hero().at);
    if (squares.empty()) return false;
    const PropertySet before = play.hero().properties();
    const Stray steed = *std::exchange(play.game.steed, std::nullopt);
    const Point at = play.detail.pick(squares);
    unpack_stray(play, steed, at);
    // It has grazed along the way.
    Body& body = *play.level.body_at(at);
    body.hungry_on_turn = std::max(body.hungry_on_turn, play.game.turn);
    refresh_abilities(play.game);
    react_to_change(play, play.hero(), before);
    return true;
}

}  // namespace

bool mount(Play& play, Body& steed) {
    Body& hero = play.hero();
    const Item* saddle = play.level.equipped(steed, Slot::saddle);
    if (saddle == nullptr) return play.refuse("{The} is not saddled.", steed);
    if (!steed.tame() || steed.stuck_turns > 0) return play.refuse("{The} will not have you.", steed);
    if (!can_ride(hero) || hero.has(Property::wounded_legs) || hero.has(Property::levitation) || hero.stuck_turns > 0 ||
        play.you.held_by || play.you.punished || play.you.burden != Burden::unburdened)
        return play.refuse("You are in no state to mount.");
    if (play.you.role != Role::knight && --steed.tameness <= 0) {
        steed.attitude = Attitude::peaceful;
        play.say("{The} resists!", steed);
        return true;
    }
    const bool clumsy = saddle->cursed() || hero.properties().has_any(
                                                {Property::confusion, Property::fumbling, Property::slippery_fingers});
    if (clumsy || !play.dice.chance(hero.level + steed.tameness, 20)) {
        play.say("You lose the stirrup, and tumble off {the}.", steed);
        bruise(play, play.dice.between(10, 14), "a slip while mounting");
        return true;
    }
    play.say("You mount {the}.", steed);
    const Point at = steed.at;
    play.game.steed = take_off_map(play, steed);
    refresh_abilities(play.game);
    arrive(play, hero, at);
    return true;
}

bool dismount(Play& play) {
    const std::vector<Item>& gear = play.game.steed->items;
    if (std::ranges::any_of(gear, [](const Item& item) { return item.slot == Slot::saddle && item.cursed(); }))
        return play.refuse("You can't.  The saddle seems to be cursed.");
    if (!step_down(play)) return play.refuse("There is no room to dismount.");
    play.say("You dismount.");
    return true;
}

void stay_in_saddle(Play& play) {
    if (play.you.moved_this_turn && play.detail.chance(1, 100)) practise(play, Skill::riding);
    if ((can_ride(play.hero()) && !play.you.engulfed() && play.hero().stuck_turns == 0) || !step_down(play)) return;
    play.say("You are thrown from the saddle!");
    bruise(play, play.dice.die(10), "a riding accident");
}

}  // namespace naiad
