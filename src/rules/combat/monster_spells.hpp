#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// At the hero if `at_hero`, or else only a spell that needs no target. Returns whether it cast one.
bool cast_monster_spell(Play& play, Body& caster, const Attack& attack, bool at_hero);

}  // namespace naiad
