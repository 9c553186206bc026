#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <utility>
#include "base/text.hpp"
#include "session/scene/report.hpp"
#include "world/make/named_features.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_summary_lines = 60;

std::string closing_lines(const Game& game) {
    const Body& hero = game.hero_body();
    std::string text = fmt::format("\nTurn {}, depth {}, here: {}.  ", game.turn, game.level.depth,
                                   feature_name(game.level.tile(hero.at)));
    if (game.ending) text += fmt::format("The end: {}.\n", game.ending->cause);
    else
        text += fmt::format("HP {}/{}, AC {}, level {}.\n", hero.hit_points, hero.max_hit_points,
                            armor_class(game, hero), hero.level);
    for (const Item* item : in_class_order(game.level.pack(hero))) {
        text += fmt::format("  {} - {}\n", item->letter, long_name(in_truth(game, *item)));
    }
    return text;
}

std::string tally_lines(const std::map<std::string, int>& counts, int runs) {
    std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater{}, &std::pair<std::string, int>::second);
    std::string text;
    for (const auto& [what, count] : std::span(sorted).first(std::min(sorted.size(), most_summary_lines))) {
        const std::int64_t per_mille = (std::int64_t{count} * 2000 + runs) / (2 * std::int64_t{runs});
        text += fmt::format("{:>8} {:>4}.{}%  {}\n", count, per_mille / 10, per_mille % 10, what);
    }
    if (sorted.size() > most_summary_lines)
        text += fmt::format("{:>17} and {} rarer ones\n", "", sorted.size() - most_summary_lines);
    return text;
}

}  // namespace

std::string transcript(const Scene& scene, const SceneRun& run) {
    // Sorted by the message that each line follows, and then message, question, next command.
    std::multimap<std::pair<std::uint64_t, int>, std::string> lines;
    for (const Message& message : messages_of(run.game)) {
        lines.emplace(std::pair(message.number, 0), message.text);
        for (const std::string& line : message.lines) lines.emplace(std::pair(message.number, 0), "  " + line);
    }
    for (const Asking& asking : run.asked) {
        lines.emplace(std::pair(asking.after_message, 1),
                      asking.prompt + " " + (asking.answer.empty() ? "(no answer)" : asking.answer));
    }
    for (std::size_t step = 0; step < run.step_starts.size(); ++step) {
        lines.emplace(std::pair(run.step_starts[step], 2), "> " + scene.steps[step].text);
    }
    std::string text;
    for (const auto& [order, line] : lines) text += printable(line) + "\n";
    return text + closing_lines(run.game);
}

void Summary::add(const SceneRun& run) {
    ++runs_;
    std::set<std::string> said;
    for (Message& message : messages_of(run.game)) said.insert(std::move(message.text));
    for (const std::string& text : said) ++messages_[text];
    const Game& game = run.game;
    ++endings_[game.ending ? game.ending->cause
                           : fmt::format("alive, here: {}", feature_name(game.level.tile(game.hero_body().at)))];
}

std::string Summary::text() const {
    return fmt::format("Of {} runs, those with each message:\n{}\nHow they ended:\n{}", runs_,
                       tally_lines(messages_, runs_), tally_lines(endings_, runs_));
}

}  // namespace naiad
