#include "web/odds_requests.hpp"

#include "front/agent/requests.hpp"

namespace naiad {

Json odds_reply(const Json& request, const std::function<void(double)>& progress) {
    const std::string question = as_line(request.at("question"));
    return Json::parse(request.value("advice", false) ? answer_advice(question, progress)
                                                      : answer_odds(question, progress));
}

}  // namespace naiad
