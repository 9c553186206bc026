#include "rules/places/fountain_effects.hpp"

#include "rules/magic/wish.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void bubble_in_vain(Play& play) { play.say("The fountain bubbles furiously for a moment, then calms."); }

Chance demon_wish_chance(const Game& game) {
    return {has_amulet(game) ? 0 : game.rules.demon_wish_percent - game.rules.demon_wish_step * difficulty(game), 100};
}

}  // namespace

void release_snakes(Play& play) {
    if (play.game.census.gone(Species::water_moccasin)) return bubble_in_vain(play);
    if (play.blind()) play.hear("You hear something hissing!");
    else play.say("An endless stream of {} pours forth!", creatures_word(play, "snakes"));
    for (int left = play.dice.between(std::min(play.rules.fewest_snakes, 6), 6); left > 0; --left)
        summon_near(play, Species::water_moccasin, play.hero().at);
}

void release_demon(Play& play) {
    if (play.game.census.gone(Species::water_demon)) return bubble_in_vain(play);
    Body* demon = summon_near(play, Species::water_demon, play.hero().at);
    if (demon == nullptr) return;

    if (play.blind()) play.say("You feel the presence of evil.");
    else play.say("You unleash {a}!", *demon);

    if (!play.dice.chance(demon_wish_chance(play.game))) return;
    play.say("Grateful for {his} release, {he} grants you a wish!", in_plain_view(play.game, *demon));
    dismiss(play, *demon);  // first, because the wish can be fatal
    grant_wish(play);
}

void attract_nymph(Play& play) {
    Body* nymph = summon_near(play, Species::water_nymph, play.hero().at);
    if (nymph == nullptr) {
        if (play.blind()) return play.hear("You hear a loud pop.");
        return play.say("A large bubble rises to the surface and pops.");
    }
    nymph->moods.remove(Mood::asleep);
    if (play.blind()) play.hear("You hear a seductive voice.");
    else play.say("You attract {a}!", *nymph);
}

void find_gem(Play& play) {
    if (play.blind()) play.say("You feel a gem here!");
    else play.say("You spot a gem in the sparkling waters!");
    Item& gem = play.rules.fountain_gives_any_stone ? make_random_item(play, ItemClass::gem)
                                                    : make_plain_item(play, random_gem(play));
    play.level.put_on_floor(gem, play.hero().at);
    play.level.set_flag(play.hero().at, TileFlag::looted);
    exercise(play, Attribute::wisdom);
}

bool is_looted(Play& play) { return play.level.tile(play.hero().at).is(TileFlag::looted); }

}  // namespace naiad
