#include "rules/commands/search.hpp"

#include <algorithm>
#include "rules/body/vigour.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/traps.hpp"
#include "rules/ground/uncovering.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

/// Lenses and Excalibur's enchantment sharpen the eye.
int search_bonus(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    const int from_blade = weapon != nullptr && weapon->artifact == Artifact::excalibur ? weapon->enchantment : 0;
    return std::min(5, from_blade + (wears(play.level, play.hero(), Slot::eyes, ItemKind::lenses) ? 2 : 0));
}

void search_square(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    Trap* trap = play.level.trap_at(at);
    if (play.blind()) play.feel(at);
    if (is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor) &&
        lucky_roll(play, 7 - search_bonus(play)) == 0) {
        reveal_secret(play, at);
        play.say("You find a hidden {}.", terrain == Terrain::secret_door ? "door" : "passage");
    } else if (trap != nullptr && !trap->seen && lucky_roll(play, 8) == 0) {
        trap->seen = true;
        if (trap->kind == TrapKind::statue) wake_statue(play, at);
        else play.say("You find {a}.", info(trap->kind).name);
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
    if (unseen == play.level.memory.is_marked(at)) return;
    if (unseen) {
        play.say("Your hand meets something alive!");
        interrupt(play);
    }
    play.level.memory.set_mark(at, unseen);
}

}  // namespace

void search_around(Play& play) {
    if (play.you.engulfed()) return;
    for (const Point offset : compass_points) {
        if (on_map(play.hero().at + offset)) search_square(play, play.hero().at + offset);
    }
}

void heed_warning(Play& play) {
    for (const Point offset : compass_points) {
        Body* monster = play.level.body_at(play.hero().at + offset);
        if (monster == nullptr || !monster->is(Mood::hidden) || danger_of(play.game, *monster) == 0) continue;
        unmask(play, *monster);
        play.say("A prickle of danger makes you look again: it is {a}!", *monster);
        interrupt(play);
    }
}

bool do_search(Play& play, const Command& /*command*/) {
    search_around(play);
    for (const Point offset : compass_points) {
        if (on_map(play.hero().at + offset)) grope_for_monster(play, play.hero().at + offset);
    }
    return true;
}

}  // namespace naiad
