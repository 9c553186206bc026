#include "rules/combat/death_touch.hpp"
#include "rules/body/damage.hpp"

namespace naiad {
void suffer_death_touch(Play& play) {
    Body& hero = play.hero();
    const Cause cause{.what = "the touch of death"};
    if (play.rules.death_touch_damage == 0) return kill(play, hero, cause);
    play.say("The life is wrung out of you!");
    if (play.game.polymorphed()) return hurt(play, hero, hero.hit_points, cause);
    const int damage = play.rules.death_touch_damage + play.detail.roll(8, 6);
    hero.max_hit_points = std::max(1, hero.max_hit_points - damage / 2);
    hurt(play, hero, damage, cause);
}

}  // namespace naiad
