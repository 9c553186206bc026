#pragma once

#include <memory>
#include "player/options/options.hpp"
#include "session/driver/session.hpp"
#include "session/scene/node.hpp"
#include "session/scene/scene.hpp"

namespace naiad {

/// All that makes a new game but its seed.
struct Recipe {
    NewGame setup;
    Preferences preferences;
    Options options;  // which only a screen has more use for
    std::shared_ptr<const Scene> scene;
    bool monsters_arrive = true;
    std::optional<bool> notebook;  // if the options say whether it is kept
    bool is_named = false;         // if not, the hero of a scene keeps the usual name

    Session start(std::uint64_t seed) const;
};

/// Applies the text of an options file.
using OptionsReader = void (*)(Options& options, std::string_view text);

/// From a table with any of `role`, `race`, `gender`, `align`, `name`, `rules`, `scene` (a table or its text),
/// `options` (a list), `wizard` and `spawns`. Given a reader, an option may be a table with the `text` of a file.
/// Throws `SceneError` or `UsageError`.
Recipe read_recipe(const Node& table, OptionsReader reader = nullptr);

}  // namespace naiad
