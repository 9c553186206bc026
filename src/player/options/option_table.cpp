#include "player/options/option_table.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "player/options/compound_options.hpp"
#include "player/options/option_values.hpp"

namespace naiad {
namespace {

template <auto member>
constexpr Worded enumerated{
    .get = [](const Options& options) { return std::string(name_of(options.*member)); },
    .set =
        [](Options& options, const Setting& setting) {
            using Enum = std::remove_reference_t<decltype(options.*member)>;
            const std::vector<std::string> words(names_of<Enum>.begin(), names_of<Enum>.end());
            // To switch it off is to take the first.
            options.*member =
                setting.negated
                    ? Enum{}
                    : *from_name<Enum>(read_word(replaced(setting.value.value_or(""), ' ', '_'), joined(words, " ")));
        }};

template <std::size_t index>
constexpr OptionInfo menu_key{
    prompt_keys[index].name,
    Worded{[](const Options& options) {
               return key_text(options.own_keys[index] != 0 ? options.own_keys[index] : prompt_keys[index].usual);
           },
           [](Options& options, const Setting& setting) {
               bind_prompt_key(options, index, read_key(setting.value.value_or("")));
           }},
    "one more key for that, in menus"};

template <std::string Options::* member>
constexpr Worded facet{[](const Options& options) { return options.*member; }, set_facet};

constexpr OptionInfo table[] = {
    // Naiad's own
    {"classic", &Options::classic, "NetHack's own screen and questions"},
    {"notebook", &Options::notebook, "work out what unidentified things may be"},
    {"item_menu", &Options::item_menu, "a menu for each item in the pack"},
    {"extra_warnings", &Options::extra_warnings, "ask before blunders, and tell of low health"},
    {"seek_stairs", &Options::seek_stairs, "< and > travel to the nearest known stairs"},
    {"fold_messages", &Options::fold_messages, "count a message that repeats"},

    // Moving and handling things
    {"autopickup", &Options::autopickup, "pick things up in passing"},
    {"pickup_types", &Options::pickup_types, "the classes to pick up, or all", "", read_pickup_types},
    {"pickup_burden", &Options::pickup_burden, "the load taken on without a question", "", read_burden},
    {"pickup_thrown", &Options::pickup_thrown, "pick up the weapons that you threw"},
    {"pickup_stolen", &Options::pickup_stolen, "pick up what was stolen from you"},
    {"dropped_nopick", &Options::dropped_nopick, "leave what you dropped"},
    {"safe_wait", &Options::safe_wait, "waiting or searching in danger needs m"},
    {"safe_step", &Options::safe_step, "a step into water or lava needs m"},
    {"careful_step", &Options::careful_step, "m climbs into pits, and pushes no boulder"},
    {"fireassist", &Options::fireassist, "f takes up the launcher, or uses a polearm"},
    {"engrave_by_turns", &Options::engrave_by_turns, "a long engraving can be broken off"},
    {"tip_menu", &Options::tip_menu, "#tip offers to pour into another container"},
    {"autounlock", Worded{unlocking_text, set_unlocking}, "none, apply-key, untrap, kick, force"},
    {"autodig", &Options::autodig, "walking into rock with a pick digs"},
    {"autoopen", &Options::autoopen, "walking into a door opens it"},
    {"autoquiver", &Options::autoquiver, "firing fills an empty quiver"},
    {"pushweapon", &Options::pushweapon, "the old weapon becomes the spare"},
    {"safe_pet", &Options::safe_pet, "walking into a pet swaps places"},
    {"confirm", &Options::confirm, "ask before attacking the peaceful"},
    {"paranoid_confirmation",
     Worded{[](const Options& options) { return options.paranoid_confirmation; }, set_paranoia},
     "what needs a whole yes"},

    // Keys and the mouse
    {.name = "number_pad",
     .member = &Options::number_pad,
     .meaning = "0 letters, 1 digits, 3 phone, -1 z for y",
     .least = -1,
     .most = 4},
    {"rest_on_space", &Options::rest_on_space, "Space rests"},
    {"altmeta", &Options::altmeta, "Esc and a key at once are Alt and that key"},
    {"ignintr", &Options::ignintr, "^C does not offer to quit"},
    {"extmenu", &Options::extmenu, "# lists the commands, and needs no Enter"},
    {"cmdassist", &Options::cmdassist, "hints on which keys to press"},
    {"mouse_support", &Options::mouse_support, "click to travel, look and choose"},
    {"travel", &Options::travel, "_ or a click far off starts a journey"},
    {"clicklook", &Options::clicklook, "a right click looks"},
    {"herecmd_menu", &Options::herecmd_menu, "a click on or beside you opens a menu"},

    // The cursor on the map
    {"autodescribe", &Options::autodescribe, "tell what is under the cursor"},
    {"whatis_coord", enumerated<&Options::whatis_coord>, "tell where the cursor is",
     "none compass full_compass map screen"},
    {"whatis_filter", enumerated<&Options::whatis_filter>, "which targets the cursor jumps to", "none view area"},
    {"whatis_menu", &Options::whatis_menu, "list the targets instead of jumping"},
    {"whatis_moveskip", &Options::whatis_moveskip, "Shift skips over like squares"},

    // Messages
    {.name = "pile_limit",
     .member = &Options::pile_limit,
     .meaning = "a pile this large is not listed in passing",
     .most = 1000},
    {"acoustics", &Options::acoustics, "tell what you hear"},
    {"verbose", &Options::verbose, "tell what you drop and take off"},
    {"mention_walls", &Options::mention_walls, "tell what you walk into"},
    {"mention_decor", &Options::mention_decor, "tell of stairs, altars and such underfoot"},
    {"showdamage", &Options::showdamage, "tell the hit points that you lose"},
    {"help", &Options::help, "/ on the map opens the encyclopedia"},
    {"msg_window", &Options::msg_window, "how ^P shows messages", "single combination full reversed"},
    {.name = "msghistory",
     .member = &Options::msghistory,
     .meaning = "how many messages are kept",
     .least = 1,
     .most = 100'000},

    // The pack and menus
    {"fruit", &Options::fruit, "what a slime mold is called", "", read_fruit},
    {"sortloot", &Options::sortloot, "which lists are sorted by name", "full loot none"},
    {"sortdiscoveries", &Options::sortdiscoveries, "o as usual, c by class and name, a by name", "o s c a"},
    {"price_quotes", &Options::price_quotes, "show the prices seen of unknown things"},
    {"short_options", &Options::short_options, "O lists the main options, and mO all"},
    {"sortpack", &Options::sortpack, "list things by class"},
    {"packorder", &Options::packorder, "the order of the classes", "", read_classes},
    {"fixinv", &Options::fixinv, "things keep their letters"},
    {"implicit_uncursed", &Options::implicit_uncursed, "leave out an uncursed that is implied"},
    {"wizweight", &Options::wizweight, "in wizard mode, show weights"},
    {"goldx", &Options::goldx, "gold is of the sort X, not U"},
    {"lootabc", &Options::lootabc, "a, b and c in a container's menu"},
    {"force_invmenu", &Options::force_invmenu, "ask for an item with a menu"},
    {"menustyle", enumerated<&Options::menustyle>, "how several items are chosen",
     "traditional combination full partial"},
    {"menu_headings",
     Worded{[](const Options& options) { return style_text(options.menu_headings); }, set_menu_headings},
     "none, bold, inverse, underline, a colour"},
    {"menu_objsyms", &Options::menu_objsyms, "class symbols in the headings"},
    {"menu_overlay", &Options::menu_overlay, "leave the map in sight beside a menu"},
    {"menucolors", &Options::menucolors, "colour the lines of menus"},
    menu_key<0>,
    menu_key<1>,
    menu_key<2>,
    menu_key<3>,
    menu_key<4>,
    menu_key<5>,
    menu_key<6>,
    menu_key<7>,
    menu_key<8>,
    menu_key<9>,
    menu_key<10>,

    // The status lines
    {"time", &Options::time, "show the turn"},
    {"showexp", &Options::showexp, "show experience points"},
    {"showscore", &Options::showscore, "show the score"},
    {"hitpointbar", &Options::hitpointbar, "a health bar over your name"},
    {.name = "statushilites",
     .member = &Options::statushilites,
     .meaning = "turns that a change stays coloured",
     .most = 1000},
    {.name = "statuslines", .member = &Options::statuslines, .meaning = "2 or 3", .least = 2, .most = 3},
    {"status_updates", &Options::status_updates, "show the status lines"},

    // The map. `petattr` sets `hilite_pet`, so it is listed before it.
    {"color", &Options::color, "use colours"},
    {"use_darkgray", &Options::use_darkgray, "black things are dark gray, not blue"},
    {"use_inverse", &Options::use_inverse, "allow reverse video on the map"},
    {"standout", &Options::standout, "monsters and --More-- in bold"},
    {"petattr", Worded{[](const Options& options) { return style_text(options.petattr); }, set_pet_style},
     "none, bold, inverse, underline"},
    {"hilite_pet", &Options::hilite_pet, "pets stand out"},
    {"hilite_pile", &Options::hilite_pile, "piles underlined"},
    {"lit_corridor", &Options::lit_corridor, "corridors in sight are brighter"},
    {"dark_room", &Options::dark_room, "show dark floor that is out of sight"},
    {"show_engravings", &Options::show_engravings, "draw engravings on the map"},
    {"showrace", &Options::showrace, "draw yourself as one of your race"},
    {.name = "scroll_margin",
     .member = &Options::scroll_margin,
     .meaning = "scroll this near the edge; 0 a fifth",
     .most = 1000},
    {.name = "scroll_amount",
     .member = &Options::scroll_amount,
     .meaning = "scroll this far; 0 to the middle",
     .most = 1000},
    {"perm_invent", &Options::perm_invent, "the sidebar and the message pane"},
    {"boulder", &Options::boulder, "the symbol of boulders", "", read_symbol},
    {"symset", &Options::symset, "ascii, unicode, dec or ibm", "", read_symbol_set},
    {"runmode", enumerated<&Options::runmode>, "how much of a journey is drawn", "teleport run walk crawl"},
    {"sparkle", &Options::sparkle, "draw the path of a wand's beam"},
    {"timed_delay", &Options::timed_delay, "take time to draw what moves"},

    // The end
    {"disclose", &Options::disclose, "what is shown at the end", "", read_disclosures},
    {"tombstone", &Options::tombstone, "draw one"},
    {"scores", Worded{[](const Options& options) { return scores_text(options.scores); }, set_scores},
     "such as 5 top/2 around/own"},

    // A new game
    {"name", Worded{[](const Options& options) { return options.name; }, set_name}, "of a new hero"},
    {"role", facet<&Options::role>, "of a new hero"},
    {"race", facet<&Options::race>, "of a new hero"},
    {"gender", facet<&Options::gender>, "of a new hero"},
    {"align", facet<&Options::align>, "of a new hero"},
    {"blind", &Options::blind, "a new hero is blind from birth"},
    {"nudist", &Options::nudist, "a new hero has no armor"},
    {"deaf", &Options::deaf, "a new hero is deaf from birth"},
    {"pauper", &Options::pauper, "a new hero has nothing"},
    {"reroll", &Options::reroll, "offer to roll a new hero again"},
    {"tutorial", &Options::tutorial, "offer the tutorial before a first game"},
    {"pettype", &Options::pettype, "cat, dog, horse or none", "", read_pet},
    {"catname", &Options::catname, "of a new hero's cat"},
    {"dogname", &Options::dogname, "of a new hero's dog"},
    {"horsename", &Options::horsename, "of a new hero's horse"},
    {"playmode", &Options::playmode, "of a new game", "normal explore debug"},
    {"bones", &Options::bones, "a new game meets and leaves ghost levels"},
    {"selectsaved", &Options::selectsaved, "the first screen offers every saved hero"},
};

}  // namespace

std::span<const OptionInfo> option_table() { return table; }

OptionValue value_of(const OptionInfo& option, const Options& options) {
    return std::visit(
        [&](auto member) -> OptionValue {
            if constexpr (std::is_same_v<decltype(member), Worded>) return member.get(options);
            else return options.*member;
        },
        option.member);
}

std::string setting_of(const OptionInfo& option, const Options& options) {
    const OptionValue value = value_of(option, options);
    if (const bool* flag = std::get_if<bool>(&value)) return fmt::format("{}{}", *flag ? "" : "!", option.name);
    return std::visit([&](const auto& shown) { return fmt::format("{}:{}", option.name, shown); }, value);
}

std::vector<std::string> exclusions_of(const Options& options) {
    std::vector<std::string> settings;
    const auto add = [&](std::string_view option, const auto& excluded) {
        excluded.for_each([&](auto choice) { settings.push_back(fmt::format("{}:!{}", option, name_of(choice))); });
    };
    add("role", options.excluded.roles);
    add("race", options.excluded.races);
    add("gender", options.excluded.genders);
    add("align", options.excluded.alignments);
    return settings;
}

}  // namespace naiad
