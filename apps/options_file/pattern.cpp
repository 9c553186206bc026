#include "options_file/pattern.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <memory>
#include "player/options/option_error.hpp"

namespace naiad {
namespace {

std::string glob_as_expression(const std::string& glob) {
    std::string expression;
    std::size_t start = 0;
    for (std::size_t wild = glob.find_first_of("*?"); wild != std::string::npos;
         wild = glob.find_first_of("*?", start)) {
        expression += RE2::QuoteMeta(glob.substr(start, wild - start)) + (glob[wild] == '*' ? ".*" : ".");
        start = wild + 1;
    }
    return "^(?i:" + expression + RE2::QuoteMeta(glob.substr(start)) + ")$";
}

std::shared_ptr<const RE2> compiled(const std::string& expression) {
    RE2::Options limits(RE2::Quiet);
    limits.set_max_mem(std::int64_t{256} << 10);
    limits.set_never_capture(true);
    return std::make_shared<const RE2>(expression, limits);
}

}  // namespace

Matcher compile_pattern(const std::string& pattern) {
    if (pattern.size() > longest_pattern)
        throw OptionError(fmt::format("a pattern is longer than {} bytes", longest_pattern));
    const std::shared_ptr<const RE2> expression = compiled(pattern);
    const std::shared_ptr<const RE2> glob =
        pattern.find_first_of("*?") == std::string::npos ? nullptr : compiled(glob_as_expression(pattern));
    if (!expression->ok() && !glob) throw OptionError("the pattern is no regular expression: " + expression->error());
    return [expression, glob](const std::string& text) {
        return RE2::PartialMatch(text, *expression) || (glob && RE2::PartialMatch(text, *glob));
    };
}

}  // namespace naiad
