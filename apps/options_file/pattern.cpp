#include "options_file/pattern.hpp"

#include <fmt/format.h>
#include "options_file/text_tools.hpp"
#include "player/options/option_error.hpp"

namespace naiad {
namespace {

std::string glob_as_expression(const std::string& glob) {
    constexpr std::string_view special = R"(\.+^$|()[]{})";
    std::string expression;
    for (const char letter : glob) {
        if (special.find(letter) != std::string_view::npos) expression += '\\';
        if (letter == '*') expression += '.';
        expression += letter == '?' ? '.' : letter;
    }
    return "^(?i:" + expression + ")$";
}

}  // namespace

Matcher compile_pattern(const std::string& pattern) {
    if (pattern.size() > longest_pattern)
        throw OptionError(fmt::format("a pattern is longer than {} bytes", longest_pattern));
    const Expression plain = compile_expression(pattern);
    const bool is_glob = pattern.find_first_of("*?") != std::string::npos;
    if (!plain.is_found_in && !is_glob) throw OptionError("the pattern is no regular expression: " + plain.error);
    return
        [as_expression = plain.is_found_in,
         as_glob = is_glob ? compile_expression(glob_as_expression(pattern)).is_found_in : Matcher()](
            const std::string& text) { return (as_expression && as_expression(text)) || (as_glob && as_glob(text)); };
}

}  // namespace naiad
