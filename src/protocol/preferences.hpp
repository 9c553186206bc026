// The player's options that bear on how a game plays. The rest are the front end's own affair.
#pragma once

#include <string>

#include "protocol/view.hpp"

namespace naiad {

struct Preferences {
    bool extra_warnings = true;  // ask before blunders that NetHack lets pass, such as a ring down the drain
    bool autopickup = true;
    EnumSet<ItemClass> autopickup_classes{ItemClass::coin};
    bool pickup_thrown = true;
    Burden pickup_burden = Burden::stressed;  // the most that is taken on without a question
    bool reviews_autopickup = false;          // each pile is put to the front end, which has exceptions of its own
    int pile_limit = 5;                       // a pile of this many is not listed in passing; 0 for no limit
    bool autodig = false;
    bool autoquiver = false;
    bool asks_what_to_remove = false;  // even if there is only one choice
    std::string fruit = "slime mold";

    bool operator==(const Preferences&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("extra_warnings", self.extra_warnings);
        visit("autopickup", self.autopickup);
        visit("autopickup_classes", self.autopickup_classes);
        visit("pickup_thrown", self.pickup_thrown);
        visit("pickup_burden", self.pickup_burden);
        visit("reviews_autopickup", self.reviews_autopickup);
        visit("pile_limit", self.pile_limit);
        visit("autodig", self.autodig);
        visit("autoquiver", self.autoquiver);
        visit("asks_what_to_remove", self.asks_what_to_remove);
        visit("fruit", self.fruit);
    }
};

}  // namespace naiad
