#include "features/fountain_effects.hpp"

#include "effects/attributes.hpp"
#include "effects/damage.hpp"
#include "effects/temper.hpp"
#include "effects/water.hpp"
#include "effects/wish.hpp"
#include "make/item_maker.hpp"
#include "make/monster_maker.hpp"
#include "play/hallucination.hpp"
#include "query/footing.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

/// How far a gush reaches to either side, by its distance in rows.
constexpr std::array gush_reach{7, 7, 7, 6, 6, 5, 4, 2};

void bubble_in_vain(Play& play) { play.say("The fountain bubbles furiously for a moment, then calms."); }

Chance demon_wish_chance(const Game& game) {
    return {has_amulet(game) ? 0 : game.ruleset().demon_wish_percent - difficulty(game), 100};
}

bool can_flood(Play& play, Point at) {
    const Point offset = at - play.hero().at;
    return (at.x + at.y) % 2 == 0 && offset != Point{} && magnitude(offset.x) <= gush_reach[magnitude(offset.y)] &&
           play.level.terrain(at) == Terrain::floor && play.in_line(at) && !play.level.has_boulder(at) &&
           !beside_door(play.level, at);
}

void flood(Play& play, Point at) {
    play.level.set_terrain(at, Terrain::pool);
    for (Item& item : play.level.pile(at)) soak(play, item);
    if (Body* monster = play.level.body_at(at)) meet_water(play, *monster, &play.hero());
}

void warn_of_drying(Play& play, Point at) {
    play.note("fountain.warning");
    play.level.set_flag(at, TileFlag::warned);
    for (const Body& monster : play.level.bodies) {
        if (!is_peaceful_watchman(monster) || !play.in_line(monster.at)) continue;
        if (play.deaf()) return play.say("{A} waves you away from the fountain!", monster);
        return play.say("{A} yells:  \"Hey, stop using that fountain!\"", monster);
    }
    play.say("The flow reduces to a trickle.");
}

}  // namespace

void release_snakes(Play& play) {
    if (play.game.census.gone(Species::water_moccasin)) return bubble_in_vain(play);
    if (play.blind()) play.hear("You hear something hissing!");
    else play.say("An endless stream of {} pours forth!", creatures_word(play, "snakes"));
    for (int left = play.dice.between(2, 6); left > 0; --left)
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
    play.level.put_on_floor(make_plain_item(play, random_gem(play)), play.hero().at);
    play.level.set_flag(play.hero().at, TileFlag::looted);
    exercise(play, Attribute::wisdom);
}

bool gush(Play& play) {
    const Point centre = play.hero().at;
    ChanceRun odds(play.dice, play.detail);
    bool flooded = false;
    around(centre, gush_reach[0]).for_each([&](Point at) {
        if (!can_flood(play, at) || !odds.chance(1, 1 + steps_between(centre, at))) return;
        if (!flooded) play.say("Water gushes forth from the overflowing fountain!");
        flooded = true;
        flood(play, at);
    });
    return flooded;
}

bool is_looted(Play& play) { return play.level.tile(play.hero().at).is(TileFlag::looted); }

void maybe_dry_up(Play& play, Point at) {
    const Tile& fountain = play.level.tile(at);
    if (fountain.terrain != Terrain::fountain) return;
    if (!fountain.is(TileFlag::warned)) {
        if (!play.dice.chance(1, 3)) return;
        if (play.level.town) return warn_of_drying(play, at);
    }
    play.note("fountain.dries_up");
    if (play.sees(at)) play.say("The fountain dries up!");
    remove_fountain(play, at);
}

void remove_fountain(Play& play, Point at) {
    play.level.set_terrain(at, Terrain::floor);
    if (play.level.town) anger_watch(play);
}

}  // namespace naiad
