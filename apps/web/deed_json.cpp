#include "web/deed_json.hpp"

#include "base/text.hpp"
#include "front/console/deeds.hpp"
#include "front/console/status_lines.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/encyclopedia.hpp"
#include "web/tile_names.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

Json named_deed(std::string_view text, std::string_view command) {
    return {{"text", text}, {"request", {{"do", "order"}, {"command", command}}}};
}

Json aimed_deed(std::string_view text, Verb verb, Direction direction) {
    return {{"text", text}, {"request", {{"do", "deed"}, {"verb", name_of(verb)}, {"direction", name_of(direction)}}}};
}

Json journey_deed(std::string_view text, Point square) {
    return {{"text", text}, {"request", {{"do", "point"}, {"x", square.x}, {"y", square.y}}}};
}

bool carries_class(const View& view, ItemClass item_class) {
    return std::ranges::count(view.pack, item_class, &PackEntry::item_class) > 0;
}

/// `self` if it lies in none of the eight lines.
Direction line_to(Point offset) {
    const int steps = steps_between({}, offset);
    const bool in_line = steps > 0 && offset.x % steps == 0 && offset.y % steps == 0;
    return in_line ? direction_of({offset.x / steps, offset.y / steps}) : Direction::self;
}

/// The ways to strike from afar that the hero has the means for.
std::vector<KeyedDeed> ranged_deeds(const Console& console) {
    const View& view = console.shown_view();
    std::vector<KeyedDeed> deeds;
    if (std::ranges::count(view.pack, Slot::quiver, &PackEntry::slot) > 0) deeds.push_back({'f', "fire", Verb::fire});
    if (carries_class(view, ItemClass::wand)) deeds.push_back({'z', "zap", Verb::zap});
    if (!console.session().game().hero.spells.empty()) deeds.push_back({'Z', "cast", Verb::cast});
    return deeds;
}

/// No button is to invite a blow at what harms only when it is struck, such as a floating eye.
bool is_aggressor(const Sighting& monster, Edition edition) {
    return monster.attitude == Attitude::hostile &&
           std::ranges::any_of(info(edition, monster.species).attacks, [](const Attack& attack) {
               return !is_any_of(attack.strike, Strike::passive, Strike::explode_on_death);
           });
}

/// On a small screen the foe may be out of sight, and yet keep the hero from exploring.
void add_fighting_deeds(Json& deeds, const Console& console, const Command& last) {
    const View& view = console.shown_view();
    const auto foe = std::ranges::find_if(
        view.monsters, [&](const Sighting& monster) { return is_aggressor(monster, view.rules.items); });
    if (foe == view.monsters.end()) return;
    if (adjacent(foe->at, view.hero))
        deeds.push_back(aimed_deed("attack " + foe->name, Verb::move, direction_of(foe->at - view.hero)));
    else deeds.push_back(journey_deed("approach " + foe->name, foe->at));
    deeds.back()["tile"] = tile_of(foe->species);
    if (last.verb == Verb::fire) deeds.push_back(named_deed("fire again", "again"));
    for (const KeyedDeed& deed : ranged_deeds(console)) deeds.push_back(named_deed(deed.deed, deed.deed));
}

void add_pressing_deeds(Json& deeds, const View& view) {
    const Status& status = view.status;
    const bool stands_on_food = std::ranges::count(view.underfoot, ItemClass::food, &PackEntry::item_class) > 0;
    if (status.hunger >= Hunger::hungry && carries_class(view, ItemClass::food) && !stands_on_food)
        deeds.push_back(named_deed("eat", "eat"));
    if (status.hunger >= Hunger::weak || health_colour(status) == Colour::orange)
        deeds.push_back(named_deed("pray", "pray"));
}

void add_unlocking(Json& deeds, const View& view) {
    const auto key = std::ranges::find_if(view.pack, [](const PackEntry& item) {
        using enum ItemKind;
        return is_any_of(item.kind ? item.kind : item.look, skeleton_key, lock_pick, credit_card);
    });
    if (key == view.pack.end()) return;
    deeds.push_back(
        {{"text", "unlock"}, {"request", {{"do", "deed"}, {"verb", "apply"}, {"item", std::string{key->letter}}}}});
}

bool is_worth_repeating(const Command& kick, const View& view) {
    const Point at = view.hero + offset_of(kick.direction.value_or(Direction::self));
    return kick.verb == Verb::kick && at != view.hero && on_map(at) &&
           is_any_of(view.map[at].ground, Ground::vertical_closed_door, Ground::horizontal_closed_door, Ground::sink);
}

void add_deeds_here(Json& deeds, const View& view) {
    bool has_lock = false;
    for (const Suggestion& deed : deeds_here(view)) {
        // These have buttons of their own.
        if (!is_any_of(deed.command, "explore", "goto", "help")) deeds.push_back(named_deed(deed.deed, deed.command));
        has_lock = has_lock || is_any_of(deed.command, "open", "loot");
    }
    if (has_lock) add_unlocking(deeds, view);
}

/// Exploring ends anywhere, and the map need not show the stairs from there.
void add_way_down(Json& deeds, const View& view) {
    Point stairs = nowhere;
    whole_map.for_each([&](Point at) {
        const bool is_nearer = stairs == nowhere || steps_between(at, view.hero) < steps_between(stairs, view.hero);
        if (is_any_of(view.map[at].ground, Ground::down_stairs, Ground::down_ladder) && is_nearer) stairs = at;
    });
    if (stairs != nowhere && stairs != view.hero) deeds.push_back(journey_deed("to the stairs down", stairs));
}

Json deeds_on_own_square(const View& view) {
    Json deeds = Json::array();
    add_deeds_here(deeds, view);
    if (std::ranges::count(deeds_here(view), "loot", &Suggestion::command) > 0)
        deeds.push_back(named_deed("force the lock", "force"));
    // A count gets past `safe_wait`.
    deeds.push_back({{"text", "wait a turn"}, {"request", {{"do", "deed"}, {"verb", "wait"}, {"count", 1}}}});
    deeds.push_back(named_deed("write on the floor", "engrave"));
    deeds.push_back(named_deed("your attributes", "attributes"));
    return deeds;
}

Json deeds_about(const Console& console, Point square) {
    const View& view = console.view();
    if (square == view.hero) return deeds_on_own_square(view);
    Json deeds = Json::array();
    const Direction way = line_to(square - view.hero);
    if (adjacent(square, view.hero)) {
        for (const KeyedDeed& deed : deeds_towards(view.map[square]))
            deeds.push_back(aimed_deed(deed.deed, deed.verb, way));
        if (is_any_of(view.map[square].ground, Ground::water, Ground::lava) || view.map[square].shown == Shown::trap)
            deeds.push_back(aimed_deed("step in on purpose", Verb::step, way));
    } else {
        deeds.push_back(journey_deed("go there", square));
    }
    if (way == Direction::self || view.map[square].shown != Shown::monster) return deeds;
    for (const KeyedDeed& deed : ranged_deeds(console)) deeds.push_back(aimed_deed(deed.deed, deed.verb, way));
    deeds.push_back(aimed_deed("throw", Verb::throw_item, way));
    return deeds;
}

}  // namespace

Json deeds_json(const Console& console, const Command& last) {
    Json deeds = Json::array();
    add_fighting_deeds(deeds, console, last);
    add_pressing_deeds(deeds, console.shown_view());
    if (is_worth_repeating(last, console.shown_view())) deeds.push_back(named_deed("kick again", "again"));
    add_deeds_here(deeds, console.shown_view());
    if (deeds.empty() && last.verb == Verb::explore) add_way_down(deeds, console.shown_view());
    return deeds;
}

Json square_json(const Console& console, Point square) {
    if (!on_map(square)) return {{"name", ""}, {"facts", ""}, {"lore", ""}, {"deeds", Json::array()}};
    const auto [name, facts] = console.describe(square);
    return {{"name", name},
            {"facts", facts},
            {"lore", look_up(name).value_or(Lore{}).text},
            {"deeds", console.idle() ? deeds_about(console, square) : Json::array()}};
}

Point square_in(const Json& request) { return {request.at("x").get<int>(), request.at("y").get<int>()}; }

Command command_in(const Json& request) {
    const std::string item = request.value("item", "");
    return {.verb = from_name<Verb>(request.at("verb").get<std::string>()).value_or(Verb::look_here),
            .direction = from_name<Direction>(request.value("direction", "")),
            .item = item.empty() ? '\0' : item.front(),
            .count = std::clamp(request.value("count", 0), 0, largest_count)};
}

}  // namespace naiad
