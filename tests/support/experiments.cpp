#include "support/experiments.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

constexpr int most_seeds = 20'000;

std::string as_list(std::string_view parts) {
    std::string list;
    while (!trimmed(parts).empty()) {
        const std::size_t end = std::min(parts.find(';'), parts.size());
        list += fmt::format("\"{}\", ", trimmed(parts.substr(0, end)));
        parts.remove_prefix(std::min(end + 1, parts.size()));
    }
    return "[" + list + "]";
}

testing::AssertionResult verdict(bool passed, const std::string& finding, const Experiment& experiment) {
    return testing::AssertionResult(passed) << finding << " in this scene:\n" << experiment.text();
}

}  // namespace

Experiment::Experiment(std::string_view commands, std::string_view carrying)
    : keys_(fmt::format("do = {}\nhero.carrying = {}\n", as_list(commands), as_list(carrying))) {}

Experiment Experiment::with(std::string_view keys) const {
    Experiment copy = *this;
    copy.keys_ += replaced(keys, ';', '\n') + '\n';
    return copy;
}

Experiment Experiment::placing(Point at, std::string_view key, const std::string& value) const {
    Experiment copy = *this;
    copy.places_ += fmt::format("{{at = [{}, {}], {} = {}}},\n", at.x, at.y, key, value);
    return copy;
}

Experiment Experiment::has(std::string_view properties) const { return with("hero.has = " + as_list(properties)); }
Experiment Experiment::monster(Point at, std::string_view name) const {
    return placing(at, "monster", fmt::format("'unarmed {}'", name));
}
Experiment Experiment::feature(Point at, std::string_view name) const {
    return placing(at, "feature", fmt::format("'{}'", name));
}
Experiment Experiment::trap(Point at, std::string_view name) const {
    return placing(at, "trap", fmt::format("'{}'", name));
}
Experiment Experiment::items(Point at, std::string_view names) const { return placing(at, "items", as_list(names)); }

Experiment Experiment::given(const RunTest& test) const {
    Experiment copy = *this;
    copy.counts_ = [earlier = counts_, test](const SceneRun& run) { return earlier(run) && test(run); };
    return copy;
}

std::string Experiment::text() const { return keys_ + "place = [" + places_ + "]\n"; }

Experiment Experiment::prepared(const Preparation& preparation) const {
    Experiment more = *this;
    more.preparations_.push_back(preparation);
    return more;
}

Experiment Experiment::monster(Point at, std::string_view name, std::string_view carrying) const {
    return monster(at, name).items(at, carrying).prepared([at](Play& play) {
        const Point square = play.hero().at + at;
        for (Item& item : play.level.pile(square)) give(play, *play.level.body_at(square), item);
    });
}

Experiment Experiment::altered(Point at, const std::function<void(Body&)>& change) const {
    return prepared([at, change](Play& play) { change(*play.level.body_at(play.hero().at + at)); });
}

SceneRun Experiment::run() const {
    SceneRun first;
    visit(1, [&](const SceneRun& run) {
        first = run;
        return true;
    });
    return first;
}

void Experiment::visit(int runs, const std::function<bool(const SceneRun&)>& goes_on) const {
    const Scene scene = read_scene(text(), "scene");
    for (int seed = 1; runs > 0; ++seed) {
        if (seed > most_seeds) throw std::runtime_error("too few runs count in this scene:\n" + text());
        SceneRun run{.game = stage(scene, seed)};
        Play play(run.game);
        for (const Preparation& prepare : preparations_) prepare(play);
        run_steps(scene.steps, run);
        if (counts_(run)) runs = goes_on(run) ? runs - 1 : 0;
    }
}

testing::AssertionResult Experiment::always(const RunTest& test, int runs) const {
    std::string exception;
    visit(runs, [&](const SceneRun& run) {
        if (!test(run)) exception = fmt::format("seed {} said:\n{}", run.game.seed, transcript(run));
        return exception.empty();
    });
    return verdict(exception.empty(), exception, *this);
}

testing::AssertionResult Experiment::sometimes(const RunTest& test) const {
    bool found = false;
    visit(3000, [&](const SceneRun& run) {
        found = test(run);
        return !found;
    });
    return verdict(found, "no such run", *this);
}

testing::AssertionResult Experiment::has_odds(double odds, const RunTest& test, int runs) const {
    double passed = 0;
    visit(runs, [&](const SceneRun& run) {
        passed += test(run) ? 1 : 0;
        return true;
    });
    const bool near = std::abs(passed - odds * runs) <= 4 * std::sqrt(runs * odds * (1 - odds));
    return verdict(near, fmt::format("a share of {}", passed / runs), *this);
}

testing::AssertionResult Experiment::averages(double mean, const Measure& measure, int runs) const {
    double sum = 0;
    double squares = 0;
    visit(runs, [&](const SceneRun& run) {
        const double value = measure(run);
        sum += value;
        squares += value * value;
        return true;
    });
    const bool near = std::abs(sum - mean * runs) <= 4 * std::sqrt(squares - sum * sum / runs);
    return verdict(near, fmt::format("a mean of {}", sum / runs), *this);
}

testing::AssertionResult Experiment::spans(int low, int high, const Measure& measure) const {
    const Values found = values(measure, 50);
    const int least = *found.begin();
    const int most = *found.rbegin();
    const int quarter = (high - low + 1) / 4;
    return verdict(least >= low && least <= low + quarter && most <= high && most >= high - quarter,
                   fmt::format("values from {} to {}", least, most), *this);
}

Values Experiment::values(const Measure& measure, int runs) const {
    Values found;
    visit(runs, [&](const SceneRun& run) {
        found.insert(measure(run));
        return true;
    });
    return found;
}

Fact operator!(const Fact& fact) { return fact == 0; }
Fact operator&&(const Fact& one, const Fact& other) {
    return {[=](const SceneRun& run) { return one(run) != 0 && other(run) != 0; }};
}
Fact operator||(const Fact& one, const Fact& other) {
    return {[=](const SceneRun& run) { return one(run) != 0 || other(run) != 0; }};
}
Fact operator==(const Fact& fact, int value) {
    return {[=](const SceneRun& run) { return fact(run) == value; }};
}
Fact operator>(const Fact& fact, int value) {
    return {[=](const SceneRun& run) { return fact(run) > value; }};
}
Fact operator<(const Fact& fact, int value) {
    return {[=](const SceneRun& run) { return fact(run) < value; }};
}

namespace facts {
namespace {

Fact of_game(const std::function<int(const Game&)>& measure) {
    return {[=](const SceneRun& run) { return measure(run.game); }};
}

Fact of_hero(const std::function<int(const Body&)>& measure) {
    return {[=](const SceneRun& run) { return measure(run.game.hero_body()); }};
}

Fact of_item(char letter, const std::function<int(const Item&)>& measure) {
    return of_game([=](const Game& game) {
        const Item* item = carried(game, letter);
        return item == nullptr ? 0 : measure(*item);
    });
}

Fact of_monster(Species species, const std::function<int(const Body&)>& measure) {
    return of_game([=](const Game& game) {
        for (const Body& body : game.level.bodies) {
            if (!body.is_hero() && body.form == species) return measure(body);
        }
        return 0;
    });
}

int total_of(const auto& items, ItemKind kind) {
    int total = 0;
    for (const Item& item : items) total += item.kind == kind ? item.count : 0;
    return total;
}

}  // namespace

Fact says(std::string_view text) { return {saying(text)}; }
Fact noted(std::string_view event) { return {having(event)}; }
Fact asked(Topic topic) {
    return {
        [=](const SceneRun& run) { return static_cast<int>(std::ranges::count(run.asked, topic, &Asking::topic)); }};
}

Fact dead() {
    return of_game([](const Game& game) { return game.ending && game.ending->died(); });
}
Fact died_of(std::string_view cause) {
    return of_game([cause = std::string(cause)](const Game& game) {
        return game.ending && game.ending->cause.find(cause) != std::string::npos;
    });
}
Fact wounds() { return {hit_points_lost}; }
Fact most_hit_points() { return of_hero(&Body::max_hit_points); }
Fact power() {
    return of_game([](const Game& game) { return game.hero.power; });
}
Fact nutrition() {
    return of_game([](const Game& game) { return game.hero.nutrition; });
}
Fact natural_luck() {
    return of_game([](const Game& game) { return game.hero.luck; });
}
Fact experience_level() { return of_hero(&Body::level); }
Fact hero_armor() {
    return of_game([](const Game& game) { return armor_class(game, game.hero_body()); });
}
Fact turn() { return of_game(&Game::turn); }
Fact depth() {
    return of_game([](const Game& game) { return game.journey ? game.journey->to.depth : game.level.depth; });
}
Fact stands_at(Point at) {
    return {[=](const SceneRun& run) { return hero_offset(run) == at; }};
}
Fact takes_form(Species form) {
    return of_hero([=](const Body& hero) { return hero.form == form; });
}
Fact punished() {
    return of_game([](const Game& game) { return game.hero.punished; });
}
Fact stuck() { return of_hero(&Body::stuck_turns); }
Fact is(Property property) {
    return of_hero([=](const Body& hero) { return hero.has(property); });
}
Fact turns_of(Property property) {
    return of_hero([=](const Body& hero) { return hero.turns_left(property); });
}
Fact score_in(Attribute which) {
    return of_game([=](const Game& game) { return attribute(game, which); });
}
Fact knows(ItemKind kind) {
    return of_game([=](const Game& game) { return knows_kind(game, kind); });
}

Fact amount(char letter) { return of_item(letter, &Item::count); }
Fact carries(char letter, ItemKind kind) {
    return of_item(letter, [=](const Item& item) { return item.kind == kind; });
}
Fact enchantment(char letter) { return of_item(letter, &Item::enchantment); }
Fact charges(char letter) { return of_item(letter, &Item::charges); }
Fact erosion(char letter) { return of_item(letter, &Item::worst_erosion); }
Fact marked(char letter, ItemFlag flag) {
    return of_item(letter, [=](const Item& item) { return item.is(flag); });
}
Fact blessed(char letter) { return of_item(letter, &Item::blessed); }
Fact cursed(char letter) { return of_item(letter, &Item::cursed); }
Fact in_use(char letter) {
    return of_item(letter, [](const Item& item) { return item.worn() || item.slot == Slot::weapon; });
}
Fact item_is(char letter, const ItemTest& test) { return of_item(letter, test); }

Fact in_pack(ItemKind kind) {
    return of_game([=](const Game& game) { return total_of(game.level.pack(game.hero_body()), kind); });
}
Fact lying(Point at, ItemKind kind) {
    return {[=](const SceneRun& run) { return total_of(pile_at(run, at), kind); }};
}
Fact on_level(ItemKind kind) {
    return of_game([=](const Game& game) { return total_of(game.level.items, kind); });
}
Fact terrain_is(Point at, Terrain terrain) {
    return {[=](const SceneRun& run) { return tile_at(run, at).terrain == terrain; }};
}

Fact trap_is(Point at, TrapKind kind) {
    return {[=](const SceneRun& run) {
        const Trap* trap = run.game.level.trap_at(run.origin + at);
        return trap != nullptr && trap->kind == kind;
    }};
}

Fact engraved(std::string_view text) {
    return {[text = std::string(text)](const SceneRun& run) {
        const auto& engravings = run.game.level.engravings;
        const auto underfoot = std::ranges::find(engravings, run.origin, &Engraving::at);
        return text == (underfoot == engravings.end() ? "" : underfoot->text);
    }};
}

Fact number_of(Species species) {
    return of_game([=](const Game& game) { return count_monsters(game, species); });
}
Fact wounds_of(Species species) {
    return of_monster(species, [](const Body& body) { return body.max_hit_points - body.hit_points; });
}
Fact monster_has(Species species, Property property) {
    return of_monster(species, [=](const Body& body) { return body.has(property); });
}
Fact monster_is(Species species, Mood mood) {
    return of_monster(species, [=](const Body& body) { return body.is(mood); });
}
Fact monster_is(Species species, Attitude attitude) {
    return of_monster(species, [=](const Body& body) { return body.attitude == attitude; });
}

}  // namespace facts
}  // namespace naiad
