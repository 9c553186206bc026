#include "base/text.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <vector>

namespace naiad {
namespace {

bool is_white_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

}  // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string replaced(std::string_view text, char from, char to) {
    std::string result(text);
    std::ranges::replace(result, from, to);
    return result;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) result += separator;
        result += part;
    }
    return result;
}

std::string folded(std::string_view text) {
    std::string result;
    bool gap = false;
    for (const char letter : lower_case(text)) {
        if (letter == '-' || letter == '_' || is_white_space(letter)) {
            gap = !result.empty();
            continue;
        }
        if (gap) result += ' ';
        result += letter;
        gap = false;
    }
    return result;
}

int edit_distance(std::string_view from, std::string_view to) {
    std::vector<int> two_back(to.size() + 1);
    std::vector<int> previous(to.size() + 1);
    std::vector<int> current(to.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (std::size_t row = 1; row <= from.size(); ++row) {
        two_back.swap(previous);
        previous.swap(current);
        current[0] = static_cast<int>(row);
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const int change = previous[column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
            current[column] = std::min({previous[column] + 1, current[column - 1] + 1, change});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1]) {
                current[column] = std::min(current[column], two_back[column - 2] + 1);
            }
        }
    }
    return current.back();
}

std::string nearest_word(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t longest_compared = 80;  // keeps a huge input from costing more than a short one
    const std::string wanted = folded(word.substr(0, longest_compared));
    std::string nearest;
    int least = INT_MAX;
    for (const std::string& candidate : candidates) {
        const int distance = edit_distance(wanted, folded(candidate));
        if (distance >= least) continue;
        least = distance;
        nearest = candidate;
    }
    return nearest;
}

bool strip_word(std::string& text, std::string_view word) {
    if (!lower_case(text).starts_with(std::string(word) + " ")) return false;
    text = trimmed(std::string_view(text).substr(word.size()));
    return true;
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    while (!trimmed(text).empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        parts.emplace_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
    return parts;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines{""};
    for (const char letter : text) {
        if (letter == '\n') lines.emplace_back();
        else lines.back() += letter;
    }
    return lines;
}

}  // namespace naiad
