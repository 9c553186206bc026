#include "player/options/compound_options.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <utility>
#include "base/text.hpp"
#include "player/options/option_values.hpp"

namespace naiad {
namespace {

std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words = split(text, " ");
    std::erase(words, "");
    return words;
}

/// Takes a "!" or a "no" off the front, if there is one.
bool strip_negation(std::string& word) {
    const std::size_t length = word.starts_with('!') ? 1 : 2;
    if (!word.starts_with('!') && (!word.starts_with("no") || is_any_of(word, "no", "none"))) return false;
    word.erase(0, length);
    return true;
}

template <class Choice>
void choose_or_exclude(std::string& chosen, EnumSet<Choice>& excluded, const Setting& setting,
                       std::string (*read)(std::string_view)) {
    std::string value = lower_case(setting.value.value_or(""));
    if (!strip_negation(value) && !setting.negated) {
        chosen = read(value);
        return;
    }
    EnumSet<Choice> more;
    for (std::string& word : words_in(value)) {
        strip_negation(word);
        if (const std::optional<Choice> choice = from_name<Choice>(read(word))) more.add(*choice);
    }
    if (more.empty()) throw OptionError("name what is to be excluded");
    excluded |= more;
    if (const std::optional<Choice> earlier = from_name<Choice>(chosen); earlier && more.has(*earlier)) chosen.clear();
}

/// Only a role may be as short as a letter or two.
std::optional<Setting> setting_in_suffix(const std::string& part) {
    constexpr std::size_t shortest = 3;
    if (part == "@") return Setting{"role", ""};
    const std::pair<std::string, std::string_view> facets[] = {
        {"role", role_words()}, {"race", race_words}, {"gender", gender_words}, {"align", alignment_words}};
    for (const auto& [option, words] : facets) {
        if (part.size() < shortest && option != "role") break;
        if (std::optional<std::string> word = find_word(part, words)) return Setting{option, std::move(word)};
    }
    return std::nullopt;
}

constexpr std::string_view every_paranoia =
    "confirm quit die bones attack wand-break eating were-change pray remove swim trap";

void change_paranoia(std::vector<std::string>& chosen, std::string_view word, bool adding) {
    const std::string what = read_word(
        word, fmt::format(
                  "{} all none hit=attack death=die explore=quit break-wand=wand-break takeoff=remove paranoia=confirm",
                  every_paranoia));
    if (what == "all") chosen = words_in(adding ? every_paranoia : "");
    else if (!adding) std::erase(chosen, what);
    else if (what != "none" && std::ranges::count(chosen, what) == 0) chosen.push_back(what);
}

}  // namespace

SuffixedName read_suffixed_name(std::string_view text) {
    SuffixedName read{.name = std::string(trimmed(text))};
    for (std::size_t hyphen = read.name.rfind('-'); hyphen != std::string::npos && hyphen > 0;
         hyphen = read.name.rfind('-')) {
        const std::optional<Setting> setting = setting_in_suffix(read.name.substr(hyphen + 1));
        if (!setting) break;
        read.settings.push_back(*setting);
        read.name.resize(hyphen);
    }
    read.name = printable(read.name, longest_name);
    return read;
}

void set_name(Options& options, const Setting& setting) {
    const std::string text = setting.negated ? "" : setting.value.value_or("");
    const SuffixedName read = read_suffixed_name(text);
    options.name = read.name;
    options.name_with_suffix = printable(text, longest_name);
    for (const Setting& part : read.settings) set_facet(options, part);
}

void set_facet(Options& options, const Setting& setting) {
    Exclusions& excluded = options.excluded;
    if (setting.name == "role") choose_or_exclude(options.role, excluded.roles, setting, read_role);
    else if (setting.name == "race") choose_or_exclude(options.race, excluded.races, setting, read_race);
    else if (setting.name == "gender") choose_or_exclude(options.gender, excluded.genders, setting, read_gender);
    else choose_or_exclude(options.align, excluded.alignments, setting, read_alignment);
}

void set_paranoia(Options& options, const Setting& setting) {
    const std::string list = setting.value.value_or("");
    if (list.empty() && !setting.negated) throw OptionError("name what needs confirming, or none");
    // A list that begins with a sign changes the one before it. Any other replaces it.
    const bool amends = !list.empty() && (setting.negated || is_any_of(list.front(), '+', '-', '!'));
    std::vector<std::string> chosen = words_in(amends ? options.paranoid_confirmation : "");
    std::erase(chosen, "none");
    bool adding = true;
    for (std::size_t at = 0; at < list.size();) {
        if (is_any_of(list[at], '+', '-', ' ')) {
            if (list[at] != ' ') adding = list[at] == '+';
            ++at;
            continue;
        }
        const std::size_t end = std::min(list.find_first_of(" +", at), list.size());
        std::string word = lower_case(list.substr(at, end - at));
        const bool reversed = strip_negation(word) != setting.negated;
        change_paranoia(chosen, word, adding != reversed);
        at = end;
    }
    options.paranoid_confirmation = chosen.empty() ? "none" : joined(chosen, " ");
}

void set_unlocking(Options& options, const Setting& setting) {
    EnumSet<Unlocking> ways;
    const std::string list = replaced(replaced(setting.value.value_or("apply-key"), '+', ' '), '_', '-');
    for (const std::string& word : words_in(setting.negated ? "" : list)) {
        const std::string way = read_word(word, "apply-key untrap kick force none applykey=apply-key key=apply-key");
        if (const std::optional<Unlocking> named = from_name<Unlocking>(replaced(way, '-', '_'))) ways.add(*named);
    }
    options.autounlock = ways;
}

std::string unlocking_text(const Options& options) {
    std::vector<std::string> ways;
    options.autounlock.for_each([&](Unlocking way) { ways.push_back(replaced(name_of(way), '_', '-')); });
    return ways.empty() ? "none" : joined(ways, "+");
}

void set_menu_headings(Options& options, const Setting& setting) {
    options.menu_headings = setting.negated ? Style{} : read_style(setting.value.value_or("bold"));
}

void set_pet_style(Options& options, const Setting& setting) {
    const std::string value = setting.negated ? "n" : lower_case(setting.value.value_or("i"));
    const auto has = [&](std::string_view letters) { return value.find_first_of(letters) != std::string::npos; };
    // Letters may stand for the attributes. "blink" is spelt with just such letters, and is bold here.
    const bool in_letters = value != "blink" && value.find_first_not_of("nibukdtlr+ ") == std::string::npos;
    options.petattr =
        in_letters ? Style{.bold = has("bk"), .reverse = has("i"), .underline = has("u")} : read_style(value);
    options.hilite_pet = options.petattr != Style{};
    options.given.insert("hilite_pet");
}

void set_scores(Options& options, const Setting& setting) {
    ScoresShown scores = setting.negated ? ScoresShown{.top = 0} : options.scores;
    std::optional<int> count;
    for (std::string& word : words_in(replaced(lower_case(setting.value.value_or("")), '/', ' '))) {
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        if (digits > 0) count = whole_number<int>(word.substr(0, digits)).value_or(INT32_MAX);
        word.erase(0, digits);
        if (is_any_of(word, "", "my", "score", "scores")) continue;
        if (strip_negation(word)) count = 0;
        const std::string part = read_word(word, "top around own");
        const int amount = std::exchange(count, std::nullopt).value_or(1);
        if (part == "top") scores.top = amount;
        else if (part == "around") scores.around = amount;
        else scores.own = amount > 0;
    }
    if (count) throw OptionError(R"(expected a value such as "5 top/2 around/own")");
    options.scores = scores;
}

std::string scores_text(const ScoresShown& scores) {
    return fmt::format("{} top/{} around/{}own", scores.top, scores.around, scores.own ? "" : "!");
}

void bind_prompt_key(Options& options, std::size_t index, Key key) {
    const PromptKey& bound = prompt_keys[index];
    const bool picks =
        std::isalnum(ascii_of(key)) != 0 || std::ranges::count(all_of<ItemClass>, ascii_of(key), symbol_of) > 0;
    const bool taken = is_cancel(key) || (bound.context == KeyContext::menu && (picks || key == ' ' || is_enter(key)));
    if (taken && key != bound.usual) throw OptionError(fmt::format("{} already has a meaning there", key_name(key)));
    options.own_keys[index] = key == bound.usual ? 0 : key;
}

}  // namespace naiad
