// Every command with its keys and its name: the one source for dispatch, completion and help.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include <map>
#include "player/keys/intent.hpp"
#include "player/keys/key.hpp"

namespace naiad {

// Commands that `Controls` carries out itself, since they are about keys.
NAIAD_ENUM(Keying, std::uint8_t, extended, repeat, switch_number_pad)

struct Binding {
    /// Unused places are 0. A key that moves the hero is not looked up here, so 'k' kicks only with the number pad.
    std::array<Key, 3> keys{};
    std::string_view name;  // after '#'
    std::string_view description;
    std::variant<Verb, Action, Keying> effect;
};

std::span<const Binding> command_table();

/// Null if there is none.
const Binding* command_named(std::string_view name);

/// What the player has made of the keyboard.
struct Keymap {
    bool number_pad = false;
    KeyLayout layout = KeyLayout::usual;
    std::map<Key, const Binding*> rebound;        // null takes a key's command away
    std::map<const Binding*, bool> autocomplete;  // a name that is completed before any other, or never
    bool extmenu = false;                         // `#` lists the names, and needs no Enter
    bool m_passes_water = false;                  // before quaffing and dipping, as since NetHack 5.0

    /// Null if the key is no command, which it is not while it moves the hero or starts a count.
    const Binding* command_of(Key key) const;
    std::vector<Key> keys_of(const Binding& binding) const;
};

/// The commands whose names start so, the one that Enter would choose first.
std::vector<const Binding*> completions_of(std::string_view typed, const Keymap& keymap);

/// What a key means when it comes before a direction.
struct Prefix {
    Key key = 0;
    Verb verb{};
    std::string_view description;
};

std::span<const Prefix> prefixes(bool number_pad);

/// Null if the key is no prefix.
const Prefix* prefix_of(Key key, bool number_pad);

}  // namespace naiad
