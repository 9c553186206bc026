// All that a player can set, under NetHack's names. docs/options.md describes each.
#pragma once

#include <set>
#include <string>
#include "player/keys/command_table.hpp"
#include "player/keys/prompt_options.hpp"
#include "player/options/pattern_list.hpp"
#include "player/options/status_hilites.hpp"
#include "player/options/symbols.hpp"
#include "protocol/character.hpp"
#include "protocol/preferences.hpp"

namespace naiad {

NAIAD_ENUM(MessageType, std::uint8_t, show, hide, stop, norep)
// How often the map is drawn on a journey: at its end, every seven steps, at each step, or at each with a pause.
NAIAD_ENUM(RunMode, std::uint8_t, teleport, run, walk, crawl)

/// Which of the high scores are shown at the end of a game.
struct ScoresShown {
    int top = 5;
    int around = 0;  // on each side of this game
    bool own = false;

    bool operator==(const ScoresShown&) const = default;
};

/// A text is always in the one spelling that `set_option` gives it.
struct Options : PromptOptions {
    // A new game. An empty text leaves the choice open.
    std::string name;
    std::string name_with_suffix;  // as it was given
    std::string role;
    std::string race;
    std::string gender;
    std::string align;
    Exclusions excluded;
    bool blind = false;
    bool nudist = false;
    bool deaf = false;
    bool pauper = false;
    bool reroll = false;
    bool tutorial = false;
    std::string pettype;
    std::string catname;
    std::string dogname;
    std::string horsename;
    std::string playmode = "normal";
    std::string wizkit;  // a file
    bool bones = true;
    bool selectsaved = true;

    // Moving and handling things
    bool autopickup = true;
    std::string pickup_types = "$";
    std::string pickup_burden = "stressed";
    bool pickup_thrown = true;
    bool pickup_stolen = false;
    bool dropped_nopick = false;
    bool safe_wait = false;
    bool safe_step = false;
    bool careful_step = false;
    bool fireassist = false;
    bool engrave_by_turns = false;
    bool tip_menu = false;
    EnumSet<Unlocking> autounlock;
    bool autodig = false;
    bool autoopen = true;
    bool autoquiver = false;
    bool pushweapon = false;
    bool safe_pet = true;
    bool confirm = true;
    std::string paranoid_confirmation = "pray";

    // Keys and the mouse
    int number_pad = 0;
    bool rest_on_space = false;
    bool altmeta = true;
    bool ignintr = false;
    bool extmenu = false;
    bool mouse_support = true;
    bool travel = true;
    bool clicklook = true;
    bool herecmd_menu = false;

    // Messages
    int pile_limit = 5;
    bool acoustics = true;
    bool mention_walls = false;
    bool mention_decor = false;
    bool showdamage = false;
    bool help = true;
    std::string msg_window = "reversed";
    int msghistory = 1000;

    // The pack and menus
    std::string fruit = "slime mold";
    std::string sortloot = "none";
    std::string sortdiscoveries = "o";
    bool price_quotes = false;
    bool short_options = false;
    std::string packorder = R"($")[%?+!=/(*`0_)";
    bool fixinv = true;
    bool implicit_uncursed = true;
    bool wizweight = false;
    bool goldx = false;
    bool lootabc = false;
    bool force_invmenu = false;
    MenuStyle menustyle = MenuStyle::full;
    Style menu_headings{.bold = true};
    bool menu_overlay = true;
    bool menucolors = true;

    // The status lines
    bool time = true;
    bool showexp = false;
    bool showscore = false;
    bool hitpointbar = true;
    int statushilites = 3;
    int statuslines = 2;
    bool status_updates = true;

    // The map
    bool color = true;
    bool use_darkgray = true;
    bool use_inverse = true;
    bool standout = false;
    bool hilite_pet = true;
    Style petattr{.reverse = true};
    bool hilite_pile = true;
    bool lit_corridor = false;
    bool dark_room = true;
    bool showrace = false;
    bool show_engravings = false;
    int scroll_margin = 0;  // 0 for a fifth of what is shown
    int scroll_amount = 0;  // 0 to put the hero in the middle
    bool perm_invent = true;
    std::string boulder = "`";
    std::string symset = "ascii";
    RunMode runmode = RunMode::run;
    bool sparkle = true;
    bool timed_delay = true;

    // The end
    std::string disclose = "ni na nv ng nc no";
    bool tombstone = true;
    ScoresShown scores;

    // Naiad's own
    bool classic = false;
    bool notebook = true;
    bool item_menu = true;
    bool extra_warnings = true;
    bool seek_stairs = true;
    bool fold_messages = true;

    PatternList<Style> menu_colours;
    PatternList<MessageType> message_types;
    PatternList<bool> pickup_exceptions;
    StatusHilites status_hilites;
    Symbols symbols;
    std::map<Key, const Binding*> bindings;
    std::map<const Binding*, bool> autocomplete;

    bool v_shows_chronicle = false;  // and not the version; the rules decide it

    std::set<std::string_view> given;  // the names of those that the player has set

    /// Gives those that the player has not set the values that these rules begin with.
    void adopt_defaults(const Ruleset& rules);
    bool is_paranoid_about(std::string_view what) const;
    Preferences preferences() const;
    Mode mode() const { return from_name<Mode>(playmode).value_or(Mode::wizard); }
    Keymap keymap() const;
    PetChoice pet() const;
    /// Adds what the hero is to go without: the exclusions, sight, hearing, armor or all gear.
    void add_vows(Character& character) const;
    /// The same, and fills in what `chosen` leaves open, as far as the two go together.
    Character character(Character chosen) const;
};

}  // namespace naiad
