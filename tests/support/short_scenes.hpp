// Scenes of a line or two, for the tests of several modules.
#pragma once

#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"

namespace naiad {

inline std::string beside_feature(const std::string& feature, const std::string& commands,
                                  const std::string& more = "") {
    return "place = {at = [1, 0], feature = '" + feature + "'}\ndo = [" + commands + "]\n" + more;
}

inline RunTest leaving(Terrain terrain) {
    return [terrain](const SceneRun& run) { return tile_at(run, facts::east).terrain == terrain; };
}

inline Point after(std::string_view scene, const Command& command) {
    Session session = session_of(scene);
    session.submit(command);
    return hero_offset(session);
}

inline Command eastward(Verb verb, int count = 0) {
    return {.verb = verb, .direction = Direction::east, .count = count};
}

inline constexpr const char* blind = "hero.has = 'blindness'\n";

}  // namespace naiad
