#include "session/odds/trial.hpp"

#include <algorithm>
#include <utility>

#include <functional>
#include "base/text.hpp"
#include "session/save/state_hash.hpp"
#include "world/play/play.hpp"
#include "world/query/measures.hpp"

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

bool is_used_by(const Command& command, const Item& item) {
    if (item.place == Place::floor) return command.item == 0 && is_any_of(command.verb, Verb::eat, Verb::offer);
    return is_any_of(item.letter, command.item, command.other) ||
           (command.verb == Verb::fire && item.slot == Slot::quiver);
}

std::vector<ItemId> used_items(const Game& game, const Scene& scene) {
    std::vector<ItemId> items;
    for (const auto list : {game.level.pack(game.hero_body()), game.level.pile(game.hero_body().at)}) {
        for (const Item& item : list) {
            if (std::ranges::any_of(scene.steps, [&](const Step& step) { return is_used_by(step.command, item); }))
                items.push_back(item.id);
        }
    }
    return items;
}

/// What has only fallen to the floor can be picked up for another try.
bool is_still_to_hand(const Game& game, ItemId id) {
    const Item* item = game.level.items.find(id);
    return item != nullptr && (item->carrier == game.hero.body ||
                               (item->place == Place::floor && !is_liquid(game.level.terrain(item->at))));
}

/// The item as it has become, in the place that it had, and known as it was: those are the hero's state.
Item put_back(Item item, const Item& original) {
    item.place = original.place;
    item.at = original.at;
    item.carrier = original.carrier;
    item.letter = original.letter;
    item.next = original.next;
    item.contents = original.contents;
    item.slot = original.slot;
    item.known = original.known;
    item.name = original.name;
    return item;
}

/// The first of them, or a later one that tells how that one turned out.
std::string_view leading_event(std::span<const std::string_view> events) {
    const std::string stem = std::string(events.front()) + ".";
    const auto closer = std::ranges::find_if(events, [&](std::string_view event) { return event.starts_with(stem); });
    return closer == events.end() ? events.front() : *closer;
}

/// Each of these is about as much work as so many turns of a monster.
constexpr int work_of_a_command = 20;
constexpr int work_of_a_try = 100;
constexpr int work_of_a_new_level = 2000;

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
        const auto own =
            std::span(events).first(last ? events.size() : run.events_before_step[step + 1]).subspan(first_event);
        const std::string part = !own.empty()
                                     ? std::string(leading_event(own))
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

Trial::Trial(const Enquiry& enquiry, const Scene& scene, std::uint64_t seed, Meter meter)
    : enquiry_(enquiry), scene_(scene), meter_(std::move(meter)), start_(stage(scene, seed)) {
    if (scene.generate) meter_(work_of_a_new_level);
    run_.game.streams = start_.streams;
    if (!enquiry.repeat) return;
    features_ = features_in_reach(start_);
    used_ = used_items(start_, scene);
    if (features_.empty())
        throw SceneError("repeating needs a feature, such as a fountain, under the hero or on the next square");
}

Carryover Trial::capture(const Game& game) const {
    Carryover carryover;
    for (const Point at : features_) carryover.features.push_back(game.level.tile(at));
    for (const ItemId id : used_) carryover.items.push_back(put_back(game.level.items[id], start_.level.items[id]));
    return carryover;
}

std::string Trial::reason_to_stop(bool goal_reached) const {
    const Game& game = run_.game;
    if (goal_reached) return "it comes about";
    if (game.ending || is_doomed(game)) return "the hero dies";
    if (game.level.address() != start_.level.address()) return "the hero leaves the level";
    for (const Point at : features_) {
        if (game.level.terrain(at) != start_.level.terrain(at))
            return "the " + words_of(start_.level.terrain(at)) + " is gone";
    }
    if (!std::ranges::all_of(used_, [&](ItemId id) { return is_still_to_hand(game, id); })) return "the item is gone";
    return enquiry_.give_up && enquiry_.give_up(run_) ? "the hero gives up" : "";
}

void Trial::play(Script* script) {
    const Game& game = run_.game;
    int turn = game.turn;
    std::size_t levels = game.other_levels.size();
    const auto count_work = [&] {
        const std::int64_t turns = game.turn - std::exchange(turn, game.turn);
        const bool new_level = game.other_levels.size() > std::exchange(levels, game.other_levels.size());
        meter_(work_of_a_command + turns * game.level.bodies.size() + (new_level ? work_of_a_new_level : 0));
    };
    meter_(work_of_a_try + game.level.items.size());
    run_steps(scene_, run_, script, count_work);
    count_work();
}

Verdict Trial::attempt(const Carryover& carryover, Script* script) {
    const Streams streams = script == nullptr ? run_.game.streams : start_.streams;
    run_.game = start_;
    run_.game.streams = streams;
    for (std::size_t index = 0; index < features_.size(); ++index)
        run_.game.level.set_tile(features_[index], carryover.features[index]);
    for (const Item& item : carryover.items) run_.game.level.items[item.id] = item;
    play(script);

    Verdict verdict{.outcome = outcome_of(run_)};
    // No time passes after the last command, so a death that only a cure could avert is told now.
    std::vector<std::string_view>& events = run_.game.happenings.events;
    if (!run_.game.ending && is_doomed(run_.game)) events.insert(events.end(), {"hero.doomed", "hero.dies"});
    const bool goal_reached = enquiry_.goal && enquiry_.goal(run_);
    if (goal_reached) verdict.labels.push_back({LabelKind::goal, ""});
    if (!enquiry_.repeat) verdict.labels.push_back({LabelKind::outcome, verdict.outcome});
    else if (std::string reason = reason_to_stop(goal_reached); !reason.empty())
        verdict.labels.push_back({LabelKind::outcome, std::move(reason)});
    else verdict.next = capture(run_.game);
    for (const std::string_view event : events) {
        Label label{LabelKind::event, std::string(event)};
        if (std::ranges::find(verdict.labels, label) == verdict.labels.end())
            verdict.labels.push_back(std::move(label));
    }
    return verdict;
}

}  // namespace naiad
