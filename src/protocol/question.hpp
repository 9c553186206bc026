// What the game asks in the middle of a command, and what comes back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/point.hpp"
#include "lore/items/item_kind.hpp"
#include "protocol/pack_entry.hpp"

namespace naiad {

// How a question is answered, and with which member of `Answer`:
//   key: one of `keys`, in `key`          item: any inventory letter, in `key`, perhaps with `count`
//   direction: `direction`                text: `text`
//   pick_one, pick_many: `picks`          position: `at`
NAIAD_ENUM(Form, std::uint8_t, key, item, direction, text, pick_one, pick_many, position)

// What a question is about, for scenes and bots that answer without reading it.
// `argument` is a part of the command. `confirm` asks whether to go ahead, `risk` whether to do something foolish
// that the command did not call for. `call` wants a name for an appearance.
// `teleport` is any "where", `item` an item for magic or a tool to work on, and `text` what to write or look for.
NAIAD_ENUM(Topic, std::uint8_t, argument, confirm, risk, call, wish, teleport, level, genocide, polymorph, item, text,
           autopickup)

// The questions that a player's options or a program single out. `give_up` is of a wish or other magic not yet used.
// A `rash_blow` or a `rash_deed` is one that the hero knows may be fatal. A `target_in_view` is picked from a menu.
NAIAD_ENUM(QuestionId, std::uint8_t, other, pray, attack, quit, die, break_wand, keep_eating, enter_liquid,
           float_over_sink, drop_down_drain, give_up, eat, rash_blow, rash_deed, target_in_view)

/// A line of a menu.
struct Option {
    std::string heading;  // options with the same heading stand together
    std::string text;
    char key = 0;                   // the key that picks it; 0 leaves that to the front end
    char group = 0;                 // a key that picks all options that share it, such as ')' for weapons
    int count = 1;                  // above 1, a part can be picked
    bool marked = false;            // it is picked unless the player says otherwise
    bool firm = false;              // no pattern of the player's takes that mark away
    std::optional<PackEntry> item;  // that the line stands for
};

struct Question {
    Form form = Form::key;
    Topic topic = Topic::argument;
    QuestionId id = QuestionId::other;
    std::string prompt;  // without the keys: "Drink from the fountain?"
    std::string keys;    // for `key` the choices; for `item` the likely letters, in order
    char preferred = 0;  // for `key`, what Enter and Space mean
    std::vector<Option> options;
    std::optional<ItemKind> look;   // the appearance that a name is wanted for, as in a `Clue`
    std::optional<PackEntry> item;  // that a yes or no is wanted for
};

struct Pick {
    int option = 0;  // an index into `Question::options`
    int count = 0;   // 0 for all of it

    bool operator==(const Pick&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("option", self.option);
        visit("count", self.count);
    }
};

inline constexpr std::size_t longest_answer = 256;

/// An answer that does not fit its question counts as cancelled. Cancelling a `key` question means 'q', or else 'n'.
struct Answer {
    bool cancelled = false;
    char key = 0;
    int count = 0;
    Direction direction = Direction::self;
    Point at;
    std::string text;
    std::vector<Pick> picks;

    bool operator==(const Answer&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("cancelled", self.cancelled);
        visit("key", self.key);
        visit("count", self.count);
        visit("direction", self.direction);
        visit("at", self.at);
        visit("text", self.text);
        visit("picks", self.picks);
    }
};

}  // namespace naiad
