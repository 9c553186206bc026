// The items of a scene, from their words to the game.
#pragma once

#include "session/scene/node.hpp"
#include "session/scene/scene.hpp"
#include "world/play/play.hpp"

namespace naiad {

// All of these throw `SceneError`.

SceneItem read_scene_item(const Node& node);

/// What is said of an unknown item, with each kind that it may be under these rules.
ItemRequest candidates_for(const SceneItem& wanted, const Ruleset& rules);
/// How often the dungeon has a kind, among those of its class.
int frequency_of(const Catalogue& catalogue, ItemKind kind);

/// It is loose.
Item& make_scene_item(Play& play, const SceneItem& wanted);

}  // namespace naiad
