// The standard input, line by line.
#pragma once

#include <iostream>
#include <optional>
#include <string>

namespace naiad {

/// Nothing at the end of the input. A longer line is cut to one byte more than `longest`, so that it can be refused.
inline std::optional<std::string> read_line(std::size_t longest) {
    std::string line;
    for (char letter = 0; std::cin.get(letter);) {
        if (letter == '\n') return line;
        if (line.size() <= longest) line += letter;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace naiad
