#include "odds/trial.hpp"

#include <algorithm>
#include <utility>

#include <functional>
#include "base/text.hpp"
#include "play/play.hpp"
#include "save/state_hash.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_outcome_name = 200;

std::vector<Point> features_in_reach(const Game& game) {
    std::vector<Point> squares;
    around(game.hero_body().at, 1).for_each([&](Point at) {
        if (is_furniture(game.level.terrain(at))) squares.push_back(at);
    });
    return squares;
}

std::vector<ItemId> dipped_items(const Game& game, const Scene& scene) {
    std::vector<ItemId> items;
    for (const Item& item : game.level.pack(game.hero_body())) {
        const auto dips_it = [&](const Step& step) {
            return step.command.verb == Verb::dip && step.command.item == item.letter;
        };
        if (std::ranges::any_of(scene.steps, dips_it)) items.push_back(item.id);
    }
    return items;
}

std::string words_between(const Game& game, std::uint64_t after, std::uint64_t last) {
    std::string words;
    const std::uint64_t before_first = game.messages_said - game.happenings.said.size();
    for (std::uint64_t number = after; number < last && words.size() < longest_outcome_name; ++number) {
        const Utterance& said = game.happenings.said[number - before_first];
        words += (words.empty() ? "" : " ") + fill_in(said.phrase, said.arguments);
    }
    return words;
}

std::string outcome_of(const SceneRun& run) {
    const std::vector<std::string_view>& events = run.game.happenings.events;
    std::string outcome;
    for (std::size_t step = 0; step < run.step_starts.size() && outcome.size() < longest_outcome_name; ++step) {
        const bool last = step + 1 == run.step_starts.size();
        const std::size_t first_event = run.events_before_step[step];
        const bool has_event = first_event < (last ? events.size() : run.events_before_step[step + 1]);
        const std::string part = has_event ? std::string(events[first_event])
                                           : words_between(run.game, run.step_starts[step],
                                                           last ? run.game.messages_said : run.step_starts[step + 1]);
        if (!part.empty()) outcome += (outcome.empty() ? "" : ", then ") + part;
    }
    return outcome.empty() ? "nothing" : printable(outcome, longest_outcome_name);
}

}  // namespace

std::uint64_t Carryover::key() const {
    StateHash hash;
    hash.add(features);
    hash.add(items);
    return hash.value();
}

Trial::Trial(const Enquiry& enquiry, const Scene& scene, std::uint64_t seed, std::function<void()> poll)
    : enquiry_(enquiry), scene_(scene), poll_(std::move(poll)), start_(stage(scene, seed)) {
    run_.game.streams = start_.streams;
    if (!enquiry.repeat) return;
    features_ = features_in_reach(start_);
    dipped_ = dipped_items(start_, scene);
    if (features_.empty())
        throw SceneError("repeating needs a feature, such as a fountain, under the hero or on the next square");
}

Carryover Trial::capture(const Game& game) const {
    Carryover carryover;
    for (const Point at : features_) carryover.features.push_back(game.level.tile(at));
    for (const ItemId id : dipped_) {
        // Its place in the pack, and what the hero knows of it, are the hero's state and so are restored.
        Item item = game.level.items[id];
        const Item& original = start_.level.items[id];
        item.next = original.next;
        item.contents = original.contents;
        item.slot = original.slot;
        item.known = original.known;
        item.name = original.name;
        carryover.items.push_back(item);
    }
    return carryover;
}

std::string Trial::reason_to_stop(bool goal_reached) const {
    const Game& game = run_.game;
    if (goal_reached) return "it comes about";
    if (game.ending) return "the hero dies";
    if (game.level.address() != start_.level.address()) return "the hero leaves the level";
    for (const Point at : features_) {
        if (game.level.terrain(at) != start_.level.terrain(at))
            return "the " + words_of(start_.level.terrain(at)) + " is gone";
    }
    for (const ItemId id : dipped_) {
        const Item* item = game.level.items.find(id);
        if (item == nullptr || item->carrier != game.hero.body) return "the dipped item is gone";
    }
    return enquiry_.give_up && enquiry_.give_up(run_) ? "the hero gives up" : "";
}

Verdict Trial::attempt(const Carryover& carryover, Script* script) {
    const Streams streams = script == nullptr ? run_.game.streams : start_.streams;
    run_.game = start_;
    run_.game.streams = streams;
    for (std::size_t index = 0; index < features_.size(); ++index)
        run_.game.level.set_tile(features_[index], carryover.features[index]);
    for (const Item& item : carryover.items) run_.game.level.items[item.id] = item;
    run_steps(scene_, run_, script, poll_);

    Verdict verdict{.outcome = outcome_of(run_)};
    const bool goal_reached = enquiry_.goal && enquiry_.goal(run_);
    if (goal_reached) verdict.labels.push_back({LabelKind::goal, ""});
    if (!enquiry_.repeat) verdict.labels.push_back({LabelKind::outcome, verdict.outcome});
    else if (std::string reason = reason_to_stop(goal_reached); !reason.empty())
        verdict.labels.push_back({LabelKind::outcome, std::move(reason)});
    else verdict.next = capture(run_.game);
    for (const std::string_view event : run_.game.happenings.events) {
        Label label{LabelKind::event, std::string(event)};
        if (std::ranges::find(verdict.labels, label) == verdict.labels.end())
            verdict.labels.push_back(std::move(label));
    }
    return verdict;
}

}  // namespace naiad
