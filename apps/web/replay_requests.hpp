// What the Replay page asks of the engine.
#pragma once

#include <optional>
#include "front/console/replay_screen.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

class ReplayRequests {
public:
    /// `bytes` are the replay, if the request opens one.
    Json watch(const Json& request, std::string_view bytes);

private:
    std::optional<ReplayScreen> replay_;
};

}  // namespace naiad
