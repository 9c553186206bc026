#include "session/queries/headline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "session/odds/events.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_effects_named = 3;
constexpr std::size_t longest_fraction = 25;

std::string_view likelihood_of(const Estimate& chance) {
    if (chance.exact && is_any_of(*chance.exact, 0, 1)) return *chance.exact == 0 ? "No" : "Yes";
    constexpr std::pair<double, std::string_view> grades[] = {{0.99, "Almost surely"},
                                                              {0.85, "Very likely"},
                                                              {0.6, "Probably"},
                                                              {0.4, "It could go either way"},
                                                              {0.15, "Probably not"}};
    const auto* grade = std::ranges::find_if(grades, [&](const auto& one) { return chance.value >= one.first; });
    return grade == std::end(grades) ? "Unlikely" : grade->second;
}

std::string_view safety_of(const Odds& odds) {
    if (odds.death.value >= 0.5) return "Deadly";
    if (odds.harm.value >= 0.5 || odds.death.value >= 0.05) return "Not safe";
    return odds.harm.value >= 0.1 || odds.death.value > 0 ? "Risky" : "Fairly safe";
}

/// "Harm: you are hurt 80%; you lose strength 80%.", or nothing.
std::string effects_sentence(std::string_view heading, const Odds& odds, auto&& is_wanted) {
    std::vector<OddsRow> effects = odds.effects;
    // However unlikely, it is what a player would want to hear of.
    std::ranges::stable_partition(effects, [](const OddsRow& effect) { return effect.words == event_words("wish"); });
    std::vector<std::string> named;
    for (const OddsRow& effect : effects) {
        if (is_wanted(effect.tone) && effect.chance.value > 0 && named.size() < most_effects_named)
            named.push_back(effect.words + " " + rough_percent(effect.chance.value));
    }
    return named.empty() ? "" : fmt::format("  {}: {}.", heading, joined(named, "; "));
}

std::string harms_of(const Odds& odds) { return effects_sentence("Harm", odds, is_harm); }

bool is_refused(const Odds& odds) { return odds.outcomes.size() == 1 && odds.outcomes.front().name == refused_outcome; }

std::string on_safety(const Odds& odds) {
    const std::string gains =
        effects_sentence("Good", odds, [](Tone tone) { return is_any_of(tone, Tone::gain, Tone::aside); });
    if (odds.harm.value == 0)
        return (odds.harm.exact ? "Safe: no harm can come of it."
                                : fmt::format("Safe: no harm came of it in {}.", counted(odds.runs_sampled, "run"))) +
               gains;
    const std::string death = odds.death.value > 0 ? ", and of death " + rough_chance(odds.death) : "";
    return fmt::format("{}: the chance of harm is {}{}.{}{}", safety_of(odds), rough_chance(odds.harm), death,
                       harms_of(odds), gains);
}

std::string on_goal(const Query& query, const Odds& odds) {
    const Estimate& chance = odds.goal.value();
    return fmt::format("{}: the chance that {}{} is {}.", likelihood_of(chance), query.goal_words,
                       query.enquiry.repeat ? " in the end" : "", chance_in_full(chance));
}

/// Every try is as likely as the last to do it.
std::string on_tries(const Query& query, const Odds& odds) {
    if (!odds.tries || odds.goal.value().value == 0) return on_goal(query, odds);
    const double each = 1 / odds.tries->value;
    const int nine_in_ten = each >= 0.9 ? 1 : static_cast<int>(std::ceil(std::log(0.1) / std::log1p(-each)));
    return fmt::format("It takes {}{:.1f} tries on average until {}, and 9 times in 10 at most {}.",
                       odds.tries->exact ? "" : "about ", odds.tries->value, query.goal_words, nine_in_ten);
}

std::string on_fight(const Odds& odds) {
    std::string text = fmt::format("{}: you win {} of the time, and die {}.", likelihood_of(odds.goal.value()),
                                   rough_chance(*odds.goal), rough_percent(odds.death.value));
    if (!odds.cost) return text;
    const auto& [turns, wounds, hit_points] = *odds.cost;
    return text + fmt::format("  A win takes about {} ({} to {}), and {} of your {} hit points ({} to {}).",
                              counted(turns.median, "turn"), turns.low, turns.high, wounds.median, hit_points.median,
                              wounds.low, wounds.high);
}

}  // namespace

std::string percent_text(double chance) {
    return chance > 0 && chance < 1e-4 ? fmt::format("{:.6f}%", 100 * chance) : fmt::format("{:.2f}%", 100 * chance);
}

std::string rough_percent(double chance) {
    if (chance > 0.9995 && chance < 1) return "over 99.9%";
    if (chance > 0.99 && chance < 1) return fmt::format("{:.1f}%", 100 * chance);
    if (chance > 0 && chance < 1e-5) return "under 0.001%";
    return chance < 0.0995 ? fmt::format("{:.2g}%", 100 * chance) : fmt::format("{}%", std::lround(100 * chance));
}

std::string rough_chance(const Estimate& chance) {
    return (chance.exact ? "" : "about ") + rough_percent(chance.value);
}

std::string chance_in_full(const Estimate& chance) {
    if (!chance.exact)
        return fmt::format("about {} (sampled: {} to {})", rough_percent(chance.value), percent_text(chance.low),
                           percent_text(chance.high));
    const std::string fraction = fraction_text(*chance.exact);
    if (fraction.size() == 1) return rough_percent(chance.value);
    return percent_text(chance.value) + (fraction.size() > longest_fraction ? "" : " (" + fraction + ")");
}

std::string headline(const Query& query, const Odds& odds) {
    if (is_refused(odds)) return "That cannot be done.  " + odds.outcomes.front().message;
    switch (query.stress) {
        case Stress::safety: return on_safety(odds);
        case Stress::goal: return on_goal(query, odds) + harms_of(odds);
        case Stress::tries: return on_tries(query, odds) + harms_of(odds);
        case Stress::fight: return on_fight(odds);
    }
    return "";
}

std::string in_brief(const Query& query, const Odds& odds) {
    if (is_refused(odds)) return "cannot be done now";
    const std::string about = odds.exact() ? "" : "~";
    if (query.stress == Stress::tries && odds.tries) return fmt::format("{}{:.1f} tries", about, odds.tries->value);
    std::vector<std::string> parts;
    const auto add = [&](std::string_view what, const Estimate& chance) {
        parts.push_back(fmt::format("{} {}{}", what, chance.exact ? "" : "~", rough_percent(chance.value)));
    };
    if (odds.goal) add(query.stress == Stress::fight ? "you win" : query.goal_words, *odds.goal);
    if (query.stress != Stress::fight) add("harm", odds.harm);
    if (odds.death.value > 0) add("death", odds.death);
    const auto gain = std::ranges::find(odds.effects, Tone::gain, &OddsRow::tone);
    if (!odds.goal && odds.death.value == 0 && gain != odds.effects.end()) add(gain->words, gain->chance);
    return joined(parts, ", ");
}

}  // namespace naiad
