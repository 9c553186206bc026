#include "rules/places/vault.hpp"

#include "base/text.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/play/needs.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int turns_between_rounds = 30;

bool has_guard_on_duty(const Level& level) {
    return level.bodies.any([](const Body& body) { return body.form == Species::guard && body.post != nowhere; });
}

bool is_in_vault(Play& play) { return room_at(play.level, play.hero().at, RoomKind::vault) != nullptr; }
bool carries_gold(Play& play) { return all_gold_of(play.level, play.hero()) > 0; }

int gold_on_level(const Level& level) {
    std::int64_t gold = 0;
    for (const Item& item : level.items) gold += item.kind == ItemKind::gold_piece ? item.count : 0;
    return capped(gold);
}

/// Along the longer side of the way, and never aslant.
Point step_towards_goal(Point from, Point goal) {
    const Point way = goal - from;
    return from + (magnitude(way.x) >= magnitude(way.y) ? Point{sign(way.x), 0} : Point{0, sign(way.y)});
}

void open_up(Level& level, Point at) {
    if (!is_rock(level.terrain(at))) return;
    level.escort->passage.push_back({at, level.tile(at)});
    level.set_terrain(at, level.terrain(at) == Terrain::wall ? Terrain::doorway : Terrain::corridor);
}

/// The square of the vault's wall that faces the way out.
Point gap_in_wall(Area floor, Point hero, Point goal) {
    const Point side = step_towards_goal(hero, goal) - hero;
    Point at = hero;
    while (floor.contains(at)) at = at + side;
    return at;
}

void lose_patience(Play& play, Body& guard) {
    play.hear("\"Then you must take the consequences!\"");
    guard.attitude = Attitude::hostile;
    guard.post = nowhere;
    interrupt(play);
}

/// Returns whether he stays.
bool question(Play& play, Body& guard) {
    const std::string name = folded(play.ask_text("\"Hello stranger, who are you?\"", Topic::text).value_or(""));
    if (play.you.alignment == Alignment::lawful && name != folded(play.you.name)) change_alignment_record(play, -1);
    if (!is_any_of(name, "croesus", "kroisos", "creosote")) {
        if (all_gold_of(play.level, play.hero()) > gold_of(play.level, play.hero()))
            play.say("\"I can hear the coins in your baggage.\"");
        play.say("\"I don't know you.  {}\"", carries_gold(play) ? "Drop that gold, and follow me." : "Follow me.");
    } else if (play.game.census.died[Species::croesus] > 0) {
        play.say("\"He is dead, and you know it.\"");
        lose_patience(play, guard);
    } else {
        play.say("\"I beg your pardon, my lord.\"  The guard withdraws.");
        return false;
    }
    return true;
}

bool can_be_questioned(Play& play) {
    const Body& hero = play.hero();
    return hero.can_act() && !hero.is(Mood::hidden) && !play.you.engulfed() && has_means(play, Need::speech);
}

void send_guard(Play& play) {
    Level& level = play.level;
    const Point hero = play.hero().at;
    const Point goal = nearest_corridor(level, hero);
    if (goal == nowhere || play.game.census.gone(Species::guard)) return;
    const Point gap = gap_in_wall(room_at(level, hero, RoomKind::vault)->floor, hero, goal);
    if (level.body_at(gap) != nullptr) return;
    level.escort = Escort{.goal = goal};
    open_up(level, gap);
    Body& guard = make_monster(play, Species::guard, gap);
    guard.attitude = Attitude::peaceful;
    guard.post = gap;
    level.escort->gold = gold_on_level(level);
    interrupt(play);
    if (play.spots(guard)) play.say("Suddenly one of the vault's guards enters!");
    else play.say("You are no longer alone in the vault.");
    if (!question(play, guard)) dismiss(play, guard);
}

/// Returns whether it is closed. Gold that lies there goes back to the vault.
bool close_up(Play& play, const Opening& opening) {
    const auto is_fetter = [](const Item& item) { return item.is(ItemFlag::attached); };
    if (play.level.body_at(opening.at) != nullptr || play.level.pile(opening.at).find(is_fetter) != nullptr)
        return false;
    const auto vault = std::ranges::find(play.level.rooms, RoomKind::vault, &Room::kind);
    if (Item* gold = play.level.pile(opening.at).find(ItemKind::gold_piece);
        gold != nullptr && vault != play.level.rooms.end())
        play.level.put_on_floor(*gold, vault->floor.first);
    play.level.set_tile(opening.at, opening.was);
    if (play.level.memory[opening.at].ground != Ground::unexplored) play.remember(opening.at);
    return true;
}

void mend_walls(Play& play) {
    const auto vault = std::ranges::find(play.level.rooms, RoomKind::vault, &Room::kind);
    if (vault == play.level.rooms.end()) return;
    vault->floor.grown(1).for_each([&](Point at) {
        if (!vault->floor.contains(at) && !is_rock(play.level.terrain(at)) && play.level.body_at(at) == nullptr &&
            play.level.pile(at).empty())
            play.level.set_terrain(at, Terrain::wall);
    });
}

/// Behind the hero, and out of sight while the guard is there to lead. All of it once both have left it.
void close_passage(Play& play) {
    Escort& escort = *play.level.escort;
    const bool led = has_guard_on_duty(play.level);
    const auto hero = std::ranges::find(escort.passage, play.hero().at, &Opening::at);
    const bool in_passage = hero != escort.passage.end();
    if (in_passage ? !led && !escort.arrived : led) return;
    const auto behind = std::remove_if(escort.passage.begin(), hero, [&](const Opening& opening) {
        return (!led || !play.sees(opening.at)) && close_up(play, opening);
    });
    escort.passage.erase(behind, hero);
    if (!escort.passage.empty()) return;
    if (escort.arrived) mend_walls(play);
    play.level.escort.reset();
}

void wait_in_vault(Play& play, Body& guard) {
    if (!play.hero().can_act()) return;
    const int delays = ++play.level.escort->delays;
    if (delays == 3) play.hear("\"I said, {}follow me!\"", carries_gold(play) ? "drop that gold and " : "");
    if (delays >= 7) lose_patience(play, guard);
}

void dig_on(Play& play, Body& guard) {
    Escort& escort = *play.level.escort;
    const bool outside = std::ranges::count(escort.passage, guard.at, &Opening::at) == 0 &&
                         room_at(play.level, guard.at, RoomKind::vault) == nullptr;
    if (outside || guard.at == escort.goal) {
        escort.arrived = true;
        play.tell_of(guard, "{The} nods curtly, and is gone.");
        return dismiss(play, guard);
    }
    const Point to = step_towards_goal(guard.at, escort.goal);
    if (play.level.body_at(to) != nullptr) return;
    open_up(play.level, to);
    play.level.move(guard, to);
}

}  // namespace

void guard_vault(Play& play) {
    if (play.level.escort) close_passage(play);
    const bool inside = is_in_vault(play);
    if (!inside && play.you.turns_in_vault == 0) return;
    const int turns = play.you.turns_in_vault = inside ? play.you.turns_in_vault + 1 : 0;
    if (inside && turns % turns_between_rounds == 0 && !play.level.escort && !has_guard_on_duty(play.level) &&
        can_be_questioned(play))
        send_guard(play);
}

void lead_out(Play& play, Body& guard) {
    if (!play.level.escort) return dismiss(play, guard);
    Escort& escort = *play.level.escort;
    const Point hero = play.hero().at;
    const bool in_passage = std::ranges::count(escort.passage, hero, &Opening::at) > 0;
    const int gold = gold_on_level(play.level);
    if (std::exchange(escort.gold, gold) > gold && can_see_hero(play, guard)) return lose_patience(play, guard);
    if (!is_in_vault(play) && !in_passage && !adjacent(hero, guard.at)) {
        if (!carries_gold(play)) return dismiss(play, guard);
        play.hear("A guard's whistle shrills somewhere.");
        guard.attitude = Attitude::hostile;
        guard.post = nowhere;
    } else if (!carries_gold(play) && adjacent(hero, guard.at)) {
        dig_on(play, guard);
    } else if (is_in_vault(play)) {
        wait_in_vault(play, guard);
    } else if (carries_gold(play)) {
        if (std::exchange(escort.warned, true)) return lose_patience(play, guard);
        play.hear("\"That gold stays here.  Drop it!\"");
    }
}

void alert_vault_guard(Play& play) {
    if (play.you.turns_in_vault > 0 && !has_guard_on_duty(play.level))
        play.you.turns_in_vault = turns_between_rounds - 1;
}

}  // namespace naiad
