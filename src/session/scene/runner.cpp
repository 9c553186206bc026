#include "session/scene/runner.hpp"

#include <fmt/format.h>

#include <charconv>

#include <algorithm>
#include <functional>
#include "base/text.hpp"
#include "rules/turn/turn.hpp"
#include "session/scene/battle.hpp"

namespace naiad {
namespace {

std::optional<Point> read_offset(std::string_view text) {
    Point offset;
    for (int* part : {&offset.x, &offset.y}) {
        text = trimmed(text);
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), *part);
        if (error != std::errc{} || *part < -map_width || *part > map_width) return std::nullopt;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
    return offset;
}

class SceneAnswers final : public Answers {
public:
    explicit SceneAnswers(SceneRun& run) : run_(run) {}

    void begin(const Step& step) {
        step_ = &step;
        left_ = step.answers;
    }

    Answer reply(const Question& question) override {
        if (question.topic == Topic::confirm) return {.key = question.keys.front()};
        if (question.topic == Topic::risk) return {.key = 'n'};
        if (question.topic == Topic::argument)
            return question.form == Form::pick_many ? pick_all(question) : Answer{.cancelled = true};
        run_.asked.push_back(
            {.topic = question.topic, .prompt = question.prompt, .after_message = run_.game.messages_said});
        if (question.topic == Topic::call || left_.empty()) return {.cancelled = true};
        const std::string& text = run_.asked.back().answer = left_.front();
        left_ = left_.subspan(1);
        if (question.form == Form::item) return {.key = text.empty() ? '\0' : text.front()};
        if (question.form == Form::pick_many) return pick_by_key(question, text);
        if (question.form != Form::position) return {.text = text};
        const std::optional<Point> offset = read_offset(text);
        if (!offset)
            throw SceneError(fmt::format(R"({}: the answer should be a square, such as "3 -1")", step_->place));
        return {.at = run_.origin + *offset};
    }

private:
    static Answer pick_by_key(const Question& question, const std::string& text) {
        const auto option = std::ranges::find(question.options, text.empty() ? ' ' : text.front(), &Option::key);
        return {.picks = {{.option = static_cast<int>(option - question.options.begin())}}};
    }

    static Answer pick_all(const Question& question) {
        Answer answer;
        for (int option = 0; option < std::ssize(question.options); ++option)
            answer.picks.push_back({.option = option});
        return answer;
    }

    SceneRun& run_;
    const Step* step_ = nullptr;
    std::span<const std::string> left_;
};

void do_battle(Play& play, const Step& step, const std::function<void()>& poll) {
    const Body* foe = play.you.engulfed() ? play.engulfer() : body_in_direction(play.game, *step.command.direction);
    if (foe == nullptr) return play.say("There is nobody there to fight.");
    constexpr EnumArray<BattleEnd, std::string_view> endings{{"fight.won", "fight.fled", "fight.undecided"}};
    // It stands unless the hero lives to see the end.
    const std::size_t result = play.game.happenings.events.size();
    play.note("fight.lost");
    const BattleEnd end = fight_it_out(play, {foe->id}, poll);
    play.game.happenings.events[result] = endings[end];
}

/// A run keeps all its messages, so they are what could use up the memory.
void refuse_if_too_wordy(const Game& game, const Step& step) {
    constexpr std::size_t most_messages = 200'000;
    if (game.happenings.said.size() <= most_messages) return;
    throw SceneError(fmt::format("{}: by now there are more than {} messages, which is the limit for one run",
                                 step.place, most_messages));
}

}  // namespace

void run_steps(std::span<const Step> steps, SceneRun& run, const Scripts& scripts, const std::function<void()>& poll) {
    run.asked.clear();
    run.step_starts.clear();
    run.events_before_step.clear();
    SceneAnswers answers(run);
    Play play(run.game, &answers, scripts.main);
    play.detail = Dice(run.game.streams.detail, scripts.detail);
    run.origin = play.hero().at;
    try {
        for (const Step& step : steps) {
            for (int time = 0; time < step.times; ++time) {
                if (poll) poll();
                pass_time(play);
                if (time == 0) {
                    answers.begin(step);
                    run.step_starts.push_back(run.game.messages_said);
                    run.events_before_step.push_back(run.game.happenings.events.size());
                }
                if (step.to_the_end) do_battle(play, step, poll);
                else perform(play, step.command);
                refuse_if_too_wordy(run.game, step);
            }
        }
    } catch (const GameOver&) {
        return;  // death ends the run, and is in the game for the report to tell
    }
}

SceneRun run_scene(const Scene& scene, std::uint64_t seed) {
    SceneRun run{.game = stage(scene, seed)};
    run_steps(scene.steps, run);
    return run;
}

Game play_through(const Scene& scene, std::uint64_t seed) {
    Game game = run_scene(scene, seed).game;
    Preferences& preferences = game.settings;
    preferences = usual_preferences(game.rules);
    if (game.ending) return game;
    try {
        Play play(game);
        pass_time(play);
    } catch (const GameOver&) {
        return game;  // the player is shown how it ended
    }
    return game;
}

}  // namespace naiad
