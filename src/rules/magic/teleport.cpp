#include "rules/magic/teleport.hpp"

#include <algorithm>
#include <charconv>
#include "base/text.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/places.hpp"
#include "world/query/teleport_ban.hpp"
#include "world/query/wayfinding.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool has_control(const Body& body) {
    return body.is_hero() && body.has(Property::teleport_control) && !body.has(Property::stunned) && body.can_act();
}

/// Water and lava will do for a body that is safe on them.
bool crosses_keep(const Level& level, Point from, Point to) { return level.is_in_keep(from) != level.is_in_keep(to); }

SquareSet on_same_side(const Level& level, Point from, SquareSet squares) {
    if (level.keep) SquareSet{squares}.for_each([&](Point at) { squares.set(at, !crosses_keep(level, from, at)); });
    return squares;
}

bool is_safe_landing(const Level& level, const Body& body, Point at) {
    const Terrain terrain = level.terrain(at);
    if (!on_map(at) || level.body_at(at) != nullptr || level.trap_at(at) != nullptr) return false;
    if (!is_liquid(terrain) || suits(level, body.species(), at)) return suits(level, body.species(), at);
    const bool walks = body.has(Property::water_walking) && level.steed() == nullptr;
    if (terrain == Terrain::lava) return stays_aloft(body) || (walks && body.has(Property::fire_resistance));
    return can_live_under_water(body) || (terrain != Terrain::deep_water && (stays_aloft(body) || walks));
}

/// By the name that the hero has given it, or the one that it has.
std::optional<int> depth_named(const Game& game, std::string_view words) {
    for (const Level* level : visited_levels(game)) {
        const std::string name = folded(info(level->site).name);
        const bool named = !words.empty() && (folded(game.texts[level->annotation]) == words || name == words ||
                                              name == "the " + std::string(words));
        if (named && level_at_depth(game, level->depth) == level->address()) return level->depth;
    }
    return std::nullopt;
}

/// Nothing if the hero stays.
std::optional<int> ask_for_depth(Play& play) {
    while (const std::optional<std::string> words =
               play.ask_text("To what level do you want to teleport?", Topic::level)) {
        int depth = 0;
        const auto [end, error] = std::from_chars(words->data(), words->data() + words->size(), depth);
        if (*words == "*") return random_depth(play);
        if (const std::optional<int> named = depth_named(play.game, folded(*words)); named && error != std::errc{})
            return named;
        if (error != std::errc{} || end != words->data() + words->size())
            play.say("That is not the number of a level, nor the name of one that you know.");
        else if (play.confused() && lucky_roll(play, 5) != 0) return random_depth(play);
        else if (play.level.branch == Branch::quest)
            return std::clamp(depth, 1, greatest_depth) + play.game.atlas->branches[Branch::quest].top - 1;
        else if (depth > 0 || play.confirm("That is outside the dungeon, and ends the game.  Go there?", Topic::risk))
            return depth;
    }
    return std::nullopt;
}

void leave_the_dungeon(Play& play, int depth) {
    if (depth == 0) return kill(play, play.hero(), {.what = "teleporting to nowhere"});
    if (depth <= -10) kill(play, play.hero(), {.what = "arriving in heaven too soon"});
    play.say("You find yourself high above the clouds.");
    if (!is_airborne(play.hero())) kill(play, play.hero(), {.what = "a very long fall"});
    end_game(play, {.fate = Fate::escaped, .cause = "escaped the dungeon"});
}

}  // namespace

int random_depth(Play& play) {
    const Level& level = play.level;
    const int top = level.branch == Branch::quest ? play.game.atlas->branches[Branch::quest].top : 1;
    const int bottom = deepest_by_chance(play.game);
    if (play.dice.chance(1, 5)) return level.depth;
    const int drawn = play.dice.between(top, level.depth + 2);
    const int depth = drawn >= level.depth ? drawn + 1 : drawn;
    if (depth <= bottom) return depth;
    return level.depth >= bottom ? std::max(top, level.depth - play.dice.die(3)) : bottom;
}

bool teleports_at_will(Play& play) {
    const Body& hero = play.hero();
    return hero.has(Property::teleportitis) &&
           (hero.is(Trait::teleports) || hero.level >= (play.you.role == Role::wizard ? 8 : 12));
}

bool pay_for_teleport(Play& play) {
    constexpr int power = 30;
    if (play.you.power < power) return play.refuse("You don't have enough energy to teleport.");
    play.you.power -= power;
    play.you.nutrition -= 100;
    return true;
}

void teleport_at_random(Play& play, Body& body) {
    if (!is_teleport_barred(play.game, body) || body.is_hero() || is_liquid(play.level.terrain(body.at)))
        displace(play, body);
}

void displace(Play& play, Body& body) {
    // One who is saved from water or lava must be put somewhere.
    if (is_in_stasis(play.game) && !(body.is_hero() && is_liquid(play.level.terrain(body.at)))) return;
    SquareSet squares = free_squares(play.level, walker);
    for (const Trap& trap : play.level.traps()) squares.remove(trap.at);
    if (body.is_hero() && !is_liquid(play.level.terrain(body.at))) {
        whole_map.for_each([&](Point at) {
            if (is_liquid(play.level.terrain(at)) && is_safe_landing(play.level, body, at)) squares.add(at);
        });
    }
    if (body.is_hero() && is_teleport_barred(play.game, body) && !play.level.landing->empty())
        squares &= *play.level.landing;
    squares = on_same_side(play.level, body.at, squares);
    if (const std::optional<Area> home = body.post == nowhere ? std::nullopt : home_of(play.level, body)) {
        SquareSet inside;
        inside.add(*home);
        inside &= squares;
        if (!inside.empty()) squares = inside;
    }
    if (!squares.empty()) teleport_to(play, body, play.detail.pick(squares));
}

void teleport(Play& play, Body& body, Guidance guidance) {
    if (body.is_hero() && is_teleport_barred(play.game, body))
        return play.say("This place holds you fast: you cannot teleport here!");
    if (body.is_hero() && has_amulet(play.game) && play.dice.chance(1, 3))
        return play.say("For a moment you lose your bearings.");
    if (has_control(body) || (guidance == Guidance::given && !body.has(Property::stunned))) {
        const Answer answer = play.ask(
            {.form = Form::position, .topic = Topic::teleport, .prompt = "Where do you want to be teleported?"});
        if (answer.cancelled || answer.at == body.at) return;
        if (is_safe_landing(play.level, body, answer.at) && !crosses_keep(play.level, body.at, answer.at))
            return teleport_to(play, body, answer.at);
        play.say("Something is in the way, and you go astray.");
    }
    teleport_at_random(play, body);
}

void teleport_to_other_level(Play& play, Body& body) {
    const bool anchored = body.is_hero() ? has_amulet(play.game) : holds_the_indestructible(play.level, body);
    if (anchored || is_any_of(play.level.branch, Branch::sokoban, Branch::planes, Branch::ludios))
        return play.tell_of(body, "{The} {~lose} {his} bearings for a moment.");
    if (body.is_hero() && !may_leave_pets(play)) return play.say("The leash holds you back.");
    const std::optional<int> depth = has_control(body) ? ask_for_depth(play) : random_depth(play);
    if (!depth) return;
    if (*depth <= 0) return leave_the_dungeon(play, *depth);
    const Address to = level_at_depth(play.game, *depth);
    if (*depth == play.level.depth || to == play.level.address())
        return play.tell_of(body, "{The} {~shudder} for a moment.");
    if (body.is_hero()) {
        play.game.journey = {.to = to, .arrival = Arrival::anywhere};
        return;
    }
    play.tell_of(body, "{The} vanishes!");
    send_away(play, body, to);
}

void enter_portal(Play& play) {
    const Exit* exit = exit_at(play.level, play.hero().at);
    // One that a scene has placed leads nowhere in particular.
    if (exit == nullptr) return teleport_to_other_level(play, play.hero());
    if (play.level.branch == Branch::planes && !has_amulet(play.game))
        return play.say("The portal will not take you without the Amulet.");
    play.say("You step through a magic portal!");
    if (const int turns = play.rules.portal_stun_turns; turns > 0) stun(play, play.hero(), turns);
    play.game.journey = {.to = exit->to, .arrival = Arrival::by_portal};
}

void teleport_item(Play& play, Item& item) {
    if (rises_at_a_touch(play, item)) return;
    const SquareSet squares = on_same_side(play.level, item.at, free_squares(play.level, walker));
    if (!squares.empty() && !item.is(ItemFlag::attached)) land_item(play, item, play.detail.pick(squares));
}

void teleport_to(Play& play, Body& body, Point at) {
    if (body.is_hero() || play.you.held_by == body.id) play.you.held_by = {};
    if (body.is_hero()) interrupt(play);
    else if (play.spots(body)) play.say("{The} vanishes!", body);
    if (body.is_hero()) pull_ball_to(play, at);
    if (body.is_hero()) play.you.knacks.add(Knack::has_landed);
    arrive(play, body, at);
}

void appear_beside_hero(Play& play, Body& monster) {
    if (is_in_stasis(play.game)) return;
    if (const std::optional<Point> at = free_square_near(play, monster.form, play.hero().at))
        arrive(play, monster, *at);
}

void teleport_with_pets(Play& play, Body& body) {
    if (body.is_hero() && !may_leave_pets(play)) return play.say("The leash holds you back.");
    teleport(play, body);
    if (body.is_hero()) may_leave_pets(play);
}

}  // namespace naiad
