// #odds and #scene.
#include <fmt/format.h>

#include "base/text.hpp"
#include "front/console/console.hpp"
#include "session/queries/outlook.hpp"
#include "session/scene/known_scene.hpp"

namespace naiad {

void Console::show_odds() {
    const auto outlook = std::make_shared<const Outlook>(session().game());
    // The game takes note, for its end.
    give(Command{.verb = Verb::consult_odds});
    offer_prospects("The odds, by what you know (~ is sampled)", outlook->at_hand(),
                    {{.text = "Use an item...", .key = 'i'}, {.text = "Fight a monster on the map...", .key = 'm'}},
                    [this, outlook](const Answer& other) {
                        other.key == 'i' ? ask_odds_of_item(outlook) : ask_odds_of_fight(outlook);
                    });
}

/// Each line has its answer in brief, so that the first screen is often enough.
void Console::offer_prospects(const std::string& title, const std::vector<Prospect>& prospects,
                              std::vector<Option> more, const Sequel& otherwise) {
    Question menu{.form = Form::pick_one, .prompt = title};
    for (const Prospect& prospect : prospects)
        menu.options.push_back({.text = prospect.brief(), .key = "abcdefghjklnopq"[menu.options.size()]});
    std::ranges::move(more, std::back_inserter(menu.options));
    ask(menu, [this, prospects, otherwise, options = menu.options](const Answer& answer) {
        if (answer.cancelled) return;
        const auto picked = static_cast<std::size_t>(answer.picks.front().option);
        if (picked < prospects.size()) show_prospect(prospects[picked]);
        else otherwise({.key = options[picked].key});
    });
}

void Console::ask_odds_of_item(const std::shared_ptr<const Outlook>& outlook) {
    Question menu{.form = Form::pick_one, .prompt = "The odds of using what?"};
    for (const PackEntry& item : view_.pack) {
        if (item.letter != gold_letter)
            menu.options.push_back({.heading = std::string(class_heading(item.item_class)),
                                    .text = item.text,
                                    .key = item.letter,
                                    .item = item});
    }
    if (menu.options.empty()) return tell("You carry nothing to use.");
    ask(menu, [this, outlook, options = menu.options](const Answer& answer) {
        if (answer.cancelled) return;
        const std::vector<Prospect> uses =
            outlook->uses_of(options[static_cast<std::size_t>(answer.picks.front().option)].key);
        if (uses.size() == 1) show_prospect(uses.front());
        else offer_prospects("The odds (~ is sampled)", uses);
    });
}

void Console::ask_odds_of_fight(const std::shared_ptr<const Outlook>& outlook) {
    ask({.form = Form::position, .prompt = "The odds against whom?"}, [this, outlook](const Answer& answer) {
        if (answer.cancelled) return;
        if (const std::optional<Prospect> fight = outlook->fight_at(answer.at)) show_prospect(*fight);
        else tell("You make out no monster there.");
    });
}

void Console::show_prospect(const Prospect& prospect) {
    constexpr std::size_t page_width = 77;
    if (host_.show_tables) return host_.show_tables(prospect.answer());
    read(prospect.deed, lines_of(as_text(prospect.answer(), page_width)));
}

void Console::write_scene() {
    const std::string text = scene_text(known_scene(session().game()));
    if (!host_.store_scene) return read("The scene", lines_of(text));
    tell(host_.store_scene(fmt::format("turn-{}", view_.status.turn), text));
}

}  // namespace naiad
