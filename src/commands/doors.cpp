// Opening, closing and finding doors.
#include "commands/arguments.hpp"
#include "commands/handlers.hpp"
#include "effects/attributes.hpp"
#include "effects/conditions.hpp"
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

void search_square(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    if (play.blind()) play.remember(at);
    if (is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor) && lucky_roll(play, 7) == 0) {
        Tile found = play.level.tile(at);
        found.terrain = terrain == Terrain::secret_door ? Terrain::closed_door : Terrain::corridor;
        play.level.set_tile(at, found);
        play.remember(at);
        play.you.activity = {};
        play.say("You find a hidden {}.", terrain == Terrain::secret_door ? "door" : "passage");
        exercise(play, Attribute::wisdom);
    }
}

void grope_for_monster(Play& play, Point at) {
    const Body* monster = play.level.body_at(at);
    const bool unseen = monster != nullptr && !play.spots(*monster);
    EnumSet<Recalled>& recalled = play.level.memory[at].recalled;
    if (unseen && !recalled.has(Recalled::unseen_monster)) {
        play.say("You feel an unseen monster!");
        interrupt(play);
    }
    recalled.set(Recalled::unseen_monster, unseen);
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
