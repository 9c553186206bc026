#include "cli/odds_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/progress_bar.hpp"
#include "cli/scene_commands.hpp"
#include "protocol/usage.hpp"
#include "session/queries/answers.hpp"
#include "session/queries/magic_hunt.hpp"
#include "session/queries/short_forms.hpp"

namespace naiad {
namespace {

constexpr int usual_items = 20;

/// Draws a bar on a terminal once the work takes long enough for anyone to wonder.
auto with_progress_bar(auto work) {
    ProgressBar bar("Working");
    return work([&bar](double done) { bar.draw(done); });
}

/// A whole short form may come as one word, in quotes.
void load_any_scene(OddsRequest& request) {
    const std::string& word = request.words.front();
    if (request.words.size() > 1 || is_any_of(folded(word), "fountain", "sink")) return;
    std::error_code unreadable;
    const bool is_short_form = std::ranges::count(first_words(), split(folded(word), " ").front()) > 0;
    if (!is_short_form || word.find('.') != std::string::npos || std::filesystem::is_regular_file(word, unreadable))
        request.scene = load_scene(word);
}

void print_hunt(const OddsRequest& request, const OutputFormat& format) {
    if (request.event || request.says || request.by || request.repeat || request.magic)
        throw UsageError(
            "odds fountain hunt asks its own questions, and takes no --of, --says, --by, --repeat or --magic");
    print_tables(hunting_tables(with_options({}, request), request.items.value_or(usual_items)), format);
}

}  // namespace

void print_odds(OddsRequest request, const OutputFormat& format) {
    load_any_scene(request);
    if (asks_for_hunt(request)) return print_hunt(request, format);
    if (format.json)
        fmt::print("{}", with_progress_bar([&](const Progress& progress) { return odds_json(request, progress); }));
    else
        print_tables(with_progress_bar([&](const Progress& progress) { return odds_tables(request, progress); }),
                     format);
}

void print_advice(AdviceRequest request, const OutputFormat& format) {
    load_any_scene(request);
    if (format.json)
        fmt::print("{}", with_progress_bar([&](const Progress& progress) { return advice_json(request, progress); }));
    else
        print_tables(with_progress_bar([&](const Progress& progress) { return advice_tables(request, progress); }),
                     format);
}

}  // namespace naiad
