#include "session/queries/answers.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "session/queries/advice_report.hpp"
#include "session/queries/odds_report.hpp"

namespace naiad {
namespace {

using Json = nlohmann::ordered_json;

/// `key` holds a fraction as text, or a sampled figure as a number.
Json estimate_as_json(const Estimate& estimate, const std::string& key = "probability") {
    if (estimate.exact) return {{key, fraction_text(*estimate.exact)}, {"exact", true}, {"value", estimate.value}};
    return {{key, fmt::format("{:.6f}", estimate.value)},
            {"exact", false},
            {"value", estimate.value},
            {"interval", {estimate.low, estimate.high}}};
}

Json rows_as_json(const std::vector<OddsRow>& rows, bool are_effects = false) {
    Json list = Json::array();
    for (const OddsRow& row : rows) {
        Json object{{"name", row.name}};
        object.update(estimate_as_json(row.chance));
        if (are_effects) object["harmful"] = is_harm(row.tone);
        else
            object.update(
                {{"message", row.message}, {"effect", row.effect}, {"words", row.words}, {"sources", row.sources}});
        list.push_back(std::move(object));
    }
    return list;
}

Json spread_as_json(const Spread& spread) { return {spread.low, spread.median, spread.high}; }

std::string comparison_as_json(const Comparison& comparison) {
    Json list = Json::array();
    for (const auto& [label, chance] : comparison.rows) {
        const int* number = std::get_if<int>(&label);
        Json object{{name_of(comparison.axis), number != nullptr ? Json(*number) : Json(std::get<std::string>(label))}};
        object.update(estimate_as_json(chance));
        list.push_back(std::move(object));
    }
    return list.dump() + "\n";
}

Json forecast_as_json(const Forecast& forecast) {
    Json risks;
    for (const Hazard hazard : all_of<Hazard>) risks[std::string(name_of(hazard))] = forecast.hazards[hazard];
    return {{"tries", forecast.tries}, {"risks", risks}, {"alive", forecast.success_alive}};
}

Json steps_as_json(const Dilemma& dilemma, const Plan& plan) {
    const auto number = [](const Onward& onward) { return onward ? Json(*onward) : Json(); };
    Json steps = Json::array();
    for (const PlanStep& step : plan.steps) {
        Json cues = Json::array();
        for (const Cue& cue : step.cues) cues.push_back({{"message", cue.message}, {"next", number(cue.onward)}});
        steps.push_back(
            {{"do", dilemma.tactics[step.tactic].words}, {"cues", cues}, {"otherwise", number(step.otherwise)}});
    }
    return steps;
}

/// The best enchantment is what a wisher wants to know first.
std::string answer_of(const Query& query, const Odds& odds, const std::optional<Table>& enchantments) {
    if (!enchantments) return headline(query, odds);
    return fmt::format("{}  The chance that {} is {}.", enchantments->title, query.goal_words,
                       chance_in_full(odds.goal.value()));
}

}  // namespace

Tables odds_tables(const OddsRequest& request, const Progress& progress) {
    if (request.by) return comparison_as_tables(compare_odds(request, progress));
    const Query query = query_of(request);
    const Odds odds = work_out(query.enquiry, progress);
    Tables tables = odds_as_tables(query, odds);
    if (std::optional<Table> enchantments = enchantments_compared(request)) {
        tables.front().title = answer_of(query, odds, enchantments);
        enchantments->title = "Each enchantment";
        tables.insert(tables.begin() + 1, std::move(*enchantments));
    }
    return tables;
}

Tables advice_tables(const AdviceRequest& request, const Progress& progress) {
    if (request.by) return comparison_as_tables(compare_advice(request, progress));
    const Consultation consultation = consultation_of(request);
    return advice_as_tables(consultation, advise(consultation.dilemma, progress));
}

std::string odds_json(const OddsRequest& request, const Progress& progress) {
    if (request.by) return comparison_as_json(compare_odds(request, progress));
    const Query query = query_of(request);
    const Odds odds = work_out(query.enquiry, progress);
    Json report = odds.goal ? estimate_as_json(*odds.goal) : Json{{"exact", odds.exact()}};
    report["answer"] = answer_of(query, odds, enchantments_compared(request));
    if (!odds.exact()) report["runs"] = odds.runs_sampled;
    if (query.enquiry.repeat) report["tries"] = odds.tries ? estimate_as_json(*odds.tries, "expected") : Json();
    if (!query.enquiry.only_goal) {
        report.update({{"outcomes", rows_as_json(odds.outcomes)},
                       {"events", rows_as_json(odds.events)},
                       {"effects", rows_as_json(odds.effects, true)},
                       {"harm", estimate_as_json(odds.harm)},
                       {"death", estimate_as_json(odds.death)}});
    }
    if (odds.cost)
        report["cost"] = {{"turns", spread_as_json(odds.cost->turns)}, {"wounds", spread_as_json(odds.cost->wounds)}};
    report["assumptions"] = assumptions_of(query, odds);
    if (!request.scene) report["scene"] = scene_text(query.scene);
    return report.dump() + "\n";
}

std::string advice_json(const AdviceRequest& request, const Progress& progress) {
    if (request.by) return comparison_as_json(compare_advice(request, progress));
    const Consultation consultation = consultation_of(request);
    const Advice advice = advise(consultation.dilemma, progress);
    Json report = estimate_as_json(advice.chance);
    report.update({{"answer", headline(consultation, advice)},
                   {"policy", plan_lines(consultation, advice.plan)},
                   {"steps", steps_as_json(consultation.dilemma, advice.plan)},
                   {"most_tries", advice.plan.most_tries ? Json(*advice.plan.most_tries) : Json()}});
    report.update(forecast_as_json(advice.forecast));
    Json& others = report["alternatives"] = Json::array();
    for (const Alternative& alternative : advice.alternatives) {
        others.push_back(
            {{"play", alternative_words(consultation.dilemma, alternative)}, {"value", alternative.forecast.success}});
        others.back().update(forecast_as_json(alternative.forecast));
    }
    report["assumptions"] = assumptions_of(consultation, advice);
    return report.dump() + "\n";
}

}  // namespace naiad
