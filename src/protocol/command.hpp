// What a player can tell the hero to do.
#pragma once

#include <optional>
#include <string>

#include "base/point.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/items/item_kind.hpp"

namespace naiad {

// `move` attacks what is in the way, opens doors and picks things up; `step` does none of that; `fight` only attacks.
// `run` follows corridors until something is in the way; `rush` also stops beside anything of interest.
// `wear` and `take_off` offer armor, `put_on` and `remove` jewelry and eyewear; each accepts either.
// `name` asks what to name; `name_item` names one item. `wish` is for scenes: no key gives it.
// `call` gives the appearance `look` the name `text`.
// `go_up` and `go_down` travel to their `target`, if they have one and nothing leads that way from here.
// `consult_odds` only records that the front end has shown them.
NAIAD_ENUM(Verb, std::uint8_t, wait, search, move, step, fight, run, rush, travel, go_up, go_down, open, close, kick,
           pick_up, drop, drop_many, wield, swap_weapons, wear, take_off, put_on, remove, eat, quaff, dip, sit,
           look_here, name, name_item, list_discoveries, list_attributes, toggle_autopickup, consult_odds, apply,
           engrave, throw_item, fire, quiver, read, zap, cast, list_spells, take_off_all, two_weapons, enhance, force,
           invoke, jump, loot, monster_ability, rub, tip, wipe, teleport, turn_undead, adjust, pray, offer, chat, pay,
           untrap, ride, wish, quit, overview, annotate, list_conduct, wizard_wish, wizard_level_teleport,
           wizard_create, wizard_map, wizard_identify, wizard_level_change, explore, call, list_class, here_menu,
           there_menu, list_vanquished, list_genocided, list_chronicle, enter_explore_mode)

/// The letters that stand for the hero's gold and for bare hands.
inline constexpr char gold_letter = '$';
inline constexpr char hands_letter = '-';

inline constexpr int largest_count = 32767;

/// The game asks for any part that the verb needs and the command leaves out, in NetHack's order and words.
struct Command {
    Verb verb = Verb::wait;
    std::optional<Direction> direction;
    char item = 0;   // an inventory letter
    char other = 0;  // a second one: what to dip into
    int count = 0;   // times to wait, search or move; how many of a stack to drop
    std::optional<Point> target;
    std::optional<Address> level;  // of a `target` to travel to, if it is another
    std::optional<ItemKind> look;
    std::string text;       // a name, a wish, a spell or an engraving
    bool prefixed = false;  // with `m`, which passes over what is on the floor, or asks for a menu

    /// A verb, and at most a direction.
    bool is_bare() const {
        return item == 0 && other == 0 && count == 0 && !target && !level && !look && text.empty() && !prefixed;
    }
    bool operator==(const Command&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("verb", self.verb);
        visit("direction", self.direction);
        visit("item", self.item);
        visit("other", self.other);
        visit("count", self.count);
        visit("target", self.target);
        visit("level", self.level);
        visit("look", self.look);
        visit("text", self.text);
        visit("prefixed", self.prefixed);
    }
};

/// Where the last journey was bound, so that one that is interrupted can be taken up again with `_ .`.
struct Destination {
    Point at = nowhere;
    int depth = 0;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("depth", self.depth);
    }
};

}  // namespace naiad
