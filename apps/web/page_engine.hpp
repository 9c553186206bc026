// What the web page asks of the engine. web/src/engine.ts has the same requests and replies, and neither is public.
#pragma once

#include <functional>
#include <memory>
#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"
#include "web/replay_requests.hpp"

namespace naiad {

struct Reply {
    Json json = Json::object();
    std::string bytes;
};

class PageEngine {
public:
    /// Is told what share of some long work is done.
    explicit PageEngine(std::function<void(double)> progress) : progress_(std::move(progress)) {}

    /// A failure becomes a reply with `error`, and leaves the game as it was.
    Reply answer(std::string_view request, std::string_view bytes);

private:
    Reply carry_out(const Json& request, std::string_view bytes);
    void begin(const Json& request);
    void resume(const Json& request, std::string_view bytes);
    void open(Session session, const Json& request, bool resumed);
    Reply play(const Json& request);

    std::function<void(double)> progress_;
    std::unique_ptr<Console> console_;
    std::string entries_;  // of the journal, since the last reply
    std::vector<std::string> settings_;
    ReplayRequests replays_;
};

}  // namespace naiad
