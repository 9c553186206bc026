#include "rules/commands/obstacles.hpp"

#include "rules/body/leaps.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/rolling.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool is_bulky(const Item& item) {
    using enum ItemClass;
    const ItemInfo& type = item.type();
    switch (item.item_class()) {
        case coin: return item.count > 100;
        case armor: return !is_any_of(type.slot, Slot::cloak, Slot::gloves, Slot::shirt);
        case weapon:
            return !type.traits.has_any({ItemTrait::ammunition, ItemTrait::missile}) &&
                   !is_any_of(type.skill, Skill::dagger, Skill::knife);
        case tool: return item.contents || type.weight > 15;
        case food: return item.kind == ItemKind::corpse && item.creature().size > Size::tiny;
        default: return !is_any_of(item.item_class(), amulet, ring, gem, venom);
    }
}

bool oozes_under_door(Play& play) {
    return play.hero().is(Trait::amorphous) &&
           (play.pack().find(is_bulky) == nullptr || play.refuse("What you carry will not go under the door."));
}

bool is_monster_in_the_way(Play& play, Point beyond) {
    const Body* monster = play.level.body_at(beyond);
    if (monster == nullptr || monster->species().is_ghostly() || is_in_pit(play.level, *monster)) return false;
    if (play.spots(*monster)) {
        play.say("{The} is behind the boulder.", *monster);
    } else {
        play.say("You hear a monster behind the boulder.");
        play.level.memory.set_mark(beyond, true);
    }
    return true;
}

/// With next to nothing in the pack, nobody need be walled in by a boulder.
bool fits_past(Play& play, Point at) {
    constexpr int capacity_to_spare = 850;
    const Body& hero = play.hero();
    const int spare =
        (carrying_capacity(play.game) - carried_weight(play.level, hero)) * play.game.catalogue().weight_unit;
    const bool guided = !diagonal(hero.at, at) || (is_rock(play.level.terrain({hero.at.x, at.y})) &&
                                                   is_rock(play.level.terrain({at.x, hero.at.y})));
    return (!hero.pack || spare >= capacity_to_spare) && guided;
}

bool gets_over(Play& play, Point at) {
    const Body& hero = play.hero();
    const bool giant = hero.is(Trait::throws_boulders);
    if (play.steed() != nullptr || (!giant && hero.species().size != Size::tiny && !fits_past(play, at))) return false;
    if (play.level.branch == Branch::sokoban && !play.confirm("Squeeze past it?", Topic::risk)) return false;
    play.say("{}", giant ? "You step over it instead." : "There is a gap, and you worm through it.");
    cheat_at_sokoban(play);
    return true;
}

bool can_gnaw(Play& play, Point at) {
    const Body& hero = play.hero();
    const Terrain terrain = play.level.terrain(at);
    if (terrain == Terrain::iron_bars) return eats_bars(hero.species()) && !play.level.hard->has(at);
    if (!hero.is(Trait::tunnels) || hero.is(Trait::needs_pick) || phases(hero)) return false;
    if (play.level.has_boulder(at)) return play.level.branch != Branch::sokoban;
    return (is_rock(terrain) || terrain == Terrain::closed_door) && !is_too_hard(play.level, at);
}

}  // namespace

bool can_pass(Play& play, Point to) {
    const Body& hero = play.hero();
    const Terrain terrain = play.level.terrain(to);
    if (phases(hero)) return !play.level.stops_phaser(to);
    if (terrain == Terrain::closed_door) return oozes_under_door(play);
    if (terrain == Terrain::iron_bars) return slips_between_bars(hero.species());
    if (blocks_way(terrain) || doorway_bars_step(play.level, hero.at, to)) return false;
    if (!is_tight_squeeze(play.level, hero.at, to) || can_squeeze(play.level, hero)) return true;
    return play.refuse(
        "{}", play.level.branch == Branch::sokoban ? "The gap is too narrow." : "Your load wedges you in the gap.");
}

void mention_obstacle(Play& play, Point to) {
    const Ground ground = ground_of(play.level, to);
    if (!blocks_way(play.level.terrain(to))) {
        if (doorway_bars_step(play.level, play.hero().at, to))
            play.say("You can't move diagonally {} a door's frame.", play.level.has_frame(to) ? "into" : "out of");
    } else if (play.level.terrain(to) == Terrain::closed_door) {
        play.say("That door is closed.");
    } else if (ground == Ground::stone) {
        play.say("It's solid stone.");
    } else if (ground == Ground::iron_bars) {
        play.say("Iron bars are in the way.");
    } else {
        play.say("It's {a}.",
                 ground >= Ground::vertical_wall && ground <= Ground::tee_right_wall ? "wall" : info(ground).name);
    }
}

bool get_past_boulder(Play& play, Point at) {
    const Body& hero = play.hero();
    const Point beyond = at + (at - hero.at);
    if (phases(hero) && play.level.branch != Branch::sokoban) return true;
    if (is_weightless(play)) return play.refuse("You have nothing to push against.");
    if (hero.species().size == Size::tiny && play.steed() == nullptr) return gets_over(play, at);
    if (!can_roll(play.level, at, beyond) || is_monster_in_the_way(play, beyond)) {
        play.say("You try to move the boulder, but in vain.");
        return gets_over(play, at);
    }
    if (raise_the_undying(play, beyond)) return play.refuse("Something gets up on the far side.");
    play.say("With {} effort you move the boulder.", hero.is(Trait::throws_boulders) ? "little" : "great");
    exercise(play, Attribute::strength);
    Item& boulder = *play.level.pile(at).begin();
    if (!takes_boulder(play, boulder, beyond, {9, 10})) land_item(play, boulder, beyond);
    maybe_set_rolling(play, beyond, beyond - at);
    return !play.level.has_boulder(at);
}

bool squeeze_past_boulder(Play& play, Point at) {
    return (phases(play.hero()) && play.level.branch != Branch::sokoban) || gets_over(play, at) ||
           play.refuse("A boulder blocks your path.");
}

bool gnaws_at(Play& play, Point at) {
    if (!can_gnaw(play, at)) return false;
    const Terrain terrain = play.level.terrain(at);
    Excavation& work = play.you.excavation;
    if (work.at != at) work = {.at = at};
    const int bites = is_rock(terrain) && terrain != Terrain::tree ? 4 : 3;
    if (++work.effort < bites && terrain != Terrain::iron_bars) {
        play.say("You gnaw away at it.");
        return true;
    }
    work = {};
    play.say("You eat your way through.");
    play.you.nutrition += play.detail.die(20);
    if (play.level.has_boulder(at)) play.level.destroy(*play.level.pile(at).begin());
    else if (terrain == Terrain::iron_bars) play.level.set_terrain(at, Terrain::floor);
    else if (!spring_door_trap(play, at, &play.hero())) dig_through(play, at);
    return blocks_way(play.level.terrain(at)) || play.level.has_boulder(at) || !play.hero().can_act();
}

}  // namespace naiad
