#include "cli/bench.hpp"

#include <fmt/format.h>

#include <ctime>

#include "driver/session.hpp"
#include "play/play.hpp"
#include "state/game.hpp"
#include "turn/journey.hpp"

namespace naiad {
namespace {

constexpr int longest_episode = 5000;

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Session new_monk(std::uint64_t seed) {
    return Session(
        NewGame{.seed = seed,
                .character = {
                    .role = Role::monk, .race = Race::human, .gender = Gender::male, .alignment = Alignment::neutral}});
}

/// One of the eight moves or a search, with any question dismissed.
void take_random_step(Session& session, Dice& dice) {
    const int choice = dice.below(9);
    session.submit(choice == 8 ? Command{.verb = Verb::search}
                               : Command{.verb = Verb::move, .direction = all_of<Direction>[choice]});
    while (session.question() != nullptr) session.answer({.cancelled = true});
}

void time_steps(int steps) {
    Stream stream{1};
    Dice dice(stream);
    std::int64_t turns = 0;
    std::uint64_t episodes = 0;
    const double start = processor_seconds();
    for (int left = steps; left > 0;) {
        Session session = new_monk(++episodes);
        for (int step = 0; step < longest_episode && left > 0 && !session.over(); ++step, --left)
            take_random_step(session, dice);
        turns += session.game().turn - 1;
    }
    const double seconds = std::max(processor_seconds() - start, 1e-6);
    fmt::print("W1, {} steps in {} episodes\n", steps, episodes);
    fmt::print("  steps a second    {:>10.0f}\n", steps / seconds);
    fmt::print("  turns a second    {:>10.0f}\n", static_cast<double>(turns) / seconds);
    fmt::print("  turns a step      {:>10.3f}\n", static_cast<double>(turns) / steps);
    fmt::print("  steps an episode  {:>10.0f}\n", steps / static_cast<double>(episodes));
}

void time_copies() {
    constexpr int games = 100;
    constexpr int copies_each = 1000;
    constexpr int warm_up_steps = 150;
    Stream stream{2};
    Dice dice(stream);
    double seconds = 0;
    std::size_t total_bytes = 0;
    std::size_t most_bytes = 0;
    for (std::uint64_t seed = 1; seed <= games; ++seed) {
        Session session = new_monk(seed);
        for (int step = 0; step < warm_up_steps && !session.over(); ++step) take_random_step(session, dice);
        total_bytes += session.footprint();
        most_bytes = std::max(most_bytes, session.footprint());
        Session copy = session;
        const double start = processor_seconds();
        for (int index = 0; index < copies_each; ++index) copy = Session(session);
        seconds += processor_seconds() - start;
    }
    fmt::print("A level-1 game after {} steps, over {} games\n", warm_up_steps, games);
    fmt::print("  time to copy      {:>10.2f} microseconds\n", 1e6 * seconds / (games * copies_each));
    fmt::print("  size              {:>10} KiB, at most {} KiB\n", total_bytes / games >> 10U, most_bytes >> 10U);
}

/// A game in which the hero has seen the whole of so many levels.
Game long_game(int levels) {
    Game game = new_monk(1).game();
    Play play(game);
    play.hero().hit_points = play.hero().max_hit_points = 1'000'000;
    for (const Branch branch : all_of<Branch>) {
        for (Address level{branch, game.atlas.branches[branch].top}; game.atlas.has(level); ++level.depth) {
            if (level == game.level.address() || std::ssize(game.other_levels) + 1 == levels) continue;
            whole_map.for_each([&](Point at) { play.remember(at); });
            game.journey = {.to = level, .arrival = Arrival::anywhere};
            make_journey(play);
        }
    }
    return game;
}

void time_saves() {
    constexpr int rounds = 10;
    const Session session(long_game(60));
    std::string bytes;
    const double start = processor_seconds();
    for (int round = 0; round < rounds; ++round) bytes = session.save();
    const double saved = processor_seconds();
    for (int round = 0; round < rounds; ++round) Session::load(bytes);
    const double loaded = processor_seconds();
    fmt::print("A game of {} levels\n", session.game().other_levels.size() + 1);
    fmt::print("  time to save      {:>10.1f} milliseconds\n", 1e3 * (saved - start) / rounds);
    fmt::print("  time to load      {:>10.1f} milliseconds\n", 1e3 * (loaded - saved) / rounds);
    fmt::print("  size of the save  {:>10} KiB\n", bytes.size() >> 10U);
}

}  // namespace

void run_bench(const BenchOptions& options) {
    time_steps(options.steps);
    if (options.steps_only) return;
    time_copies();
    time_saves();
}

}  // namespace naiad
