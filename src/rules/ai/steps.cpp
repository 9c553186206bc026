#include "rules/ai/steps.hpp"

#include <algorithm>

#include "rules/ai/wonts.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/combat/arming.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/snares.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/monsters/worms.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool carries(const Level& level, const Body& monster, auto&& test) { return level.pack(monster).find(test) != nullptr; }

bool is_axe(const Item& item) { return item.type().skill == Skill::axe; }

/// What one that needs a tool would dig through the square with, or null.
const Item* digging_tool(const Level& level, const Body& monster, Terrain terrain) {
    const Item* pick = terrain == Terrain::tree ? nullptr : level.pack(monster).find(is_a_pick);
    return pick == nullptr && is_any_of(terrain, Terrain::tree, Terrain::closed_door) ? level.pack(monster).find(is_axe)
                                                                                      : pick;
}

/// Those that need a tool keep it as a weapon once the hero is near.
bool can_tunnel(Play& play, const Body& monster, Point to) {
    if (!monster.is(Trait::tunnels) || !whole_map.grown(-1).contains(to) || play.level.is_impassable(to)) return false;
    if (!monster.is(Trait::needs_pick)) return true;
    return (!monster.hostile() || squared_distance(monster.at, monster.believed_hero) > 8) &&
           digging_tool(play.level, monster, play.level.terrain(to)) != nullptr;
}

enum class Passage : std::uint8_t { none, under, as_fog, opening, unlocking, digging, smashing };

bool can_turn_to_fog(Play& play, const Body& monster) {
    return monster.is_vampire() && monster.true_form && !play.game.census.genocided.has(Species::fog_cloud) &&
           !play.hero().has(Property::protection_from_shape_changers) &&
           !carries(play.level, monster,
                    [&](const Item& item) { return weight_of(play.level, item) > std::int64_t{30} * item.count; });
}

Passage way_through_door(Play& play, const Body& monster, Point at) {
    const SpeciesInfo& species = monster.species();
    const auto is_key = [](const Item& item) {
        return is_any_of(item.kind, ItemKind::skeleton_key, ItemKind::lock_pick, ItemKind::credit_card);
    };
    if (species.traits.has_any({Trait::amorphous, Trait::phases})) return Passage::under;
    if (can_turn_to_fog(play, monster)) return Passage::as_fog;
    if (!play.level.tile(at).is(TileFlag::locked) && species.can_hold_things()) return Passage::opening;
    if (species.is_rider() || (species.can_hold_things() && carries(play.level, monster, is_key)))
        return Passage::unlocking;
    if (species.is(Trait::giant)) return Passage::smashing;
    return can_tunnel(play, monster, at) ? Passage::digging : Passage::none;
}

bool passes_bars(const Level& level, const SpeciesInfo& species, Point at) {
    return eats_bars(species) ? !level.hard->has(at) : slips_between_bars(species);
}

bool could_suffer(const Body& monster, TrapKind kind) {
    using enum TrapKind;
    const SpeciesInfo& species = monster.species();
    const bool aloft = is_airborne(monster) || species.floats();
    switch (kind) {
        case rust: return species.id == Species::iron_golem;
        case pit:
        case spiked_pit:
        case hole:
        case trap_door: return !aloft && !species.is(Trait::clings);
        case sleeping_gas: return !monster.has(Property::sleep_resistance);
        case fire: return !monster.has(Property::fire_resistance);
        case bear: return !aloft && !species.is_slight() && species.size > Size::small;
        case squeaky_board: return !aloft;
        case web: return !species.is_slight() && !is_any_of(species.id, Species::cave_spider, Species::giant_spider);
        case anti_magic: return !monster.has(Property::magic_resistance);
        case statue:
        case vibrating_square: return false;
        case arrow:
        case dart:
        case falling_rock:
        case land_mine:
        case rolling_boulder:
        case teleportation:
        case level_teleporter:
        case magic_portal:
        case magic:
        case polymorph: break;
    }
    return true;
}

bool shuns_trap(const Level& level, const Body& monster, const Trap& trap) {
    if (level.branch == Branch::sokoban && trap.seen) return true;
    return !monster.tame() && monster.known_traps.has(trap.kind) && could_suffer(monster, trap.kind);
}

bool chokes_at(const Level& level, const Body& monster, Point to) {
    return level.has_poison_gas(to) && !level.has_poison_gas(monster.at) && !monster.species().is_lifeless() &&
           !monster.is(Trait::breathless) && !monster.has(Property::poison_resistance);
}

bool shuns(Play& play, const Body& monster, Point to) {
    const Level& level = play.level;
    if (!level.clouds.empty() && chokes_at(level, monster, to)) return true;
    if (const Trap* trap = level.trap_at(to); trap != nullptr && shuns_trap(level, monster, *trap))
        return !monster.has(Property::confusion);
    if (monster.tame() ||
        (level.pile(to).empty() && !play.rules.lasting_elbereth && level.terrain(to) != Terrain::altar) ||
        monster.has(Property::confusion))
        return false;
    const SpeciesInfo& species = monster.species();
    const bool hates_garlic = monster.is_vampire() || (species.is(Trait::undead) && !species.is_ghostly());
    if (hates_garlic && level.pile(to).find(ItemKind::clove_of_garlic) != nullptr) return true;
    const bool heedful =
        monster.hostile() && monster.can_see() && !species.is(Trait::human) && species.id != Species::minotaur;
    return heedful && is_scared_of(play, monster, to);
}

bool can_enter(Play& play, const Body& monster, Point to) {
    const Terrain terrain = play.level.tile(to).terrain;
    if (is_rock(terrain) && !monster.is(Trait::phases)) return can_tunnel(play, monster, to);
    if (terrain == Terrain::closed_door) return way_through_door(play, monster, to) != Passage::none;
    if (terrain == Terrain::iron_bars) return passes_bars(play.level, monster.species(), to);
    return suits(play.level, monster.species(), to);
}

bool can_step(Play& play, const Body& monster, Point to) {
    const Level& level = play.level;
    if (!can_enter(play, monster, to) || shuns(play, monster, to)) return false;
    if (!diagonal(monster.at, to) || monster.is(Trait::phases)) return true;
    if (monster.form == Species::grid_bug || doorway_bars_step(level, monster.at, to)) return false;
    return !is_tight_squeeze(level, monster.at, to) || can_squeeze(level, monster) || monster.is(Trait::tunnels);
}

/// Whether plain ground is all the same to it.
bool is_at_ease(Play& play, const Body& monster) {
    const Level& level = play.level;
    return level.tile(monster.at).terrain >= Terrain::doorway && level.site != Site::rogue_level &&
           !monster.species().has(Habit::minds_the_ground) && !monster.true_form && level.clouds.empty() &&
           !play.rules.lasting_elbereth;
}

/// A sea monster keeps to the water, and makes for it when stranded.
Steps keep_to_water(const Level& level, const Body& fish, const Steps& steps) {
    const Steps wet = steps.those([&](Point step) { return is_water(level.terrain(step)); });
    return wet.empty() && !is_water(level.terrain(fish.at)) ? steps : wet;
}

/// Monsters' steps are much of all that a game computes, so clear ground with room to pass needs no second look.
Sides sure_sides(const Body& monster, Sides clear) {
    if (!monster.pack && monster.species().has(Habit::squeezes)) return clear;
    const Sides across = clear & west_and_east;
    const Sides upright = clear & north_and_south;
    return clear & (across | upright | across << 1U | across >> 1U | upright << 8U | upright >> 8U);
}

[[gnu::flatten, gnu::noinline]] Steps steps_with(Play& play, const Body& monster, Sides sure, Sides doubtful) {
    Sides open = sure;
    for (; doubtful != 0; doubtful &= doubtful - 1) {
        const Point to = *Steps(monster.at, doubtful).begin();
        if (on_map(to) && !play.level.going().is_occupied(to) && can_step(play, monster, to))
            open |= doubtful & -doubtful;
    }
    const Steps steps(monster.at, open);
    return monster.species().family == Family::sea_monster ? keep_to_water(play.level, monster, steps) : steps;
}

void tell_of_door(Play& play, Point at, std::string_view seen, std::string_view heard) {
    if (play.sees(at)) play.say("{}", seen);
    else play.hear("You hear {}.", heard);
}

/// Returns whether it goes through in the same move.
bool force_door(Play& play, Body& monster, Point at) {
    const Passage passage = way_through_door(play, monster, at);
    if (passage == Passage::as_fog) take_form(play, monster, Species::fog_cloud);
    if (is_any_of(passage, Passage::opening, Passage::unlocking, Passage::smashing, Passage::digging) &&
        spring_door_trap(play, at, &monster))
        return false;
    if (is_any_of(passage, Passage::opening, Passage::unlocking)) {
        play.level.set_terrain(at, Terrain::open_door);
        if (passage == Passage::opening) tell_of_door(play, at, "A door swings open.", "hinges creak");
        else tell_of_door(play, at, "A lock turns, and a door swings open.", "a key turn, and hinges creak");
    } else if (is_any_of(passage, Passage::smashing, Passage::digging)) {
        play.level.set_terrain(at, Terrain::doorway);
        play.level.set_flag(at, TileFlag::broken, passage == Passage::digging || play.detail.chance(1, 2));
        if (passage == Passage::smashing) tell_of_door(play, at, "A door bursts off its hinges!", "wood splinter");
        else if (play.dice.chance(1, 3)) play.say("A draught comes from somewhere new.");
    }
    return monster.exists();
}

void dig_rock(Play& play, Point at) {
    const bool solid = play.level.terrain(at) == Terrain::stone;
    const int rubble = play.detail.die(12);
    play.level.set_terrain(at, dug_out(play.level, at));
    if (!solid && play.dice.chance(1, 5)) play.hear("You hear crashing rock.");
    if (solid && rubble <= 4)
        play.level.put_on_floor(make_plain_item(play, rubble == 1 ? ItemKind::boulder : ItemKind::rock), at);
}

/// Returns whether it can now step in.
bool clear_way(Play& play, Body& monster, Point to) {
    const Terrain terrain = play.level.terrain(to);
    const bool rock = is_rock(terrain) && !monster.is(Trait::phases);
    const bool door = terrain == Terrain::closed_door;
    if (monster.is(Trait::needs_pick) && (rock || (door && way_through_door(play, monster, to) == Passage::digging))) {
        const Item* tool = digging_tool(play.level, monster, terrain);
        if (tool == nullptr ||
            (tool->slot != Slot::weapon && takes_in_hand(play, monster, play.level.items[tool->id])) ||
            !wears(play.level, monster, Slot::weapon, tool->kind))
            return false;
    }
    if (rock) dig_rock(play, to);
    if (terrain == Terrain::iron_bars && eats_bars(monster.species())) {
        play.show(to, "{The} eats through the bars.", monster);
        play.level.set_terrain(to, Terrain::floor);
        return false;
    }
    if (terrain == Terrain::iron_bars && play.sees(monster)) play.say("{The} slips through the bars.", monster);
    return !door || force_door(play, monster, to);
}

[[gnu::noinline]] Point any_step(Play& play, Steps steps) { return play.dice.pick(steps); }

/// The fewer choices it has, the fewer of its last squares it minds.
inline bool shuns_retracing(Play& play, const Body& monster, Point step, int choices) {
#pragma GCC unroll 4
    for (int age = 0; age < std::ssize(monster.came_from); ++age) {
        if (age + 1 >= choices) break;
        if (monster.came_from[age] == step && !play.dice.chance(1, 4 * (choices - age))) return true;
    }
    return false;
}

}  // namespace

// Of two steps that are as good, the order decides, and players know NetHack's monsters by that of `Sides`.
Steps possible_steps(Play& play, const Body& monster) {
    const auto [clear, other] = play.level.going().around(monster.at);
    const bool passes_rock = monster.species().traits.has_any({Trait::phases, Trait::tunnels});
    const Sides ways = monster.form == Species::grid_bug ? west_and_east | north_and_south : all_sides;
    const Sides sure = is_at_ease(play, monster) ? sure_sides(monster, clear) & ways : 0;
    const Sides doubtful = (passes_rock ? ways : (clear | other) & ways) & ~sure;
    if (doubtful != 0) return steps_with(play, monster, sure, doubtful);
    return {monster.at, sure};
}

Point choose_step(Play& play, const Body& monster, Steps steps, Point goal, Urge urge) {
    if (steps.empty()) return nowhere;
    if (urge == Urge::none) return any_step(play, steps);
    const int liking = urge == Urge::towards ? -1 : 1;
    const auto choices = static_cast<int>(steps.size());
    Point best = nowhere;
    int best_score = INT32_MIN;
    for (const Point step : steps) {
        const int score = liking * squared_distance(step, goal);
        if (score <= best_score || shuns_retracing(play, monster, step, choices)) continue;
        best = step;
        best_score = score;
    }
    return best;
}

void add_steps_onto(Play& play, const Body& monster, Steps& steps,
                    bool (*wanted)(const Body& monster, const Body& other)) {
    for (const Point offset : compass_points) {
        const Body* other = play.level.body_at(monster.at + offset);
        if (other != nullptr && other != &monster && other->at == monster.at + offset && wanted(monster, *other) &&
            can_step(play, monster, other->at))
            steps.add(other->at);
    }
}

void take_eventful_step(Play& play, Body& monster, Point to) {
    if (monster.stuck_turns > 0) return struggle(play, monster, false);
    if (play.you.held_by == monster.id && holds_monster(play.game)) return;
    const bool plain = play.level.going().is_clear(to);
    if (!plain && !clear_way(play, monster, to)) return;
    if (monster.is(Mood::hidden) && !can_hide_here(play.level, monster)) unmask(play, monster);
    const Point from = monster.at;
    note_departure(monster);
    if (monster.form == Species::long_worm) crawl(play, monster, to);
    else play.level.move(monster, to);
    if (monster.is(Mood::hidden) && !can_hide_here(play.level, monster)) unmask(play, monster);
    if (!plain) meet_ground(play, monster);
    if (!monster.species().wonts.empty() && monster.exists()) leave_traces(play, monster, from);
}

std::optional<Point> search_trail(const Hero& hero, Point at) {
    constexpr int length = std::tuple_size_v<decltype(hero.footprints)>;
    const int next = hero.footprint_count % length;
    const auto latest_between = [&](int first, int end) -> std::optional<Point> {
        for (int place = end - 1; place >= first; --place) {
            if (adjacent(hero.footprints[place], at)) return hero.footprints[place];
        }
        return std::nullopt;
    };
    const std::optional<Point> recent = latest_between(0, next);
    return recent || hero.footprint_count < length ? recent : latest_between(next, length);
}

}  // namespace naiad
