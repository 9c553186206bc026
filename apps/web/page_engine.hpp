// What the web page asks of the engine. web/src has the same requests and replies, and neither is public.
#pragma once

#include <functional>
#include <memory>
#include "web/page_game.hpp"
#include "web/replay_requests.hpp"

namespace naiad {

class PageEngine {
public:
    /// Is told what share of some long work is done.
    explicit PageEngine(std::function<void(double)> progress) : progress_(std::move(progress)) {}

    /// A failure becomes a reply with `error`, and leaves the game as it was.
    Reply answer(std::string_view request, std::string_view bytes);

private:
    Reply carry_out(const Json& request, std::string_view bytes);

    std::function<void(double)> progress_;
    std::unique_ptr<PageGame> game_;
    ReplayRequests replays_;
};

}  // namespace naiad
