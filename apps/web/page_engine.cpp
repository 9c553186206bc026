#include "web/page_engine.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "protocol/usage.hpp"
#include "session/save/save_error.hpp"
#include "web/lobby_requests.hpp"
#include "web/odds_requests.hpp"
#include "web/option_requests.hpp"
#include "web/reference_requests.hpp"
#include "web/start_requests.hpp"

namespace naiad {

Reply PageEngine::answer(std::string_view request, std::string_view bytes) {
    try {
        return carry_out(Json::parse(request), bytes);
    } catch (const SaveError& error) {
        return {{{"error", fmt::format("That file cannot be opened: {}.", error.what())}}};
    } catch (const std::exception& error) {
        return {{{"error", capitalised(printable(error.what()))}}};
    }
}

Reply PageEngine::carry_out(const Json& request, std::string_view bytes) {
    const std::string deed = request.at("do");
    if (deed == "choices") return {choices_reply()};
    if (deed == "odds") return {odds_reply(request, progress_)};
    if (deed == "identify") return {identify_reply(request)};
    if (deed == "spoilers") return {spoilers_reply(request)};
    if (deed == "watch") return {replays_.watch(request, bytes)};

    if (deed == "heroes") return {heroes_reply(request)};
    if (deed == "scores") return {scores_reply(request)};
    if (deed == "options") return {options_reply(request)};
    if (deed == "decode") return {options_text_reply(bytes)};
    if (deed == "replay") return {.bytes = replay_of(request, bytes)};
    if (deed == "agrees") return {{{"agrees", plays_to_its_end(replay_of(request, bytes))}}};
    if (deed == "begin") game_ = std::make_unique<PageGame>(new_game_start(request, bytes));
    if (deed == "resume") game_ = std::make_unique<PageGame>(saved_game_start(request, bytes));
    if (deed == "lesson") game_ = std::make_unique<PageGame>(lesson_start(request));
    if (!game_) throw UsageError("no game is open");
    return game_->answer(request);
}

}  // namespace naiad
