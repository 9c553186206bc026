// The parts of a command: taken from it if it has them, else asked for.
#pragma once

#include <functional>

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

struct ItemWanted {
    std::string action;                      // "drink" gives "What do you want to drink?"
    std::function<bool(const Item&)> suits;  // which items to suggest; all if empty
    bool hands_allowed = false;
    Topic topic = Topic::argument;
    QuestionId id = QuestionId::other;
};

struct Chosen {
    Item* item = nullptr;
    int count = 0;  // 0 for the whole stack
    bool hands = false;

    explicit operator bool() const { return item != nullptr || hands; }
};

/// Any item of the pack may come back, suggested or not. Says why if none does.
Chosen choose_item(Play& play, char letter, const ItemWanted& wanted);

std::optional<Direction> choose_direction(Play& play, const Command& command);

/// A neighbouring square's offset, astray if the hero is stunned or confused.
std::optional<Point> choose_offset(Play& play, const Command& command);
/// Always if the hero is stunned, and one time in five if confused.
bool goes_astray(Play& play);
Point stray(Play& play, Point offset);

/// A menu of items under class headings. Returns those picked, with how many of each.
std::vector<Chosen> choose_several(Play& play, std::string prompt, const std::vector<const Item*>& items,
                                   Topic topic = Topic::argument);

/// As `choose_direction`, but a direction of the compass goes astray if the hero is stunned or confused.
std::optional<Direction> choose_aim(Play& play, const Command& command);

std::optional<Point> choose_square(Play& play, std::string prompt);

/// One of the items underfoot that suit, each offered in turn, or else one from the pack. `wanted.action` is the verb.
/// A command that has its item, or is prefixed, goes straight to the pack.
Item* choose_from_floor_or_pack(Play& play, const Command& command, const ItemWanted& wanted);

ItemWanted of_class(std::string action, ItemClass item_class);

/// Asks how much the hero offers. It is never more than the purse holds, and 0 for anything but a number.
int ask_for_gold(Play& play);

/// Asks whether to do something with this item. `keys` has 'n', which is preferred, and 'q', which cancelling means.
char ask_about(Play& play, const Item& item, std::string prompt, std::string keys, QuestionId id = QuestionId::other);

}  // namespace naiad
