// Playing a scene's commands.
#pragma once

#include <functional>
#include "base/dice.hpp"
#include "protocol/question.hpp"
#include "session/scene/scene.hpp"

namespace naiad {

/// A question that was put to the scene.
struct Asking {
    Topic topic = Topic::argument;
    std::string prompt;
    std::string answer;
    std::uint64_t after_message = 0;  // the number of the last message before it
};

/// What a run left behind. Its messages and events are all in `game.happenings`.
struct SceneRun {
    Game game;
    Point origin;  // where the hero began
    std::vector<Asking> asked;
    std::vector<std::uint64_t> step_starts;  // for each step that was begun, the number of the last message before it
    std::vector<std::size_t> events_before_step;
};

/// What decides in place of the dice, if anything.
struct Scripts {
    Script* main = nullptr;
    Script* detail = nullptr;
};

/// Does the scene's commands in a staged game. Throws `SceneError` if an answer does not fit its question.
/// `poll`, if there is one, is called before every command and may throw to break off.
void run_steps(std::span<const Step> steps, SceneRun& run, const Scripts& scripts = {},
               const std::function<void()>& poll = {});

SceneRun run_scene(const Scene& scene, std::uint64_t seed);

/// The game after the scene's commands and the time that they took, with a player's settings.
Game play_through(const Scene& scene, std::uint64_t seed);

}  // namespace naiad
