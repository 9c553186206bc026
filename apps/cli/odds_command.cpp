#include "cli/odds_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "cli/progress_bar.hpp"
#include "cli/scene_commands.hpp"
#include "protocol/usage.hpp"
#include "session/spoilers/odds_report.hpp"
#include "session/spoilers/situations.hpp"

namespace naiad {
namespace {

constexpr int usual_items = 20;

/// Draws a bar on a terminal once the work takes long enough for anyone to wonder.
auto with_progress_bar(auto work) {
    ProgressBar bar("Sampling");
    return work([&bar](double done) { bar.draw(done); });
}

bool is_short_form(const OddsOptions& options) {
    return options.words.size() > 1 || is_any_of(folded(options.words.front()), "fountain", "sink");
}

std::string question_of(const OddsOptions& options) {
    if (options.says) return fmt::format(R"("{}")", printable(*options.says, 80));
    return printable(options.event.value_or("wish"), 80);
}

void print_comparison(const OddsOptions& options, Axis axis) {
    const Enquiry enquiry = enquiry_of(options);
    const Comparison comparison =
        with_progress_bar([&](const Progress& progress) { return compare(enquiry, axis, progress); });
    if (options.format.json) fmt::print("{}", comparison_as_json(comparison));
    else print_tables({comparison_as_table(comparison, enquiry, question_of(options))}, options.format);
}

}  // namespace

void print_odds(OddsOptions options) {
    if (!is_short_form(options)) options.scene = load_scene(options.words.front());
    if (!options.scene && read_action(options) == "hunt") {
        if (options.event || options.says || options.by || options.repeat || options.magic)
            throw UsageError(
                "odds fountain hunt asks its own questions, and takes no --of, --says, --by, --repeat or --magic");
        return print_tables(hunting_tables(with_options({}, options), options.items.value_or(usual_items)),
                            options.format);
    }

    if (options.by) return print_comparison(options, *options.by);
    const Enquiry enquiry = enquiry_of(options);
    const Odds odds = with_progress_bar([&](const Progress& progress) { return work_out(enquiry, progress); });
    if (options.format.json) fmt::print("{}", odds_as_json(odds, enquiry));
    else print_tables(odds_as_tables(odds, enquiry, question_of(options)), options.format);
}

}  // namespace naiad
