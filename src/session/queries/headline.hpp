// The answer to a question about odds, in words.
#pragma once

#include "session/queries/query.hpp"

namespace naiad {

/// "1.88%", with more digits for what is rarer.
std::string percent_text(double chance);
/// "17%", "1.9%": as few digits as tell it, and never 0% or 100% for what is not so.
std::string rough_percent(double chance);
/// The same, with "about" before a sampled one.
std::string rough_chance(const Estimate& chance);

/// "1.88% (57/3038)", or a sampled one with its interval.
std::string chance_in_full(const Estimate& chance);

std::string headline(const Query& query, const Odds& odds);
/// For a line of a menu: "you get Excalibur 49%, harm 61%".
std::string in_brief(const Query& query, const Odds& odds);

}  // namespace naiad
