// The commands that take a scene file. Each throws `SceneError` if the file is at fault.
#pragma once

#include <string>

#include "driver/session.hpp"
#include "scene/scene.hpp"

namespace naiad {

/// "-" is standard input.
Scene load_scene(const std::string& file);

struct TryOptions {
    std::string file;
    int runs = 1;
    std::uint64_t seed = 1;
    bool json = false;
};

void try_scene(const TryOptions& options);

/// The game after the scene's commands, ready for the player's.
Session session_from_scene(const std::string& file, std::optional<std::uint64_t> seed);

}  // namespace naiad
