#include "rules/monsters/revival.hpp"
#include <algorithm>
#include "rules/items/gear.hpp"
#include "rules/monsters/zombies.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void restore_soul(Play& play, Body& monster, const Soul& soul) {
    monster.level = soul.level;
    monster.hit_points = monster.max_hit_points = std::max<int>(1, soul.max_hit_points);
    monster.attitude = soul.attitude;
    monster.gender = soul.gender;
    monster.tameness = soul.tameness;
    monster.abuses = soul.abuses;
    monster.moods.set(Mood::born_peaceful, !monster.hostile());
    monster.moods.set(Mood::cancelled, soul.cancelled && (monster.species().does(Harm::seduce_steal) ||
                                                          monster.species().does(Harm::seduce)));
    if (monster.tame()) grow_wary(play, monster, soul.betrayed);
}

void take_after(Body& twin, const Body& parent) {
    twin.level = parent.level;
    twin.name = parent.name;
    twin.set_intrinsics(parent.intrinsics());
    parent.timed().for_each([&](Property property) { twin.set_timer(property, parent.turns_left(property)); });
    twin.moods.set(Mood::cancelled, parent.is(Mood::cancelled));
}

bool can_rise(Play& play, const Item& corpse) {
    const Family family = corpse.creature().family;
    if (family == Family::troll && wields(play.level, play.hero(), Artifact::trollsbane) &&
        !wields_one_that(play.level, play.hero(), ArtifactTrait::ends_trolls))
        return false;
    if (family == Family::sea_monster && !is_water(play.level.terrain(square_of(play.level, corpse)))) return false;
    if (corpse.place != Place::container) return true;
    const Item& container = play.level.items[corpse.container];
    if (container.kind == ItemKind::bag_of_holding) return play.dice.chance(1, 40);
    return !container.is(ItemFlag::locked) && container.kind != ItemKind::statue;
}

/// Those who served a master come back with nobody inside.
bool returns_as_zombie(const Item& item) {
    if (item.soul) return item.soul->served;
    return item.kind != ItemKind::figurine &&
           is_any_of(item.species, Species::guard, Species::high_priest, Species::aligned_priest, Species::angel);
}

void harden_zombie(Body& zombie, const Item& remains) {
    if (remains.kind != ItemKind::corpse) return;
    zombie.hit_points = zombie.max_hit_points = 100;
    zombie.gain(Property::speed);
}

/// One of a kind who did not die here may be alive elsewhere, and only its shape comes back.
bool returns_as_impostor(const Game& game, const Item& item) {
    return item.creature().is_unique() && !item.creature().is_rider() && !item.soul &&
           game.census.died[*item.species] == 0;
}

void rise_as_zombie(Play& play, Item& corpse) {
    corpse.flags.remove(ItemFlag::zombifying);
    const std::optional<Species> zombie = zombie_of(corpse.creature());
    if (!zombie) return;
    const std::optional<Species> own = std::exchange(corpse.species, zombie);
    corpse.soul.reset();
    bring_to_life(play, corpse);
    corpse.species = own;
}

void hatch(Play& play, Item& egg) {
    const bool carried = is_carried(play, egg);
    const bool own = egg.is(ItemFlag::own) || (carried && play.hero().gender == Gender::male && play.dice.chance(1, 2));
    Body* young = bring_to_life(play, egg);
    if (young == nullptr) return;
    if (carried) play.say("{A} hatches, and drops out of your pack!", *young);
    else play.tell_of(*young, "{A} hatches.");
    if (own || (carried && young->species().family == Family::dragon)) tame(play, *young);
}

}  // namespace

Body* bring_to_life(Play& play, Item& item) {
    if (!item.species || (item.kind == ItemKind::corpse && !can_rise(play, item))) return nullptr;
    const bool hatches = item.kind == ItemKind::egg;
    Species species = hatches ? play.game.catalogue().hatchling_of(*item.species) : *item.species;
    const bool zombie = returns_as_zombie(item);
    const bool impostor = !zombie && returns_as_impostor(play.game, item);
    if (zombie) species = Species::human_zombie;
    if (hatches ? play.game.census.gone(species) : play.game.census.genocided.has(species)) return nullptr;
    Point at = square_of(play.level, item);
    if (play.level.body_at(at) != nullptr || !suits(play.level, play.species(species), at)) {
        const std::optional<Point> beside = free_square_near(play, species, at);
        if (!beside) return nullptr;
        at = *beside;
    }
    Body& monster =
        make_monster(play, species, at, Outfit::unarmed, item.soul || impostor ? Birth::uncounted : Birth::counted);
    if (zombie) harden_zombie(monster, item);
    else if (item.soul) restore_soul(play, monster, *item.soul);
    if (impostor) monster.true_form = Species::doppelganger;
    monster.moods -= {Mood::asleep, Mood::unencountered};
    monster.moods.set(Mood::revived, item.kind == ItemKind::corpse);
    monster.name = item.name;
    if (item.kind == ItemKind::corpse && item.nutrition_eaten > 0)
        monster.hit_points = std::max(
            1, monster.hit_points - monster.hit_points * item.nutrition_eaten / std::max(1, nutrition_of(item)));
    for (Item& inside : play.level.contents(item)) give(play, monster, inside);
    dress_monster(play.level, monster);
    if (item.kind == ItemKind::corpse) play.tell_of(monster, "{The} rises from the dead!");
    if (item.kind == ItemKind::statue) play.tell_of(monster, "The statue comes to life as {a}!");
    if (item.count > 1) --item.count;
    else destroy_item(play, item);
    return &monster;
}

bool rises_at_a_touch(Play& play, Item& item) {
    if (item.kind != ItemKind::corpse || !item.creature().is_rider()) return false;
    play.say("The corpse stirs!");
    bring_to_life(play, item);
    return true;
}

void come_due(Play& play, Item& item) {
    if (item.artifact != Artifact::none || item.is(ItemFlag::frozen)) return;
    item.due_turn = 0;
    if (item.kind == ItemKind::corpse && item.place != Place::buried) {
        if (item.is(ItemFlag::zombifying)) rise_as_zombie(play, item);
        else bring_to_life(play, item);
    }
    if (!is_any_of(item.place, Place::floor, Place::pack)) return;
    if (item.kind == ItemKind::egg) hatch(play, item);
    if (item.kind != ItemKind::figurine || !item.cursed() || !is_carried(play, item)) return;
    if (Body* monster = bring_to_life(play, item)) {
        play.say("{A} drops out of your pack!", *monster);
        make_familiar(play, *monster, Beatitude::cursed);
    }
}

Body* divide(Play& play, Body& body, Sharing sharing, Doer doer) {
    if (body.hit_points < 2 || play.game.census.gone(body.form)) return nullptr;
    const std::optional<Point> beside = free_square_near(play, body.form, body.at);
    if (!beside) return nullptr;
    Body& twin = make_monster(play, body.form, *beside, Outfit::unarmed, Birth::uncounted);
    twin.hit_points = body.hit_points / 2;
    body.hit_points -= twin.hit_points;
    twin.max_hit_points = body.max_hit_points;
    if (sharing == Sharing::for_good) {
        twin.max_hit_points = std::max(twin.hit_points, body.max_hit_points / 2);
        body.max_hit_points = std::max(body.hit_points, body.max_hit_points - twin.max_hit_points);
    }
    twin.moods = {Mood::cloned};
    if (body.is_hero() || body.tame()) tame(play, twin);
    else twin.attitude = body.attitude;
    if (!body.is_hero()) take_after(twin, body);
    if (doer == Doer::hero && !body.is_hero() && !twin.hostile() &&
        play.dice.chance(1, std::max(2, 2 + luck(play.game))))
        twin.attitude = twin.tame() ? Attitude::peaceful : Attitude::hostile;
    play.tell_of(body, "{The} {~multiply}!");
    return &twin;
}

void make_familiar(Play& play, Body& monster, Beatitude beatitude) {
    // The blessing has its way seven times in ten, and otherwise any of the three will do.
    const Beatitude temper = play.dice.chance(7, 10) ? beatitude : play.dice.pick(all_of<Beatitude>);
    if (temper == Beatitude::blessed) return tame(play, monster);
    monster.attitude = temper == Beatitude::cursed ? Attitude::hostile : Attitude::peaceful;
    if (monster.hostile()) play.say("You have a bad feeling about this.");
}

void grow_wary(Play& play, Body& pet, bool betrayed) {
    pet.moods.add(Mood::owned);
    pet.hungry_on_turn = std::max(pet.hungry_on_turn, play.game.turn + 500);
    const bool wronged = betrayed || pet.abuses > 2;
    pet.tameness = wronged ? 0 : play.dice.between(0, pet.tameness);
    if (pet.tameness > 0) return;
    const bool calm = wronged ? pet.abuses < 10 && play.dice.chance(1, pet.abuses + 1) : play.dice.chance(1, 2);
    pet.attitude = calm ? Attitude::peaceful : Attitude::hostile;
    play.tell_of(pet, "{The} will not meet your eye.");
}

bool raise_the_undying(Play& play, Point at) {
    bool any = false;
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (item->kind != ItemKind::corpse ||
            (!item->creature().is_rider() && item->species != Species::wizard_of_yendor))
            continue;
        any = bring_to_life(play, *item) != nullptr || any;
    }
    return any;
}

}  // namespace naiad
