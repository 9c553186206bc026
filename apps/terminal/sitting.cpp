#include "terminal/sitting.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "terminal/actions.hpp"
#include "terminal/ending.hpp"
#include "terminal/graveyard.hpp"
#include "terminal/records.hpp"

namespace naiad {
namespace {

constexpr int turns_between_saves = 100;

}  // namespace

Sitting::Sitting(Terminal& terminal, Started started, bool number_pad)
    : terminal_(terminal), game_(std::move(started)), console_(terminal, game_.session, number_pad) {}

Farewell Sitting::play() {
    Session& session = game_.session;
    try {
        greet();
        for (catch_up(); !session.over(); catch_up()) {
            if (const Question* question = session.question()) session.answer(console_.answer(*question));
            else if (!take_order()) return {"Be seeing you..."};
        }
        show_ending();
    } catch (const HangUp&) {
        if (!session.over()) return save_on_hang_up();
    }
    return last_words();
}

void Sitting::greet() {
    for (const std::string& notice : game_.notices) console_.tell(notice);
    bones_cleared_ = game_.session.bones_met().size();
    if (!game_.resumed) return;
    const Status& status = console_.view().status;
    saved_turn_ = status.turn;
    saved_place_ = status.place;
    console_.tell("Restoring save file...");
    console_.tell(fmt::format("Welcome back, {}.", status.name));
    // What led up to an open question is told again. Anything else is old news, and only goes into the history.
    if (game_.session.question() || game_.session.over()) return;
    for (const Message& message : game_.session.messages()) {
        if (message.lines.empty()) console_.remember(message.text);
        last_message_ = message.number;
    }
}

bool Sitting::take_order() {
    const Intent order = console_.next_order();
    if (const auto* command = std::get_if<Command>(&order)) {
        game_.session.submit(*command);
        return true;
    }
    const Action action = std::get<Action>(order);
    if (action == Action::save) return !save_on_request();
    if (action == Action::redraw) terminal_.redraw();
    else if (action == Action::suspend) terminal_.suspend();
    else if (action == Action::odds) consult_odds(console_, game_.session);
    else show(action, console_, game_.session);
    return true;
}

void Sitting::catch_up() {
    console_.look();
    // Before any --More--, so that killing the program there does not undo a death.
    clear_bones_met();
    if (game_.session.over()) {
        remove_save();
        keep_records();
    } else if (!game_.session.question()) {
        refresh_save();
    }
    for (const Message& message : game_.session.messages(last_message_)) {
        last_message_ = message.number;
        console_.tell(message);
    }
}

bool Sitting::save_on_request() {
    if (!game_.slot) {
        console_.tell("A game from a scene is not saved.  #quit leaves it.");
        return false;
    }
    if (console_.ask({.prompt = "Really save?", .keys = "yn", .preferred = 'n'}).key != 'y') return false;
    try {
        write_save();
        return true;
    } catch (const StoreError& error) {
        console_.tell(fmt::format("The game is not saved.  {}", error.what()));
        return false;
    }
}

Farewell Sitting::save_on_hang_up() {
    if (!game_.slot) return {};
    try {
        write_save();
        return {"The game is saved.  Be seeing you..."};
    } catch (const StoreError& error) {
        return {"The game is not saved.  " + printable(error.what()), true};
    }
}

void Sitting::refresh_save() {
    const Status& status = console_.view().status;
    if (!game_.slot || (status.place == saved_place_ && status.turn < saved_turn_ + turns_between_saves)) return;
    saved_turn_ = status.turn;
    saved_place_ = status.place;
    try {
        write_save();
    } catch (const StoreError& error) {
        if (std::exchange(save_trouble_, error.what()) == error.what()) return;
        console_.tell(fmt::format("The game is not saved.  {}", error.what()));
    }
}

void Sitting::write_save() {
    game_.slot->write(game_.session.save());
    save_trouble_.clear();
}

void Sitting::remove_save() {
    save_trouble_.clear();
    try {
        if (game_.slot) game_.slot->remove();
    } catch (const StoreError& error) {
        save_trouble_ = error.what();
    }
}

void Sitting::clear_bones_met() {
    const std::vector<std::string>& met = game_.session.bones_met();
    for (; bones_cleared_ < met.size(); ++bones_cleared_) Graveyard(save_folder()).clear(met[bones_cleared_]);
}

void Sitting::keep_records() {
    if (!game_.slot) return;
    constexpr std::size_t scores_shown = 5;
    const View& view = console_.view();
    const std::time_t now = std::time(nullptr);
    std::vector<std::string> messages = console_.history();
    for (const Message& message : game_.session.messages(last_message_)) messages.push_back(message.text);
    try {
        if (view.epilogue->scored) {
            log_game(save_folder(), *view.epilogue, now);
            records_ += "\n\n" + as_text(Tables{with_columns(high_scores(save_folder(), scores_shown),
                                                             {"rank", "points", "name", "hero", "end"})},
                                         static_cast<std::size_t>(terminal_.size().x));
        }
        records_ += "\nThe game is written up in " + printable(dump_game(save_folder(), view, messages, now).string());
        if (const std::optional<BonesFile> bones = game_.session.bones()) Graveyard(save_folder()).bury(*bones);
    } catch (const StoreError& error) {
        records_ += "\n" + printable(error.what());
    }
}

void Sitting::show_ending() {
    const View& view = console_.view();
    const Epilogue& epilogue = view.epilogue.value();
    console_.acknowledge();
    for (const Disclosure& disclosure : epilogue.disclosures) {
        const Answer answer = console_.ask({.prompt = disclosure.question, .keys = "ynq", .preferred = 'n'});
        if (answer.cancelled || answer.key == 'q') break;
        if (answer.key == 'y') console_.read(disclosure.title, disclosure.lines);
    }
    Key key = 0;
    while (epilogue.died && key != ' ' && key != 'q' && !is_enter(key) && !is_cancel(key)) {
        key = terminal_.await_key([&](Canvas& canvas) { draw_tombstone(canvas, view.status, epilogue); });
    }
}

Farewell Sitting::last_words() const {
    const View& view = console_.view();
    const std::string summary = summary_of(view.status, view.epilogue.value()) + records_;
    if (save_trouble_.empty()) return {summary};
    return {summary + "\n" + printable(save_trouble_), true};
}

}  // namespace naiad
