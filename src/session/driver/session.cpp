// Questions rewind. A rule that needs an answer that it has not been given is broken off by an exception. When the
// answer comes, the game goes back to a checkpoint and runs again up to that point, and on.
#include "session/driver/session.hpp"

#include <utility>
#include "base/prefetch.hpp"
#include "base/text.hpp"
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "session/driver/chronicler.hpp"
#include "session/driver/exchange_log.hpp"
#include "session/driver/map_cells.hpp"
#include "session/driver/spots.hpp"
#include "session/driver/view_builder.hpp"
#include "session/fair/fair_copy.hpp"
#include "session/save/snapshot.hpp"
#include "session/save/state_hash.hpp"
#include "world/make/bones.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

struct Unanswered : std::exception {
    Question question;

    explicit Unanswered(Question asked) : question(std::move(asked)) {}
};

class RecordedAnswers final : public Answers {
public:
    RecordedAnswers(std::vector<Answer>& answers, Reflex reflex, Chronicler* chronicler)
        : answers_(answers), reflex_(reflex), chronicler_(chronicler) {
        start_chronicle_if_due();
    }

    Answer reply(const Question& question) override {
        if (given_ == answers_.size()) {
            std::optional<Answer> answer = reflex_ != nullptr ? reflex_(question) : std::nullopt;
            if (!answer) throw Unanswered(question);
            answers_.push_back(std::move(*answer));
        }
        ++given_;
        start_chronicle_if_due();
        return answers_[given_ - 1];
    }

private:
    /// All that comes before the latest answer was perceived in an earlier run.
    void start_chronicle_if_due() const {
        if (chronicler_ != nullptr && given_ == answers_.size()) chronicler_->start();
    }

    std::vector<Answer>& answers_;
    Reflex reflex_;
    Chronicler* chronicler_;
    std::size_t given_ = 0;
};

void take_next_seed(Game& game) {
    const Stream root = Stream{*std::exchange(game.next_seed, std::nullopt)}.fork(game.seed);
    game.streams = {.main = root.fork(1), .detail = root.fork(2), .cosmetic = game.streams.cosmetic};
    game.reseeding = root.fork(3).next();
}

/// Returns the question at which it stopped, if any.
std::unique_ptr<Question> run(Game& game, const Command& command, std::vector<Answer>& answers, Reflex reflex = nullptr,
                              Chronicler* chronicler = nullptr) {
    game.happenings.clear();
    RecordedAnswers recorded(answers, reflex, chronicler);
    Play play(game, &recorded, nullptr, chronicler);
    try {
        play_command(play, command);
    } catch (Unanswered& unanswered) {
        return std::make_unique<Question>(std::move(unanswered.question));
    } catch (const GameOver&) {
        return nullptr;
    }
    if (game.next_seed) take_next_seed(game);
    return nullptr;
}

[[gnu::noinline]] std::unique_ptr<Question> run_watched(Game& game, const Command& command,
                                                        std::vector<Answer>& answers, Reflex reflex,
                                                        Chronicle& chronicle) {
    Chronicler chronicler(chronicle, game);
    std::unique_ptr<Question> question = run(game, command, answers, reflex, &chronicler);
    chronicler.finish(game);
    return question;
}

bool seldom_asks(Verb verb) {
    using enum Verb;
    return is_any_of(verb, wait, search, move, step, fight, run, rush, go_up, go_down, explore);
}

std::size_t bytes_apart(const Game& game, const Game& earlier) {
    return sizeof(Game) + game.level.bytes_apart_from(earlier.level) + game.atlas.bytes_apart_from(earlier.atlas) +
           game.appearances.bytes_apart_from(earlier.appearances) +
           game.census.born.bytes_apart_from(earlier.census.born) +
           game.census.died.bytes_apart_from(earlier.census.died) +
           game.discoveries.called.bytes_apart_from(earlier.discoveries.called) +
           game.happenings.said.capacity() * sizeof(Utterance);
}

}  // namespace

struct Session::State {
    // NOLINTNEXTLINE(modernize-pass-by-value): moving a game costs as much as copying it
    explicit State(const Game& start) : game(start) {}
    explicit State(const NewGame& setup) : game(start_game(setup)) {}

    std::shared_ptr<const Game> checkpoint;  // shared by copies of the session; null until a command needs it
    ExchangeLog log;                         // the commands that have been finished since
    std::uint64_t inputs = 0;
    std::shared_ptr<const Question> question;
    Exchange pending;  // its command counts only while a question is open
    Game game;

    /// Makes it what the game was before the pending command.
    void go_back(Game& target) const {
        target = *checkpoint;
        log.for_each([&](Exchange exchange) { run(target, exchange.command, exchange.answers); });
    }

    /// Goes back to before the pending command, and returns that.
    Exchange rewind() {
        go_back(game);
        // One question often leads to another, and the next rewind should not have to replay the log again.
        if (!log.empty()) checkpoint.reset();
        return std::exchange(pending, {});
    }

    bool needs_checkpoint(Verb verb) const {
        constexpr int turns_worth_a_copy = 3;
        return !checkpoint || log.full() || (!seldom_asks(verb) && game.turn - checkpoint->turn >= turns_worth_a_copy);
    }

    [[gnu::noinline]] void take_checkpoint() {
        checkpoint = std::make_shared<const Game>(game);
        log.clear();
    }

    [[gnu::noinline]] void leave_open(const Command& command, std::unique_ptr<Question> asked) {
        question = std::move(asked);
        pending.command = command;
    }

    /// With the answers that are pending.
    void play(const Command& command, Reflex reflex, Chronicle* chronicle) {
        if (needs_checkpoint(command.verb)) take_checkpoint();
        std::unique_ptr<Question> asked = chronicle == nullptr
                                              ? run(game, command, pending.answers, reflex)
                                              : run_watched(game, command, pending.answers, reflex, *chronicle);
        if (asked) return leave_open(command, std::move(asked));
        log.add(command, pending.answers);
        pending.answers.clear();
    }

    void begin(Exchange exchange, Reflex reflex = nullptr, Chronicle* chronicle = nullptr) {
        question.reset();
        pending.answers = std::move(exchange.answers);
        play(exchange.command, reflex, chronicle);
    }
};

Session::Session(const NewGame& setup) : state_(std::make_unique<State>(setup)) {}
Session::Session(const Game& game) : state_(std::make_unique<State>(game)) { Play(state_->game).look_around(); }
Session::Session(const Session& other) : state_(std::make_unique<State>(*other.state_)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Session& Session::operator=(const Session& other) {
    if (this == &other) return *this;
    if (state_) *state_ = *other.state_;
    else state_ = std::make_unique<State>(*other.state_);
    return *this;
}

void Session::submit(const Command& command, Reflex reflex, Chronicle* chronicle) {
    if (state_->question || over()) throw std::logic_error("the game is not waiting for a command");
    ++state_->inputs;
    state_->play(command, reflex, chronicle);
}

void Session::answer(const Answer& answer, Reflex reflex, Chronicle* chronicle) {
    if (!state_->question) throw std::logic_error("no question is open");
    ++state_->inputs;
    Exchange exchange = state_->rewind();
    exchange.answers.push_back(answer);
    state_->begin(std::move(exchange), reflex, chronicle);
}

void Session::prefetch() const { prefetch_members(state_->checkpoint, state_->pending); }

void Session::reseed(std::uint64_t seed) {
    // What has led up to an open question must come about again just as it did.
    const std::optional<Exchange> unfinished = state_->question ? std::optional(state_->rewind()) : std::nullopt;
    state_->checkpoint.reset();
    state_->game.next_seed = seed;
    if (unfinished) state_->begin(*unfinished);
    else take_next_seed(state_->game);
}

void Session::redraw_unknowns(std::uint64_t seed) {
    // A rewind would have to come to the same question in another world.
    if (state_->question || over()) throw std::logic_error("the game is not waiting for a command");
    state_->game = fair_copy(state_->game, seed);
    state_->checkpoint.reset();
}

void Session::configure(const Preferences& preferences) {
    if (state_->question) throw std::logic_error("a question is open");
    ++state_->inputs;
    Preferences& own = state_->game.settings;
    own = preferences;
    own.fruit = printable(own.fruit, longest_name);
    state_->checkpoint.reset();
}

const Preferences& Session::preferences() const { return state_->game.settings; }

std::uint64_t Session::inputs() const { return state_->inputs; }

std::vector<Spot> Session::spots() const { return remembered_spots(state_->game); }

std::optional<ItemKind> Session::look_at(Point at) const {
    const Game& game = state_->game;
    const Item* top = on_map(at) ? game.level.items.find(game.level.pile(at).first) : nullptr;
    const bool made_out = top != nullptr && top->known.has(Known::looks) && game.level.memory[at].item == top->kind &&
                          !game.hero_body().has(Property::hallucination);
    return made_out && !knows_kind(game, top->kind) ? std::optional(look_of(game, top->kind)) : std::nullopt;
}

const Question* Session::question() const { return state_->question.get(); }
bool Session::over() const { return state_->game.ending.has_value(); }
std::vector<Message> Session::messages(std::uint64_t after) const { return messages_of(state_->game, after); }
void Session::add_messages(std::uint64_t after, std::vector<Message>& messages) const {
    add_messages_of(state_->game, after, messages);
}
View Session::view() const { return build_view(state_->game); }
std::string Session::describe(Point at) const { return describe_square(state_->game, at); }
Cell Session::uncovered(Point at, Shown topmost) const { return uncovered_cell(state_->game, at, topmost); }
const Game& Session::game() const { return state_->game; }

Snapshot Session::snapshot() const {
    if (!state_->question) return {.game = state_->game, .inputs = state_->inputs};
    Snapshot snapshot{.pending = state_->pending, .inputs = state_->inputs};
    state_->go_back(snapshot.game);
    return snapshot;
}

Session Session::resume(const Snapshot& snapshot) {
    Session session(snapshot.game);
    session.state_->inputs = snapshot.inputs;
    if (snapshot.pending) session.state_->begin(*snapshot.pending);
    return session;
}

std::string Session::save() const { return encode(snapshot()); }

Session Session::load(std::string_view bytes) { return resume(decode(bytes)); }

std::uint64_t Session::hash() const {
    StateHash hash;
    hash.add(hash_of(state_->game));
    if (state_->question) hash.add(state_->pending);
    return hash.value();
}

std::size_t Session::footprint() const {
    const Game other;
    std::size_t bytes = sizeof(State) - sizeof(Game) + bytes_apart(state_->game, other) + state_->log.bytes_allocated();
    if (state_->checkpoint) bytes += bytes_apart(*state_->checkpoint, state_->game);
    for (const auto& level : state_->game.other_levels) bytes += sizeof(Level) + level->bytes_apart_from(other.level);
    return bytes;
}

void Session::offer_bones(std::string_view bytes) {
    if (state_->checkpoint) throw std::logic_error("bones come too late once the game has begun");
    consider_bones(state_->game, decode_bones(bytes));
}

const std::vector<std::string>& Session::bones_met() const { return state_->game.bones_met; }

std::optional<BonesFile> Session::bones() const {
    const std::optional<Bones> left = over() ? make_bones(state_->game) : std::nullopt;
    return left ? std::optional(BonesFile{bones_name(*left), encode(*left)}) : std::nullopt;
}

}  // namespace naiad
