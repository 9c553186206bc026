#include "player/notebook/likelihood.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/items/sink_clues.hpp"
#include "lore/items/trade.hpp"
#include "lore/items/wand_signs.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Rare enough not to clutter the list, but never ruled out.
constexpr double long_shot = 0.002;

/// The messages that a kind can give, with `{}` for any words and "" for none.
using Signs = std::vector<std::pair<std::string, double>>;

std::string filled(std::string_view message, std::string_view word) {
    if (const std::size_t fruit = message.find("{1}"); fruit != std::string_view::npos)
        return fmt::format("{}{{}}{}", message.substr(0, fruit), message.substr(fruit + 3));
    return word.empty() ? std::string(message) : fmt::format(fmt::runtime(message), word);
}

void add_wordings(Signs& signs, const SinkClue& row, bool garbled, const Ruleset& rules) {
    const std::string_view word = row.word == "white" && rules.warning_glows_red ? "red" : row.word;
    signs.emplace_back(filled(row.message, garbled ? "" : word), 1);
    if (!row.message_if_negative.empty()) signs.emplace_back(filled(row.message_if_negative, garbled ? "" : word), 1);
    if (!row.word_if_negative.empty() && !garbled) signs.emplace_back(filled(row.message, row.word_if_negative), 1);
}

Signs sink_signs(ItemKind ring, const Clue& clue, const Ruleset& rules) {
    const bool garbled = clue.circumstances.has(Circumstance::hallucinating);
    Signs signs;
    if (ring == ring_of_hunger) signs.emplace_back("", 1);
    for (const auto table : {std::span<const SinkClue>(sink_clues), std::span<const SinkClue>(sink_deeds)}) {
        for (const SinkClue& row : table) {
            if (row.ring != ring) continue;
            if (row.needs_sight && clue.circumstances.has(Circumstance::blind)) return {{"", 1}};
            add_wordings(signs, row, garbled, rules);
        }
    }
    return signs;
}

Signs engraving_signs(ItemKind wand, const Clue& clue) {
    const bool blind = clue.circumstances.has(Circumstance::blind);
    if (is_any_of(wand, wand_of_wishing, wand_of_enlightenment) || (wand == wand_of_light && !blind)) return {};
    if (wand == wand_of_create_monster) return {{"", blind ? 1 : long_shot}};
    const WandSign* sign = sign_of(wand);
    const bool shows = sign != nullptr && !(blind && sign->needs_sight) &&
                       (!sign->needs_engraving || clue.circumstances.has(Circumstance::over_engraving));
    return {{shows ? std::string(sign->message) : "", 1}};
}

bool is_whole_sign(std::string_view text, std::string_view sign) {
    const std::size_t gap = sign.find("{}");
    if (gap == std::string_view::npos) return text == sign;
    return text.size() + 2 >= sign.size() && text.starts_with(sign.substr(0, gap)) &&
           text.ends_with(sign.substr(gap + 2));
}

/// Without those in which editions differ, as in "on the floor" and "from the wand".
std::vector<std::string> telling_words(std::string_view text) {
    std::string plain = lower_case(text);
    std::ranges::replace_if(plain, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    std::vector<std::string> words = split(folded(plain), " ");
    std::erase_if(words, [](const std::string& word) { return is_any_of(word, "", "the", "on", "from", "floor"); });
    return words;
}

bool fits_but_for(int most_astray, std::string_view text, std::string_view sign) {
    const std::vector<std::string> own = telling_words(sign);
    const std::vector<std::string> words = telling_words(text);
    const auto found = std::ranges::count_if(words, [&](const std::string& word) {
        return std::ranges::any_of(own, [&](const std::string& other) { return other.starts_with(word); });
    });
    const auto astray = std::ssize(words) - found;
    return astray <= most_astray && found >= (astray == 0 ? 1 : 2);
}

bool is_part_of_sign(std::string_view text, std::string_view sign) { return fits_but_for(0, text, sign); }

/// The gap may hold the name of a fruit, say.
bool is_part_with_gap_filled(std::string_view text, std::string_view sign) {
    return sign.find("{}") != std::string_view::npos && fits_but_for(2, text, sign);
}

std::vector<double> by_signs(const Clue& clue, std::span<const ItemKind> kinds, const Ruleset& rules) {
    std::vector<double> weights(kinds.size());
    for (const auto fits : {is_whole_sign, is_part_of_sign, is_part_with_gap_filled}) {
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            for (const auto& [sign, weight] : clue.evidence == Evidence::sink ? sink_signs(kinds[index], clue, rules)
                                                                              : engraving_signs(kinds[index], clue)) {
                if (fits(clue.text, sign)) weights[index] = weight;
            }
        }
        if (std::ranges::any_of(weights, [](double weight) { return weight > 0; })) break;
    }
    return weights;
}

/// What one of a kind may be worth to a shopkeeper, with the chance of each.
std::vector<std::pair<int, double>> costs_of(const ItemInfo& row) {
    if (row.id == potion_of_water) return {{0, 0.75}, {row.cost, 0.25}};
    // What has been used past its last charge is worthless.
    std::vector<std::pair<int, double>> costs{{row.cost, 1}, {0, row.has_charges() ? long_shot : 0}};
    if (!is_any_of(row.item_class, ItemClass::weapon, ItemClass::armor)) return costs;
    constexpr int highest_enchantment = 99;
    double chance = 0.1;
    for (int plus = 1; plus <= highest_enchantment; ++plus, chance /= 3)
        costs.emplace_back(row.cost + 10 * plus, chance);
    return costs;
}

double by_price(const Clue& clue, const ItemInfo& row, const Ruleset& rules) {
    const Customer customer{clue.charisma, clue.circumstances.has(Circumstance::gullible)};
    double chance = 0;
    for (const auto& [cost, weight] : costs_of(row)) {
        for (const bool worse : {false, true}) {
            int price = clue.evidence == Evidence::offer ? selling_price(cost * clue.count, customer, worse, rules)
                                                         : buying_price(cost, customer, worse, rules);
            if (clue.circumstances.has(Circumstance::resented)) price = with_surcharge(price);
            if (price == clue.price) chance += weight * (worse ? 0.25 : 0.75);
        }
    }
    return chance;
}

}  // namespace

std::vector<double> likelihoods(const Clue& clue, std::span<const ItemKind> kinds, const Ruleset& rules) {
    if (is_any_of(clue.evidence, Evidence::sink, Evidence::engraving)) return by_signs(clue, kinds, rules);
    std::vector<double> weights;
    for (const ItemKind kind : kinds) {
        if (clue.evidence == Evidence::wish) weights.push_back(full_name(kind) == clue.text ? 1 : 0);
        else weights.push_back(by_price(clue, catalogues[rules.items].items[kind], rules));
    }
    return weights;
}

}  // namespace naiad
