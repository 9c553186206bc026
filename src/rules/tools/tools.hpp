// Tools. Each function returns whether it took a move.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Takes one charge, or says that nothing happens.
bool use_charge(Play& play, Item& tool);

/// Wields a tool that has to be in hand to be used. Returns whether it is.
bool take_in_hand(Play& play, Item& tool);

// lamps.cpp
bool use_light(Play& play, Item& light);
bool rub(Play& play, Item& item, char on_letter);

// sight_tools.cpp
bool use_camera(Play& play, Item& camera, const Command& command);
/// Dazzles the first monster there, as a camera's flash does.
void flash_towards(Play& play, Direction direction);
bool use_mirror(Play& play, Item& mirror, const Command& command);
bool use_stethoscope(Play& play, const Item& stethoscope, const Command& command);
bool use_crystal_ball(Play& play, Item& ball);

// grooming.cpp
bool use_towel(Play& play, Item& towel);
bool wipe_face(Play& play);
bool use_cream_pie(Play& play, Item& pies);
bool use_grease(Play& play, Item& can);
bool use_unicorn_horn(Play& play, Beatitude beatitude);

// animal_tools.cpp
bool use_whistle(Play& play, Item& whistle);
bool use_leash(Play& play, Item& leash, const Command& command);
bool use_saddle(Play& play, Item& saddle, const Command& command);
bool use_figurine(Play& play, Item& figurine, const Command& command);
bool use_bag_of_tricks(Play& play, Item& bag);
bool use_tinning_kit(Play& play, Item& kit, const Command& command);

// instruments.cpp
bool play_instrument(Play& play, Item& instrument, const Command& command);
bool use_bell(Play& play, Item& bell);
bool use_horn_of_plenty(Play& play, Item& horn);

// writing.cpp
bool use_marker(Play& play, Item& marker);

}  // namespace naiad
