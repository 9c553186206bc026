// How far the hero has come in the story.
#pragma once

#include "base/enum_set.hpp"

namespace naiad {

// Those up to `medusa` are in the order of the bits that scoreboards read.
NAIAD_ENUM(Feat, std::uint8_t, bell, gehennom, candelabrum, book, invocation, amulet, planes, astral, ascension,
           mines_prize, sokoban_prize, medusa, minor_oracle, major_oracle, tune_hinted, tune_known, quest_given,
           nemesis_met, quest_artifact, quest_done, drawbridge_passed, quest_barred, nemesis_slain)

struct Saga {
    EnumSet<Feat> feats;
    int bell_rung_on_turn = 0;  // on the vibrating square
    int harassment_turn = 0;    // of the Wizard's next; 0 until he has cause
    int major_oracles = 0;
    int quest_refusals = 0;          // for a low alignment record
    bool leader_has_spoken = false;  // on this visit
    bool amulet_has_granted_wish = false;

    static void fields(auto& self, auto&& visit) {
        visit("feats", self.feats);
        visit("bell_rung_on_turn", self.bell_rung_on_turn);
        visit("harassment_turn", self.harassment_turn);
        visit("amulet_has_granted_wish", self.amulet_has_granted_wish);
        visit("major_oracles", self.major_oracles);
        visit("quest_refusals", self.quest_refusals);
        visit("leader_has_spoken", self.leader_has_spoken);
    }
};

}  // namespace naiad
