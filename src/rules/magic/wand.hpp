#pragma once

#include "protocol/command.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/ray.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Asks for a direction if the wand needs one. Returns whether it took a move.
bool zap_wand(Play& play, Item& wand, const Command& command);

/// Takes a charge, or wrests the last one. Says so if there is none to be had.
bool draw_charge(Play& play, Item& wand);

/// A cursed wand now and then blows up instead of working. Returns whether it has.
bool backfires(Play& play, Item& wand, int sides);

/// A wand that has been wrested falls to dust.
void discard_if_spent(Play& play, Item& wand);

/// For a wand that takes no direction. Returns whether the hero can tell which it was.
bool work_plain_wand(Play& play, const Item& wand);

/// What a wand, or the spell of the same magic, sends out.
BeamKind beam_of(ItemKind kind);
Harm harm_of(ItemKind kind);
Ray ray_of(const Ruleset& rules, const Item& wand, Body& zapper);

/// The hero's ray, in any direction.
void aim_ray(Play& play, const Ray& ray, Direction direction);
void aim_digging(Play& play, Direction direction);

}  // namespace naiad
