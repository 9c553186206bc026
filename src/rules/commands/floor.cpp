// The square that the hero stands on: looking at it, sitting on it, and picking up from it.
#include <algorithm>
#include <iterator>
#include <utility>

#include "rules/body/afflictions.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/ground/engraving.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/lifting.hpp"
#include "rules/places/sink.hpp"
#include "rules/places/throne.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/sorts.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void describe_feature(Play& play) {
    const Point at = play.hero().at;
    const Tile& tile = play.level.tile(at);
    if (tile.terrain == Terrain::altar) {
        const std::string_view god = play.game.god(tile.alignment);
        play.say("There is an altar to {} ({1}) here.", god, name_of(tile.alignment));
    } else if (is_furniture(tile.terrain) || is_any_door(tile.terrain)) {
        play.say("There is {a} here.",
                 tile.is(TileFlag::broken) ? "broken door" : info(ground_of(play.level, at)).name);
    }
}

void read_epitaph(Play& play) {
    const auto epitaph = std::ranges::find(play.level.epitaphs, play.hero().at, &Epitaph::at);
    if (epitaph != play.level.epitaphs.end()) play.say("The headstone reads: \"{}\"", play.game.texts[epitaph->text]);
}

std::vector<Item*> choose_for_autopickup(Play& play) {
    const Settings& settings = play.game.settings;
    const std::vector<Item*> pile = snapshot_of(play.level.pile(play.hero().at));
    const auto is_fetched = [&](const Item& item) { return settings.pickup_thrown && item.known.has(Known::thrown); };
    const auto is_wanted = [&](const Item& item) {
        return settings.autopickup_classes.has(item.item_class()) || is_fetched(item);
    };
    std::vector<Item*> chosen;
    if (!settings.reviews_autopickup) {
        std::ranges::copy_if(pile, std::back_inserter(chosen), [&](const Item* item) { return is_wanted(*item); });
        return chosen;
    }
    Question review{.form = Form::pick_many, .topic = Topic::autopickup, .prompt = "Pick up what?"};
    for (const Item* item : pile) {
        // Exceptions are written for the singular.
        SeenItem one = perceive(play.game, *item);
        one.count = 1;
        review.options.push_back({.text = long_name(one),
                                  .marked = is_wanted(*item),
                                  .firm = is_fetched(*item),
                                  .item = entry_for(play.game, *item)});
    }
    for (const Pick& pick : play.ask(review).picks) chosen.push_back(pile[pick.option]);
    return chosen;
}

void describe_pile(Play& play, bool in_passing) {
    const auto pile = play.level.pile(play.hero().at);
    for (Item& item : pile) glance_at(play, item);
    const std::string_view verb = play.blind() ? "feel" : "see";
    for (const Item& item : pile) {
        if (play.blind()) touch_corpse(play, item);
    }
    if (pile.size() == 1) return play.say(MessageKind::things_here, "You {} here {1}.", verb, *pile.begin());
    if (const int limit = play.game.settings.pile_limit; in_passing && limit > 0 && pile.size() >= limit)
        return play.say(MessageKind::things_here, "There are several objects here.");
    std::vector<std::string> lines;
    for (const Item& item : pile) lines.push_back(play.words("{}", item));
    play.show_page(play.blind() ? "Things that you feel here:" : "Things that are here:", std::move(lines),
                   MessageKind::things_here);
}

}  // namespace

void autopickup(Play& play) {
    if (shop_at(play.level, play.hero().at) != nullptr) return;
    for (Item* item : choose_for_autopickup(play)) {
        if (item->exists() && burden_with(play.game, weight_of(play.level, *item)) <= play.you.burden)
            pick_up(play, *item, 0);
    }
}

void survey_square(Play& play, bool may_pick_up) {
    const Point at = play.hero().at;
    if (play.blind()) play.remember(at);
    if (play.level.terrain(at) == Terrain::grave) read_epitaph(play);
    read_engraving(play);
    if (play.level.pile(at).empty() || !has_means(play, Need::floor)) return;
    if (may_pick_up && play.game.settings.autopickup) autopickup(play);
    // Lists of piles along the way would stop a journey at every one.
    if (!play.level.pile(at).empty() &&
        !is_any_of(play.you.activity.task, Task::travel, Task::explore, Task::seek_hidden_way))
        tell_of_pile(play);
}

void tell_of_pile(Play& play) {
    play.remember(play.hero().at);
    describe_feature(play);
    describe_pile(play, true);
}

bool do_look_here(Play& play, const Command& /*command*/) {
    const std::uint64_t said = play.game.messages_said;
    describe_feature(play);
    if (play.level.terrain(play.hero().at) == Terrain::grave) read_epitaph(play);
    read_engraving(play);
    if (const Trap* trap = play.level.trap_at(play.hero().at); trap != nullptr && trap->seen)
        play.say("There is {a} here.", info(trap->kind).name);
    if (play.blind() && !insist_on(play, Need::floor)) return false;
    if (!play.level.pile(play.hero().at).empty()) describe_pile(play, false);
    if (play.game.messages_said == said) play.say("You {} no objects here.", play.blind() ? "feel" : "see");
    return false;
}

bool do_pick_up(Play& play, const Command& command) {
    const auto pile = std::as_const(play.level).pile(play.hero().at);
    if (pile.empty()) {
        play.say("There is nothing here to pick up.");
        return false;
    }
    if (play.hero().is(Trait::takes_nothing)) return play.refuse("You cannot pick anything up in this form.");
    if (!insist_on(play, Need::floor)) return false;
    if (pile.size() == 1) return pick_up(play, play.level.items[pile.first], command.count);
    bool any = false;
    for (const Chosen& chosen : choose_in_style(play, "Pick up", in_class_order(pile))) {
        if (chosen.item->exists()) any = pick_up(play, *chosen.item, chosen.count) || any;
    }
    return any;
}

bool do_sit(Play& play, const Command& /*command*/) {
    if (!insist_on(play, Need::floor)) return false;
    const Point at = play.hero().at;
    const Terrain terrain = play.level.terrain(at);
    if (!play.level.pile(at).empty())
        play.say("You sit on {the}.  It's not very comfortable.", *play.level.pile(at).begin());
    else if (play.level.trap_at(at) != nullptr && play.hero().stuck_turns == 0) spring_trap(play, play.hero());
    else if (terrain == Terrain::sink) sit_on_sink(play);
    else if (terrain == Terrain::throne) sit_on_throne(play);
    else if (terrain == Terrain::altar) profane_altar(play, at);
    else if (!lay_egg(play))
        play.say("You sit on the {} for a while.",
                 is_furniture(terrain) ? info(ground_of(play.level, at)).name : "floor");
    return true;
}

}  // namespace naiad
