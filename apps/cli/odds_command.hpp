// `naiad odds`. docs/odds.md describes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "data/role.hpp"
#include "data/ruleset.hpp"
#include "spoilers/odds_report.hpp"

namespace naiad {

NAIAD_ENUM(Magic, std::uint8_t, yes, no, unknown)

/// What is unset is as the scene has it.
struct OddsOptions {
    std::vector<std::string> words;  // a scene file, or a short form such as "fountain", "dip", "rock"
    std::optional<std::string> says;
    std::optional<std::string> event;
    bool repeat = false;
    std::optional<Axis> by;
    OutputFormat format;

    std::optional<Ruleset> rules;
    std::optional<int> depth;
    std::optional<int> luck;
    std::optional<int> level;
    std::optional<Role> role;
    std::optional<Alignment> alignment;
    std::optional<Magic> magic;
    std::optional<int> items;
    bool blind = false;
    bool town = false;
};

/// Throws `UsageError` or `SceneError`.
void print_odds(const OddsOptions& options);

}  // namespace naiad
