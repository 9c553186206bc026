// Every option with its name and the values that it takes: the one source for the reader, `O` and `naiad options`.
#pragma once

#include <span>
#include <variant>
#include "player/options/option_error.hpp"
#include "player/options/options.hpp"

namespace naiad {

/// One setting, taken apart.
struct Setting {
    std::string name;
    std::optional<std::string> value;
    bool negated = false;
};

/// For an option that is kept as something other than its text. `set` throws `OptionError`, and changes nothing then.
struct Worded {
    std::string (*get)(const Options&) = nullptr;
    void (*set)(Options&, const Setting&) = nullptr;
};

struct OptionInfo {
    std::string_view name;
    std::variant<bool Options::*, int Options::*, std::string Options::*, Worded> member;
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

/// The settings that the table has no room for, such as "role:!priest".
std::vector<std::string> exclusions_of(const Options& options);

}  // namespace naiad
