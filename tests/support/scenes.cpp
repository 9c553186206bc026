#include "support/scenes.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>

#include "world/play/play.hpp"

namespace naiad {
namespace {

constexpr int most_seeds_tried = 20'000;

Scene read_text(std::string_view text) { return read_scene(text, "scene"); }

std::string single_spaced(std::string_view text) {
    std::string spaced;
    for (const char letter : text) {
        if (letter != ' ' || !spaced.ends_with(' ')) spaced += letter;
    }
    return spaced;
}

}  // namespace

SceneRun run_text(std::string_view scene, std::uint64_t seed) { return run_scene(read_text(scene), seed); }

void for_runs(std::string_view scene, int runs, const std::function<void(const SceneRun&)>& visit) {
    const Scene read = read_text(scene);
    for (int seed = 1; seed <= runs; ++seed) visit(run_scene(read, seed));
}

SceneRun first_run_where(std::string_view scene, const RunTest& test) {
    const Scene read = read_text(scene);
    for (int seed = 1; seed <= most_seeds_tried; ++seed) {
        if (SceneRun run = run_scene(read, seed); test(run)) return run;
    }
    throw std::runtime_error("no seed gives the wanted run of this scene:\n" + std::string(scene));
}

SceneRun first_run_with(std::string_view scene, std::string_view event) {
    return first_run_where(scene, having(event));
}

double share_of(std::string_view scene, int runs, const RunTest& test) {
    int passed = 0;
    for_runs(scene, runs, [&](const SceneRun& run) { passed += test(run) ? 1 : 0; });
    return static_cast<double>(passed) / runs;
}

std::set<int> values_of(std::string_view scene, int runs, const RunTest& test, const Measure& measure) {
    std::set<int> values;
    for_runs(scene, runs, [&](const SceneRun& run) {
        if (test(run)) values.insert(measure(run));
    });
    return values;
}

std::set<int> values_of(std::string_view scene, int runs, const Measure& measure) {
    return values_of(scene, runs, [](const SceneRun&) { return true; }, measure);
}

std::set<int> range_of(int low, int high) {
    std::set<int> values;
    for (int value = low; value <= high; ++value) values.insert(value);
    return values;
}

RunTest having(std::string_view event) {
    return [event = std::string(event)](const SceneRun& run) { return happened(run, event); };
}

RunTest saying(std::string_view text) {
    return [text = std::string(text)](const SceneRun& run) { return said(run, text); };
}

std::string transcript(const SceneRun& run) {
    std::string lines;
    for (const Message& message : messages_of(run.game)) lines += single_spaced(message.text) + '\n';
    return lines;
}

bool said(const SceneRun& run, std::string_view text) {
    return transcript(run).find(single_spaced(text)) != std::string::npos;
}

bool happened(const SceneRun& run, std::string_view event) {
    return std::ranges::count(run.game.happenings.events, event) > 0;
}

Tile tile_at(const SceneRun& run, Point offset) { return run.game.level.tile(run.origin + offset); }

const Body* body_at(const SceneRun& run, Point offset) { return run.game.level.body_at(run.origin + offset); }

std::vector<Item> pile_at(const SceneRun& run, Point offset) {
    std::vector<Item> items;
    for (const Item& item : run.game.level.pile(run.origin + offset)) items.push_back(item);
    return items;
}

Point hero_offset(const SceneRun& run) { return run.game.hero_body().at - run.origin; }

std::ostream& operator<<(std::ostream& stream, Point at) { return stream << '[' << at.x << ", " << at.y << ']'; }

int hit_points_lost(const SceneRun& run) {
    return run.game.hero_body().max_hit_points - run.game.hero_body().hit_points;
}

int nutrition_gained(const SceneRun& run) { return run.game.hero.nutrition - starting_nutrition; }

Measure exercise_of(Attribute which) {
    return [which](const SceneRun& run) { return run.game.hero.exercise[which]; };
}

const Item* carried(const Game& game, char letter) {
    return game.level.pack(game.hero_body()).find([&](const Item& item) { return item.letter == letter; });
}

int count_monsters(const Game& game, Species species) {
    int count = 0;
    for (const Body& body : game.level.bodies) count += !body.is_hero() && body.form == species ? 1 : 0;
    return count;
}

}  // namespace naiad
