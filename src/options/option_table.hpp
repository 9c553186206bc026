// Every option with its name and the values that it takes: the one source for the reader, `O` and `naiad options`.
#pragma once

#include <span>
#include <variant>
#include "options/option_error.hpp"
#include "options/options.hpp"

namespace naiad {

struct OptionInfo {
    std::string_view name;
    std::variant<bool Options::*, int Options::*, std::string Options::*> member;
    std::string_view meaning;
    std::string_view choices;                               // with blanks between, if it takes one of some words
    std::string (*normalised)(std::string_view) = nullptr;  // for any other text that is not taken as it is
    int least = 0;
    int most = 0;
};

std::span<const OptionInfo> option_table();

using OptionValue = std::variant<bool, int, std::string>;
OptionValue value_of(const OptionInfo& option, const Options& options);
/// "time", "!time" or "fruit:durian".
std::string setting_of(const OptionInfo& option, const Options& options);

/// Takes one setting as players write it: in any case, shortened, with ! or "no" before it, and : or = before a value.
/// Throws `OptionError`, and changes nothing then.
void set_option(Options& options, std::string_view setting);

}  // namespace naiad
