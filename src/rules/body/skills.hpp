// Practice with weapons and spells, and the slots that levels bring.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void practise(Play& play, Skill skill, int amount = 1);

/// "long sword", "martial arts", "attack spells".
std::string skill_name(const Game& game, Skill skill);

bool can_advance(const Game& game, Skill skill);
void advance(Play& play, Skill skill);

/// Takes back so many, at random. Their slots are free again, and the practice for them is lost.
void forget_advances(Play& play, int count);

/// Takes back the latest advances, until the hero's level pays for the rest.
void forget_unaffordable_skills(Play& play);

Proficiency highest_proficiency(const Game& game, Skill skill);

/// For the next rank, whether or not a slot is free.
bool is_practised_enough(const Game& game, Skill skill);

}  // namespace naiad
