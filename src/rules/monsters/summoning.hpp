// Monsters that call on others.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// An enemy beside the hero. Null if there is no species, or no room.
Body* summon_foe(Play& play, std::optional<Species> species);
void summon_demon(Play& play, const Body& summoner);
void summon_demon_for_nobody(Play& play);
void summon_pack(Play& play, const Body& were);
void summon_nasties(Play& play, const Body& summoner);

/// A god's servant, sent against the hero.
void summon_minion(Play& play, Alignment alignment);

/// Angels, against a hero who brings conflict to the Astral Plane.
void summon_avengers(Play& play);

}  // namespace naiad
