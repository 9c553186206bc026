// The figures on which editions of the game differ. A rule reads them here and never asks which edition it is in.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/dice.hpp"
#include "lore/items/item_info.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

NAIAD_ENUM(IdleDip, std::uint8_t, silent, gets_wet, nothing_seems_to_happen)

/// As it is made, it is 3.6. Its members are listed by subject in switches/.
struct Ruleset {
    std::string name = "3.6";

#define SWITCH(Type, key, meaning, ...) Type key{__VA_ARGS__};
#include "lore/editions/switches/all.inc"
#undef SWITCH

    bool operator==(const Ruleset&) const = default;

    static void switches(auto& self, auto&& visit) {
#define SWITCH(Type, key, meaning, ...) visit(#key, self.key, meaning);
#include "lore/editions/switches/all.inc"
#undef SWITCH
    }

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        switches(self, [&](const char* key, auto& value, std::string_view /*meaning*/) { visit(key, value); });
    }
};

/// What the spoiler list of 1990 states, in the world of 3.6. It is the 3.0 that a save of format 1 was begun under.
Ruleset list_of_1990();
Ruleset nethack_3_0();
Ruleset nethack_3_4_3();
Ruleset nethack_5_0();

/// The nine that come with Naiad.
std::span<const Ruleset> known_rulesets();
/// In any case. Null if there is none.
const Ruleset* ruleset_named(std::string_view name);

}  // namespace naiad
