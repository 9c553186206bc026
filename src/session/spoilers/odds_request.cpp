#include "session/spoilers/odds_request.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "protocol/usage.hpp"
#include "session/odds/events.hpp"
#include "session/spoilers/situations.hpp"

namespace naiad {
namespace {

constexpr int depths_listed = 20;

Terrain read_feature(const OddsRequest& request) {
    const std::vector<std::string> features{"fountain", "sink"};
    return read_choice("odds", request.words.front(), features) == 0 ? Terrain::fountain : Terrain::sink;
}

Scene short_form_scene(const OddsRequest& request) {
    const std::string action = read_action(request);
    if (action == "hunt") throw UsageError("fountain hunt is a table, which only the command line prints");
    const Use use = from_name<Use>(action).value();
    const std::string item = joined(std::span(request.words).subspan(2), " ");
    if (use == Use::drop && item.empty())
        throw UsageError(R"(odds sink drop: name the ring, such as "ring of warning")");
    Scene setting;
    if (is_any_of(use, Use::dip, Use::drop))
        setting.hero.carrying.push_back(item_described(item.empty() ? "rock" : item));
    setting.hero.carrying.resize(std::max<std::size_t>(setting.hero.carrying.size(), request.items.value_or(0)),
                                 item_described("rock"));
    return scene_of_using(setting, {.terrain = read_feature(request)}, use);
}

std::vector<Possibility> possibilities_of(const Scene& scene, std::optional<Magic> magic) {
    if (!magic) return {{scene}};
    if (!scene.here || scene.here->terrain != Terrain::fountain)
        throw UsageError("--magic needs a fountain under the hero");
    if (magic == Magic::unknown) return magic_or_plain(scene, magic_after(scene, 0));
    return magic_or_plain(scene, magic == Magic::yes ? 1 : 0);
}

/// For the part of the work that is `index` of `parts`.
Progress share_of(const Progress& whole, int index, int parts) {
    if (!whole) return {};
    return [=](double done) { whole((index + done) / parts); };
}

Comparison by_depth(Enquiry enquiry, const Progress& progress) {
    Comparison comparison{.axis = Axis::depth};
    for (int depth = 1; depth <= depths_listed; ++depth) {
        for (Possibility& possibility : enquiry.possibilities) possibility.scene.depth = depth;
        comparison.rows.emplace_back(depth, work_out(enquiry, share_of(progress, depth - 1, depths_listed)));
    }
    return comparison;
}

/// Those under which the scene cannot be played are left out, unless that is all of them.
Comparison by_rules(Enquiry enquiry, const Progress& progress) {
    Comparison comparison{.axis = Axis::rules};
    const int count = static_cast<int>(known_rulesets().size());
    for (int index = 0; index < count; ++index) {
        const Ruleset& rules = known_rulesets()[index];
        for (Possibility& possibility : enquiry.possibilities) possibility.scene.rules = rules;
        try {
            comparison.rows.emplace_back(rules.name, work_out(enquiry, share_of(progress, index, count)));
        } catch (const SceneError& error) {
            comparison.left_out.emplace_back(error.what());
            if (std::ssize(comparison.left_out) == count) throw;
        }
    }
    return comparison;
}

/// A misspelt event has no chance, and that must not pass for an answer.
auto known_event(const std::string& name) {
    std::vector<std::string> names;
    for (const std::string_view event : all_events) {
        if (goes_by_name(event, name)) return event_named(name);
        names.emplace_back(event);
        names.emplace_back(event.substr(event.rfind('.') + 1));
    }
    throw UsageError(fmt::format(R"(there is no event called "{}"; the nearest is "{}")", printable(name, 80),
                                 nearest_word(printable(name, 80), names)));
}

}  // namespace

std::string read_action(const OddsRequest& request) {
    using Words = std::vector<std::string>;
    const Words actions = read_feature(request) == Terrain::fountain ? Words{"quaff", "dip", "kick", "hunt"}
                                                                     : Words{"quaff", "kick", "drop", "dip"};
    const std::string command = "odds " + printable(request.words.front(), 40);
    if (request.words.size() == 1) throw UsageError(fmt::format("{}: say which of {}", command, joined(actions, ", ")));
    const std::string& action =
        actions[read_choice(command, folded(request.words[1]) == "drink" ? "quaff" : request.words[1], actions)];
    if (request.words.size() > 2 && !is_any_of(action, "dip", "drop")) {
        throw UsageError(fmt::format(R"({} {}: unexpected "{}")", command, action, printable(request.words[2], 40)));
    }
    return action;
}

Scene with_options(Scene scene, const OddsRequest& request) {
    scene.rules = request.rules.value_or(scene.rules);
    scene.depth = request.depth.value_or(scene.depth);
    scene.town = scene.town || request.town;
    SceneHero& hero = scene.hero;
    hero.luck = request.luck.value_or(hero.luck);
    hero.level = request.level.value_or(hero.level);
    hero.role = request.role.value_or(hero.role);
    if (request.role && !request.scene && !role_table[hero.role].alignments.has(hero.alignment))
        hero.alignment =
            role_table[hero.role].alignments.has(Alignment::lawful) ? Alignment::lawful : Alignment::chaotic;
    hero.alignment = request.alignment.value_or(hero.alignment);
    if (request.blind) hero.has.add(Property::blindness);
    return scene;
}

Enquiry enquiry_of(const OddsRequest& request) {
    if (!request.scene && request.words.empty())
        throw UsageError(R"(odds: give a scene, or words such as "fountain quaff")");
    if (request.by == Axis::depth && request.depth) throw UsageError("--by depth excludes --depth");
    if (request.by == Axis::rules && request.rules) throw UsageError("--by rules excludes --rules");
    if (request.says && request.event) throw UsageError("--of excludes --says");
    if (request.scene && request.items) throw UsageError("--items is for a short form, not a scene");
    if (request.says && folded(*request.says).empty()) throw UsageError("--says needs some words");
    const Scene scene = with_options(request.scene ? *request.scene : short_form_scene(request), request);
    Enquiry enquiry{.possibilities = possibilities_of(scene, request.magic), .repeat = request.repeat};
    if (request.says) enquiry.goal = message_contains(*request.says);
    if (request.event) enquiry.goal = known_event(*request.event);
    if (request.by && !enquiry.goal) {
        enquiry.goal = event_named("wish");
        enquiry.repeat = true;
    }
    return enquiry;
}

Comparison compare(const Enquiry& enquiry, Axis axis, const Progress& progress) {
    return axis == Axis::depth ? by_depth(enquiry, progress) : by_rules(enquiry, progress);
}

}  // namespace naiad
