#include "terminal/tutorial.hpp"

#include "base/text.hpp"
#include "front/console/lessons.hpp"
#include "terminal/sitting.hpp"

namespace naiad {
namespace {

enum class Outcome : std::uint8_t { passed, died, left };

Outcome take_lesson(Terminal& terminal, const Options& options, std::size_t index, std::uint64_t seed) {
    const Lesson& lesson = lessons()[index];
    Console console(lesson_session(index, seed), options, {.has_clock = true}, {}, true);
    console.read(lesson_heading(index), lines_of(lesson.text));
    const auto show_task = [&](Canvas& canvas) {
        if (!console.display().footer.empty()) return;
        canvas.write({2, 3}, lesson.task, styles::key);
        canvas.write({2, 4}, "S leaves the tutorial.", styles::faint);
    };

    while (!console.idle() || !lesson.is_done(console.view())) {
        if (console.session().over()) return console.view().epilogue->died ? Outcome::died : Outcome::left;
        serve(console, terminal, show_task);
        const std::optional<Action> request = console.take_request();
        if (request == Action::save) return Outcome::left;
        if (request == Action::redraw) terminal.redraw();
        if (request == Action::suspend) terminal.suspend();
    }
    console.read("Well done.",
                 {index + 1 < lessons().size() ? "Space goes on to the next lesson."
                                               : "That is all you need.  ? has the rest, whenever you want it."});
    while (!console.idle()) serve(console, terminal);
    return Outcome::passed;
}

}  // namespace

bool take_tutorial(Terminal& terminal, const Options& own) {
    // The lessons name the usual keys and comforts.
    const Options options{.color = own.color};
    std::uint64_t seed = 1;
    for (std::size_t index = 0; index < lessons().size();) {
        const Outcome outcome = take_lesson(terminal, options, index, seed++);
        if (outcome == Outcome::left) return false;
        if (outcome == Outcome::passed) ++index;
    }
    return true;
}

}  // namespace naiad
