#include "rules/combat/snatching.hpp"
#include <algorithm>
#include "rules/combat/hero_blows.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/lifting.hpp"
#include "rules/magic/curses.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "world/play/arguments.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void snatch_weapon(Play& play, Body& monster, Item& weapon) {
    const int dexterity = attribute(play.game, Attribute::dexterity);
    const int knack = std::clamp(
        (play.you.role == Role::archeologist ? 1 : 0) + std::max(0, dexterity - 14) - (dexterity < 6 ? 1 : 0), 0, 3);
    play.say("You wrap your bullwhip around {the's} weapon.", monster);
    if (knack == 0 || is_welded(weapon)) return play.say("The whip slips free.");
    const int pull = play.dice.between(0, knack);
    play.say("You yank {the} away!", weapon);
    part_with(play, weapon);
    if (pull == 3) hand_over(play, weapon);
    else land_item(play, weapon, pull == 2 ? play.hero().at : monster.at);
}

}  // namespace

bool crack_whip(Play& play, Item& whip, const Command& command) {
    const std::optional<Point> offset = take_in_hand(play, whip) ? choose_offset(play, command) : std::nullopt;
    if (!offset) return false;
    const Point at = play.hero().at + *offset;
    Body* monster = play.level.body_at(at);
    Item* weapon = monster == nullptr ? nullptr : play.level.equipped(*monster, Slot::weapon);
    if (weapon != nullptr) snatch_weapon(play, *monster, *weapon);
    else play.say("Snap!");
    if (monster != nullptr) provoke(play, *monster);
    return true;
}

bool cast_hook(Play& play, Item& hook) {
    const std::optional<Point> at =
        take_in_hand(play, hook) ? choose_square(play, "Where do you want to hit?") : std::nullopt;
    if (!at) return false;
    if (squared_distance(*at, play.hero().at) > 8 || !play.sees(*at) || *at == play.hero().at)
        return play.refuse("The hook will not reach there.");
    if (Body* monster = play.level.body_at(*at)) {
        const std::vector<Point> squares = nearest_free_squares(play.level, monster->species(), play.hero().at);
        provoke(play, *monster);
        if (monster->species().size > Size::tiny || squares.empty())
            land_blow(play, *monster, {.weapon = &hook, .at_reach = true});
        else arrive(play, *monster, play.detail.pick(squares));
    } else if (play.level.pile(*at).empty() || !pick_up(play, *play.level.pile(*at).begin(), 1)) {
        play.say("The hook comes back empty.");
    }
    return true;
}

}  // namespace naiad
