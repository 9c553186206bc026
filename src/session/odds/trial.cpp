#include "session/odds/trial.hpp"

#include <algorithm>
#include <utility>

#include <functional>
#include "base/text.hpp"
#include "session/odds/events.hpp"
#include "session/save/state_hash.hpp"
#include "session/scene/battle.hpp"
#include "world/play/play.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_outcome_name = 200;

std::vector<Point> features_in_reach(const Game& game) {
    std::vector<Point> squares;
    around(game.hero_body().at, 1).for_each([&](Point at) {
        const Terrain terrain = game.level.terrain(at);
        if (is_furniture(terrain) ||
            is_any_of(terrain, Terrain::closed_door, Terrain::secret_door, Terrain::secret_corridor, Terrain::tree))
            squares.push_back(at);
    });
    return squares;
}

bool is_used_by(const Command& command, const Item& item) {
    if (item.place == Place::floor) return command.item == 0 && is_any_of(command.verb, Verb::eat, Verb::offer);
    return is_any_of(item.letter, command.item, command.other) ||
           (command.verb == Verb::fire && item.slot == Slot::quiver);
}

std::vector<ItemId> used_items(const Game& game, std::span<const Step> steps) {
    std::vector<ItemId> items;
    for (const auto list : {game.level.pack(game.hero_body()), game.level.pile(game.hero_body().at)}) {
        for (const Item& item : list) {
            if (std::ranges::any_of(steps, [&](const Step& step) { return is_used_by(step.command, item); }))
                items.push_back(item.id);
        }
    }
    return items;
}

std::vector<BodyId> targets_of(const Game& game, std::span<const Step> steps) {
    std::vector<BodyId> targets;
    for (const Step& step : steps) {
        const Body* body = step.command.direction ? body_in_direction(game, *step.command.direction) : nullptr;
        if (body != nullptr && !is_any_of(step.command.verb, Verb::move, Verb::run)) targets.push_back(body->id);
    }
    return targets;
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

/// Each of these is about as much work as so many turns of a monster.
constexpr int work_of_a_command = 20;
constexpr int work_of_a_try = 100;
constexpr int work_of_a_new_level = 2000;

/// The event that tells how each command has turned out, where there is one.
std::string telling_events(const SceneRun& run) {
    const std::vector<std::string_view>& events = run.game.happenings.events;
    std::string outcome;
    for (std::size_t step = 0; step < run.events_before_step.size() && outcome.size() < longest_outcome_name; ++step) {
        const std::size_t first = run.events_before_step[step];
        const std::size_t end =
            step + 1 == run.events_before_step.size() ? events.size() : run.events_before_step[step + 1];
        if (first < end && tells_outcome(events[first]))
            outcome += (outcome.empty() ? "" : ", then ") + std::string(events[first]);
    }
    return outcome;
}

std::string summary_of(const std::vector<Consequence>& consequences) {
    std::vector<std::string> clauses;
    for (const Consequence& consequence : consequences) {
        if (consequence.tone != Tone::aside) clauses.push_back(consequence.words);
    }
    return clauses.empty() ? "nothing that lasts" : joined(clauses, ", ");
}

void add_once(std::vector<Label>& labels, Label label) {
    if (std::ranges::find(labels, label) == labels.end()) labels.push_back(std::move(label));
}

}  // namespace

std::uint64_t Carryover::key() const {
    StateHash hash;
    hash.add(features);
    hash.add(items);
    return hash.value();
}

Game Possibility::start(std::uint64_t seed) const {
    Game game = deal ? deal(seed) : stage(scene, seed);
    if (adjust) adjust(game);
    return game;
}

Trial::Trial(const Enquiry& enquiry, const Possibility& possibility, std::uint64_t seed, Meter meter)
    : enquiry_(enquiry),
      steps_(possibility.scene.steps),
      meter_(meter ? std::move(meter) : [](std::int64_t) {}),
      start_(possibility.start(seed)),
      used_(used_items(start_, steps_)) {
    if (possibility.scene.generate) meter_(work_of_a_new_level);
    run_.game.streams = start_.streams;
    if (!enquiry.repeat) return;
    features_ = features_in_reach(start_);
    targets_ = targets_of(start_, steps_);
    plays_on_ = !targets_.empty() || (features_.empty() && used_.empty());
}

Carryover Trial::first_carryover() const {
    Carryover carryover = capture(start_);
    carryover.is_first = true;
    return carryover;
}

Carryover Trial::capture(const Game& game) const {
    Carryover carryover;
    if (!enquiry_.repeat) return carryover;
    for (const Point at : features_) carryover.features.push_back(game.level.tile(at));
    for (const ItemId id : used_) {
        if (is_still_to_hand(game, id))
            carryover.items.push_back(put_back(game.level.items[id], start_.level.items[id]));
        else carryover.items.push_back({.id = id});
    }
    return carryover;
}

void Trial::restore(const Carryover& carryover, bool keeps_rolling) {
    Game& game = run_.game;
    if (plays_on_ && !carryover.is_first) return game.happenings.clear();
    const Streams streams = keeps_rolling ? game.streams : start_.streams;
    game = start_;
    game.streams = streams;
    if (carryover.is_first) return;
    for (std::size_t index = 0; index < carryover.features.size(); ++index)
        game.level.set_tile(features_[index], carryover.features[index]);
    for (const Item& item : carryover.items) {
        if (item.exists()) game.level.items[item.id] = item;
        else game.level.destroy(game.level.items[item.id]);
    }
}

void Trial::play(const Scripts& scripts, std::span<const Step> steps) {
    const Game& game = run_.game;
    int turn = game.turn;
    std::size_t levels = game.other_levels.size();
    const auto count_work = [&] {
        const std::int64_t turns = game.turn - std::exchange(turn, game.turn);
        const bool new_level = game.other_levels.size() > std::exchange(levels, game.other_levels.size());
        meter_(work_of_a_command + turns * game.level.bodies.size() + (new_level ? work_of_a_new_level : 0));
    };
    meter_(work_of_a_try + game.level.items.size());
    run_steps(steps, run_, scripts, count_work);
    count_work();
}

void Trial::describe(Verdict& verdict) {
    const std::vector<Consequence> consequences = consequences_of(start_, run_.game, used_);
    verdict.outcome = telling_events(run_);
    const bool took_no_move = !run_.game.hero.awaits_world && run_.game.turn == start_.turn && !steps_.empty();
    if (verdict.outcome.empty())
        verdict.outcome = consequences.empty() && took_no_move && run_.game.happenings.events.empty()
                              ? refused_outcome
                              : summary_of(consequences);
    if (!enquiry_.repeat) verdict.labels.push_back({LabelKind::outcome, verdict.outcome});
    for (const std::string_view event : run_.game.happenings.events)
        add_once(verdict.labels, {LabelKind::event, std::string(event)});
    for (const auto& [tone, words] : consequences) {
        verdict.tones.add(tone);
        verdict.labels.push_back({LabelKind::effect, words, tone});
        if (is_harm(tone)) add_once(verdict.labels, {LabelKind::harm});
        if (tone == Tone::death) add_once(verdict.labels, {LabelKind::death});
    }
}

std::string Trial::final_reason() const {
    const Game& game = run_.game;
    if (game.ending || is_doomed(game)) return "the hero dies";
    if (game.level.address() != start_.level.address()) return "the hero leaves the level";
    for (const Point at : features_) {
        const Tile& was = start_.level.tile(at);
        if (game.level.terrain(at) == was.terrain &&
            game.level.tile(at).is(TileFlag::locked) == was.is(TileFlag::locked))
            continue;
        if (was.terrain == Terrain::closed_door) return "the door gives way";
        return "the " + words_of(was.terrain) +
               (is_furniture(was.terrain) || was.terrain == Terrain::tree ? " is gone" : " is found");
    }
    if (targets_of(game, steps_) != targets_ && !targets_.empty()) return "the monster is dead, or out of line";
    return enquiry_.give_up && enquiry_.give_up(run_) ? "the hero gives up" : "";
}

std::string Trial::lost_item_reason() const {
    for (const ItemId id : used_) {
        if (!is_still_to_hand(run_.game, id)) return "the item is gone";
        const Item& is = run_.game.level.items[id];
        const Item& was = start_.level.items[id];
        const bool was_magic_lamp = was.kind == ItemKind::magic_lamp && !was.is(ItemFlag::broken);
        if (was_magic_lamp && (is.kind != was.kind || is.is(ItemFlag::broken))) return "the lamp is spent";
    }
    return "";
}

void Trial::judge_finish(Verdict& verdict) const {
    std::string reason = verdict.reaches_goal ? "it comes about" : final_reason();
    if (reason.empty()) {
        verdict.next = capture(run_.game);
        reason = lost_item_reason();
        verdict.finish = reason.empty() ? Finish::none : Finish::item_gone;
    }
    if (!reason.empty() && !enquiry_.only_goal) verdict.labels.push_back({LabelKind::outcome, std::move(reason)});
}

Verdict Trial::attempt(const Carryover& carryover, const Scripts& scripts, std::span<const Step> steps) {
    restore(carryover, scripts.main == nullptr);
    play(scripts, steps);
    // No time passes after the last command, so a death that only a cure could avert is told now.
    std::vector<std::string_view>& events = run_.game.happenings.events;
    if (!run_.game.ending && is_doomed(run_.game)) events.insert(events.end(), {"hero.doomed", "hero.dies"});

    Verdict verdict{.reaches_goal = enquiry_.goal && enquiry_.goal(run_)};
    if (verdict.reaches_goal) verdict.labels.push_back({LabelKind::goal});
    if (!enquiry_.only_goal) describe(verdict);
    if (enquiry_.repeat) judge_finish(verdict);
    return verdict;
}

}  // namespace naiad
