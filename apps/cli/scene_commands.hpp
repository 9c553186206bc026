// The commands that take a scene file. Each throws `SceneError` if the file is at fault.
#pragma once

#include <string>

#include "session/driver/session.hpp"
#include "session/scene/scene.hpp"

namespace naiad {

/// "-" is standard input.
Scene load_scene(const std::string& file, const std::optional<Ruleset>& rules = {});
/// A file is told from a name by a slash, or by ending in ".toml".
Ruleset load_ruleset(const std::string& name_or_file);

struct TryOptions {
    std::string file;
    std::optional<Ruleset> rules;
    int runs = 1;
    std::uint64_t seed = 1;
    bool json = false;
};

void try_scene(const TryOptions& options);

/// The game after the scene's commands, ready for the player's.
Session session_from_scene(const std::string& file, std::optional<std::uint64_t> seed,
                           const std::optional<Ruleset>& rules, Mode mode);

}  // namespace naiad
