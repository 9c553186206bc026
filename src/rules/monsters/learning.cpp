#include "rules/monsters/learning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/sight.hpp"

namespace naiad {
void put_to_the_test(Play& play, const Body& target, Property defence) {
    if (!play.rules.monsters_learn || !target.is_hero() || play.you.engulfed()) return;
    for (Body& monster : play.level.bodies) {
        if (!monster.is_hero() && !monster.is(Mood::asleep) && monster.can_see() && can_see_hero(play, monster))
            monster.known_defences.set(defence, target.has(defence));
    }
}

void learn_from_trap(Play& play, const Trap& trap) {
    if (!play.rules.monsters_learn) return;
    const bool lit = play.level.bright().has(trap.at);
    for (Body& monster : play.level.bodies) {
        const bool attentive =
            !monster.is_hero() && monster.species().thinks() && !monster.is(Mood::asleep) && monster.can_see();
        if (attentive && (lit || adjacent(monster.at, trap.at)) && clear_line(play.level, monster.at, trap.at))
            monster.known_traps.add(trap.kind);
    }
}

}  // namespace naiad
