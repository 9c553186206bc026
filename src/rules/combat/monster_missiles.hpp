// What monsters throw, shoot and spit.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Whether the square is in a straight, clear line and near enough to shoot at.
bool is_lined_up(const Level& level, Point from, Point target);

void shoot_at(Play& play, Body& attacker, Point target);
void spit_at(Play& play, Body& attacker, Point target, const Attack& attack);

/// Sends one item on its way.
void hurl(Play& play, Body& attacker, Item& missile, Point target);

}  // namespace naiad
