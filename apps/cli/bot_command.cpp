#include "cli/bot_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/progress_bar.hpp"
#include "front/console/ending.hpp"
#include "front/console/game_screen.hpp"
#include "front/console/overlay.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/terminal.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

/// Until the game ends, or a key is pressed.
void show_game(BotGame& game) {
    constexpr int milliseconds_a_move = 40;
    Terminal terminal;
    GameScreen screen;
    const Options options;
    std::vector<std::string> messages{"Press any key to stop."};
    const auto paint = [&](Canvas& canvas) {
        screen.paint(canvas, game.view(), options, game.view().hero, messages);
        draw_message(canvas, messages.back(), false);
    };
    while (!game.over() && !terminal.show_for(paint, milliseconds_a_move)) {
        for (const Message& message : game.step()) messages.push_back(message.text);
    }
}

void watch(const NewGame& setup) {
    BotGame game(setup);
    try {
        show_game(game);
    } catch (const HangUp&) {
        return;
    }
    if (game.over()) fmt::print("{}\n", summary_of(game.view().status, *game.view().epilogue));
}

Table play_games(const BotOptions& options) {
    Table games{.title = "Games", .columns = {"seed", "role", "deepest", "level", "turns", "score", "ending"}};
    ProgressBar progress("Playing");
    NewGame setup = options.first;
    for (int played = 0; played < options.games; ++played, ++setup.seed) {
        progress.draw(static_cast<double>(played) / options.games);
        BotGame game(setup);
        while (!game.over()) game.step();
        const Status& status = game.view().status;
        games.rows.push_back({std::to_string(setup.seed),
                              std::string(role_name(status.role, status.gender, status.roster)),
                              game.session().game().hero.deepest_depth, status.level, status.turn,
                              game.view().epilogue->score, game.view().epilogue->cause});
    }
    return games;
}

Table spread_of(const Table& games) {
    Table spread{.title = fmt::format("Over {} games", games.rows.size()),
                 .columns = {"figure", "least", "quartile", "median", "third quartile", "most"}};
    for (std::size_t column = 2; column + 1 < games.columns.size(); ++column) {
        std::vector<int> values;
        for (const auto& row : games.rows) values.push_back(std::get<int>(row[column]));
        std::ranges::sort(values);
        auto& row = spread.rows.emplace_back(1, games.columns[column]);
        for (std::size_t quarter = 0; quarter <= 4; ++quarter)
            row.emplace_back(values[(values.size() - 1) * quarter / 4]);
    }
    return spread;
}

Table commonest_endings(const Table& games) {
    constexpr std::size_t most_listed = 15;
    std::map<std::string, int> counts;
    for (const auto& row : games.rows) ++counts[std::get<std::string>(row.back())];
    Table ends{.title = "The commonest endings", .columns = {"games", "ending"}};
    for (const auto& [end, count] : counts) ends.rows.push_back({count, end});
    std::ranges::stable_sort(ends.rows, std::greater{}, [](const auto& row) { return std::get<int>(row.front()); });
    ends.rows.resize(std::min(ends.rows.size(), most_listed));
    return ends;
}

}  // namespace

std::vector<Message> BotGame::step() {
    if (const Question* question = session_.question()) session_.answer(bot_.answer(*question, view_));
    else session_.submit(bot_.decide(view_));
    view_ = session_.view();
    std::vector<Message> messages = session_.messages(last_message_);
    for (const Message& message : messages) {
        bot_.hear(message);
        last_message_ = message.number;
    }
    return messages;
}

void run_bot(const BotOptions& options) {
    constexpr int most_games_listed = 20;
    if (options.watch) return watch(options.first);
    const Table games = play_games(options);
    const bool lists_each = options.format.json || options.games <= most_games_listed;
    print_tables(lists_each ? Tables{games} : Tables{spread_of(games), commonest_endings(games)}, options.format);
}

}  // namespace naiad
