#include "player/options/style.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "player/options/option_error.hpp"

namespace naiad {
namespace {

std::string squeezed(std::string_view words) {
    std::string text = folded(words);
    std::erase(text, ' ');
    return text;
}

std::optional<Colour> colour_named(std::string word) {
    using enum Colour;
    constexpr std::pair<std::string_view, Colour> others[] = {
        {"grey", gray},        {"purple", magenta}, {"brightpurple", bright_magenta},
        {"brightred", orange}, {"nocolor", plain},  {"darkgray", black},
        {"brightgray", gray}};
    if (word.starts_with("light")) word.replace(0, 5, "bright");
    if (const auto* other = std::ranges::find(others, word, &std::pair<std::string_view, Colour>::first);
        other != std::end(others))
        return other->second;
    for (const Colour colour : all_of<Colour>) {
        if (squeezed(name_of(colour)) == word) return colour;
    }
    return std::nullopt;
}

}  // namespace

Style read_style(std::string_view text) {
    Style style;
    for (const std::string& part : split(replaced(text, '+', '&'), "&")) {
        const std::string word = squeezed(part);
        if (const std::optional<Colour> colour = colour_named(word)) style.colour = *colour;
        else if (word == "bold" || word == "blink") style.bold = true;
        else if (word == "inverse" || word == "reverse") style.reverse = true;
        else if (word == "underline" || word == "uline") style.underline = true;
        else if (!is_any_of(word, "normal", "none", "dim", "italic"))
            throw OptionError(fmt::format(R"("{}" is no colour or attribute)", part));
    }
    return style;
}

std::string style_text(Style style) {
    std::vector<std::string> words;
    if (style.colour != Colour::plain) words.emplace_back(name_of(style.colour));
    if (style.bold) words.emplace_back("bold");
    if (style.reverse) words.emplace_back("inverse");
    if (style.underline) words.emplace_back("underline");
    return words.empty() ? "none" : joined(words, "&");
}

}  // namespace naiad
