// What goes into the key machines besides keys, and what comes out of them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "player/keys/key.hpp"
#include "player/keys/prompt_options.hpp"
#include "protocol/command.hpp"
#include "protocol/question.hpp"
#include "protocol/view.hpp"

namespace naiad {

// What a front end does by itself. None of it takes game time.
NAIAD_ENUM(Action, std::uint8_t, inventory, inventory_by_class, show_weapons, show_armor, show_rings, show_amulet,
           show_tools, show_in_use, show_gold, farlook, encyclopedia, odds, scene, help, list_commands, explain_key,
           history, version, show_trap, terrain, go_to, find, persist, options, all_options, toggle, save_options,
           look_around, travel_again, redraw, save, suspend)

/// A remark for the message line that does not come from the game.
struct Notice {
    std::string text;

    bool operator==(const Notice&) const = default;
};

/// The key was taken, and nothing is to be done yet.
using Pending = std::monostate;

using Intent = std::variant<Pending, Command, Answer, Action, Notice>;

/// What the front end knows at the moment of a key.
struct Surroundings {
    const View* view = nullptr;
    std::function<std::string(Point)> describe;  // as `Session::describe`
    int page_rows = 23;                          // the room for a menu, without its footer
    bool number_pad = false;
    KeyLayout layout = KeyLayout::usual;
    const PromptOptions* options = &usual_prompt_options;
    bool scrolls = false;  // so that a menu is one page, however long
};

struct Row {
    std::string text;
    bool heading = false;
    std::optional<Beatitude> beatitude;
    Key key = 0;  // that picks it
    bool current = false;
    const Option* option = nullptr;  // that it shows, until the next key
    int amount = 0;                  // of that option, which is marked
};

/// What to show while a key is awaited. If all is empty, the message line stays and the cursor is on the hero.
struct Display {
    std::string line;             // for the message line, up to the caret
    std::string after_caret;      // the rest of what was typed
    std::string completion;       // what Enter would add
    std::string hint;             // for the row below
    std::optional<Point> cursor;  // on the map
    std::vector<Row> rows;        // a page of a menu
    std::string footer;           // "(end)"; never empty for a menu
    std::size_t pages = 0;        // of the whole menu; 0 for a list that changes as one types
    std::optional<Form> asks;     // of a question for a key, an item or a direction
    std::string keys;             // as in that question

    // The same in its parts, for a front end that lays them out by itself.
    std::string title;                 // the bare question; the first two rows of a menu show it
    std::optional<std::string> typed;  // if the keys go into a line of text
    bool marks = false;                // several rows can be picked
    int count = 0;                     // typed before a pick
    char preferred = 0;                // among the `keys`
};

}  // namespace naiad
