#include "cli/odds_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "cli/progress_bar.hpp"
#include "cli/scene_commands.hpp"
#include "cli/usage.hpp"
#include "spoilers/odds_report.hpp"
#include "spoilers/situations.hpp"

namespace naiad {
namespace {

constexpr int depths_listed = 20;
constexpr int usual_items = 20;

/// Lends the odds a clock, and draws a bar on a terminal once they take long enough for anyone to wonder.
class Stopwatch {
public:
    /// For the part of the work that is `index` of `parts`. Each part gets its share of the time.
    Timekeeper timekeeper(int index = 0, int parts = 1) {
        return {.seconds = [this, parts, begun = bar_.seconds()] { return (bar_.seconds() - begun) * parts; },
                .progress = [this, index, parts](double done) { bar_.draw((index + done) / parts); }};
    }

private:
    ProgressBar bar_{"Sampling"};
};

Scene with_options(Scene scene, const OddsOptions& options) {
    scene.rules = options.rules.value_or(scene.rules);
    scene.depth = options.depth.value_or(scene.depth);
    scene.town = scene.town || options.town;
    SceneHero& hero = scene.hero;
    hero.luck = options.luck.value_or(hero.luck);
    hero.level = options.level.value_or(hero.level);
    hero.role = options.role.value_or(hero.role);
    hero.alignment = options.alignment.value_or(hero.alignment);
    if (options.blind) hero.has.add(Property::blindness);
    return scene;
}

bool is_short_form(const OddsOptions& options) {
    return options.words.size() > 1 || is_any_of(folded(options.words.front()), "fountain", "sink");
}

Terrain read_feature(const OddsOptions& options) {
    const std::vector<std::string> features{"fountain", "sink"};
    return read_choice("odds", options.words.front(), features) == 0 ? Terrain::fountain : Terrain::sink;
}

/// "hunt", or the name of a `Use`.
std::string read_action(const OddsOptions& options) {
    using Words = std::vector<std::string>;
    const Words actions = read_feature(options) == Terrain::fountain ? Words{"quaff", "dip", "kick", "hunt"}
                                                                     : Words{"quaff", "kick", "drop", "dip"};
    const std::string command = "odds " + printable(options.words.front(), 40);
    if (options.words.size() == 1) throw UsageError(fmt::format("{}: say which of {}", command, joined(actions, ", ")));
    const std::string& action =
        actions[read_choice(command, folded(options.words[1]) == "drink" ? "quaff" : options.words[1], actions)];
    if (options.words.size() > 2 && !is_any_of(action, "dip", "drop")) {
        throw UsageError(fmt::format(R"({} {}: unexpected "{}")", command, action, printable(options.words[2], 40)));
    }
    return action;
}

Scene short_form_scene(const OddsOptions& options) {
    const Use use = from_name<Use>(read_action(options)).value_or(Use::quaff);
    const std::string item = joined(std::span(options.words).subspan(2), " ");
    if (use == Use::drop && item.empty())
        throw UsageError(R"(odds sink drop: name the ring, such as "ring of warning")");
    Scene setting;
    if (is_any_of(use, Use::dip, Use::drop))
        setting.hero.carrying.push_back(item_described(item.empty() ? "rock" : item));
    setting.hero.carrying.resize(std::max<std::size_t>(setting.hero.carrying.size(), options.items.value_or(0)),
                                 item_described("rock"));
    return scene_of_using(setting, {.terrain = read_feature(options)}, use);
}

std::vector<Possibility> possibilities_of(const Scene& scene, std::optional<Magic> magic) {
    if (!magic) return {{scene}};
    if (!scene.here || scene.here->terrain != Terrain::fountain)
        throw UsageError("--magic needs a fountain under the hero");
    if (magic == Magic::unknown) return magic_or_plain(scene, magic_after(scene, 0));
    return magic_or_plain(scene, magic == Magic::yes ? 1 : 0);
}

std::string question_of(const OddsOptions& options) {
    if (options.says) return fmt::format(R"("{}")", printable(*options.says, 80));
    return printable(options.event.value_or("wish"), 80);
}

Enquiry enquiry_of(const OddsOptions& options) {
    const Scene scene =
        with_options(is_short_form(options) ? short_form_scene(options) : load_scene(options.words.front()), options);
    Enquiry enquiry{.possibilities = possibilities_of(scene, options.magic), .repeat = options.repeat};
    if (options.says && folded(*options.says).empty()) throw UsageError("--says needs some words");
    if (options.says) enquiry.goal = message_contains(*options.says);
    if (options.event) enquiry.goal = event_named(*options.event);
    return enquiry;
}

Comparison by_depth(Enquiry enquiry) {
    Comparison comparison{.axis = Axis::depth};
    Stopwatch stopwatch;
    for (int depth = 1; depth <= depths_listed; ++depth) {
        for (Possibility& possibility : enquiry.possibilities) possibility.scene.depth = depth;
        comparison.rows.emplace_back(depth, work_out(enquiry, stopwatch.timekeeper(depth - 1, depths_listed)));
    }
    return comparison;
}

/// Those under which the scene cannot be played are left out, unless that is all of them.
Comparison by_rules(Enquiry enquiry) {
    Comparison comparison{.axis = Axis::rules};
    Stopwatch stopwatch;
    const int count = static_cast<int>(known_rulesets().size());
    for (int index = 0; index < count; ++index) {
        const Ruleset& rules = known_rulesets()[index];
        for (Possibility& possibility : enquiry.possibilities) possibility.scene.rules = rules;
        try {
            comparison.rows.emplace_back(rules.name, work_out(enquiry, stopwatch.timekeeper(index, count)));
        } catch (const SceneError& error) {
            comparison.left_out.emplace_back(error.what());
            if (std::ssize(comparison.left_out) == count) throw;
        }
    }
    return comparison;
}

/// With nothing else asked, it is the classic question: a wish before the fountain dries up.
void print_comparison(const OddsOptions& options, Axis axis) {
    Enquiry enquiry = enquiry_of(options);
    if (!enquiry.goal) {
        enquiry.goal = event_named("wish");
        enquiry.repeat = true;
    }
    const Comparison comparison = axis == Axis::depth ? by_depth(enquiry) : by_rules(enquiry);
    if (options.format.json) fmt::print("{}", comparison_as_json(comparison));
    else print_tables({comparison_as_table(comparison, enquiry, question_of(options))}, options.format);
}

/// A misspelt event has no chance either, and should not pass for an answer.
void warn_of_unknown_event(const Odds& odds, const std::string& event) {
    std::vector<std::string> met;
    for (const OddsRow& row : odds.events) met.push_back(row.name);
    fmt::print(stderr, "naiad: no event called \"{}\" can come about here{}\n", printable(event, 80),
               met.empty() ? "" : "; the nearest that can is " + nearest_word(printable(event, 80), met));
}

}  // namespace

void print_odds(const OddsOptions& options) {
    if (is_short_form(options) && read_action(options) == "hunt") {
        return print_tables(hunting_tables(with_options({}, options), options.items.value_or(usual_items)),
                            options.format);
    }
    if (options.by == Axis::depth && options.depth) throw UsageError("--by depth excludes --depth");
    if (options.by == Axis::rules && options.rules) throw UsageError("--by rules excludes --rules");
    if (options.by) return print_comparison(options, *options.by);
    const Enquiry enquiry = enquiry_of(options);
    const Odds odds = work_out(enquiry, Stopwatch().timekeeper());
    if (options.event && odds.goal && odds.goal->value == 0) warn_of_unknown_event(odds, *options.event);
    if (options.format.json) fmt::print("{}", odds_as_json(odds, enquiry));
    else print_tables(odds_as_tables(odds, enquiry, question_of(options)), options.format);
}

}  // namespace naiad
