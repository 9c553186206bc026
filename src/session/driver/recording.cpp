#include "session/driver/recording.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "lore/words/english.hpp"
#include "session/save/state_hash.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

std::uint32_t check_of(const Session& session) {
    const Game& game = session.game();
    StateHash hash;
    hash.add(game.streams);
    hash.add(game.messages_said);
    hash.add(game.turn);
    hash.add(game.hero_body().at);
    hash.add(game.hero_body().hit_points);
    hash.add(session.question() != nullptr);
    return static_cast<std::uint32_t>(hash.value());
}

}  // namespace

JournalEntry record(Session& session, const Input& input, Chronicle* chronicle) {
    if (const auto* command = std::get_if<Command>(&input)) session.submit(*command, nullptr, chronicle);
    else if (const auto* answer = std::get_if<Answer>(&input)) session.answer(*answer, nullptr, chronicle);
    else session.configure(std::get<Preferences>(input));
    return {input, check_of(session)};
}

std::string film(Camera& camera, const Session& session, std::span<const Moment> moments) {
    const Question* question = session.question();
    const bool is_shown = question != nullptr && question->topic != Topic::autopickup;
    return camera.film(moments, session.view(), is_shown ? question->prompt : "");
}

bool follow(Session& session, const JournalEntry& entry, Chronicle* chronicle) {
    if (session.over() || std::holds_alternative<Answer>(entry.input) != (session.question() != nullptr)) return false;
    Session next = session;
    if (record(next, entry.input, chronicle).check != entry.check) return false;
    session = std::move(next);
    return true;
}

bool follows_from(const Session& session, const Session& start) {
    const Game& game = session.game();
    const Game& earlier = start.game();
    return game.seed == earlier.seed && game.began_at == earlier.began_at && game.hero.role == earlier.hero.role &&
           session.inputs() >= start.inputs();
}

Recovery recover(Session& session, const Session& start, const Journal& journal) {
    const std::vector<JournalEntry>& entries = journal.entries;
    if (!follows_from(session, start) || session.inputs() - start.inputs() > entries.size()) return {};
    std::size_t done = session.inputs() - start.inputs();
    if (done > 0 && entries[done - 1].check != check_of(session)) return {.lost_inputs = entries.size() - done};
    while (done < entries.size() && follow(session, entries[done])) ++done;
    return {.journal_size = done == 0 ? journal.head_size : entries[done - 1].end,
            .lost_inputs = entries.size() - done};
}

std::string word_of_loss(const Session& session, std::size_t lost_inputs) {
    return fmt::format(
        "The game was broken off under another version of Naiad.  This one cannot repeat what came last, so you have "
        "lost {}, and go on from turn {}.",
        counted(static_cast<int>(lost_inputs), "command"), session.game().turn);
}

}  // namespace naiad
