// The player's options that bear on how a game plays. The rest are the front end's own affair.
#pragma once

#include <string>

#include "protocol/view.hpp"

namespace naiad {

// How several items are chosen. The first two ask for their sorts in a line, and `full` in a menu; `partial` does not.
// `traditional` then asks about each item, and the others show a menu.
NAIAD_ENUM(MenuStyle, std::uint8_t, traditional, combination, full, partial)

// What is offered at a door or a box that turns out to be locked.
NAIAD_ENUM(Unlocking, std::uint8_t, untrap, apply_key, kick, force)
NAIAD_ENUM(DiscoveryOrder, std::uint8_t, usual, by_class_and_name, by_name)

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
    bool pushes_weapon = false;        // what was wielded becomes the spare weapon
    bool spares_pets = true;           // a step into one swaps places
    bool opens_doors = true;           // by walking into them
    bool mentions_walls = false;       // on walking into them
    bool keeps_letters = true;         // else the letters of the pack close up
    bool tells_sounds = true;
    bool verbose = true;           // tells of what was plainly asked for, such as a drop
    bool implies_uncursed = true;  // where an enchantment or charges show it
    bool shows_weights = false;    // in wizard mode
    bool gold_is_unknown = false;  // among the sorts of blessing; else it is uncursed
    bool loots_by_abc = false;     // a container's menu has no mnemonic keys
    MenuStyle menu_style = MenuStyle::full;
    std::string fruit = "slime mold";
    bool safe_wait = false;        // no idle move beside a foe, or when dying, without a count
    bool safe_step = false;        // only a careful step enters known water or lava
    bool asks_at_hazards = false;  // before a step onto a known trap, or into gas
    bool careful_steps = false;    // they climb into pits, and push no boulder
    bool assists_firing = false;   // it takes up the launcher, or uses a wielded polearm or aklys
    bool pickup_stolen = false;
    bool leaves_dropped = false;     // autopickup does
    bool engraves_by_turns = false;  // so that it can be broken off
    bool shows_engravings = false;   // on the map
    bool tips_into_containers = false;
    bool shows_damage = false;
    bool quotes_prices = false;   // after the names of unidentified things
    bool mentions_decor = false;  // on stepping onto stairs, a fountain or the like
    EnumSet<Unlocking> autounlock;
    DiscoveryOrder discovery_order = DiscoveryOrder::usual;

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
        visit("pushes_weapon", self.pushes_weapon);
        visit("spares_pets", self.spares_pets);
        visit("opens_doors", self.opens_doors);
        visit("mentions_walls", self.mentions_walls);
        visit("keeps_letters", self.keeps_letters);
        visit("tells_sounds", self.tells_sounds);
        visit("verbose", self.verbose);
        visit("implies_uncursed", self.implies_uncursed);
        visit("shows_weights", self.shows_weights);
        visit("gold_is_unknown", self.gold_is_unknown);
        visit("loots_by_abc", self.loots_by_abc);
        visit("menu_style", self.menu_style);
        visit("fruit", self.fruit);
        visit("safe_wait", self.safe_wait);
        visit("safe_step", self.safe_step);
        visit("asks_at_hazards", self.asks_at_hazards);
        visit("careful_steps", self.careful_steps);
        visit("assists_firing", self.assists_firing);
        visit("pickup_stolen", self.pickup_stolen);
        visit("leaves_dropped", self.leaves_dropped);
        visit("engraves_by_turns", self.engraves_by_turns);
        visit("shows_engravings", self.shows_engravings);
        visit("tips_into_containers", self.tips_into_containers);
        visit("shows_damage", self.shows_damage);
        visit("quotes_prices", self.quotes_prices);
        visit("mentions_decor", self.mentions_decor);
        visit("autounlock", self.autounlock);
        visit("discovery_order", self.discovery_order);
    }
};

/// What a game under these rules begins with.
Preferences usual_preferences(const Ruleset& rules);

}  // namespace naiad
