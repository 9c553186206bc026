// Every command with its keys and its name: the one source for dispatch, completion and help.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "keys/intent.hpp"
#include "keys/key.hpp"

namespace naiad {

/// A command of NetHack's whose rules are not in this version.
struct Lacking {};

// Commands that `Controls` carries out itself, since they are about keys.
NAIAD_ENUM(Keying, std::uint8_t, extended, repeat, switch_number_pad)

struct Binding {
    /// Unused places are 0. A key that moves the hero is not looked up here, so 'k' kicks only with the number pad.
    std::array<Key, 3> keys{};
    std::string_view name;         // after '#'
    std::string_view description;  // fits after "cannot"
    std::variant<Lacking, Verb, Action, Keying> effect;
};

std::span<const Binding> command_table();

/// Null if the key is no command.
const Binding* bound_to(Key key);

/// The commands whose names start so, the one that Enter would choose first.
std::vector<const Binding*> completions_of(std::string_view typed);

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
