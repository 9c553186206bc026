#include "terminal/sitting.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "options_file/sources.hpp"
#include "session/queries/table.hpp"
#include "storage/folders.hpp"
#include "storage/high_scores.hpp"
#include "storage/scene_files.hpp"
#include "terminal/watching.hpp"

namespace naiad {
namespace {

std::string store_options(std::span<const std::string> settings) {
    try {
        store_settings(own_options_file(), settings);
        return printable("They are in " + own_options_file().string() + ".");
    } catch (const StoreError& error) {
        return printable(error.what());
    }
}

}  // namespace

void serve(Console& console, Terminal& terminal, const Terminal::Painter& overlay) {
    const auto paint = [&](Canvas& canvas) {
        console.paint(canvas);
        if (overlay) overlay(canvas);
    };
    // The key that ends a pause is left unread, for whatever is asked next.
    if (const std::optional<int> delay = console.delay())
        return terminal.pause(paint, *delay) ? console.tick() : console.skip_motion();

    const Options& options = console.options();
    terminal.use_mouse(options.mouse_support);
    terminal.passes_all_keys = console.idle() || options.number_pad < 0;
    const Key key = terminal.await_key(paint, console.takes_meta());
    terminal.passes_all_keys = false;
    if (!is_any_of(key, left_click, right_click)) return console.press(key);
    Canvas canvas(terminal.size());
    console.paint(canvas);
    console.click(canvas, last_click(), key == right_click);
}

Sitting::Sitting(Terminal& terminal, Started started, const Options& options)
    : terminal_(terminal),
      kept_(std::move(started.slot), started.session, started.journal_size),
      console_(started.session, options, host(), greetings(started), started.resumed) {}

Farewell Sitting::play() {
    try {
        // The records come before any --More--, so that no key stands between a death and its score.
        for (keep_records(); console_.session().over() ? !console_.finished() : !farewell_; keep_records()) {
            serve(console_, terminal_);
            if (const std::optional<Action> request = console_.take_request()) see_to(*request);
        }
        if (console_.session().over()) show_tombstone();
    } catch (const HangUp&) {
        if (!console_.session().over()) return kept_.has_slot() ? save() : Farewell{};
    }
    return *farewell_;
}

Host Sitting::host() {
    return {.keep = kept_.scribe(), .store_options = store_options, .store_scene = store_scene, .has_clock = true};
}

std::vector<std::string> Sitting::greetings(const Started& started) {
    std::vector<std::string> lines = started.notices;
    lines.push_back(kept_.begin(started.session));
    if (started.resumed)
        lines.insert(lines.end(),
                     {"Restoring save file...", fmt::format("Welcome back, {}.", started.session.view().status.name)});
    return lines;
}

void Sitting::see_to(Action request) {
    if (request == Action::redraw) return terminal_.redraw();
    if (request == Action::suspend) return terminal_.suspend();
    if (!kept_.has_slot()) return console_.tell("A game from a scene is not saved.  #quit leaves it.");
    console_.ask({.prompt = "Really save?", .keys = "yn", .preferred = 'n'}, [this](const Answer& answer) {
        if (answer.key != 'y') return;
        if (const Farewell outcome = save(); outcome.failed) console_.tell(outcome.text);
        else farewell_ = Farewell{"Be seeing you..."};
    });
}

Farewell Sitting::save() {
    try {
        kept_.save_now(console_.session());
        return {"The game is saved.  Be seeing you..."};
    } catch (const StoreError& error) {
        return {"The game is not saved.  " + printable(error.what()), true};
    }
}

void Sitting::keep_records() {
    if (!console_.session().over() || farewell_) return;
    const View& view = console_.view();
    farewell_ = Farewell{summary_of(view.status, *view.epilogue)};
    try {
        const std::string places = kept_.conclude(console_.session(), console_.messages().transcript());
        if (kept_.has_slot() && view.epilogue->scored) {
            const Table scores = with_columns(scores_around(save_folder(), *view.epilogue, console_.options().scores),
                                              {"rank", "score", "name", "hero", "ending"});
            if (!scores.rows.empty())
                farewell_->text += "\n\n" + as_text(Tables{scores}, static_cast<std::size_t>(terminal_.size().x));
        }
        farewell_->text += "\n" + places;
    } catch (const StoreError& error) {
        farewell_ =
            Farewell{fmt::format("{}\n{}\n{}", farewell_->text, printable(error.what()), records_postponed), true};
    }
}

void Sitting::show_tombstone() {
    constexpr std::size_t inputs_shown = 30;
    const View& view = console_.view();
    Key key = 0;
    while (view.epilogue->died && console_.options().tombstone && !is_any_of(key, Key{' '}, Key{'q'}, left_click) &&
           !is_enter(key) && !is_cancel(key)) {
        key = terminal_.await_key([&](Canvas& canvas) {
            draw_tombstone(canvas, view.status, *view.epilogue);
            canvas.write(*canvas.cursor + Point{2, 0}, "r shows the last turns again", styles::hint);
        });
        if (key != 'r') continue;
        ReplayScreen screen(kept_.last_turns(), console_.options());
        screen.seek(screen.replay().length() - std::min(inputs_shown, screen.replay().length()));
        screen.press('-');
        watch(screen, terminal_);
    }
}

}  // namespace naiad
