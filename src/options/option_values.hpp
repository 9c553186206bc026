// From the values of options as players write them to their one spelling. Each throws `OptionError`.
#pragma once

#include <string>
#include <string_view>

namespace naiad {

/// The first of the words, which have blanks between them, that the text is or begins.
std::string read_word(std::string_view text, std::string_view words);

std::string read_pickup_types(std::string_view text);
std::string read_classes(std::string_view text);
std::string read_burden(std::string_view text);
std::string read_fruit(std::string_view text);
std::string read_paranoia(std::string_view text);
std::string read_disclosures(std::string_view text);
std::string read_symbol(std::string_view text);
std::string read_symbol_set(std::string_view text);
std::string read_role(std::string_view text);
std::string read_race(std::string_view text);
std::string read_gender(std::string_view text);
std::string read_alignment(std::string_view text);
std::string read_pet(std::string_view text);

}  // namespace naiad
