#include "rules/magic/detection.hpp"
#include "rules/ground/uncovering.hpp"
#include "world/make/guises.hpp"

namespace naiad {
namespace {

constexpr int beginner_experience = 500;

Glimpse glimpse_of(const Body& monster) {
    return {.at = monster.at,
            .symbol = monster.species().symbol,
            .colour = monster.species().colour,
            .what = Glimpsed::monster,
            .species = monster.form};
}

void mark_item(Play& play, Point at, ItemKind kind, std::optional<Species> species = {}) {
    Memory& memory = play.level.memory.change(at);
    memory.recalled.add(Recalled::item);
    memory.item = kind;
    memory.species = species.value_or(Species{});
    play.level.unremembered.add(at);
}

void unmark_items(Play& play, const std::function<bool(const Item&)>& wanted) {
    whole_map.for_each([&](Point at) {
        const Memory& memory = play.level.memory[at];
        if (!memory.recalled.has(Recalled::item) || !wanted({.kind = memory.item, .edition = play.rules.items})) return;
        play.level.memory.change(at).recalled -= {Recalled::item, Recalled::pile};
        play.level.unremembered.add(at);
    });
}

/// Of the traps that are no part of the ground.
std::vector<Point> rigged_squares(const Level& level) {
    std::vector<Point> squares;
    whole_map.for_each([&](Point at) {
        if (level.has_rigged_door(at)) squares.push_back(at);
    });
    for (const Item& item : level.items) {
        if (has_lock(item.kind) && item.is(ItemFlag::trapped) && square_of(level, item) != nowhere)
            squares.push_back(square_of(level, item));
    }
    return squares;
}

/// Returns whether it was unknown to the hero.
bool expose(Play& play, Body& monster) {
    const bool hidden = monster.is(Mood::hidden);
    unmask(play, monster);
    if (play.spots(monster)) return hidden;
    play.level.memory.set_mark(monster.at, true);
    return true;
}

}  // namespace

bool sense_monsters(Play& play, char symbol) {
    std::vector<Glimpse> glimpses;
    for (const Body& monster : play.level.bodies) {
        if (monster.is_hero() || (symbol != 0 && monster.species().symbol != symbol)) continue;
        glimpses.push_back(glimpse_of(monster));
    }
    if (glimpses.empty()) return false;
    play.say("You sense the presence of monsters.");
    play.show_glimpses(std::move(glimpses));
    return true;
}

bool sense_items(Play& play, std::string_view what, const std::function<bool(const Item&)>& wanted) {
    unmark_items(play, wanted);
    bool any = false;
    bool all_underfoot = true;
    for (const Item& item : std::as_const(play.level.items)) {
        const Point at = square_of(play.level, item);
        if (at == nowhere || (item.place != Place::floor && at == play.hero().at) || !wanted(item)) continue;
        mark_item(play, at, item.kind, item.species);
        any = true;
        all_underfoot = all_underfoot && at == play.hero().at;
    }
    if (any) play.say("You sense the presence of {}{1}.", what, all_underfoot ? " close nearby" : "");
    return any;
}

bool sense_traps(Play& play) {
    for (const Trap& trap : play.level.traps()) {
        play.level.trap_at(trap.at)->seen = true;
        if (trap.kind == TrapKind::hole) play.level.memory.change(trap.at).ground = ground_of(play.level, trap.at);
    }
    std::vector<Glimpse> glimpses;
    for (const Point at : rigged_squares(play.level))
        glimpses.push_back({.at = at, .symbol = '^', .colour = Colour::cyan});
    if (play.level.traps().empty() && glimpses.empty()) return false;
    play.say("You sense the presence of traps.");
    if (!glimpses.empty()) play.show_glimpses(std::move(glimpses));
    return true;
}

bool mistake_traps_for_gold(Play& play) {
    std::vector<Point> squares = rigged_squares(play.level);
    for (const Trap& trap : play.level.traps()) squares.push_back(trap.at);
    for (const Point at : squares) mark_item(play, at, ItemKind::gold_piece);
    if (!squares.empty()) play.say("You sense the presence of gold.");
    return !squares.empty();
}

bool mistake_mimics_for_items(Play& play) {
    bool any = false;
    for (const Body& monster : play.level.bodies) {
        if (monster.is_hero() || !monster.disguise) continue;
        mark_item(play, monster.at, *monster.disguise);
        any = true;
    }
    return any;
}

void map_area(Play& play, Area area, Chance each) {
    if (play.level.is(SiteTrait::no_mapping) && play.game.settings.mode != Mode::wizard) return;
    area.for_each([&](Point at) {
        if (play.level.terrain(at) == Terrain::stone || !play.detail.chance(each)) return;
        if (play.level.terrain(at) == Terrain::secret_corridor) reveal_secret(play, at);
        play.level.memory.change(at).ground = ground_of(play.level, at);
    });
}

void see_vicinity(Play& play, bool keen) {
    const Area area{play.hero().at - Point{9, 5}, play.hero().at + Point{10, 6}};
    map_area(play, area);
    area.for_each([&](Point at) {
        if (!on_map(at) || play.level.pile(at).empty()) return;
        const Item& top = *std::as_const(play.level).pile(at).begin();
        mark_item(play, at, top.kind, top.species);
    });
    std::vector<Glimpse> glimpses;
    for (const Body& monster : play.level.bodies) {
        if (!area.contains(monster.at) || play.spots(monster)) continue;
        if (keen) glimpses.push_back(glimpse_of(monster));
        else play.level.memory.set_mark(monster.at, true);
    }
    if (glimpses.empty()) return;
    play.say("Your mind's eye finds company.");
    play.show_glimpses(std::move(glimpses));
}

bool find_hidden(Play& play) {
    bool found = false;
    const SquareSet in_line = play.sight().in_line;
    around(play.hero().at, play.rules.detection_reach).for_each([&](Point at) {
        if (!on_map(at) || !in_line.has(at)) return;
        found = reveal_secret(play, at) || found;
        if (Trap* trap = play.level.trap_at(at); trap != nullptr && trap->kind != TrapKind::statue)
            found = !std::exchange(trap->seen, true) || found;
        if (Body* body = play.level.body_at(at); body != nullptr && !body->is_hero())
            found = expose(play, *body) || found;
    });

    return found;
}

Effect feel_strange(Play& play, std::string_view feeling) {
    if (!feeling.empty() && (play.you.experience >= beginner_experience || play.rules.scrolls_speak_plainly)) {
        play.say("{}", feeling);
        return Effect::peculiar;
    }
    play.say("You have a {} feeling for a moment, then it passes.", play.hallucinating() ? "normal" : "strange");
    return Effect::strange_feeling;
}

}  // namespace naiad
