#include "rules/monsters/avengers.hpp"
#include "rules/monsters/summoning.hpp"

namespace naiad {
SmallList<Attack, 6> attacks_of_avenger(const Game& game, const SpeciesInfo& species) {
    const int guilt = game.hero.alignment_lost;
    SmallList<Attack, 6> attacks = species.attacks;
    if (guilt > 20) ++attacks[0].damage.count;
    if (guilt > 35) attacks.push_back(attacks[0]);
    if (guilt > 50) attacks.push_back({Strike::cast, Harm::mage_spell, {3, 4}});
    return attacks;
}

void call_erinyes(Play& play) {
    const int odds = play.rules.helm_calls_erinys;
    if (odds == 0) return;
    // There are only three, and on the last plane they all come.
    int called = 3;
    if (play.level.site != Site::astral) called = play.dice.chance(play.you.alignment_lost + odds, 50) ? 1 : 0;
    for (; called > 0; --called) summon_foe(play, Species::erinys);
}

}  // namespace naiad
