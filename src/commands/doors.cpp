// Opening, closing and finding doors.
#include <algorithm>
#include "commands/handlers.hpp"
#include "effects/attributes.hpp"
#include "effects/conditions.hpp"
#include "effects/digging.hpp"
#include "effects/temper.hpp"
#include "play/arguments.hpp"
#include "play/luck.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

int door_strength(const Game& game) {
    return (plain_strength(game) + attribute(game, Attribute::dexterity) + attribute(game, Attribute::constitution)) /
           3;
}

bool door_resists(Play& play) {
    play.say("The door resists!");
    exercise(play, Attribute::strength);
    return true;
}

/// Lenses and Excalibur's enchantment sharpen the eye.
int search_bonus(Play& play) {
    const Item* weapon = play.in_slot(Slot::weapon);
    const int from_blade = weapon != nullptr && weapon->artifact == Artifact::excalibur ? weapon->enchantment : 0;
    return std::min(5, from_blade + (wears(play.level, play.hero(), Slot::eyes, ItemKind::lenses) ? 2 : 0));
}

void search_square(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    Trap* trap = play.level.trap_at(at);
    if (play.blind()) play.remember(at);
    if (is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor) &&
        lucky_roll(play, 7 - search_bonus(play)) == 0) {
        reveal_secret(play, at);
        play.say("You find a hidden {}.", terrain == Terrain::secret_door ? "door" : "passage");
    } else if (trap != nullptr && !trap->seen && lucky_roll(play, 8) == 0) {
        trap->seen = true;
        play.say("You find {a}.", info(trap->kind).name);
    } else {
        return;
    }
    play.you.activity = {};
    exercise(play, Attribute::wisdom);
}

void grope_for_monster(Play& play, Point at) {
    Body* monster = play.level.body_at(at);
    if (monster != nullptr && monster->is(Mood::hidden)) {
        unmask(play, *monster);
        play.say("You find {a}.", *monster);
        interrupt(play);
    }
    const bool unseen = monster != nullptr && !play.spots(*monster);
    if (unseen == play.level.memory[at].recalled.has(Recalled::unseen_monster)) return;
    if (unseen) {
        play.say("You feel an unseen monster!");
        interrupt(play);
    }
    play.level.memory.change(at).recalled.set(Recalled::unseen_monster, unseen);
}

}  // namespace

void search_around(Play& play) {
    for (const Point offset : compass) {
        if (on_map(play.hero().at + offset)) search_square(play, play.hero().at + offset);
    }
}

bool do_search(Play& play, const Command& /*command*/) {
    search_around(play);
    for (const Point offset : compass) {
        if (on_map(play.hero().at + offset)) grope_for_monster(play, play.hero().at + offset);
    }
    return true;
}

bool open_door(Play& play, Point at) {
    if (!play.hero().species().can_hold_things()) return play.refuse("You have no hands to open it with.");
    if (play.level.tile(at).is(TileFlag::locked)) {
        play.say("This door is locked.");
        return false;
    }
    if (lucky_roll(play, 20) >= door_strength(play.game)) return door_resists(play);
    play.say("The door opens.");
    play.level.set_terrain(at, Terrain::open_door);
    play.remember(at);
    return true;
}

bool do_open(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    const Point at = play.hero().at + *offset;
    const Terrain terrain = play.level.terrain(at);
    if (terrain == Terrain::closed_door) return open_door(play, at);
    if (terrain == Terrain::open_door) play.say("This door is already open.");
    else play.say("{}", terrain == Terrain::doorway ? "This doorway has no door." : "You see no door there.");
    return false;
}

bool do_close(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    const Point at = play.hero().at + *offset;
    const Terrain terrain = play.level.terrain(at);
    if (terrain != Terrain::open_door) {
        if (terrain == Terrain::closed_door) play.say("This door is already closed.");
        else play.say("{}", terrain == Terrain::doorway ? "This doorway has no door." : "You see no door there.");
        return false;
    }
    if (play.level.body_at(at) != nullptr || !play.level.pile(at).empty()) {
        play.say("Something's in the way.");
        return false;
    }
    if (!play.dice.chance(door_strength(play.game), 25)) return door_resists(play);
    play.say("The door closes.");
    play.level.set_terrain(at, Terrain::closed_door);
    play.remember(at);
    return true;
}

}  // namespace naiad
