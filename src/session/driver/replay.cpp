#include "session/driver/replay.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "lore/words/english.hpp"
#include "session/save/state_hash.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

constexpr std::size_t steps_between_landmarks = 1000;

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

JournalEntry record(Session& session, const Input& input) {
    if (const auto* command = std::get_if<Command>(&input)) session.submit(*command);
    else if (const auto* answer = std::get_if<Answer>(&input)) session.answer(*answer);
    else session.configure(std::get<Preferences>(input));
    return {input, check_of(session)};
}

bool follow(Session& session, const JournalEntry& entry) {
    if (session.over() || std::holds_alternative<Answer>(entry.input) != (session.question() != nullptr)) return false;
    Session next = session;
    if (record(next, entry.input).check != entry.check) return false;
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

Replay::Replay(std::string_view bytes) : journal_(decode_journal(bytes)), session_(Session::load(journal_.start)) {
    landmarks_.emplace(0, session_);
}

Replay::Replay(Session start, std::vector<JournalEntry> entries)
    : journal_{.entries = std::move(entries)}, session_(std::move(start)) {
    landmarks_.emplace(0, session_);
}

bool Replay::step() {
    if (position_ == length()) return false;
    const std::uint64_t said = session_.game().messages_said;
    if (!follow(session_, journal_.entries[position_])) {
        broke_off_ = true;
        journal_.entries.resize(position_);
        return false;
    }
    news_ = session_.messages(said);
    if (++position_ % steps_between_landmarks == 0) landmarks_.try_emplace(position_, session_);
    return true;
}

void Replay::seek(std::size_t position) {
    // From before it, so that there is a last step to have news of.
    const auto& [mark, session] = *std::prev(landmarks_.upper_bound(position == 0 ? 0 : position - 1));
    if (position < position_ || mark > position_) {
        session_ = session;
        position_ = mark;
        news_.clear();
    }
    while (position_ < position && step()) {
    }
}

void Replay::seek_turn(int turn) {
    std::size_t from = 0;
    for (const auto& [mark, session] : landmarks_) from = session.game().turn < turn ? mark : from;
    seek(from);
    while (session_.game().turn < turn && step()) {
    }
}

std::string word_of_loss(const Session& session, std::size_t lost_inputs) {
    return fmt::format(
        "The game was broken off under another version of Naiad.  This one cannot repeat what came last, so you have "
        "lost {}, and go on from turn {}.",
        counted(static_cast<int>(lost_inputs), "command"), session.game().turn);
}

}  // namespace naiad
