#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/enum.hpp"
#include "base/point.hpp"
#include "lore/items/item_kind.hpp"
#include "lore/monsters/species.hpp"

namespace naiad {

// A `mark` is no more than its symbol.
NAIAD_ENUM(Glimpsed, std::uint8_t, mark, monster, item, ray, blast)

/// Something shown on the map for as long as its message is, such as a monster sensed from afar.
struct Glimpse {
    Point at;
    char symbol = ' ';
    Colour colour = Colour::gray;
    Glimpsed what = Glimpsed::mark;
    Species species{};  // of a monster, a corpse or a statue
    ItemKind look{};    // the emblem of an item
    Harm harm{};        // of a ray or a blast
    Point step;         // the way that a ray goes, or from the middle of a blast
};

// What a front end or a program may know of a message without reading it.
// `routine` comes with every journey, such as a door that opens. An `uneventful` try has changed nothing worth a stop.
// `death` is the hero's, and a `kill` is by the hero. `things_here` tells what lies underfoot.
// The last two are not the game's: a `note` of the notebook's waits for no key, and an `alarm` for one.
NAIAD_ENUM(MessageKind, std::uint8_t, news, routine, uneventful, sound, death, kill, locked_door, things_here, note,
           alarm)

/// A command runs again from its start after each answer and says the same things again, under the same numbers.
/// A front end shows those whose number is above the last that it showed.
struct Message {
    std::uint64_t number = 0;  // from 1; 0 for a remark that is not the game's
    MessageKind kind = MessageKind::news;
    std::string text;
    std::vector<std::string> lines;  // if any, a page to show, with `text` as its title
    std::vector<Glimpse> glimpses;
};

}  // namespace naiad
