#include "turn/journey.hpp"

#include <algorithm>
#include <utility>

#include "commands/commands.hpp"
#include "effects/arrival.hpp"
#include "effects/damage.hpp"
#include "effects/feeding.hpp"
#include "effects/strays.hpp"
#include "features/shop.hpp"
#include "make/level_maker.hpp"
#include "query/footing.hpp"

namespace naiad {
namespace {

bool follows_hero(const Body& monster, const Body& hero) {
    if (monster.is(Mood::leashed)) return true;
    if (!adjacent(monster.at, hero.at) || !monster.can_act() || monster.stuck_turns > 0 || monster.meal_turns > 0 ||
        monster.post != nowhere)
        return false;
    return monster.tame() || (monster.is(Trait::follows) && !monster.is(Mood::fleeing));
}

void place_near(Play& play, Body& monster, Point centre) {
    const std::vector<Point> squares = nearest_free_squares(play.level, monster.species(), centre);
    if (squares.empty()) dismiss(play, monster);
    else play.level.move(monster, play.detail.pick(squares));
}

/// Takes a level that the hero has been on out of storage.
std::optional<Level> recall_level(Game& game, int depth) {
    const auto stored = std::ranges::find(game.other_levels, depth, &Level::depth);
    if (stored == game.other_levels.end()) return std::nullopt;
    std::optional<Level> level = **stored;
    game.other_levels.erase(stored);
    return level;
}

void catch_up(Play& play, Level& level) {
    const int absence = play.game.turn - level.left_on_turn;
    for (Body& monster : level.bodies) {
        if (monster.tame()) neglect(play, monster, absence);
        heal(monster, monster.has(Property::regeneration) ? absence : absence / 20);
        monster.timed.for_each([&](Property property) { monster.extend_timer(property, -absence); });
    }
}

Point arrival_square(Play& play, const Journey& journey, bool descending) {
    const Point stairs = play.level.find(descending ? Terrain::up_stairs : Terrain::down_stairs);
    if (journey.arrival == Arrival::by_stairs && stairs != nowhere) return stairs;
    SquareSet squares = free_squares(play.level, info(Species::human));
    for (const Trap& trap : play.level.traps()) squares.remove(trap.at);
    for (const Room& room : play.level.rooms) {
        if (room.kind == RoomKind::vault) room.floor.for_each([&](Point at) { squares.remove(at); });
    }
    if (!squares.empty()) return play.detail.pick(squares);
    return play.level.rooms.empty() ? Point{map_width / 2, map_height / 2} : play.level.rooms.front().floor.first;
}

void bring_fetters(Play& play, Level& left) {
    for (Item& item : left.items) {
        if (item.place != Place::floor || !item.is(ItemFlag::attached)) continue;
        play.level.put_on_floor(play.level.adopt(left, item), play.hero().at);
        left.destroy(item);
    }
}

}  // namespace

void make_journey(Play& play) {
    Game& game = play.game;
    abscond_from_shops(play);
    const Journey journey = *std::exchange(game.journey, std::nullopt);
    const bool descending = journey.depth > play.level.depth;
    std::optional<Level> recalled = recall_level(game, journey.depth);
    if (recalled) catch_up(play, *recalled);

    const auto left = std::make_shared<Level>(std::exchange(play.level, recalled ? std::move(*recalled) : Level{}));
    left->left_on_turn = game.turn;
    play.level.depth = journey.depth;
    Body& old_hero = left->bodies[play.you.body];
    std::vector<Body*> followers;
    for (Body& monster : left->bodies) {
        if (follows_hero(monster, old_hero)) followers.push_back(&monster);
    }
    play.you.body = play.level.adopt(*left, old_hero).id;
    play.you.deepest_depth = std::max(play.you.deepest_depth, journey.depth);
    play.you.activity = {};
    play.you.held_by = {};
    play.you.trail_length = 0;
    play.you.excavation = {};
    game.sight = {};
    if (!recalled) make_level(play);

    place_hero(play, arrival_square(play, journey, descending));
    for (Body* follower : followers) place_near(play, play.level.adopt(*left, *follower), play.hero().at);
    bring_fetters(play, *left);
    receive_strays(play);
    remove_genocided(play);
    left->bodies.reclaim();
    left->items.reclaim();
    game.other_levels.push_back(left);
    if (play.level.annotation) play.say("You remember this level as {}.", game.texts[play.level.annotation]);
    open_shops(play);
    meet_ground(play, play.hero());
    survey_square(play, true);
}

void place_hero(Play& play, Point at) {
    if (Body* occupant = play.level.body_at(at)) place_near(play, *occupant, at);
    play.level.move(play.hero(), at);
}

}  // namespace naiad
