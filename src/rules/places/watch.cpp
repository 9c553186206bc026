#include "rules/places/watch.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/temper.hpp"

namespace naiad {
namespace {

bool is_watched(Play& play) {
    return play.level.town &&
           play.level.bodies.any([&](const Body& body) { return is_peaceful_watchman(body) && play.in_line(body.at); });
}

bool is_town_property(Terrain terrain) {
    return is_any_of(terrain, Terrain::wall, Terrain::secret_door, Terrain::closed_door, Terrain::tree,
                     Terrain::fountain);
}

}  // namespace

void arrest_if_seen(Play& play) {
    if (!is_watched(play)) return;
    play.hear("\"Halt, vandal!  You're under arrest!\"");
    anger_watch(play);
}

void warn_if_seen(Play& play, Point at) {
    if (!is_watched(play)) return;
    if (play.level.tile(at).is(TileFlag::warned)) return arrest_if_seen(play);
    play.note("watch.warning");
    play.level.set_flag(at, TileFlag::warned);
    const Terrain terrain = play.level.terrain(at);
    play.say(
        "A watchman warns you to leave that {} alone.",
        terrain == Terrain::closed_door ? "door" : name_of(terrain == Terrain::secret_door ? Terrain::wall : terrain));
}

void watch_hero_at_work(Play& play, const Body& watchman) {
    const Task task = play.you.activity.task;
    const Point at = play.you.activity.target;
    if (!is_any_of(task, Task::pick_lock, Task::dig) || !watchman.can_see() || !can_see_hero(play, watchman)) return;
    const bool offends =
        task == Task::dig ? is_town_property(play.level.terrain(at)) : play.level.tile(at).is(TileFlag::locked);
    if (!offends || !play.dice.chance(1, 3)) return;
    warn_if_seen(play, at);
    interrupt(play);
}

}  // namespace naiad
