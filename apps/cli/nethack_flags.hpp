// What NetHack's own flags mean here.
#pragma once

#include <string>
#include <vector>

#include "terminal/play.hpp"

namespace naiad {

/// The values of `-u`, `-p` and `-r`.
struct HeroFlags {
    std::optional<std::string> name;
    std::optional<std::string> role;
    std::optional<std::string> race;
};

/// They go before the options files, and Naiad's own flags before them. Throws `UsageError`.
void take_hero_flags(PlayOptions& options, const HeroFlags& flags);

/// What follows `-s`.
struct ScoreFlags {
    std::vector<std::string> words;  // names, "all" or a number
    std::vector<std::string> roles;
    std::vector<std::string> races;
};

void print_scores(const ScoreFlags& flags);

}  // namespace naiad
