#include "front/agent/environment.hpp"

#include <algorithm>
#include <utility>
#include "session/odds/enquiry.hpp"
#include "session/odds/events.hpp"

namespace naiad {
namespace {

constexpr int score_figure = 9;
constexpr int gold_figure = 13;
constexpr int deepest_entry = 0;
constexpr int stairs_entry = 4;
constexpr int nutrition_entry = 7;
constexpr int score_entry = 8;

bool is_on_stairs(const Game& game) { return game.level.terrain(game.hero_body().at) == Terrain::down_stairs; }

std::int64_t squares_seen_on(const Level& level) {
    return level.memory.count([](const Memory& memory) { return memory.ground > Ground::stone; });
}

bool is_beside_hero(const Game& game, bool (*test)(const Body&)) {
    return game.level.bodies.any(
        [&](const Body& body) { return test(body) && adjacent(body.at, game.hero_body().at); });
}

}  // namespace

void Environment::reset(std::uint64_t seed) { take_up(Keypad(assignment_->recipe.start(seed), assignment_->skipping)); }

void Environment::take_up(Keypad keypad, const Episode& episode) {
    keypad_.emplace(std::move(keypad)).set_skipping(assignment_->skipping);
    keypad_->keep_notebook(assignment_->recipe.notebook.value_or(false));
    observer_.start_afresh();
    observe();
    episode_ = episode;
    if (keypad_->session().over()) episode_.standing = Standing::over;
    seen_elsewhere_.reset();
    measure_ = measure();
}

double Environment::step(Key key) {
    const Game& game = keypad_->session().game();
    const int turn = game.turn;
    keypad_->press(key);
    // The notebook's command would wipe out the events of this one.
    const bool done = assignment_->goal != Goal::score && !game.ending && is_done();
    if (assignment_->recipe.notebook.value_or(false)) keypad_->consult_notebook();
    observe();
    episode_.idle_steps = game.turn == turn ? episode_.idle_steps + 1 : 0;

    if (++episode_.steps >= assignment_->most_steps || episode_.idle_steps >= assignment_->most_idle_steps)
        episode_.standing = Standing::out_of_time;
    if (game.ending) episode_.standing = Standing::over;
    else if (done) episode_.standing = Standing::done;

    const std::int64_t earlier = std::exchange(measure_, game.ending ? measure_ : measure());
    const std::int64_t gain =
        assignment_->goal == Goal::eat ? std::max<std::int64_t>(measure_ - earlier, 0) : measure_ - earlier;
    return static_cast<double>(gain) + (episode_.standing == Standing::done ? 1 : 0) +
           (episode_.idle_steps > 0 ? assignment_->idle_penalty : 0);
}

void Environment::prefetch(Layer layer) const {
    observer_.prefetch(layer);
    if (layer == Layer::environment) {
        prefetch_members(assignment_, measure_);
        prefetch_members(keypad_, keypad_);
    } else if (keypad_) {
        if (layer == Layer::game) keypad_->session().prefetch();
        prefetch_step(keypad_->session().game(), layer);
    }
}

/// `internal` is for rewards, and is the one array with more than the hero knows.
inline void Environment::observe() {
    keypad_->show_to(observer_);
    if (internal_ == nullptr) return;
    const Game& game = keypad_->session().game();
    internal_[deepest_entry] = game.hero.deepest_depth;
    internal_[stairs_entry] = is_on_stairs(game) ? 1 : 0;
    internal_[nutrition_entry] = game.hero.nutrition;
    internal_[score_entry] = static_cast<std::int32_t>(figures_[score_figure]);
}

inline std::int64_t Environment::measure() {
    switch (assignment_->goal) {
        case Goal::score: return figures_[score_figure];
        case Goal::gold: return figures_[gold_figure];
        case Goal::eat: return keypad_->session().game().hero.nutrition;
        case Goal::scout: return squares_seen();
        default: return 0;
    }
}

[[gnu::noinline]] std::int64_t Environment::squares_seen() {
    const Game& game = keypad_->session().game();
    if (!seen_elsewhere_ || seen_elsewhere_->first != game.level.address()) {
        seen_elsewhere_ = {game.level.address(), 0};
        for (const auto& level : game.other_levels) seen_elsewhere_->second += squares_seen_on(*level);
    }
    return seen_elsewhere_->second + squares_seen_on(game.level);
}

bool Environment::is_done() const {
    const Game& game = keypad_->session().game();
    switch (assignment_->goal) {
        case Goal::staircase: return is_on_stairs(game);
        case Goal::staircase_pet:
            return is_on_stairs(game) && is_beside_hero(game, [](const Body& body) { return body.tame(); });
        case Goal::oracle: return is_beside_hero(game, [](const Body& body) { return body.form == Species::oracle; });
        case Goal::event:
            return std::ranges::any_of(game.happenings.events,
                                       [&](std::string_view event) { return goes_by_name(event, assignment_->event); });
        default: return false;
    }
}

}  // namespace naiad
