// The player's options that bear on menus, prompts and the cursor on the map.
#pragma once

#include "base/enum.hpp"
#include "player/keys/key.hpp"

namespace naiad {

NAIAD_ENUM(Coordinates, std::uint8_t, none, compass, full_compass, map, screen)
NAIAD_ENUM(TargetFilter, std::uint8_t, none, view, area)

NAIAD_ENUM(KeyContext, std::uint8_t, menu, direction, cursor)

/// A key within a menu or a prompt, whose work the player may give to another key too.
struct PromptKey {
    std::string_view name;
    KeyContext context{};
    Key usual = 0;
};

inline constexpr PromptKey prompt_keys[] = {
    {"menu_first_page", KeyContext::menu, '^'},
    {"menu_last_page", KeyContext::menu, '|'},
    {"menu_next_page", KeyContext::menu, '>'},
    {"menu_previous_page", KeyContext::menu, '<'},
    {"menu_select_all", KeyContext::menu, '.'},
    {"menu_select_page", KeyContext::menu, ','},
    {"menu_deselect_all", KeyContext::menu, '-'},
    {"menu_deselect_page", KeyContext::menu, '\\'},
    {"menu_invert_all", KeyContext::menu, '@'},
    {"menu_invert_page", KeyContext::menu, '~'},
    {"menu_search", KeyContext::menu, ':'},
    {"getdir.help", KeyContext::direction, '?'},
    {"getdir.self", KeyContext::direction, '.'},
    {"getdir.self2", KeyContext::direction, 's'},
    {"getpos.autodescribe", KeyContext::cursor, control('x')},
    {"getpos.all.next", KeyContext::cursor, 'a'},
    {"getpos.all.prev", KeyContext::cursor, 'A'},
    {"getpos.door.next", KeyContext::cursor, 'd'},
    {"getpos.door.prev", KeyContext::cursor, 'D'},
    {"getpos.help", KeyContext::cursor, '?'},
    {"getpos.mon.next", KeyContext::cursor, 'm'},
    {"getpos.mon.prev", KeyContext::cursor, 'M'},
    {"getpos.obj.next", KeyContext::cursor, 'o'},
    {"getpos.obj.prev", KeyContext::cursor, 'O'},
    {"getpos.menu", KeyContext::cursor, '!'},
    {"getpos.moveskip", KeyContext::cursor, '*'},
    {"getpos.filter", KeyContext::cursor, '"'},
    {"getpos.pick", KeyContext::cursor, '.'},
    {"getpos.pick.once", KeyContext::cursor, ','},
    {"getpos.pick.quick", KeyContext::cursor, ';'},
    {"getpos.pick.verbose", KeyContext::cursor, ':'},
    {"getpos.self", KeyContext::cursor, '@'},
    {"getpos.unexplored.next", KeyContext::cursor, 'x'},
    {"getpos.unexplored.prev", KeyContext::cursor, 'X'},
};

struct PromptOptions {
    bool cmdassist = true;
    bool verbose = true;
    bool sortpack = true;
    bool menu_objsyms = false;

    bool autodescribe = true;
    Coordinates whatis_coord = Coordinates::none;
    TargetFilter whatis_filter = TargetFilter::none;
    bool whatis_menu = false;
    bool whatis_moveskip = false;

    std::array<Key, std::size(prompt_keys)> own_keys{};  // for each of the `prompt_keys`; 0 if there is none

    /// The usual key that does what this one is to do.
    constexpr Key meaning_of(Key key, KeyContext context) const {
        for (std::size_t index = 0; index < own_keys.size(); ++index) {
            if (key != 0 && own_keys[index] == key && prompt_keys[index].context == context)
                return prompt_keys[index].usual;
        }
        return key;
    }
};

inline constexpr PromptOptions usual_prompt_options;

}  // namespace naiad
