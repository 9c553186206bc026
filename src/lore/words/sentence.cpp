#include "lore/words/sentence.hpp"

#include "base/text.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

struct Pronouns {
    std::string_view he;
    std::string_view him;
    std::string_view his;
    bool plural_verb = false;
};

constexpr Pronouns it{"it", "it", "its"};

Pronouns pronouns_of(const SeenBody& body) {
    if (body.as == Perceived::hero) return {"you", "you", "your", true};
    if (body.gender == Gender::neuter) return it;
    return body.gender == Gender::male ? Pronouns{"he", "him", "his"} : Pronouns{"she", "her", "her"};
}

Pronouns pronouns_of(const SeenItem& item) { return item.count == 1 ? it : Pronouns{"they", "them", "their", true}; }

std::optional<std::string> agreeing_word(const Pronouns& pronouns, std::string_view form) {
    if (form == "he") return std::string(pronouns.he);
    if (form == "him") return std::string(pronouns.him);
    if (form == "his") return std::string(pronouns.his);
    if (!form.starts_with('~')) return std::nullopt;
    return pronouns.plural_verb ? std::string(form.substr(1)) : third_person(form.substr(1));
}

std::string render(int number, std::string_view /*form*/) { return std::to_string(number); }

std::string render(const std::string& word, std::string_view form) {
    if (form == "a") return with_article(word);
    return form == "the" ? "the " + word : word;
}

std::string render(const SeenBody& body, std::string_view form) {
    if (auto word = agreeing_word(pronouns_of(body), form)) return *word;
    if (form != "the's") return body_name(body, from_name<Article>(form).value_or(Article::none));
    if (body.as == Perceived::monster) return possessive_of(body_name(body, Article::the));
    return body.as == Perceived::hero ? "your" : "its";
}

std::string render(const SeenItem& item, std::string_view form) {
    if (auto word = agreeing_word(pronouns_of(item), form)) return *word;
    return form.empty() ? long_name(item) : short_name(item, from_name<Article>(form).value_or(Article::none));
}

std::string render_gap(const Gap& gap, std::span<const Argument> arguments) {
    const auto render_as = [&](std::string_view form) {
        return std::visit([&](const auto& argument) { return render(argument, form); }, arguments[gap.argument]);
    };
    const bool wants_capital = !gap.form.empty() && gap.form[0] >= 'A' && gap.form[0] <= 'Z';
    return wants_capital ? capitalised(render_as(lower_case(gap.form))) : render_as(gap.form);
}

}  // namespace

std::string fill_in(std::string_view phrase, std::span<const Argument> arguments) {
    constexpr std::size_t room_for_names = 40;
    std::string sentence;
    sentence.reserve(phrase.size() + room_for_names);
    for (std::size_t open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{')) {
        const std::size_t close = phrase.find('}', open);
        sentence += phrase.substr(0, open);
        sentence += render_gap(parse_gap(phrase.substr(open + 1, close - open - 1)), arguments);
        phrase.remove_prefix(close + 1);
    }
    sentence += phrase;
    return sentence;
}

}  // namespace naiad
