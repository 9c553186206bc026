#include "rules/commands/floor.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/commands/form_abilities.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/ground/engraving.hpp"
#include "rules/ground/magic_traps.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/lifting.hpp"
#include "rules/places/sink.hpp"
#include "rules/places/throne.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/sorts.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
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
    const auto is_fetched = [&](const Item& item) {
        return (settings.pickup_thrown && item.known.has(Known::thrown)) ||
               (settings.pickup_stolen && item.known.has(Known::stolen));
    };
    const auto is_left = [&](const Item& item) { return settings.leaves_dropped && item.known.has(Known::dropped); };
    const auto is_wanted = [&](const Item& item) {
        return (settings.autopickup_classes.has(item.item_class()) && !is_left(item)) || is_fetched(item);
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
    for (const Pick& pick : play.ask(review).picks) {
        if (!is_left(*pile[pick.option])) chosen.push_back(pile[pick.option]);
    }
    return chosen;
}

std::vector<const Item*> loose_inside(const Level& level, const Body& engulfer) {
    std::vector<const Item*> loose = in_class_order(level.pack(engulfer));
    std::erase_if(loose, [](const Item* item) { return item->slot != Slot::none; });
    return loose;
}

bool look_inside(Play& play, const Body& engulfer) {
    std::vector<std::string> lines;
    for (const Item* item : loose_inside(play.level, engulfer)) lines.push_back(play.words("{}", *item));
    if (lines.empty()) play.say("You {} no objects here.", play.blind() ? "feel" : "see");
    else play.show_page("Things that are in here with you:", std::move(lines), MessageKind::things_here);
    return false;
}

bool rummage(Play& play, const Body& engulfer) {
    const std::vector<const Item*> loose = loose_inside(play.level, engulfer);
    if (loose.empty())
        return play.refuse("{}", play.blind() ? "You don't feel anything in here to pick up."
                                              : "You don't see anything in here to pick up.");
    return pick_up_several(play, choose_in_style(play, "Pick up", loose));
}

void sit_in_trap(Play& play) {
    Body& hero = play.hero();
    const Trap* trap = play.level.trap_at(hero.at);
    int turns = 1;
    if (trap != nullptr && is_pit(trap->kind)) turns = play.dice.below(5);
    if (trap != nullptr && trap->kind == TrapKind::web) turns = play.dice.between(5, 14);
    play.say("Sitting down only settles you deeper.");
    play.level.set_stuck(hero, hero.stuck_turns + turns);
}

void sit_on_trap(Play& play) {
    if (!takes_level_teleporter(play)) spring_trap(play, play.hero());
}

void sit_on_lava(Play& play) {
    Body& hero = play.hero();
    play.say("You sit down on the lava.");
    end_condition(play, hero, Property::sliming);
    if (!hero.species().likes_lava())
        hurt(play, hero, play.detail.roll(hero.has(Property::fire_resistance) ? 2 : 10, 10),
             {.what = "sitting on lava", .fate = Fate::burnt});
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

void autopickup(Play& play) {
    if (shop_at(play.level, play.hero().at) != nullptr) return;
    bool crowded_out = false;
    for (Item* item : choose_for_autopickup(play)) {
        if (!item->exists() || burden_with(play.game, weight_of(play.level, *item)) > play.you.burden) continue;
        if (has_room_for(play.game, *item)) pick_up(play, *item, 0);
        else crowded_out = true;
    }
    if (crowded_out) play.say("Your pack has no room for the rest.");
}

}  // namespace

void survey_square(Play& play, bool may_pick_up) {
    const Point at = play.hero().at;
    if (play.blind()) play.feel(at);
    if (play.game.settings.mentions_decor && is_furniture(play.level.terrain(at)) && play.level.pile(at).empty())
        describe_feature(play);
    if (play.level.terrain(at) == Terrain::grave) read_epitaph(play);
    read_engraving(play);
    if (play.level.pile(at).empty() || !has_means(play, Need::floor)) return;
    if (may_pick_up && play.game.settings.autopickup) autopickup(play);
    // Lists of piles along the way would stop a journey at every one.
    if (!play.level.pile(at).empty() && !finds_own_way(play.you.activity.task)) tell_of_pile(play);
}

void tell_of_pile(Play& play) {
    play.remember(play.hero().at);
    describe_feature(play);
    describe_pile(play, true);
}

bool do_look_here(Play& play, const Command& /*command*/) {
    if (const Body* engulfer = play.engulfer()) return look_inside(play, *engulfer);
    const std::uint64_t said = play.game.messages_said;
    describe_feature(play);
    if (play.level.terrain(play.hero().at) == Terrain::grave) read_epitaph(play);
    read_engraving(play);
    if (const Trap* trap = play.level.trap_at(play.hero().at); trap != nullptr && trap->seen)
        play.say("There is {a} here.", info(trap->kind).name);
    if (play.blind() && !insist_on(play, Need::floor)) return false;
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (is_liquid(terrain) && !play.you.knacks.has(Knack::submerged))
        play.say("There is {} here.", terrain == Terrain::lava ? "molten lava" : "water");
    else if (!play.level.pile(play.hero().at).empty()) describe_pile(play, false);
    if (play.game.messages_said == said) play.say("You {} no objects here.", play.blind() ? "feel" : "see");
    return false;
}

bool do_pick_up(Play& play, const Command& command) {
    if (const Body* engulfer = play.engulfer()) return rummage(play, *engulfer);
    const auto pile = std::as_const(play.level).pile(play.hero().at);
    if (pile.empty()) {
        play.say("There is nothing here to pick up.");
        return false;
    }
    if (play.hero().is(Trait::takes_nothing)) return play.refuse("You cannot pick anything up in this form.");
    if (!insist_on(play, Need::floor)) return false;
    if (pile.size() == 1) return pick_up(play, play.level.items[pile.first], command.count);
    if (command.prefixed) return pick_up_several(play, choose_several(play, "Pick up what?", in_class_order(pile)));
    return pick_up_several(play, choose_in_style(play, "Pick up", in_class_order(pile)));
}

bool do_sit(Play& play, const Command& /*command*/) {
    if (play.steed() != nullptr) return play.refuse("You are sitting already.");
    if (play.you.held_by && !holds_monster(play.game)) return play.refuse("You are being held, and cannot sit.");
    if (play.level.terrain(play.hero().at) == Terrain::lava && !play.hero().has(Property::levitation)) {
        sit_on_lava(play);
        return true;
    }
    if (is_water(play.level.terrain(play.hero().at)) && !play.you.knacks.has(Knack::submerged) &&
        !play.hero().has(Property::levitation)) {
        play.say("You sit down on the water, and get wet.");
        return true;
    }
    const bool at_brink = is_at_brink(play.level, play.hero()) && !play.hero().has(Property::levitation);
    if (!at_brink && !insist_on(play, Need::floor)) return false;
    const Point at = play.hero().at;
    const Terrain terrain = play.level.terrain(at);
    if (!play.level.pile(at).empty() && !at_brink)
        play.say("You sit on {the}.  It's not very comfortable.", *play.level.pile(at).begin());
    else if (play.hero().stuck_turns > 0) sit_in_trap(play);
    else if (play.level.trap_at(at) != nullptr) sit_on_trap(play);
    else if (is_water(terrain)) play.say("You sit in the mud for a while.");
    else if (terrain == Terrain::sink) sit_on_sink(play);
    else if (terrain == Terrain::throne) sit_on_throne(play);
    else if (terrain == Terrain::altar) profane_altar(play, at);
    else if (!lay_egg(play))
        play.say("You sit on the {} for a while.",
                 is_furniture(terrain) ? info(ground_of(play.level, at)).name : "floor");
    return true;
}

}  // namespace naiad
