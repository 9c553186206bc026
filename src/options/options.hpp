// All that a player can set, under NetHack's names. docs/options.md describes each.
#pragma once

#include <set>
#include <string>
#include "keys/command_table.hpp"
#include "options/pattern_list.hpp"
#include "options/status_hilites.hpp"
#include "options/symbols.hpp"
#include "protocol/character.hpp"
#include "protocol/preferences.hpp"

namespace naiad {

NAIAD_ENUM(MessageType, std::uint8_t, show, hide, stop, norep)

/// A text is always in the one spelling that `set_option` gives it.
struct Options {
    // For a new game. An empty text leaves the choice open.
    std::string name;
    std::string role;
    std::string race;
    std::string gender;
    std::string align;
    std::string pettype;
    std::string catname;
    std::string dogname;
    std::string horsename;
    std::string playmode = "normal";
    bool bones = true;

    bool autopickup = true;
    std::string pickup_types = "$";
    std::string pickup_burden = "stressed";
    bool pickup_thrown = true;
    int pile_limit = 5;
    bool autodig = false;
    bool autoquiver = false;
    std::string fruit = "slime mold";

    int number_pad = 0;
    bool rest_on_space = false;
    bool mouse_support = true;
    bool confirm = true;
    std::string paranoid_confirmation = "pray";
    std::string disclose = "ni na nv ng nc no";
    std::string msg_window = "reversed";
    std::string sortloot = "none";
    std::string packorder = R"($")[%?+!=/(*`0_)";

    bool time = true;
    bool showexp = false;
    bool showscore = false;
    bool color = true;
    bool hilite_pet = true;
    bool hilite_pile = true;
    bool hitpointbar = true;
    int statushilites = 3;
    bool lit_corridor = false;
    bool menucolors = true;
    bool perm_invent = true;
    bool tombstone = true;
    std::string boulder = "`";
    std::string symset = "ascii";

    bool classic = false;
    bool notebook = true;
    bool item_menu = true;
    bool extra_warnings = true;

    PatternList<Style> menu_colours;
    PatternList<MessageType> message_types;
    PatternList<bool> pickup_exceptions;
    StatusHilites status_hilites;
    Symbols symbols;
    std::map<Key, const Binding*> bindings;

    std::set<std::string_view> given;  // the names of those that the player has set

    bool is_paranoid_about(std::string_view what) const;
    Preferences preferences() const;
    Mode mode() const { return from_name<Mode>(playmode).value_or(Mode::wizard); }
    Keymap keymap() const;
    PetChoice pet() const;
    /// Fills in what `chosen` leaves open, as far as the two go together.
    Character character(Character chosen) const;
};

}  // namespace naiad
