// How far the hero has come in the story.
#pragma once

#include "base/enum_set.hpp"
#include "world/state/hero.hpp"

namespace naiad {

// Those up to `medusa` are in the order of the bits that scoreboards read.
NAIAD_ENUM(Feat, std::uint8_t, bell, gehennom, candelabrum, book, invocation, amulet, planes, astral, ascension,
           mines_prize, sokoban_prize, medusa, minor_oracle, major_oracle, tune_hinted, tune_known, quest_given,
           nemesis_met, quest_artifact, quest_done, drawbridge_passed, quest_barred, nemesis_slain, leader_slain,
           // Only where a chronicle is kept
           mines, minetown, shop, temple, sokoban, big_room, oracle, novel, gift, crowned, converted)

/// One line of the chronicle.
struct Annal {
    int turn = 0;
    std::string deed;  // "entered the Gnomish Mines"
    bool is_achievement = false;

    static void fields(auto& self, auto&& visit) {
        visit("turn", self.turn);
        visit("deed", self.deed);
        visit("is_achievement", self.is_achievement);
    }
};

struct Annals {
    std::vector<Annal> lines;
    // What the lines have told of
    EnumSet<Feat> feats;
    EnumSet<Deed> deeds;
    int rank = 0;
    std::uint64_t messages = 0;  // that had been said when it was last brought up to date

    static void fields(auto& self, auto&& visit) {
        visit("lines", self.lines);
        visit("feats", self.feats);
        visit("deeds", self.deeds);
        visit("rank", self.rank);
        visit("messages", self.messages);
    }
};

struct Saga {
    EnumSet<Feat> feats;
    int bell_rung_on_turn = 0;  // on the vibrating square
    int harassment_turn = 0;    // of the Wizard's next; 0 until he has cause
    int major_oracles = 0;
    int quest_refusals = 0;          // for a low alignment record
    bool leader_has_spoken = false;  // on this visit
    bool amulet_has_granted_wish = false;
    int force_fatigue = 0;  // what has been added to the odds against the force that pulls the Amulet back
    Annals annals;

    static void fields(auto& self, auto&& visit) {
        visit("feats", self.feats);
        visit("bell_rung_on_turn", self.bell_rung_on_turn);
        visit("harassment_turn", self.harassment_turn);
        visit("amulet_has_granted_wish", self.amulet_has_granted_wish);
        visit("major_oracles", self.major_oracles);
        visit("quest_refusals", self.quest_refusals);
        visit("leader_has_spoken", self.leader_has_spoken);
        visit("force_fatigue", self.force_fatigue);
        visit("annals", self.annals);
    }
};

}  // namespace naiad
