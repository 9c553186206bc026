// The Quest: the leader's test, the nemesis and the artifact.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// After any move of the hero's on a level of the Quest.
void follow_quest(Play& play);
void talk_with_leader(Play& play, const Body& leader);
/// On coming to the level that has the portal.
void come_to_quest_portal(Play& play);
/// On coming to any level of the Quest.
void greet_on_quest(Play& play, bool first_time);
/// For how long the stairs down from Home are shut: "until your leader sends you".
std::string_view term_of_bar(const Game& game);

/// On a move of the hero's nemesis.
void maybe_taunt_as_nemesis(Play& play, const Body& nemesis);
/// When the nemesis dies.
void tell_of_downfall(Play& play);

}  // namespace naiad
