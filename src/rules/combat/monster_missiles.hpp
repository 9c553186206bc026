// What monsters throw, shoot and spit.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Whether it takes the target to be in a straight line, near enough, and with too few boulders between to matter.
bool is_lined_up(Play& play, const Body& attacker, const Body& target);
void shoot_at(Play& play, Body& attacker, const Body& quarry);
void spit_at(Play& play, Body& attacker, Point target, const Attack& attack);

/// Sends one item on its way.
void hurl(Play& play, Body& attacker, Item& missile, Point target);

}  // namespace naiad
