// Advice, put into words and tables.
#pragma once

#include "session/advice/advice.hpp"
#include "session/queries/advice_request.hpp"
#include "session/queries/comparison.hpp"

namespace naiad {

std::string headline(const Consultation& consultation, const Advice& advice);
/// A line for each step, and one for when it ends.
std::vector<std::string> plan_lines(const Consultation& consultation, const Plan& plan);
/// "Drink, again and again".
std::string alternative_words(const Dilemma& dilemma, const Alternative& alternative);
std::vector<std::string> assumptions_of(const Consultation& consultation, const Advice& advice);

Tables advice_as_tables(const Consultation& consultation, const Advice& advice);

/// The chance that the best play has, along `request.by`.
Comparison compare_advice(const AdviceRequest& request, const Progress& progress);

}  // namespace naiad
