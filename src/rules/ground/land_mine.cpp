#include "rules/ground/land_mine.hpp"

#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/drawbridge.hpp"
#include "rules/ground/rubble.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void scatter_one(Play& play, Item& item, Point at) {
    if (is_any_of(item.kind, ItemKind::boulder, ItemKind::statue)) {
        if (play.dice.chance(9, 10)) shatter_rock(play, item, Doer::other);
    } else if (is_fragile(play.game, item) && !is_indestructible(item)) {
        play.level.destroy(item);
    } else if (!item.is(ItemFlag::attached)) {
        fling(play, item, at, std::max(1, 4 - weight_of(play.level, item) / 40));
    }
}

}  // namespace

void fling(Play& play, Item& item, Point from, int most_squares) {
    const Point step = play.detail.pick(compass_points);
    Point at = from;
    play.level.make_loose(item);
    for (int left = play.detail.die(most_squares); left > 0 && !blocks_way(play.level.terrain(at + step)); --left) {
        at = at + step;
        Body* victim = play.level.body_at(at);
        if (victim == nullptr || !play.dice.chance(armor_class(play.game, *victim) + 8, 20)) continue;
        play.tell_of(*victim, "{The} {~are} hit by {1:a}!", item);
        hurt(play, *victim, softened(*victim, std::max(1, roll_weapon_damage(play, item, *victim))),
             {.what = "flying debris"});
        break;
    }
    land_item(play, item, at);
}

void explode_mine(Play& play, Point at) {
    const bool seen = play.level.trap_at(at)->seen || play.sees(at);
    play.level.remove_trap(at);
    make_noise(play, at, 400);
    play.level.erase_engraving(at);
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (item->exists()) scatter_one(play, *item, at);
    }
    if (const std::optional<Drawbridge> bridge = drawbridge_at(play.level, at)) return wreck_drawbridge(play, *bridge);
    if (has_door(play.level.terrain(at))) {
        play.level.set_terrain(at, Terrain::doorway);
        play.level.set_flag(at, TileFlag::broken);
    }
    play.level.add_trap({.at = at, .kind = TrapKind::pit, .seen = seen});
    if (play.level.has_boulder(at)) land_item(play, *play.level.pile(at).begin(), at);
}

void blow_up(Play& play, Body& body) {
    const Point at = body.at;
    if (play.spots(body)) play.say("KAABLAMM!!!  {The} {~set} off a land mine!", body);
    else play.hear("You hear an explosion in the distance.");
    if (play.hero().is(Mood::asleep) && !body.is_hero()) end_condition(play, play.hero(), Property::helpless);
    if (body.is_hero() && !is_airborne(body)) wound_legs(play, play.detail.between(41, 75), Legs::both);
    if (body.is_hero()) abuse(play, Attribute::dexterity);
    explode_mine(play, at);
    if (Body& bearer = bearer_of(play, body); &bearer != &body) hurt(play, bearer, play.dice.die(16), {});
    const int damage = softened(body, play.dice.die(16));
    hurt(play, body, foils_traps_by_footwear(play.game, body) ? (damage + 3) / 4 : damage, {.what = "a land mine"});
    if (body.exists() && body.at == at && play.level.trap_at(at) != nullptr) meet_trap(play, body);
}

}  // namespace naiad
