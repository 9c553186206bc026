// New monsters. Every roll is on the detail dice.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(Outfit, std::uint8_t, with_gear, unarmed)
/// What is revived or split off is `uncounted`, and brings its species no nearer to its end.
enum class Birth : bool { counted, uncounted };

/// One monster on a free square, with the level, hit points, temper and gear that it would have here.
Body& make_monster(Play& play, Species species, Point at, Outfit outfit = Outfit::with_gear,
                   Birth birth = Birth::counted);

/// One of the nearest where the species could be.
std::optional<Point> free_square_near(Play& play, Species species, Point centre);

/// One monster as near to `centre` as there is room. Null if the species is gone or there is no room.
Body* summon_near(Play& play, Species species, Point centre, Outfit outfit = Outfit::with_gear);

/// A random monster that suits a free square, perhaps with its pack around it. Null if there is none to be had.
Body* make_random_monster(Play& play, Point at);

/// Makes a monster the hero's pet.
void tame(Play& play, Body& monster);

/// What the dice of its blows are multiplied by: an elemental may hit harder on its own plane.
int home_advantage(const Game& game, const Body& attacker);

int roll_hit_points(Play& play, const SpeciesInfo& species, int level);

/// A random monster, perhaps with its pack, as near to `centre` as there is room.
Body* summon_random_near(Play& play, Point centre);

/// As `summon_near`, for a call that even an extinct species answers.
Body* call_near(Play& play, Species species, Point centre);

}  // namespace naiad
