#include "web/odds_requests.hpp"

#include "front/agent/requests.hpp"

namespace naiad {

Json odds_reply(const Json& request, const std::function<void(double)>& progress) {
    return Json::parse(answer_odds(as_line(request.at("question")), progress));
}

}  // namespace naiad
