#include "session/queries/advice_report.hpp"

#include <fmt/format.h>

#include "lore/words/english.hpp"
#include "session/queries/headline.hpp"

namespace naiad {
namespace {

std::string onward_words(const Onward& onward, std::size_t step) {
    if (!onward) return "stop";
    return *onward == step ? "do so again" : fmt::format("go on with step {}", *onward + 1);
}

std::string step_line(const Dilemma& dilemma, const Plan& plan, std::size_t number) {
    const PlanStep& step = plan.steps[number];
    std::string line =
        (plan.steps.size() > 1 ? fmt::format("{}. ", number + 1) : "") + dilemma.tactics[step.tactic].words;
    if (plan.most_tries == 1 || (step.cues.empty() && !step.otherwise)) return line + ", once.";
    if (step.cues.empty())
        return line + (step.otherwise == number ? ", again and again."
                                                : ", and " + onward_words(step.otherwise, number) + ".");
    line += ".";
    for (const Cue& cue : step.cues)
        line += fmt::format(R"(  After "{}" {}.)", cue.message, onward_words(cue.onward, number));
    return line + "  Otherwise " + onward_words(step.otherwise, number) + ".";
}

std::vector<Field> forecast_row(std::string words, const Forecast& forecast) {
    std::vector<Field> row{std::move(words), percent_text(forecast.success), fmt::format("{:.1f}", forecast.tries)};
    for (const double chance : forecast.hazards) row.emplace_back(rough_percent(std::min(chance, 1.0)));
    return row;
}

/// Empty if it has none worth telling.
std::string lead_over(const Forecast& advised, const Forecast& other) {
    constexpr double least_lead = 0.005;
    if (advised.success > other.success * (1 + least_lead))
        return fmt::format("raises the chance from {} to {}", percent_text(other.success),
                           percent_text(advised.success));
    for (const Hazard hazard : {Hazard::death, Hazard::harm}) {
        if (other.hazards[hazard] - advised.hazards[hazard] < least_lead) continue;
        return fmt::format("{}lowers that of {} from {} to {}",
                           advised.success > other.success * (1 - least_lead) ? "has the same chance, and " : "",
                           name_of(hazard), rough_percent(other.hazards[hazard]),
                           rough_percent(advised.hazards[hazard]));
    }
    return "";
}

Table figures_of(const Dilemma& dilemma, const Advice& advice) {
    Table table{.title = "The chance, and the risks on the way", .columns = {"play", "success", "tries"}};
    for (const Hazard hazard : all_of<Hazard>) table.columns.push_back(words_of(hazard));
    if (!advice.plan.steps.empty()) table.rows.push_back(forecast_row("As advised", advice.forecast));
    for (const Alternative& alternative : advice.alternatives)
        table.rows.push_back(forecast_row(alternative_words(dilemma, alternative), alternative.forecast));
    for (const Alternative& other : advice.alternatives) {
        if (const std::string lead = lead_over(advice.forecast, other.forecast); !lead.empty())
            table.notes.push_back(
                fmt::format(R"(Against "{}", the advice {}.)", alternative_words(dilemma, other), lead));
    }
    if (dilemma.most_death == 1 && advice.forecast.hazards[Hazard::death] > 0)
        table.notes.emplace_back("--risk bounds the chance of death, and --level and --role make the hero yours.");
    if (advice.forecast.success - advice.forecast.success_alive > 1e-9)
        table.notes.push_back(fmt::format("If you fight all that comes, the chance to succeed and live is about {}.",
                                          rough_percent(advice.forecast.success_alive)));
    return table;
}

}  // namespace

std::string headline(const Consultation& consultation, const Advice& advice) {
    const std::string& goal = consultation.query.goal_words;
    if (advice.plan.steps.empty() && advice.best_without_bound > 0)
        return fmt::format(
            "Leave it: even one try is more risk than you accept.  At any risk, the chance that {} is {}.", goal,
            rough_percent(advice.best_without_bound));
    if (advice.plan.steps.empty()) return fmt::format("Leave it: for this hero, there is no way here that {}.", goal);
    const double death = advice.forecast.hazards[Hazard::death];
    return fmt::format("{}: played as below, the chance that {} is {}, and of death {}{}.",
                       consultation.dilemma.tactics[advice.plan.steps.front().tactic].words, goal,
                       chance_in_full(advice.chance), death > 0 ? "about " : "", rough_percent(death));
}

std::vector<std::string> plan_lines(const Consultation& consultation, const Plan& plan) {
    std::vector<std::string> lines;
    for (std::size_t step = 0; step < plan.steps.size(); ++step)
        lines.push_back(step_line(consultation.dilemma, plan, step));
    const bool goes_on = plan.most_tries != 1 && !plan.steps.empty() &&
                         (plan.steps.front().otherwise || !plan.steps.front().cues.empty());
    if (!goes_on) return lines;
    const std::optional<Tile>& here = consultation.query.scene.here;
    lines.push_back(fmt::format("Stop when {}{}{}.", consultation.query.goal_words,
                                here ? ", or the " + words_of(here->terrain) + " is gone" : "",
                                plan.most_tries ? ", or after " + counted(*plan.most_tries, "try") + " in all" : ""));
    return lines;
}

std::string alternative_words(const Dilemma& dilemma, const Alternative& alternative) {
    return dilemma.tactics[alternative.tactic].words + ", whatever happens";
}

std::vector<std::string> assumptions_of(const Consultation& consultation, const Advice& advice) {
    std::vector<std::string> sentences = consultation.query.assumptions;
    sentences.emplace_back(
        "Between tries the feature and the items that are used keep their state, and the hero recovers.");
    sentences.emplace_back(
        "The chance of success is for a hero who gets away from whatever appears.  The risks are for one who walks "
        "away from what is slower and fights the rest; those fights are sampled.");
    sentences.emplace_back(advice.chance.exact ? "The chance of success is exact."
                                               : "The chance of success is from playing the advice 10,000 times.");
    return sentences;
}

Tables advice_as_tables(const Consultation& consultation, const Advice& advice) {
    Tables tables{{.title = headline(consultation, advice)}};
    if (!advice.plan.steps.empty())
        tables.push_back({.title = "What to do", .notes = plan_lines(consultation, advice.plan)});
    if (Table figures = figures_of(consultation.dilemma, advice); !figures.rows.empty())
        tables.push_back(std::move(figures));
    tables.push_back({.title = "Assumptions", .notes = assumptions_of(consultation, advice)});
    return tables;
}

Comparison compare_advice(const AdviceRequest& request, const Progress& progress) {
    return compare(request, progress, [&](const OddsRequest& one, const Progress& share) {
        const Consultation consultation = consultation_of({one, request.want, request.risk});
        const Advice advice = advise(consultation.dilemma, share);
        return Comparison{.goal_words = consultation.query.goal_words + " with the best play",
                          .rows = {{Field(), advice.chance}},
                          .notes = assumptions_of(consultation, advice)};
    });
}

}  // namespace naiad
