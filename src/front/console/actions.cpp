// The commands that take no game time.
#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/console/console.hpp"
#include "front/console/deeds.hpp"
#include "front/console/facts.hpp"
#include "front/console/money.hpp"
#include "lore/words/encyclopedia.hpp"
#include "lore/words/english.hpp"
#include "player/keys/help.hpp"

namespace naiad {
namespace {

bool is_notable(const Cell& cell) {
    const bool plain = cell.ground <= Ground::tee_right_wall ||
                       is_any_of(cell.ground, Ground::floor, Ground::dark_floor, Ground::corridor, Ground::air);
    return cell.shown != Shown::ground || !plain || cell.symbol != info(cell.ground).symbol;
}

/// Of the monster, or of each that has the symbol.
void add_figures(std::vector<std::string>& lines, const Ruleset& rules, const Lore& lore, std::string_view subject) {
    if (!lore.species && subject.size() > 1) return;
    const Catalogue& catalogue = catalogues[rules.items];
    lines.emplace_back();
    if (const std::optional<Species> species = catalogue.species_for(lore.species))
        std::ranges::move(card_of(catalogue.species[*species], rules), std::back_inserter(lines));
    else if (lore.species) lines.emplace_back("These rules have no such monster.");
    for (const SpeciesInfo& member : catalogue.species) {
        if (!lore.species && member.exists() && member.symbol == subject.front())
            lines.push_back(fmt::format("{}: {}", member.name, facts_of(member)));
    }
}

}  // namespace

void Console::carry_out(Action action) {
    using enum Action;
    constexpr int most_repeats = 50;
    switch (action) {
        case inventory: return show_pack(selection_for(action), true);
        case inventory_by_class: return show_one_class();
        case show_weapons:
        case show_armor:
        case show_rings:
        case show_amulet:
        case show_tools:
        case show_in_use: return show_pack(selection_for(action), false);
        case show_gold:
            tell(purse_text(view_));
            for (const std::string& line : view_.accounts) tell(line);
            return;
        case farlook: return look_afar();
        case encyclopedia: return consult_encyclopedia();
        case odds: return show_odds();
        case scene: return write_scene();
        case help: return read("How to play", help_lines(controls_.keymap, view_.rules));
        case list_commands: return find_command();
        case explain_key:
            dialog_ = Dialog{KeyCatcher{"Explain which key?"}, [this](const Answer& answer) {
                                 tell(explanation_of(static_cast<Key>(answer.count), controls_.keymap));
                             }};
            return;
        case history: return show_history();
        case version: return tell("Naiad " NAIAD_VERSION);
        case show_trap: return name_trap();
        case terrain: return options_.classic ? choose_bare_map() : show_bare_map(Shown::trap);
        case go_to:
        case find: return find_spot(action == find);
        case persist: repeats_left_ = most_repeats; return;
        case Action::options: return open_options(options_.short_options ? OptionsMenu::main : OptionsMenu::all);
        case all_options: return open_options(OptionsMenu::all);
        case toggle: return open_options(OptionsMenu::switches);
        case save_options: return store_all_options();
        case look_around: return list_surroundings();
        case travel_again: return resume_journey();
        case redraw:
        case save:
        case suspend: request_ = action;
    }
}

void Console::show_pack(const PackSelection& selection, bool always_as_menu) {
    const Question menu = pack_menu(view_, selection.filter, options_.sortpack);
    if (menu.options.empty()) return tell(std::string(selection.if_empty));
    if (menu.options.size() == 1 && !always_as_menu)
        return tell(fmt::format("{} - {}.", menu.options[0].key, menu.options[0].text));
    ask(menu, [this, menu](const Answer& answer) {
        if (!answer.cancelled && options_.item_menu) show_item(menu.options[answer.picks.front().option].key);
    });
}

void Console::show_one_class() {
    if (view_.pack.empty() && view_.used_up.empty()) return tell("You carry nothing.");
    const std::string symbols = symbols_in_pack(view_, options_.goldx);
    dialog_ = Dialog{KeyCatcher{fmt::format("List which class of items? [{}]", symbols), symbols},
                     [this](const Answer& answer) {
                         const auto key = static_cast<Key>(answer.count);
                         if (key == 'x' && !view_.used_up.empty()) read("Used up, and not paid for", view_.used_up);
                         else if (key == 'x') tell("Nothing that you have used up is on a bill.");
                         else if (key == 'u') show_unpaid();
                         else if (!is_cancel(key) && !is_enter(key))
                             show_pack(selection_for(ascii_of(key), options_.goldx), true);
                     }};
}

void Console::show_unpaid() {
    const std::vector<std::string> lines = unpaid_lines(view_);
    if (lines.empty()) tell("You carry nothing unpaid.");
    else if (lines.size() == 1) tell(lines.front());
    else read("Unpaid", lines);
}

void Console::show_item(char letter) {
    const PackEntry* item = entry_lettered(view_, letter);
    if (item == nullptr) return;
    const std::vector<KeyedDeed> deeds = deeds_with(*item);
    const std::string facts = item->note.empty() ? facts_of(*item, view_.rules.items) : item->note;
    Question menu{.form = Form::pick_one, .prompt = capitalised(item->text)};
    for (const KeyedDeed& deed : deeds)
        menu.options.push_back({.heading = facts, .text = std::string(deed.deed), .key = deed.key});
    ask(menu, [this, deeds, letter](const Answer& answer) {
        if (!answer.cancelled) act(controls_.begin({.verb = deeds[answer.picks.front().option].verb, .item = letter}));
    });
}

void Console::offer_deeds_here() {
    const std::vector<Suggestion> deeds = deeds_here(view_);
    Question menu{.form = Form::pick_one, .prompt = "What do you want to do here?"};
    for (const Suggestion& deed : deeds) menu.options.push_back({.text = std::string(deed.deed)});
    ask(menu, [this, deeds](const Answer& answer) {
        if (!answer.cancelled) act(controls_.carry_out(*command_named(deeds[answer.picks.front().option].command)));
    });
}

void Console::offer_deeds_beside(Point square) {
    const std::vector<KeyedDeed> deeds = deeds_towards(view_.map[square]);
    Question menu{.form = Form::pick_one, .prompt = "What do you want to do there?"};
    for (const KeyedDeed& deed : deeds) menu.options.push_back({.text = std::string(deed.deed), .key = deed.key});
    ask(menu, [this, deeds, direction = direction_of(square - view_.hero)](const Answer& answer) {
        if (!answer.cancelled)
            act(controls_.begin({.verb = deeds[answer.picks.front().option].verb, .direction = direction}));
    });
}

void Console::show_history() {
    std::vector<std::string> lines = messages_.history();
    if (lines.empty()) return;
    const bool one_by_one =
        options_.msg_window == "single" || (options_.msg_window == "combination" && messages_recalled_ < 2);
    if (one_by_one) return messages_.remark(lines[lines.size() - 1 - messages_recalled_++ % lines.size()]);
    if (options_.msg_window != "reversed") {
        lines = all_wrapped(lines, messages_.width - 1);
        // The latest are what is wanted, so they must be on the first page.
        lines.erase(lines.begin(),
                    lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), std::max(page_rows_ - 2, 1)));
        return read("Messages", lines);
    }
    std::ranges::reverse(lines);
    read("Messages, the latest first", all_wrapped(lines, messages_.width - 1));
}

void Console::choose_bare_map() {
    const Question ways{
        .form = Form::pick_one,
        .prompt = "View which?",
        .options = {
            {.text = "the ground alone"}, {.text = "the ground and traps"}, {.text = "the ground, traps and items"}}};
    ask(ways, [this](const Answer& way) {
        constexpr Shown topmost[] = {Shown::ground, Shown::trap, Shown::item};
        if (!way.cancelled) show_bare_map(topmost[way.picks.front().option]);
    });
}

void Console::show_bare_map(Shown topmost) {
    bare_view_ = view_;
    whole_map.for_each([&](Point at) { bare_view_->map[at] = session().uncovered(at, topmost); });
    dialog_ = Dialog{KeyCatcher{"The map without monsters and items.  Press any key."},
                     [this](const Answer& /*answer*/) { bare_view_.reset(); }};
}

void Console::name_trap() {
    ask({.form = Form::direction, .prompt = "In what direction?"}, [this](const Answer& answer) {
        const Point at = view_.hero + offset_of(answer.direction);
        if (answer.cancelled || !on_map(at)) return;
        const Cell cell = session().uncovered(at, Shown::trap);
        tell(cell.shown == Shown::trap ? "That is " + with_article(info(cell.trap).name) + "."
                                       : "You can't see a trap there.");
    });
}

void Console::look_afar() {
    ask({.form = Form::position, .prompt = "Pick an object."}, [this](const Answer& answer) {
        if (answer.cancelled) return;
        const auto [name, facts] = describe(answer.at);
        tell(fmt::format("{}   {}{}{}", view_.map[answer.at].symbol, name,
                         coordinates_of(answer.at, view_.hero, options_.whatis_coord),
                         facts.empty() ? "" : " (" + facts + ")"));
    });
}

void Console::consult_encyclopedia() {
    const Question ways{.form = Form::pick_one,
                        .prompt = "What do you want to look up?",
                        .options = {{.text = "something on the map", .key = '/'},
                                    {.text = "something that you carry", .key = 'i'},
                                    {.text = "something by its name, or a monster's symbol", .key = '?'},
                                    {.text = "monsters nearby", .key = 'm'},
                                    {.text = "all monsters on the map", .key = 'M'},
                                    {.text = "items nearby", .key = 'o'},
                                    {.text = "all items on the map", .key = 'O'}}};
    ask(ways, [this, ways](const Answer& way) {
        if (way.cancelled) return;
        const char key = ways.options[way.picks.front().option].key;
        if (is_any_of(key, 'm', 'M')) return list_sightings(Shown::monster, key == 'm');
        if (is_any_of(key, 'o', 'O')) return list_sightings(Shown::item, key == 'o');
        if (key == 'i') return look_up_item();
        if (key == '?')
            return ask({.form = Form::text, .prompt = "Specify what?"},
                       [this](const Answer& name) { show_lore(printable(trimmed(name.text))); });
        if (!options_.help) return look_afar();
        ask({.form = Form::position, .prompt = "Pick an object."}, [this](const Answer& place) {
            if (!place.cancelled) look_up_square(place.at);
        });
    });
}

void Console::look_up_square(Point square) {
    const auto monster = std::ranges::find(view_.monsters, square, &Sighting::at);
    show_lore(session().describe(square),
              monster == view_.monsters.end() ? std::nullopt : std::optional(monster->species));
}

void Console::look_up_item() {
    const Question menu = pack_menu(view_, selection_for(Action::inventory).filter, options_.sortpack);
    if (menu.options.empty()) return tell("You carry nothing.");
    ask(menu, [this, menu](const Answer& answer) {
        if (!answer.cancelled) show_lore(with_article(menu.options[answer.picks.front().option].item->noun));
    });
}

void Console::list_sightings(Shown what, bool only_nearby) {
    constexpr int nearby = 8;
    std::vector<std::string> lines;
    (only_nearby ? around(view_.hero, nearby) : whole_map).for_each([&](Point at) {
        const Cell& cell = view_.map[at];
        const bool is_someone =
            is_any_of(cell.shown, Shown::monster, Shown::hero, Shown::unseen_monster, Shown::warning);
        if (what == Shown::monster ? is_someone : cell.shown == what)
            lines.push_back(
                fmt::format("{:>8}  {}  {}", fmt::format("<{},{}>", at.x, at.y), cell.symbol, session().describe(at)));
    });
    const std::string_view things = what == Shown::monster ? "monsters" : "objects";
    const std::string_view where = only_nearby ? "nearby" : "on the map";
    if (lines.empty()) return tell(fmt::format("No {} are currently shown {}.", things, where));
    read(fmt::format("All {} currently shown {}:", things, where), lines);
}

/// Things of one name share a line, which tells where the nearest is.
void Console::list_surroundings() {
    std::vector<Point> squares;
    whole_map.for_each([&](Point at) {
        if (at != view_.hero && view_.map[at].marks.has(CellMark::in_sight) && is_notable(view_.map[at]))
            squares.push_back(at);
    });
    std::ranges::stable_sort(squares, {}, [&](Point at) { return squared_distance(at, view_.hero); });
    std::vector<std::string> names(squares.size());
    std::ranges::transform(squares, names.begin(), [&](Point at) { return session().describe(at); });
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        if (std::ranges::find(names, names[index]) != names.begin() + static_cast<std::ptrdiff_t>(index)) continue;
        const auto others = std::ranges::count(names, names[index]) - 1;
        lines.push_back(
            fmt::format("{}  {}{}{}", view_.map[squares[index]].symbol, names[index],
                        coordinates_of(squares[index], view_.hero, decltype(options_.whatis_coord)::full_compass),
                        others > 0 ? fmt::format(", and {} more", others) : ""));
    }
    if (lines.empty()) return tell("There is nothing of note in sight.");
    read("In sight, the nearest first", lines);
}

void Console::resume_journey() {
    const Destination& last = controls_.destination;
    if (!on_map(last.at) || last.depth != view_.status.depth)
        return tell("You have set out for no place on this level.");
    act(controls_.begin({.verb = Verb::travel, .target = last.at}));
}

void Console::show_lore(const std::string& subject, std::optional<Species> species) {
    if (subject.empty()) return;
    const std::optional<Lore> lore = look_up(species ? species_name(*species) : subject);
    if (!lore) return tell(fmt::format(R"(The encyclopedia has nothing on "{}".)", subject));
    std::vector<std::string> lines = split(lore->text, "\n");
    if (!options_.classic) add_figures(lines, view_.rules, *lore, subject);
    const std::string title = subject.size() == 1 ? subject : capitalised(subject);
    read(folded(subject) == folded(lore->title) ? title : fmt::format("{} ({})", title, lore->title), lines);
}

void Console::find_command() {
    dialog_ = Dialog{Finder("Command:", command_lines(controls_.keymap, view_.rules)), [this](const Answer& answer) {
                         if (!answer.cancelled) act(controls_.carry_out(command_table()[answer.picks.front().option]));
                     }};
}

void Console::find_spot(bool items) {
    std::vector<Spot> spots = session().spots();
    std::erase_if(spots, [items](const Spot& spot) { return spot.is_item != items; });
    if (spots.empty()) return tell(items ? "You remember no item anywhere." : "You know of no place to go to.");
    std::vector<std::string> lines;
    for (const Spot& spot : spots) lines.push_back(fmt::format("{} ({})", spot.text, spot.place));
    dialog_ = Dialog{Finder(items ? "Find:" : "Go to:", lines), [this, spots](const Answer& answer) {
                         if (answer.cancelled) return;
                         const Spot& spot = spots[answer.picks.front().option];
                         act(controls_.begin({.verb = Verb::travel, .target = spot.at, .level = spot.level}));
                     }};
}

}  // namespace naiad
