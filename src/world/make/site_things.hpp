// What the words of a blueprint bring about. Words that mean nothing throw `std::logic_error`, which the tests rule
// out.
#pragma once

#include "world/make/site_words.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// The part of a mark that shapes the ground. All of a drawing's must be done before any is furnished.
void shape_square(Play& play, const Things& things, Point at);
/// The rest: rooms, traps, monsters and items. None of it is put into rock.
void furnish_square(Play& play, const Things& things, Point at);
/// Each on a random square that suits it.
void scatter_things(Play& play, std::string_view counted_things);

}  // namespace naiad
