// What a hero who kept notes would make of the figures that the game never shows. No rule goes by it: it is what the
// odds in play use in place of the truth.
#pragma once

#include <vector>

namespace naiad {

inline constexpr int first_prayer_timeout = 300;

/// Something that has put off the next prayer, by a number of turns that the hero can tell only this much of.
struct PrayerDelay {
    int turn = 0;
    int least = 0;  // below 0 for an offering, which has shortened the wait and not ended it
    int most = least;
    int typical = 0;  // of a wild roll, which is added
    int times = 1;    // what that roll is multiplied by

    static void fields(auto& self, auto&& visit) {
        visit("turn", self.turn);
        visit("least", self.least);
        visit("most", self.most);
        visit("typical", self.typical);
        visit("times", self.times);
    }
};

struct Reckoning {
    int luck = 0;
    int record = 10;  // of alignment
    // The prayer timeout when it was last known, and what has changed it since
    int sure_on_turn = 1;
    int sure_timeout = first_prayer_timeout;
    std::vector<PrayerDelay> delays;

    static void fields(auto& self, auto&& visit) {
        visit("luck", self.luck);
        visit("record", self.record);
        visit("sure_on_turn", self.sure_on_turn);
        visit("sure_timeout", self.sure_timeout);
        visit("delays", self.delays);
    }
};

}  // namespace naiad
