// From the values of options as players write them to their one spelling. Each throws `OptionError`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "player/keys/key.hpp"

namespace naiad {

/// The first of the words, which have blanks between them, that the text is or begins. A word may be followed by "="
/// and what it stands for.
std::optional<std::string> find_word(std::string_view text, std::string_view words);
std::string read_word(std::string_view text, std::string_view words);

std::string_view role_words();
inline constexpr std::string_view race_words =
    "human elf dwarf gnome orc elven=elf dwarven=dwarf gnomish=gnome orcish=orc";
inline constexpr std::string_view gender_words = "male female";
inline constexpr std::string_view alignment_words = "lawful neutral chaotic";

/// "x", "^X", "M-x", "<space>" or "044".
Key read_key(std::string_view text);
std::string key_text(Key key);

std::string read_pickup_types(std::string_view text);
std::string read_classes(std::string_view text);
std::string read_burden(std::string_view text);
std::string read_fruit(std::string_view text);
std::string read_disclosures(std::string_view text);
std::string read_symbol(std::string_view text);
std::string read_symbol_set(std::string_view text);
std::string read_role(std::string_view text);
std::string read_race(std::string_view text);
std::string read_gender(std::string_view text);
std::string read_alignment(std::string_view text);
std::string read_pet(std::string_view text);

}  // namespace naiad
