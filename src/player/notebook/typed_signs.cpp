#include "player/notebook/typed_signs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

/// A ring that is only heard bouncing down the drainpipe has given no sign.
bool means_no_sign(std::string_view text) {
    const std::string words = folded(text);
    return words.find("bouncing") != std::string::npos || words.find("pipe") != std::string::npos ||
           is_any_of(words, "", "nothing", "none", "no message");
}

bool has_open_gap(Sign sign) {
    return !info(sign).word.empty() && is_any_of(info(sign).filling, Filling::fruit, Filling::particular);
}

bool is_whole_message(std::string_view text, Sign sign) {
    if (!has_open_gap(sign)) return text == sign_text(sign);
    const std::string_view message = info(sign).message;
    const std::size_t gap = message.find("{}");
    return text.starts_with(message.substr(0, gap)) && text.substr(gap).ends_with(message.substr(gap + 2));
}

/// Without those in which editions differ, as in "on the floor" and "from the wand".
std::vector<std::string> telling_words(std::string_view text) {
    std::string plain = lower_case(text);
    std::ranges::replace_if(plain, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    std::vector<std::string> words = split(folded(plain), " ");
    std::erase_if(words, [](const std::string& word) {
        return is_any_of(word, "", "the", "on", "off", "from", "your", "floor");
    });
    return words;
}

bool fits_but_for(int most_astray, std::string_view text, Sign sign) {
    const std::vector<std::string> own = telling_words(sign_text(sign));
    const std::vector<std::string> words = telling_words(text);
    const auto found = std::ranges::count_if(words, [&](const std::string& word) {
        return std::ranges::any_of(own, [&](const std::string& other) { return other.starts_with(word); });
    });
    const auto astray = std::ssize(words) - found;
    return astray <= most_astray && found >= (astray == 0 ? 1 : 2);
}

bool is_part_of_message(std::string_view text, Sign sign) { return fits_but_for(0, text, sign); }

/// The gap may hold the name of a fruit, say.
bool is_part_with_gap_filled(std::string_view text, Sign sign) {
    return has_open_gap(sign) && fits_but_for(2, text, sign);
}

}  // namespace

std::vector<Sign> signs_meant_by(std::string_view text) {
    if (means_no_sign(text)) return {Sign::none};
    std::vector<Sign> signs;
    for (const auto fits : {is_whole_message, is_part_of_message, is_part_with_gap_filled}) {
        std::ranges::copy_if(all_of<Sign>, std::back_inserter(signs), [&](Sign sign) { return fits(text, sign); });
        if (!signs.empty()) break;
    }
    return signs;
}

}  // namespace naiad
