#include "web/replay_requests.hpp"

#include "protocol/usage.hpp"
#include "web/map_json.hpp"

namespace naiad {
namespace {

Json replay_json(const ReplayScreen& screen) {
    View view = screen.view();
    view.rules = screen.replay().rules();
    Json json = view_json(view, screen.replay().picture().effects());
    json.update({{"line", screen.line()},
                 {"state", screen.state_text()},
                 {"position", screen.replay().position()},
                 {"length", screen.replay().length()},
                 {"brokeOff", screen.replay().broke_off()},
                 {"delay", screen.delay().value_or(0)}});
    return json;
}

}  // namespace

Json ReplayRequests::watch(const Json& request, std::string_view bytes) {
    if (request.contains("open")) replay_ = ReplayScreen(Replay(bytes), {});
    if (!replay_) throw UsageError("no replay is open");
    if (request.contains("key")) replay_->press(request["key"].get<std::uint32_t>());
    if (request.contains("position")) replay_->seek(request["position"].get<std::size_t>());
    if (request.contains("tick")) replay_->tick();
    return replay_json(*replay_);
}

}  // namespace naiad
