// What the reader borrows from libraries. For the browser, web/text_tools.cpp takes the place of text_tools.cpp.
#pragma once

#include <string>
#include <string_view>
#include "player/options/pattern_list.hpp"

namespace naiad {

/// As UTF-8, from "UTF-16" with its byte order mark or from "WINDOWS-1252". What is no character there is replaced.
std::string decoded(std::string_view bytes, const char* encoding);

struct Expression {
    Matcher is_found_in;  // unset if there is an error
    std::string error;
};

/// In the syntax of RE2. It takes time in proportion to the text, whatever the expression.
Expression compile_expression(const std::string& expression);

}  // namespace naiad
