#pragma once

#include "session/scene/scene.hpp"

namespace naiad {

/// The hero's situation as the hero knows it, as far as a scene can hold that. docs/scenes.md lists what is lost.
Scene known_scene(const Game& game);

}  // namespace naiad
