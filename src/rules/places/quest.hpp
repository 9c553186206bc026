// The Quest: the leader's test, the nemesis and the artifact.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// After any move of the hero's on a level of the Quest.
void follow_quest(Play& play);
void talk_with_leader(Play& play, const Body& leader);
/// On coming to the level that has the portal.
void hear_summons(Play& play);

}  // namespace naiad
