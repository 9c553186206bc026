// Rule tests set up their situations as scenes, and read the true state that a run leaves behind.
#pragma once

#include <functional>
#include <iosfwd>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "session/scene/runner.hpp"

namespace naiad {

using RunTest = std::function<bool(const SceneRun&)>;
using Measure = std::function<int(const SceneRun&)>;

/// Plays a scene that is given as the text of its file.
SceneRun run_text(std::string_view scene, std::uint64_t seed = 1);

/// Calls `visit` with the runs of seeds 1 to `runs`.
void for_runs(std::string_view scene, int runs, const std::function<void(const SceneRun&)>& visit);

/// The run of the lowest seed that passes the test. Throws, which fails the caller's test, if none of thousands does.
SceneRun first_run_where(std::string_view scene, const RunTest& test);
SceneRun first_run_with(std::string_view scene, std::string_view event);

/// The share of the runs of seeds 1 to `runs` that pass the test.
double share_of(std::string_view scene, int runs, const RunTest& test);

/// The distinct values of a measure over the runs of seeds 1 to `runs` that pass the test.
std::set<int> values_of(std::string_view scene, int runs, const RunTest& test, const Measure& measure);
std::set<int> values_of(std::string_view scene, int runs, const Measure& measure);
/// `low` to `high`, to compare such values with.
std::set<int> range_of(int low, int high);

/// Tests to hand to the functions above.
RunTest having(std::string_view event);
RunTest saying(std::string_view text);

/// All the messages, a line each.
std::string transcript(const SceneRun& run);
/// Whether a message contains the text. Two spaces count as one, as the game puts two between sentences.
bool said(const SceneRun& run, std::string_view text);
bool happened(const SceneRun& run, std::string_view event);

// Squares are given as offsets from where the hero began.
Tile tile_at(const SceneRun& run, Point offset = {});
const Body* body_at(const SceneRun& run, Point offset);
std::vector<Item> pile_at(const SceneRun& run, Point offset = {});
Point hero_offset(const SceneRun& run);
/// So that a failing test shows a square as its two numbers.
std::ostream& operator<<(std::ostream& stream, Point at);

int hit_points_lost(const SceneRun& run);
int nutrition_gained(const SceneRun& run);
Measure exercise_of(Attribute which);

/// Null if the hero has nothing under that letter.
const Item* carried(const Game& game, char letter);
int count_monsters(const Game& game, Species species);

}  // namespace naiad
