#include "terminal/actions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <sstream>
#include "base/text.hpp"
#include "keys/help.hpp"
#include "keys/pack_menu.hpp"
#include "spoilers/odds_here.hpp"
#include "words/encyclopedia.hpp"

namespace naiad {
namespace {

void show_pack(Console& console, const PackSelection& selection, bool always_as_menu) {
    const Question menu = pack_menu(console.view(), selection.filter);
    if (menu.options.empty()) return console.tell(std::string(selection.if_empty));
    if (menu.options.size() > 1 || always_as_menu) console.ask(menu);
    else console.tell(fmt::format("{} - {}.", menu.options[0].key, menu.options[0].text));
}

void show_one_class(Console& console) {
    if (console.view().pack.empty()) return console.tell("You carry nothing.");
    const Key key = console.ask_key(fmt::format("List which class of items? [{}]", symbols_in_pack(console.view())));
    if (!is_cancel(key) && !is_enter(key)) show_pack(console, selection_for(ascii_of(key)), true);
}

void look_afar(Console& console, const Session& session) {
    const Answer answer = console.ask({.form = Form::position, .prompt = "Pick an object."});
    if (answer.cancelled) return;
    console.tell(fmt::format("{}   {}", console.view().map[answer.at].symbol, session.describe(answer.at)));
}

/// Empty if the player backs out.
std::string ask_for_subject(Console& console, const Session& session) {
    const Answer way = console.ask({.form = Form::pick_one,
                                    .prompt = "What do you want to look up?",
                                    .options = {{.text = "something on the map", .key = '/'},
                                                {.text = "something by its name, or a monster's symbol", .key = '?'}}});
    if (way.cancelled) return "";
    if (way.picks.front().option == 1) return console.ask({.form = Form::text, .prompt = "Specify what?"}).text;
    const Answer place = console.ask({.form = Form::position, .prompt = "Pick an object."});
    return place.cancelled ? "" : session.describe(place.at);
}

void consult_encyclopedia(Console& console, const Session& session) {
    const std::string subject = printable(trimmed(ask_for_subject(console, session)));
    if (subject.empty()) return;
    const std::optional<Lore> lore = look_up(subject);
    if (!lore) return console.tell(fmt::format("The encyclopedia has nothing on \"{}\".", subject));
    console.read(
        subject == lore->title ? capitalised(subject) : fmt::format("{} ({})", capitalised(subject), lore->title),
        split(lore->text, "\n"));
}

void show_history(Console& console) {
    const std::vector<std::string> latest_first(console.history().rbegin(), console.history().rend());
    console.read("Messages, the latest first", latest_first);
}

}  // namespace

void show(Action action, Console& console, const Session& session) {
    using enum Action;
    switch (action) {
        case inventory: return show_pack(console, selection_for(action), true);
        case inventory_by_class: return show_one_class(console);
        case show_weapons:
        case show_armor:
        case show_rings:
        case show_amulet:
        case show_tools:
        case show_in_use:
        case show_gold: return show_pack(console, selection_for(action), false);
        case farlook: return look_afar(console, session);
        case encyclopedia: return consult_encyclopedia(console, session);
        case help: return console.read("How to play", help_lines(console.number_pad()));
        case list_commands: return console.read("Commands", command_lines(console.number_pad()));
        case explain_key:
            return console.tell(explanation_of(console.ask_key("Explain which key?"), console.number_pad()));
        case history: return show_history(console);
        case version: return console.tell("Naiad " NAIAD_VERSION);
        case odds:
        case redraw:
        case save:
        case suspend: return;
    }
}

void consult_odds(Console& console, Session& session) {
    constexpr std::size_t page_width = 77;
    const Tables tables = odds_here(session.game());
    if (tables.empty()) return console.tell("You know of no fountain or sink here.");
    session.submit({.verb = Verb::consult_odds});
    std::istringstream text(as_text(tables, page_width));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    console.read("The odds", lines);
}

}  // namespace naiad
