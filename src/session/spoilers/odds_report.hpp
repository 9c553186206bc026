// Odds, put into tables for people and JSON for programs.
#pragma once

#include <string>
#include <vector>

#include "session/odds/enquiry.hpp"
#include "session/spoilers/table.hpp"

namespace naiad {

/// "1.876%", with more digits for what is rarer.
std::string percent_text(double chance);
/// The fraction, or the interval of a sampled chance.
std::string chance_text(const Estimate& chance);

/// With the columns chance, percent, outcome, message and effect, as far as they have anything to show.
Table rows_as_table(std::string title, const std::vector<OddsRow>& rows);

/// What the answer takes for granted, a sentence each.
std::vector<std::string> assumptions_of(const Enquiry& enquiry);

/// `question` names the goal, if there is one.
Tables odds_as_tables(const Odds& odds, const Enquiry& enquiry, const std::string& question);
std::string odds_as_json(const Odds& odds, const Enquiry& enquiry);

NAIAD_ENUM(Axis, std::uint8_t, depth, rules)

/// The goal's chance on each level, or under each ruleset.
struct Comparison {
    Axis axis = Axis::depth;
    std::vector<std::pair<Field, Odds>> rows;
    std::vector<std::string> left_out;  // why, a sentence each
};

Table comparison_as_table(const Comparison& comparison, const Enquiry& enquiry, const std::string& question);
std::string comparison_as_json(const Comparison& comparison);

}  // namespace naiad
