#include "rules/body/leaps.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/tethers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "world/play/arguments.hpp"
#include "world/play/luck.hpp"
#include "world/query/sight.hpp"

namespace naiad {

bool jump(Play& play, int squared_reach) {
    Body& hero = play.hero();
    if (hero.has(Property::levitation)) return play.refuse("You have nothing to push off from.");
    if (play.you.held_by || hero.stuck_turns > 0) return play.refuse("You are held fast.");
    const std::optional<Point> to = choose_square(play, "Where do you want to jump?");
    if (!to || *to == hero.at) return false;
    const int distance = squared_distance(hero.at, *to);
    if (squared_reach == 0 ? distance != 5 : distance > squared_reach)
        return play.refuse("{}", squared_reach == 0 ? "A knight does not move so." : "Too far!");
    if (!play.sees(*to)) return play.refuse("You dare not jump blind.");
    if (blocks_way(play.level.terrain(*to)) || play.level.has_boulder(*to) || play.level.body_at(*to) != nullptr ||
        !clear_line(play.level, hero.at, *to)) {
        return play.refuse("There is an obstacle in the way.");
    }
    cheat_at_sokoban(play);
    pull_ball_to(play, *to);
    change_nutrition(play, -play.detail.die(25));
    arrive(play, hero, *to);
    return true;
}

void recoil(Play& play, Point step, int distance) {
    Body& hero = play.hero();
    if (play.you.held_by || hero.stuck_turns > 0 || play.you.punished) return;
    play.say("You float in the opposite direction.");
    cheat_at_sokoban(play);
    for (; distance > 0 && hero.has(Property::levitation) && !play.game.journey; --distance) {
        const Point to = hero.at + step;
        if (play.level.body_at(to) != nullptr) return;
        if (blocks_way(play.level.terrain(to)) || play.level.has_boulder(to))
            return bruise(play, play.dice.die(2 + distance), "bumping into a wall");
        arrive(play, hero, to);
    }
}

}  // namespace naiad
