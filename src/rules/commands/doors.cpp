#include "rules/commands/doors.hpp"

#include "rules/commands/handlers.hpp"
#include "rules/commands/unlocking.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool door_resists(Play& play) {
    play.say(MessageKind::routine, "The door resists!");
    exercise(play, Attribute::strength);
    return true;
}

}  // namespace

bool open_door(Play& play, Point at) {
    // Walking into a door opens it too.
    if (!insist_on(play, Need::hands)) return false;
    if (play.level.tile(at).is(TileFlag::locked)) {
        play.say(MessageKind::locked_door, "This door is locked.");
        return false;
    }
    if (lucky_roll(play, 20) >= bodily_force(play.game)) return door_resists(play);
    if (spring_door_trap(play, at, &play.hero())) return true;
    play.say(MessageKind::routine, "The door opens.");
    play.level.set_terrain(at, Terrain::open_door);
    play.remember(at);
    return true;
}

bool open_or_unlock(Play& play, Point at) {
    return open_door(play, at) || (play.level.tile(at).is(TileFlag::locked) && offer_to_unlock(play, at));
}

bool do_open(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    if (is_any_of(*direction, Direction::self, Direction::down))
        return can_attempt(play, Verb::loot) && do_loot(play, {});
    if (!insist_on(play, Need::level_ground)) return false;
    const Point at = play.hero().at + offset_of(*direction);
    const Terrain terrain = play.level.terrain(at);
    if (terrain == Terrain::closed_door) return open_or_unlock(play, at);
    if (terrain == Terrain::open_door) play.say("This door is already open.");
    else play.say("{}", terrain == Terrain::doorway ? "There is only an empty frame." : "You see no door there.");
    return false;
}

bool do_close(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    const Point at = play.hero().at + *offset;
    const Terrain terrain = play.level.terrain(at);
    if (terrain != Terrain::open_door) {
        if (terrain == Terrain::closed_door) play.say("It is shut as it is.");
        else play.say("{}", terrain == Terrain::doorway ? "There is only an empty frame." : "You see no door there.");
        return false;
    }
    if (play.level.body_at(at) != nullptr || !play.level.pile(at).empty()) {
        play.say("Something's in the way.");
        return false;
    }
    if (play.steed() == nullptr && !play.dice.chance(bodily_force(play.game), 25)) return door_resists(play);
    play.say("The door closes.");
    play.level.set_terrain(at, Terrain::closed_door);
    play.level.rigged.change().remove(at);
    play.remember(at);
    return true;
}

}  // namespace naiad
