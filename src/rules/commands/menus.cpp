// Menus of what can be done on the hero's square, or on one beside it.
#include "rules/commands/commands.hpp"
#include "rules/commands/handlers.hpp"
#include "world/play/arguments.hpp"

namespace naiad {
namespace {

struct Offer {
    bool applies = false;
    std::string_view text;
    Verb verb = Verb::wait;
};

bool carry_out_one_of(Play& play, std::span<const Offer> offers, std::optional<Direction> direction) {
    Question menu{.form = Form::pick_one, .prompt = "What do you want to do?"};
    std::vector<Verb> verbs;
    for (const Offer& offer : offers) {
        if (!offer.applies) continue;
        menu.options.push_back({.text = std::string(offer.text)});
        verbs.push_back(offer.verb);
    }
    if (verbs.empty()) return play.refuse("There is nothing to be done there.");
    const Answer answer = play.ask(menu);
    return !answer.picks.empty() &&
           begin_command(play, {.verb = verbs[answer.picks.front().option], .direction = direction});
}

}  // namespace

bool do_here_menu(Play& play) {
    using enum Terrain;
    const Terrain terrain = play.level.terrain(play.hero().at);
    const auto pile = play.level.pile(play.hero().at);
    const auto has_any = [&](auto test) {
        return pile.find([&](const Item& item) { return test(item.kind); }) != nullptr;
    };
    const Offer offers[] = {{is_any_of(terrain, fountain, sink), "Drink", Verb::quaff},
                            {terrain == fountain, "Dip something", Verb::dip},
                            {terrain == throne, "Sit on the throne", Verb::sit},
                            {terrain == altar, "Make an offering", Verb::offer},
                            {terrain == up_stairs, "Go up", Verb::go_up},
                            {terrain == down_stairs, "Go down", Verb::go_down},
                            {play.steed() != nullptr, "Dismount", Verb::ride},
                            {!pile.empty(), "Pick up", Verb::pick_up},
                            {has_any(is_container), "Open the container", Verb::loot},
                            {has_any(is_food), "Eat", Verb::eat},
                            {static_cast<bool>(play.hero().pack), "Drop things", Verb::drop_many},
                            {!play.you.spells.empty(), "Cast a spell", Verb::cast},
                            {true, "Look at what is here", Verb::look_here},
                            {true, "Search", Verb::search},
                            {true, "Rest", Verb::wait}};
    return carry_out_one_of(play, offers, std::nullopt);
}

bool do_there_menu(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction) return false;
    if (!is_compass(*direction)) return do_here_menu(play);
    const Point at = play.hero().at + offset_of(*direction);
    const Terrain terrain = play.level.terrain(at);
    const Body* body = play.level.body_at(at);
    const bool company = body != nullptr && play.spots(*body);
    const bool saddled = company && body->equipment[Slot::saddle];
    const Trap* trap = on_map(at) ? play.level.trap_at(at) : nullptr;
    const Offer offers[] = {{terrain == Terrain::closed_door, "Open the door", Verb::open},
                            {terrain == Terrain::open_door, "Close the door", Verb::close},
                            {terrain == Terrain::closed_door || (trap != nullptr && trap->seen),
                             "Look for a trap, and disarm it", Verb::untrap},
                            {company, "Talk", Verb::chat},
                            {saddled, "Mount", Verb::ride},
                            {saddled, "Take the saddle off", Verb::loot},
                            {company, "Attack", Verb::fight},
                            {true, "Kick", Verb::kick},
                            {true, "Search", Verb::search}};
    return carry_out_one_of(play, offers, direction);
}

}  // namespace naiad
