#include "web/start_requests.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/agent/recipe.hpp"
#include "front/console/lessons.hpp"
#include "protocol/usage.hpp"
#include "records/ranking.hpp"
#include "session/save/save_error.hpp"
#include "session/scene/node.hpp"
#include "web/option_requests.hpp"

namespace naiad {
namespace {

std::uint64_t seed_in(const Json& request) {
    const std::string text(trimmed(request.value("seed", "")));
    if (const std::optional<std::uint64_t> seed = whole_number<std::uint64_t>(text)) return *seed;
    throw UsageError(fmt::format(R"(a seed is a whole number, not "{}")", printable(text, 40)));
}

void offer_graves(PageStart& start, const Json& request, std::string_view bytes) {
    for (const Json& size : request.value("bones", Json::array())) {
        const std::string_view file = bytes.substr(0, size.get<std::size_t>());
        bytes.remove_prefix(file.size());
        try {
            start.session.offer_bones(file);
        } catch (const NewerSave&) {
            continue;  // they are left for the Naiad that can read them
        } catch (const SaveError& error) {
            start.greetings.push_back(fmt::format("A ghost level is damaged, and is passed over: {}.", error.what()));
        }
    }
}

}  // namespace

PageStart new_game_start(const Json& request, std::string_view bytes) {
    Recipe recipe = read_recipe(parse_document(as_line(request.at("game")), "game"));
    Options options = options_in(request).options;
    options.adopt_defaults(recipe.scene ? recipe.scene->rules : recipe.setup.rules);
    recipe.preferences = options.preferences();
    if (recipe.scene) return {recipe.start(seed_in(request)), options};

    NewGame& setup = recipe.setup;
    setup.seed = seed_in(request);
    setup.pet = options.pet();
    setup.mode = options.mode();
    options.add_vows(setup.character);
    setup.began_at = request.value("now", std::int64_t{0});
    // A game whose seed was chosen is the same for all, so neither the calendar nor earlier heroes have a say in it.
    if (request.contains("localTime")) {
        setup.omens = omens_at(request["localTime"].get<std::int64_t>());
        setup.leaves_bones = options.bones && setup.mode == Mode::normal;
    }
    if (setup.leaves_bones) setup.famous = best_names(request.value("log", ""));
    PageStart start{Session(setup), options};
    if (setup.leaves_bones) offer_graves(start, request, bytes);
    start.replay_size = 0;
    return start;
}

PageStart lesson_start(const Json& request) {
    const std::size_t index = request.at("index");
    if (index >= lessons().size()) throw UsageError(fmt::format("the tutorial has {} lessons", lessons().size()));
    // The lessons rest on the usual comforts.
    return {.session = lesson_session(index, seed_in(request)),
            .options = {.number_pad = options_in(request).options.number_pad},
            .resumed = true,
            .lesson = index};
}

PageStart saved_game_start(const Json& request, std::string_view bytes) {
    const std::string replay = replay_of(request, bytes);
    const Session saved = Session::load(bytes.substr(0, request.at("saveSize").get<std::size_t>()));
    PageStart start{.session = saved,
                    .options = options_in(request).options,
                    .resumed = true,
                    .replay_size = request.value("replaySize", std::size_t{0})};
    if (const std::size_t lost = recover(start.session, saved, decode_journal(replay)).lost_inputs; lost > 0)
        start.greetings.push_back(word_of_loss(start.session, lost));
    return start;
}

std::string replay_of(const Json& request, std::string_view bytes) {
    const std::string_view save = bytes.substr(0, request.at("saveSize").get<std::size_t>());
    return journal_head(save) + std::string(bytes.substr(save.size()));
}

bool plays_to_its_end(std::string_view replay) {
    try {
        const Journal journal = decode_journal(replay);
        Session session = Session::load(journal.start);
        return (journal.entries.empty() ? journal.head_size : journal.entries.back().end) == replay.size() &&
               std::ranges::all_of(journal.entries, [&](const JournalEntry& entry) { return follow(session, entry); });
    } catch (const SaveError&) {
        return false;
    }
}

}  // namespace naiad
