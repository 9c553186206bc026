#include "player/keys/command_table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

// In the order of the help page.
constexpr Binding table[] = {
    {{'.', keys::centre}, "wait", "rest for a turn", Verb::wait},
    {{'s'}, "search", "search for hidden things", Verb::search},
    {{'_'}, "travel", "travel to a place on the map", Verb::travel},
    {{control('_')}, "retravel", "travel on to where you were going", Action::travel_again},
    {{control('e')}, "explore", "explore until something new turns up", Verb::explore},
    {{'|'}, "goto", "travel to stairs, an altar, a shop or a stash", Action::go_to},
    {{'%'}, "find", "search the items that you remember", Action::find},
    {{'<'}, "up", "go up the stairs", Verb::go_up},
    {{'>'}, "down", "go down the stairs", Verb::go_down},
    {{'o'}, "open", "open a door", Verb::open},
    {{'c'}, "close", "close a door", Verb::close},
    {{control('d'), 'k'}, "kick", "kick something", Verb::kick},
    {{','}, "pickup", "pick things up", Verb::pick_up},
    {{'d'}, "drop", "drop an item", Verb::drop},
    {{'D'}, "droptype", "drop several items", Verb::drop_many},
    {{'e'}, "eat", "eat something", Verb::eat},
    {{'q'}, "quaff", "drink", Verb::quaff},
    {{meta('d')}, "dip", "dip an item into something", Verb::dip},
    {{meta('s')}, "sit", "sit down", Verb::sit},
    {{'w'}, "wield", "wield a weapon", Verb::wield},
    {{'x'}, "swap", "swap your weapon with the spare", Verb::swap_weapons},
    {{'W'}, "wear", "wear armor", Verb::wear},
    {{'T'}, "takeoff", "take off armor", Verb::take_off},
    {{'P'}, "puton", "put on a ring, an amulet or eyewear", Verb::put_on},
    {{'R'}, "remove", "remove a ring, an amulet or eyewear", Verb::remove},
    {{'a'}, "apply", "apply a tool", Verb::apply},
    {{'E'}, "engrave", "write on the floor", Verb::engrave},
    {{'f'}, "fire", "fire from the quiver", Verb::fire},
    {{'Q'}, "quiver", "fill the quiver", Verb::quiver},
    {{'r'}, "read", "read a scroll or a book", Verb::read},
    {{'t'}, "throw", "throw something", Verb::throw_item},
    {{'z'}, "zap", "zap a wand", Verb::zap},
    {{'Z'}, "cast", "cast a spell", Verb::cast},
    {{'+'}, "showspells", "list spells", Verb::list_spells},
    {{'A'}, "takeoffall", "take off several things at once", Verb::take_off_all},
    {{'X', meta('2')}, "twoweapon", "fight with two weapons", Verb::two_weapons},
    {{control('t')}, "teleport", "teleport at will", Verb::teleport},
    {{meta('a')}, "adjust", "change inventory letters", Verb::adjust},
    {{meta('e')}, "enhance", "enhance skills", Verb::enhance},
    {{meta('f')}, "force", "force a lock", Verb::force},
    {{meta('i')}, "invoke", "invoke an artifact", Verb::invoke},
    {{meta('j'), 'j'}, "jump", "jump", Verb::jump},
    {{meta('l'), 'l'}, "loot", "open a container on the floor", Verb::loot},
    {{meta('m')}, "monster", "use a monster's abilities", Verb::monster_ability},
    {{meta('r')}, "rub", "rub a lamp or a stone", Verb::rub},
    {{meta('t')}, "turn", "turn undead", Verb::turn_undead},
    {{meta('T')}, "tip", "empty a container", Verb::tip},
    {{meta('w')}, "wipe", "wipe your face", Verb::wipe},
    {{'p'}, "pay", "pay a shopkeeper", Verb::pay},
    {{meta('c')}, "chat", "talk to someone", Verb::chat},
    {{meta('o')}, "offer", "sacrifice a corpse on an altar", Verb::offer},
    {{meta('p')}, "pray", "pray to your god", Verb::pray},
    {{meta('R')}, "ride", "mount or dismount a steed", Verb::ride},
    {{meta('u'), 'u'}, "untrap", "disarm a trap", Verb::untrap},
    {{'C', 'N', meta('n')}, "name", "name a monster, an item or a kind of item", Verb::name},
    {{}, "call", "the same as #name", Verb::name},
    {{control('a')}, "again", "repeat the last command", Keying::repeat},

    {{'~'}, "keep", "repeat it until something happens", Action::persist},
    {{':'}, "look", "look at what is here", Verb::look_here},
    {{';'}, "glance", "find out what something on the map is", Action::farlook},
    {{}, "lookaround", "list all that is in sight", Action::look_around},
    {{'^'}, "showtrap", "tell what a trap beside you is", Action::show_trap},
    {{keys::backspace}, "terrain", "show the bare map", Action::terrain},
    {{'/'}, "whatis", "look something up in the encyclopedia", Action::encyclopedia},
    {{control('o'), meta('O')}, "overview", "list the levels that you have been to", Verb::overview},
    {{meta('A')}, "annotate", "give this level a name", Verb::annotate},
    {{meta('C')}, "conduct", "list the conducts that you have kept", Verb::list_conduct},
    {{}, "chronicle", "list the main events of the game", Verb::list_chronicle},
    {{}, "vanquished", "list the creatures that have died", Verb::list_vanquished},
    {{}, "genocided", "list the species that are gone", Verb::list_genocided},
    {{}, "odds", "show the odds of what you could do here", Action::odds},
    {{}, "scene", "write what you know to a scene file", Action::scene},
    {{'i', '0'}, "inventory", "show your pack", Action::inventory},
    {{'I'}, "inventtype", "show one class of items in your pack", Action::inventory_by_class},
    {{')'}, "seeweapon", "show your weapons", Action::show_weapons},
    {{'['}, "seearmor", "show the armor that you wear", Action::show_armor},
    {{'='}, "seerings", "show the rings that you wear", Action::show_rings},
    {{'"'}, "seeamulet", "show the amulet that you wear", Action::show_amulet},
    {{'('}, "seetools", "show the tools in use", Action::show_tools},
    {{'*'}, "seeall", "show all that is in use", Action::show_in_use},
    {{'$'}, "showgold", "count your gold", Action::show_gold},
    {{'\\'}, "known", "show your notebook and discoveries", Verb::list_discoveries},
    {{'`'}, "knownclass", "show the discoveries of one class", Verb::list_class},
    {{}, "herecmdmenu", "list what can be done on this square", Verb::here_menu},
    {{}, "therecmdmenu", "list what can be done on a square beside you", Verb::there_menu},
    {{control('x')}, "attributes", "show your attributes", Verb::list_attributes},
    {{control('p')}, "prevmsg", "show earlier messages", Action::history},

    {{'?', 'h'}, "help", "show the help", Action::help},
    {{'#'}, "#", "give a command by its name", Keying::extended},
    {{meta('?')}, "?", "search the commands, and give one", Action::list_commands},
    {{'&'}, "whatdoes", "tell what a key does", Action::explain_key},
    {{'O'}, "options", "change the options", Action::options},
    {{}, "optionsfull", "change any of the options", Action::all_options},
    {{}, "toggle", "switch an option on or off", Action::toggle},
    {{'@'}, "autopickup", "switch automatic picking up on or off", Verb::toggle_autopickup},
    {{}, "numberpad", "switch between letters and digits for moving", Keying::switch_number_pad},
    {{control('r'), control('l')}, "redraw", "draw the screen again", Action::redraw},
    {{'v', 'V', meta('v')}, "version", "show the version", Action::version},
    {{control('z')}, "suspend", "go back to the shell for a while", Action::suspend},
    {{'S'}, "save", "save the game and leave", Action::save},
    {{}, "saveoptions", "keep the options for later games", Action::save_options},
    {{control('c'), meta('q')}, "quit", "give the game up", Verb::quit},

    {{}, "exploremode", "go on unscored, with no need to die", Verb::enter_explore_mode},
    {{control('w')}, "wizwish", "in wizard mode, make a wish", Verb::wizard_wish},
    {{control('v')}, "wizlevelport", "in wizard mode, go to any level", Verb::wizard_level_teleport},
    {{control('g')}, "wizgenesis", "in wizard mode, create a monster", Verb::wizard_create},
    {{control('f')}, "wizmap", "in wizard mode, map the level", Verb::wizard_map},
    {{control('i')}, "wizidentify", "in wizard mode, identify the pack", Verb::wizard_identify},
    {{}, "levelchange", "in wizard mode, set your experience level", Verb::wizard_level_change},

};

// NetHack's other names. They are taken only in full.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"seetrap", "showtrap"},     {"seespells", "showspells"}, {"seegold", "showgold"},
    {"versionshort", "version"}, {"autoexplore", "explore"},  {"repeat", "again"}};

// The last two are for the number pad alone.
constexpr Prefix prefix_table[] = {
    {'F', Verb::fight, "attack, even if nothing is seen there"},
    {'m', Verb::step, "move without attacking or picking up"},
    {'M', Verb::run, "run until something is in the way"},
    {'g', Verb::rush, "run until something of interest is near"},
    {'G', Verb::rush, "run until something of interest is near"},
    {'5', Verb::rush, "run until something of interest is near"},
    {'-', Verb::fight, "attack, even if nothing is seen there"},
};

/// Commands on Meta keys, and `#terrain`, are the ones that players give by name, so `#d` is dip and not drop.
std::optional<int> precedence(const Binding& binding, std::string_view typed, const Keymap& keymap) {
    if (binding.name == typed) return 0;
    if (const auto own = keymap.autocomplete.find(&binding); own != keymap.autocomplete.end())
        return own->second ? std::optional(1) : std::nullopt;
    return std::ranges::any_of(binding.keys, is_meta) || binding.name == "terrain" ? 2 : 3;
}

}  // namespace

std::span<const Binding> command_table() { return table; }

const Binding* command_named(std::string_view name) {
    for (const auto& [other, own] : synonyms) name = name == other ? own : name;
    const auto* found = std::ranges::find(table, name, &Binding::name);
    return found == std::end(table) ? nullptr : found;
}

const Binding* Keymap::command_of(Key key) const {
    if (const auto own = rebound.find(key); own != rebound.end()) return own->second;
    if (key == 0 || heading_of(key, number_pad) || (!number_pad && is_digit(key))) return nullptr;
    static const auto usual = [] {
        std::map<Key, const Binding*> commands;
        for (const Binding& binding : table) {
            for (const Key own : binding.keys) commands[own] = &binding;
        }
        return commands;
    }();
    const auto found = usual.find(key);
    return found == usual.end() ? nullptr : found->second;
}

std::vector<Key> Keymap::keys_of(const Binding& binding) const {
    std::vector<Key> found;
    for (const auto& [key, command] : rebound) {
        if (command == &binding) found.push_back(key);
    }
    for (const Key key : binding.keys) {
        if (!rebound.contains(key) && command_of(key) == &binding) found.push_back(translated(key, layout));
    }
    return found;
}

std::vector<const Binding*> completions_of(std::string_view typed, const Keymap& keymap) {
    const std::string start = lower_case(trimmed(typed));
    std::vector<const Binding*> found;
    if (start.empty()) return found;
    for (const int rank : {0, 1, 2, 3}) {
        for (const Binding& binding : table) {
            if (binding.name.starts_with(start) && precedence(binding, start, keymap) == rank)
                found.push_back(&binding);
        }
    }
    if (const Binding* synonym = command_named(start); found.empty() && synonym != nullptr) found.push_back(synonym);
    return found;
}

std::span<const Prefix> prefixes(bool number_pad) {
    return std::span(prefix_table).first(std::size(prefix_table) - (number_pad ? 0 : 2));
}

const Prefix* prefix_of(Key key, bool number_pad) {
    for (const Prefix& prefix : prefixes(number_pad)) {
        if (prefix.key == key) return &prefix;
    }
    return nullptr;
}

}  // namespace naiad
