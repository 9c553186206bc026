// The everyday questions in a few words, such as "fight soldier ant", as scenes.
#pragma once

#include "session/queries/odds_request.hpp"

namespace naiad {

/// Those that a short form can begin with.
std::vector<std::string> first_words();
/// Whether it asks for the tables on hunting magic fountains, which are no single question.
bool asks_for_hunt(const OddsRequest& request);

/// Before the flags are applied. Throws `UsageError` or `SceneError`.
Query short_form(const OddsRequest& request);

/// The words of the wish that is asked about, without any enchantment, if the item can have one.
std::optional<std::string> enchantable_wish(const OddsRequest& request);

}  // namespace naiad
