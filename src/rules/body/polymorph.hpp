// Changes of shape, for the hero and for monsters.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// At random, or by choice with polymorph control. Without control it may be only a shock to the system.
void polymorph_hero(Play& play);
/// By choice and without risk, but only for a short while.
void borrow_chosen_form(Play& play);

/// Into a random form. Returns whether it changed.
void polymorph_monster(Play& play, Body& monster);

/// Any body becomes this species, and loses the gear that no longer fits.
void take_form(Play& play, Body& body, Species form);

void return_to_own_shape(Play& play);

/// The hero's shape alone, with nothing said, lost or felt: for setting up a scene.
void assume_form(Play& play, Species form, int turns);

/// Bursts or drops what a body cannot wear or hold in its present form.
void shed_gear(Play& play, Body& body);

/// From its human form to its beast, or back.
void change_were(Play& play, Body& were);

/// Unholy water brings a were-creature's beast out, and holy water drives it back in.
void stir_the_beast(Play& play, Body& body, const Item& water);

/// Into a bat, a cloud or a wolf, with no shock to the system.
void shift_as_vampire(Play& play);

/// Returns whether it changed.
bool change_sex(Play& play);

/// Starts or stops the work of an amulet of strangulation, as the hero's form has a throat for it or not.
void review_throat(Play& play);

}  // namespace naiad
