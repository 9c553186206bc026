#include "player/notebook/typed_signs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace naiad {
namespace {

using WordList = std::vector<std::string>;

/// Without those in which editions differ, as in "on the floor" and "from the wand".
WordList telling_words(std::string_view text) {
    std::string plain = lower_case(text);
    std::ranges::replace_if(plain, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    WordList words = split(folded(plain), " ");
    std::erase_if(words, [](const std::string& word) {
        return is_any_of(word, "", "the", "on", "off", "from", "your", "floor", "ground", "more");
    });
    return words;
}

std::vector<WordList> sentences_in(std::string_view text) {
    std::vector<WordList> sentences;
    for (const std::string& sentence : split(replaced(replaced(text, '!', '.'), '?', '.'), ".")) {
        if (WordList words = telling_words(sentence); !words.empty()) sentences.push_back(std::move(words));
    }
    return sentences;
}

/// In their order, with any others between them.
bool has_words(const WordList& sentence, const WordList& words) {
    auto rest = sentence.begin();
    for (const std::string& word : words) {
        rest = std::find(rest, sentence.end(), word);
        if (rest == sentence.end()) return false;
        ++rest;
    }
    return true;
}

/// What is said whatever the ring or the wand is, or for want of a sign.
bool is_bare_deed(const WordList& sentence) {
    constexpr std::string_view deeds[] = {"you drop drain",
                                          "bouncing",
                                          "drainpipe",
                                          "drain pipe",
                                          "you write with",
                                          "you add with",
                                          "do you want to",
                                          "you wipe out",
                                          "sink backs up",
                                          "drain coughs",
                                          "call"};
    return std::ranges::any_of(deeds, [&](std::string_view deed) { return has_words(sentence, telling_words(deed)); });
}

bool has_open_gap(Sign sign) {
    return !info(sign).word.empty() && is_any_of(info(sign).filling, Filling::fruit, Filling::particular);
}

// Each of these tells how well a sentence fits a sign, and 0 if it does not.

std::size_t as_whole_but_for_gap(const WordList& sentence, Sign sign) {
    const WordList own = telling_words(sign_text(sign, ""));
    return has_words(sentence, own) ? own.size() : 0;
}

std::size_t as_whole(const WordList& sentence, Sign sign) {
    if (has_open_gap(sign)) return as_whole_but_for_gap(sentence, sign);
    const WordList own = telling_words(sign_text(sign));
    return has_words(sentence, own) ? own.size() : 0;
}

bool fits_but_for(int most_astray, const WordList& sentence, Sign sign) {
    const WordList own = telling_words(sign_text(sign));
    const auto found = std::ranges::count_if(sentence, [&](const std::string& word) {
        return std::ranges::any_of(own, [&](const std::string& other) { return other.starts_with(word); });
    });
    const auto astray = std::ssize(sentence) - found;
    return astray <= most_astray && found >= (astray == 0 ? 1 : 2) && !is_bare_deed(sentence);
}

std::size_t as_part(const WordList& sentence, Sign sign) { return fits_but_for(0, sentence, sign) ? 1 : 0; }

/// The gap may hold the name of a fruit, say.
std::size_t as_part_with_gap_filled(const WordList& sentence, Sign sign) {
    return has_open_gap(sign) && fits_but_for(2, sentence, sign) ? 1 : 0;
}

std::vector<Sign> best_by(const auto& fit, const WordList& sentence) {
    std::vector<Sign> signs;
    std::size_t best = 1;
    for (const Sign sign : all_of<Sign>) {
        const std::size_t how_well = fit(sentence, sign);
        if (how_well > best) signs.clear();
        best = std::max(best, how_well);
        if (how_well == best) signs.push_back(sign);
    }
    return signs;
}

}  // namespace

std::vector<Sign> signs_meant_by(std::string_view text) {
    const std::vector<WordList> sentences = sentences_in(text);
    const auto says_nothing = [](const WordList& words) {
        return is_any_of(joined(words, " "), "nothing", "none", "no message");
    };
    if (std::ranges::all_of(sentences, says_nothing)) return {Sign::none};
    for (const auto fit : {as_whole, as_whole_but_for_gap, as_part, as_part_with_gap_filled}) {
        for (const WordList& sentence : sentences) {
            if (std::vector<Sign> signs = best_by(fit, sentence); !signs.empty()) return signs;
        }
    }
    // Words that are not understood may have been a sign.
    return std::ranges::all_of(sentences, is_bare_deed) ? std::vector{Sign::none} : std::vector<Sign>{};
}

std::optional<ItemKind> wand_meant_by(std::string_view text) {
    using enum ItemKind;
    constexpr std::pair<std::string_view, ItemKind> effects[] = {
        {"lit field", wand_of_light},
        {"knowledgeable", wand_of_enlightenment},
        {"wish", wand_of_wishing},
        {"monster appears", wand_of_create_monster},
        {"monsters appear", wand_of_create_monster},
        {"secret door", wand_of_secret_door_detection},
        {"hidden door", wand_of_secret_door_detection},
        {"is wand of digging", wand_of_digging},
        {"hear drilling", wand_of_digging},
        {"chips fly", wand_of_digging},
        {"is wand of fire", wand_of_fire},
        {"wand heat up", wand_of_fire},
        {"is wand of lightning", wand_of_lightning},
        {"hear crackling", wand_of_lightning},
    };
    // A changed engraving is quoted, and may say anything.
    for (const WordList& sentence : sentences_in(text.substr(0, text.find("reads:")))) {
        for (const auto& [words, wand] : effects) {
            if (has_words(sentence, telling_words(words))) return wand;
        }
    }
    return std::nullopt;
}

}  // namespace naiad
