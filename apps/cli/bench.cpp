#include "cli/bench.hpp"

#include <ctime>

#include <fmt/format.h>
#include "base/text.hpp"
#include "cli/bot_command.hpp"
#include "cli/mature_games.hpp"
#include "front/agent/environment.hpp"
#include "front/plain/knowledge_json.hpp"
#include "rules/turn/journey.hpp"
#include "session/spoilers/site_topics.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

class Stopwatch {
public:
    double seconds() const { return std::max(static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC, 1e-6); }

private:
    std::clock_t start_ = std::clock();
};

const Assignment& monks() {
    static const Assignment assignment{
        .recipe = {.setup = {.character = {.role = Role::monk,
                                           .race = Race::human,
                                           .gender = Gender::male,
                                           .alignment = Alignment::neutral}},
                   .preferences = {.extra_warnings = false,
                                   .autopickup_classes = {ItemClass::coin, ItemClass::scroll, ItemClass::potion,
                                                          ItemClass::wand}}},
        .skipping = Skipping::all};
    return assignment;
}

struct LiveGame {
    BasicArrays arrays;
    Environment environment{monks(), arrays.pointers()};

    const Session& session() const { return environment.keypad()->session(); }
};

constexpr std::array<unsigned char, 9> walking{'k', 'l', 'j', 'h', 'u', 'n', 'b', 'y', 's'};

Json rates(double steps, double turns, double seconds) {
    return {{"steps", steps},
            {"steps_per_second", steps / seconds},
            {"turns_per_second", turns / seconds},
            {"turns_per_step", turns / steps}};
}

Json time_steps(std::span<const unsigned char> actions, int steps, int live) {
    Stream stream{1};
    Dice dice(stream);
    std::vector<LiveGame> games(static_cast<std::size_t>(live));
    std::uint64_t episodes = 0;
    std::int64_t turns = 0;
    const Stopwatch stopwatch;
    for (int left = steps; left > 0;) {
        for (LiveGame& game : std::span(games).first(static_cast<std::size_t>(std::min(left, live)))) {
            prefetch_next(&game + 1, games.data() + games.size());
            if (game.environment.standing() != Standing::running) game.environment.reset(++episodes);
            const Game& played = game.session().game();
            const int turn = played.turn;
            game.environment.step(key_of_byte(dice.pick(actions)));
            turns += played.turn - turn;
            --left;
        }
    }
    Json figures = rates(steps, static_cast<double>(turns), stopwatch.seconds());
    figures["episodes"] = episodes;
    return figures;
}

/// The games are played in turn, and again, until the steps are taken.
Json time_recordings(std::span<const KeyRecording> recordings, int steps) {
    BasicArrays arrays;
    Environment environment(mature_assignment(), arrays.pointers());
    std::size_t episodes = 0;
    std::int64_t turns = 0;
    const Stopwatch stopwatch;
    for (auto left = static_cast<std::size_t>(steps); left > 0;) {
        const KeyRecording& recording = recordings[episodes++ % recordings.size()];
        const std::string_view keys = std::string_view(recording.keys).substr(0, left);
        environment.reset(recording.seed);
        for (const char key : keys) environment.step(key_of_byte(static_cast<unsigned char>(key)));
        turns += environment.keypad()->session().game().turn - 1;
        left -= keys.size();
    }
    Json figures = rates(steps, static_cast<double>(turns), stopwatch.seconds());
    figures["episodes"] = episodes;
    return figures;
}

Json time_views(int views) {
    BotGame game({.seed = 1, .character = {.role = Role::valkyrie}});
    for (int step = 0; step < 100 && !game.over(); ++step) game.step();
    const Stopwatch stopwatch;
    for (int count = 0; count < views; ++count) static_cast<void>(game.session().view());
    Json figures = rates(views, 0, stopwatch.seconds());
    figures["microseconds"] = 1e6 * stopwatch.seconds() / views;
    return figures;
}

Json time_resets(int resets) {
    LiveGame game;
    const Stopwatch stopwatch;
    for (int seed = 1; seed <= resets; ++seed) game.environment.reset(static_cast<std::uint64_t>(seed));
    Json figures = rates(resets, 0, stopwatch.seconds());
    figures["microseconds"] = 1e6 * stopwatch.seconds() / resets;
    return figures;
}

double microseconds_to_copy(const Session& session, int copies) {
    const Stopwatch stopwatch;
    for (int count = 0; count < copies; ++count) static_cast<void>(Session(session));
    return 1e6 * stopwatch.seconds() / copies;
}

/// A game in which the hero has seen the whole of so many levels.
Game long_game(int levels) {
    Game game = monks().recipe.start(1).game();
    Play play(game);
    play.hero().hit_points = play.hero().max_hit_points = 1'000'000;
    for (const Branch branch : all_of<Branch>) {
        for (Address level{branch, game.atlas->branches[branch].top}; game.atlas->has(level); ++level.depth) {
            if (level == game.level.address() || std::ssize(game.other_levels) + 1 == levels) continue;
            whole_map.for_each([&](Point at) { play.remember(at); });
            game.journey = {.to = level, .arrival = Arrival::anywhere};
            make_journey(play);
        }
    }
    return game;
}

Json time_copies(int games, int copies) {
    constexpr int warm_up_steps = 150;
    Stream stream{2};
    Dice dice(stream);
    double microseconds = 0;
    std::size_t bytes = 0;
    for (int seed = 1; seed <= games; ++seed) {
        LiveGame game;
        game.environment.reset(static_cast<std::uint64_t>(seed));
        for (int step = 0; step < warm_up_steps && !game.session().over(); ++step)
            game.environment.step(dice.pick(walking));
        bytes += game.session().footprint() + sizeof(Environment);
        microseconds += microseconds_to_copy(game.session(), copies) / games;
    }
    Game deep = long_game(50);
    Json figures = rates(1, 0, microseconds / 1e6);
    figures.update({{"steps", games * std::int64_t{copies}},
                    {"microseconds", microseconds},
                    {"kibibytes", bytes / static_cast<std::size_t>(games) / 1024},
                    {"microseconds_with_50_levels", microseconds_to_copy(Session(deep), copies)}});
    deep.other_levels.clear();
    figures["microseconds_for_its_last_level"] = microseconds_to_copy(Session(deep), copies);
    return figures;
}

Json time_bot(int games, int most_steps) {
    std::int64_t steps = 0;
    std::int64_t turns = 0;
    const Stopwatch stopwatch;
    for (int seed = 1; seed <= games && steps < most_steps; ++seed) {
        BotGame game({.seed = static_cast<std::uint64_t>(seed), .character = {.role = Role::valkyrie}});
        for (; !game.over() && steps < most_steps; ++steps) game.step();
        turns += game.view().status.turn - 1;
    }
    return rates(static_cast<double>(steps), static_cast<double>(turns), stopwatch.seconds());
}

Json time_saves(int rounds) {
    const Session session(long_game(INT32_MAX));
    std::string bytes;
    const Stopwatch saving;
    for (int round = 0; round < rounds; ++round) bytes = session.save();
    Json figures{{"levels", session.game().other_levels.size() + 1},
                 {"milliseconds_to_save", 1e3 * saving.seconds() / rounds},
                 {"kibibytes", bytes.size() / 1024}};
    const Stopwatch loading;
    for (int round = 0; round < rounds; ++round) Session::load(bytes);
    figures["milliseconds_to_load"] = 1e3 * loading.seconds() / rounds;
    return figures;
}

/// Each design is made with so many seeds, and counts with its mean.
Json time_levels(int seeds) {
    std::vector<double> milliseconds;
    for (const Locality& locality : gazetteer()) {
        for (const Design& design : designs_of(locality)) {
            const Stopwatch stopwatch;
            for (int seed = 1; seed <= seeds; ++seed) sample_game(design, {}, static_cast<std::uint64_t>(seed));
            milliseconds.push_back(1e3 * stopwatch.seconds() / seeds);
        }
    }
    std::ranges::sort(milliseconds);
    return {{"designs", milliseconds.size()},
            {"milliseconds_for_the_median", milliseconds[milliseconds.size() / 2]},
            {"milliseconds_for_the_slowest", milliseconds.back()}};
}

constexpr int usual_mature_games = 5;

Json measure(const BenchOptions& options) {
    constexpr int usual_steps = 2'000'000;
    switch (options.workload) {
        case Workload::w1: return time_steps(walking, options.steps.value_or(usual_steps), options.games.value_or(1));
        case Workload::w2:
            return time_steps(all_actions, options.steps.value_or(usual_steps), options.games.value_or(1));
        case Workload::mature:
            return time_recordings(fetch_mature_games(options.games.value_or(usual_mature_games)),
                                   options.steps.value_or(500'000));
        case Workload::view: return time_views(options.steps.value_or(100'000));
        case Workload::reset: return time_resets(options.steps.value_or(options.games.value_or(20'000)));
        case Workload::clone: return time_copies(options.games.value_or(100), options.steps.value_or(2000));
        case Workload::bot:
            return time_bot(options.games.value_or(options.steps ? INT32_MAX : 20), options.steps.value_or(INT32_MAX));
        case Workload::levels: return time_levels(options.games.value_or(10));
        default: return time_saves(options.steps.value_or(10));
    }
}

}  // namespace

void run_bench(const BenchOptions& options) {
    if (options.workload == Workload::keys) return print_mature_games(options.games.value_or(usual_mature_games));
    const Json figures = measure(options);
    if (options.json) return fmt::print("{}\n", as_line(figures));
    for (const auto& [name, value] : figures.items())
        fmt::print("{:32}{:>14.{}f}\n", name, value.get<double>(),
                   value.get<double>() < 100 && value.is_number_float() ? 3 : 0);
}

}  // namespace naiad
