#include "front/console/habits.hpp"

#include <algorithm>
#include <numeric>
#include "base/text.hpp"

namespace naiad {
namespace {

/// Without the count and the adjectives, so that things of a kind stand together.
std::string sort_key(const std::string& text) {
    constexpr std::string_view adjectives =
        " a an the blessed uncursed cursed greased poisoned very thoroughly rusty burnt corroded rotted rustproof "
        "fireproof fixed diluted partly eaten used empty ";
    std::vector<std::string> words = split(lower_case(text), " ");
    std::erase_if(words, [&](const std::string& word) {
        return word.find_first_of("0123456789") != std::string::npos ||
               adjectives.find(" " + word + " ") != std::string_view::npos;
    });
    for (std::string& word : words) {
        if (word.ends_with('s')) word.pop_back();
    }
    return joined(words, " ");
}

/// Gold comes first and other classes last, unless the order names them.
std::size_t rank_of(ItemClass item_class, const Options& options) {
    if (!options.sortpack) return 0;
    const std::size_t place = options.packorder.find(symbol_of(item_class));
    if (place != std::string::npos) return place + 1;
    return item_class == ItemClass::coin
               ? 0
               : count_of<ItemClass> +
                     static_cast<std::size_t>(std::ranges::find(class_order, item_class) - std::begin(class_order));
}

/// Gold, the small letters, and the capitals.
std::pair<bool, char> letter_order(char letter) { return {letter >= 'A' && letter <= 'Z', letter}; }

std::optional<ItemClass> class_under(const std::string& heading) {
    const auto* found = std::ranges::find(class_order, heading, class_heading);
    return found == std::end(class_order) ? std::nullopt : std::optional(*found);
}

Answer reviewed_pile(const Question& pile, const Options& options) {
    Answer answer;
    for (int index = 0; index < std::ssize(pile.options); ++index) {
        const Option& item = pile.options[index];
        if (item.firm || options.pickup_exceptions.effect_on(item.text).value_or(item.marked))
            answer.picks.push_back({index});
    }
    return answer;
}

}  // namespace

void arrange(std::vector<PackEntry>& pack, const Options& options) {
    if (!options.sortpack) std::ranges::sort(pack, {}, [](const PackEntry& item) { return letter_order(item.letter); });
    std::ranges::stable_sort(pack, {}, [&](const PackEntry& item) {
        return std::pair(rank_of(item.item_class, options), options.sortloot == "full" ? sort_key(item.text) : "");
    });
}

std::vector<int> arrange(Question& menu, const Options& options) {
    const std::vector<Option> given = menu.options;
    std::vector<int> places(given.size());
    std::iota(places.begin(), places.end(), 0);
    if (!std::ranges::all_of(given, [](const Option& option) { return class_under(option.heading).has_value(); }))
        return places;
    if (!options.sortpack)
        std::ranges::stable_sort(places, {}, [&](int place) { return letter_order(given[place].key); });
    std::ranges::stable_sort(places, {}, [&](int place) {
        const Option& item = given[place];
        const bool by_name = options.sortloot == "full" || (options.sortloot == "loot" && item.key == 0);
        return std::pair(rank_of(*class_under(item.heading), options), by_name ? sort_key(item.text) : "");
    });
    std::ranges::transform(places, menu.options.begin(), [&](int place) { return given[place]; });
    if (!options.sortpack) {
        for (Option& item : menu.options) item.heading.clear();
    }
    return places;
}

std::optional<Answer> standing_answer(const Question& question, const Options& options) {
    if (question.topic == Topic::autopickup) return reviewed_pile(question, options);
    const bool waived = (question.prompt == "Are you sure you want to pray?" && !options.is_paranoid_about("pray")) ||
                        (question.prompt.starts_with("Really attack") && !options.confirm);
    return waived ? std::optional(Answer{.key = 'y'}) : std::nullopt;
}

bool needs_whole_yes(const Question& question, const Options& options) {
    constexpr std::pair<std::string_view, std::string_view> prompts[] = {
        {"quit", "Really quit?"},       {"die", "Die?"},
        {"attack", "Really attack"},    {"wand-break", "Are you really sure you want to break"},
        {"eating", "Continue eating?"}, {"swim", "Really step into"}};
    return question.form == Form::key && std::ranges::any_of(prompts, [&](const auto& entry) {
               return question.prompt.starts_with(entry.second) && options.is_paranoid_about(entry.first);
           });
}

}  // namespace naiad
