#include "rules/ai/covetous.hpp"
#include "lore/words/english.hpp"
#include "rules/ai/foraging.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/shops/shop.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// Returns whether something that it wants lay on the floor.
bool snatch_prize(Play& play, Body& monster) {
    for (Item& item : play.level.items) {
        if (item.place != Place::floor || !is_coveted(monster, item) ||
            (item.at != monster.at && play.level.body_at(item.at) != nullptr))
            continue;
        play.level.move(monster, item.at);
        take_up(play, monster, item);
        return true;
    }
    return false;
}

/// It warps to the hero, and away to the stairs to heal.
void warp(Play& play, Body& monster) {
    if (3 * monster.hit_points >= monster.max_hit_points) {
        if (play.dice.chance(1, monster.is(Mood::fleeing) ? 33 : 5)) appear_beside_hero(play, monster);
        return;
    }
    const Point stairs = play.level.find(info(play.level.branch).upward ? Terrain::down_stairs : Terrain::up_stairs);
    if (stairs != nowhere && play.level.body_at(stairs) == nullptr) arrive(play, monster, stairs);
    if (squared_distance(monster.at, play.hero().at) > 64) heal(monster, play.detail.die(8));
}

/// 0 if no gold would do.
int roll_toll(Play& play, const Body& demon) {
    const Body& hero = play.hero();
    if (has_amulet(play.game) || wields(play.level, hero, Artifact::excalibur) ||
        wields(play.level, hero, Artifact::demonbane) || !hero.can_act())
        return 0;
    const std::int64_t percent = play.detail.die(80) + (is_in_gehennom(play.level) ? 20 : 0);
    return static_cast<int>(gold_of(play.level, hero) * percent /
                            (alignment_of(demon.species().alignment) == play.you.alignment ? 200 : 100));
}

void demand_toll(Play& play, Body& demon) {
    interrupt(play);
    if (demon.intrinsics.has(Property::invisibility)) {
        demon.intrinsics.remove(Property::invisibility);
        play.tell_of(demon, "{The} appears before you.");
    }
    const int toll = roll_toll(play, demon);
    if (toll > 0) {
        play.say("{The} demands {1} for safe passage.", demon, counted(toll, "zorkmid"));
        const int offer = ask_for_gold(play);
        hand_gold_to(play, demon, offer);
        if (offer > 0 && play.dice.die(5 * attribute(play.game, Attribute::charisma)) > toll - offer) {
            play.note("demon.bribed");
            play.say("{The} counts it, laughs, and is gone.", demon);
            for (Item& item : play.level.pack(demon)) {
                if (is_indestructible(item)) land_item(play, item, demon.at);
            }
            return dismiss(play, demon);
        }
    }
    demon.attitude = Attitude::hostile;
    demon.moods.remove(Mood::born_peaceful);
    play.tell_of(demon, "{The} gets angry!");
}

}  // namespace

void appear_beside_hero(Play& play, Body& monster) {
    if (const std::optional<Point> at = free_square_near(play, monster.form, play.hero().at))
        arrive(play, monster, *at);
}

void warp_with_prey(Play& play, Body& engulfer) {
    if (!is_covetous(engulfer.species()) || play.you.punished || !play.dice.chance(1, 5)) return;
    const std::optional<Point> at = free_square_near(play, Species::human, engulfer.at);
    if (at && adjacent(*at, engulfer.at)) play.level.move(play.hero(), *at);
}

bool act_on_greed(Play& play, Body& monster) {
    if (monster.species().voice == Voice::bribe && monster.attitude == Attitude::peaceful) {
        if (adjacent(monster.at, play.hero().at)) demand_toll(play, monster);
        else appear_beside_hero(play, monster);
        return true;
    }
    if (!monster.hostile() || !is_covetous(monster.species())) return false;
    if (snatch_prize(play, monster)) return true;
    warp(play, monster);
    return false;
}

}  // namespace naiad
