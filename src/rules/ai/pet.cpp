#include "rules/ai/pet.hpp"
#include <algorithm>
#include "rules/ai/foraging.hpp"
#include "rules/ai/steps.hpp"
#include "rules/combat/arming.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/melee.hpp"
#include "rules/food/feeding.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/elements.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/footing.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

int worst_retaliation(const Body& pet, const Body& monster) {
    int worst = 0;
    for (const Attack& attack : monster.species().attacks) {
        const bool elemental = is_any_of(attack.harm, Harm::acid, Harm::cold, Harm::fire, Harm::shock);
        if (!is_any_of(attack.strike, Strike::passive, Strike::explode_on_death) ||
            (elemental ? pet.has(resistance_to(attack.harm)) : attack.harm != Harm::physical))
            continue;
        worst += (attack.damage.count == 0 ? monster.level + 1 : attack.damage.count) * attack.damage.sides;
    }
    return worst * static_cast<int>(std::ranges::count_if(pet.species().attacks, is_close_attack));
}

bool is_on_hero_side(const Body& other) {
    return other.is_hero() || other.tame() ||
           (!other.hostile() && is_any_of(other.species().voice, Voice::leader, Voice::guardian));
}

bool dares_attack(Play& play, const Body& pet, const Body& other) {
    const int boldness = play.rules.pets_weigh_their_wounds ? 5 * pet.hit_points / pet.max_hit_points - 2 : 2;
    if (is_on_hero_side(other) || other.level >= pet.level + boldness) return false;
    if (worst_retaliation(pet, other) >= pet.hit_points) return false;
    if (!other.hostile() && 4 * pet.hit_points < pet.max_hit_points) return false;
    if (petrifies(other.form) && !pet.has(Property::stoning_resistance)) return false;
    return !is_any_of(other.form, Species::floating_eye, Species::gelatinous_cube) || play.dice.chance(1, 10);
}

void trade_blows(Play& play, Body& pet, Body& other) {
    const bool hit = monster_attacks(play, pet, other);
    const bool both_stand = pet.exists() && other.exists() && !other.is_hero() && is_within_reach(other, pet.at);
    if (hit && both_stand && other.can_act() && other.attacked_on_turn != play.game.turn &&
        !is_scared_of(play, other, pet.at) && play.dice.chance(3, 4))
        monster_attacks(play, other, pet);
}

/// Returns whether there was a fight.
bool pick_fight(Play& play, Body& pet) {
#pragma GCC unroll 8
    for (const Point offset : compass_points) {
        if (!play.level.going().is_occupied_beside(pet.at, offset) || pet.at + offset == play.hero().at) continue;
        Body* other = play.level.body_at(pet.at + offset);
        if (other->at != pet.at + offset || doorway_bars_step(play.level, pet.at, other->at) ||
            !dares_attack(play, pet, *other))
            continue;
        trade_blows(play, pet, *other);
        return true;
    }
    return false;
}

/// Null if the line has nobody, or a friend anywhere in it.
Body* mark_in_line(Play& play, const Body& pet, Point step) {
    Body* mark = nullptr;
    Point at = pet.at + step;
    for (int distance = 1; distance <= 15 && !blocks_sight(play.level.terrain(at)); ++distance, at = at + step) {
        Body* other = play.level.body_at(at);
        if (other != nullptr && (is_on_hero_side(*other) || distance == 1)) return nullptr;
        const bool visible = other != nullptr && !other->is(Mood::hidden) &&
                             (!other->has(Property::invisibility) || pet.has(Property::see_invisible));
        if (visible && mark == nullptr && distance <= 7) mark = other;
    }
    return mark;
}

int roll_worth_of(Play& play, const Body& pet, const Body& mark) {
    if (mark.species().attacks.empty() || mark.species().attacks[0].strike == Strike::passive) return -1;
    return (mark.hostile() ? 10 : 0) + 2 * mark.level + mark.hit_points / 3 + play.detail.die(5) -
           (mark.level < 2 && pet.level > 5 ? 25 : 0) -
           (mark.level > pet.level + 4 ? 20 * (mark.level - pet.level) : 0);
}

void shoot_at_best_mark(Play& play, Body& pet) {
    if (!pet.species().strikes.has_any({Strike::breath, Strike::spit, Strike::gaze, Strike::weapon}) || !pet.can_see())
        return;
    Body* best = nullptr;
    int best_worth = -1;
    for (const Point step : compass_points) {
        Body* mark = mark_in_line(play, pet, step);
        if (const int worth = mark == nullptr ? -1 : roll_worth_of(play, pet, *mark); worth > best_worth) {
            best = mark;
            best_worth = worth;
        }
    }
    if (best != nullptr && (play.game.turn <= pet.hungry_on_turn + 300 || play.dice.chance(1, 5)))
        attack_from_afar(play, pet, *best);
}

inline bool lies_cursed(const Level& level, Point at) {
    return level.pile(at).find([](const Item& item) { return item.cursed(); }) != nullptr;
}

constexpr int sniffing_range = 5;

bool is_hungry(const Game& game, const Body& pet) { return game.turn >= pet.hungry_on_turn; }

bool would_eat(Play& play, const Body& pet, const Item& item) {
    return fare_of(play.game, pet, item) <= (is_hungry(play.game, pet) ? Fare::acceptable : Fare::meal);
}

/// A thinking pet keeps one horn, one key and, if it digs, one pick.
bool is_keepsake(Play& play, const Body& pet, const Item& item) {
    const auto sort_of = [&](const Item& one) {
        if (one.kind == ItemKind::unicorn_horn && !one.cursed()) return 1;
        if (is_any_of(one.kind, ItemKind::skeleton_key, ItemKind::lock_pick, ItemKind::credit_card) &&
            pet.species().can_hold_things())
            return 2;
        return is_pick(one.kind) && pet.is(Trait::needs_pick) ? 3 : 0;
    };
    const int sort = pet.species().thinks() ? sort_of(item) : 0;
    return sort != 0 && play.level.pack(pet).find([&](const Item& one) { return sort_of(one) == sort; }) == &item;
}

[[gnu::noinline]] const Item* first_load_of(Play& play, const Body& pet) {
    return std::as_const(play.level).pack(pet).find([&](const Item& item) {
        return item.slot == Slot::none && !is_keepsake(play, pet, item);
    });
}

const Item* load_of(Play& play, const Body& pet) { return pet.pack ? first_load_of(play, pet) : nullptr; }

[[gnu::noinline]] void drop_load(Play& play, Body& pet) {
    // It would otherwise put down the weapon that it came with.
    if (!pet.equipment[Slot::weapon]) draws_weapon(play, pet);
    while (const Item* carried = load_of(play, pet)) {
        if (play.spots(pet)) play.say(MessageKind::routine, "{The} drops {1:a}.", pet, *carried);
        land_item(play, play.level.items[carried->id], pet.at);
    }
    if (pet.exists()) recognise_fetched_pile(play, pet.at);
    pet.fetching = std::max(1, pet.fetching - 1);
    pet.dropped_on_turn = play.game.turn;
    pet.drop_distance = squared_distance(pet.at, play.hero().at);
}

/// With no trail to follow, the square in its own view that is nearest the hero.
[[gnu::noinline]] Point vantage_of(Play& play, const Body& pet) {
    const Point hero = play.hero().at;
    Point best = pet.at;
    int nearest = squared_distance(best, hero);
    const RowBits columns = column_range(std::max(pet.at.x - 9, 1), std::min(pet.at.x + 9, map_width - 1));
    for (int y = std::max(pet.at.y - 9, 0); y <= std::min(pet.at.y + 9, map_height - 1); ++y) {
        if ((y - hero.y) * (y - hero.y) >= nearest) continue;
        for_each_in_row(columns & ~play.level.opaque().rows[y], y, [&](Point at) {
            const int distance = squared_distance(at, hero);
            if (distance >= nearest || !is_ground(play.level.tile(at).terrain) || !clear_line(play.level, pet.at, at))
                return;
            best = at;
            nearest = distance;
        });
    }
    return best == pet.at ? hero : best;
}

void whimper_at_traps(Play& play, const Body& pet) {
    if (std::ranges::any_of(play.level.traps(), [&](const Trap& trap) { return adjacent(trap.at, pet.at); }))
        play.hear("{The} whimpers.", pet);
}

/// It blunders into anyone, friend or foe.
[[gnu::noinline]] void stagger(Play& play, Body& pet) {
    Steps steps = possible_steps(play, pet);
    add_steps_onto(play, pet, steps, [](const Body&, const Body&) { return true; });
    if (steps.empty()) return;
    const Point step = play.dice.pick(steps);
    if (Body* other = play.level.body_at(step)) trade_blows(play, pet, *other);
    else take_step(play, pet, step);
}

/// Eats, takes up or puts down something where it stands. Returns whether that took its move.
bool busy_underfoot(Play& play, Body& pet) {
    const int distance = squared_distance(pet.at, play.hero().at);
    if (pet.is(Mood::guardian)) return false;
    if (load_of(play, pet) != nullptr) {
        if ((!play.dice.chance(1, distance + 1) && !play.dice.chance(1, pet.fetching)) ||
            !play.dice.chance(pet.fetching, 10))
            return false;
        drop_load(play, pet);
        return false;
    }
    if (play.level.pile(pet.at).empty()) return false;
    const Item& top = *std::as_const(play.level).pile(pet.at).begin();
    if (would_eat(play, pet, top)) {
        feed(play, pet, play.level.items[top.id]);
        return true;
    }
    if (!top.cursed() && can_carry(play, pet, top) && play.dice.chance(pet.fetching + 3, 20) &&
        (!play.dice.chance(1, distance) || play.dice.chance(1, pet.fetching))) {
        Item& stack = play.level.items[top.id];
        take_up(play, pet, pet.is(Trait::handless) ? play.level.split(stack, 1) : stack);
        if (pet.can_act()) draws_weapon(play, pet);
    }
    return !pet.can_act();
}

/// The square of the best food nearby, or else of something to fetch.
std::optional<Point> find_errand(Play& play, const Body& pet) {
    std::optional<Point> errand;
    Fare best = Fare::inedible;
    const bool fetches = !pet.is(Mood::guardian) && load_of(play, pet) == nullptr && play.in_line(pet.at);
    const bool omnivorous = eats_things(pet);
    const auto might_eat = [&](const Item& item) { return omnivorous || is_food(item.kind); };
    play.level.littered().for_each_around(pet.at, sniffing_range, [&](Point at) {
        const auto pile = std::as_const(play.level).pile(at);
        if ((errand || !fetches) && pile.find(might_eat) == nullptr) return;
        if (!is_ground(play.level.tile(at).terrain) || lies_cursed(play.level, at) ||
            !clear_line(play.level, pet.at, at))
            return;
        for (const Item& item : pile) {
            const Fare fare = might_eat(item) ? fare_of(play.game, pet, item) : Fare::inedible;
            if (fare < best || (fare == best && fare != Fare::inedible &&
                                squared_distance(pet.at, at) < squared_distance(pet.at, *errand))) {
                best = fare;
                errand = at;
            } else if (!errand && fetches && play.dice.chance(pet.fetching, 8) && can_carry(play, pet, item)) {
                errand = at;
            }
        }
    });
    return best == Fare::treat || best == Fare::inedible || is_hungry(play.game, pet) ? errand : std::nullopt;
}

bool is_called(const Game& game, const Body& pet) {
    return pet.called_on_turn > 0 && game.turn - pet.called_on_turn < 5;
}

/// In the hero's pack. A pet asks at most of its moves, so the answer is kept for as long as nothing can change it.
bool smells_treat(Play& play, const Body& pet) {
    Sniffing& last = play.you.sniffing;
    const std::uint64_t loans = play.level.items.loans();
    if (last.loans == loans && last.pet == pet.id && last.form == pet.form) return last.has_treat;
    const auto pack = std::as_const(play.level).pack(play.hero());
    const auto is_treat = [&](const Item& item) {
        return is_food(item.kind) && fare_of(play.game, pet, item) == Fare::treat;
    };
    const bool ages = pack.find(ItemKind::corpse) != nullptr;
    last = {ages ? 0 : loans, pet.id, pet.form, pack.find(is_treat) != nullptr};
    return last.has_treat;
}

Urge urge_to_follow(Play& play, const Body& pet) {
    const Point hero = play.hero().at;
    const int distance = squared_distance(pet.at, hero);
    if (distance >= 9) return Urge::towards;
    if (play.rules.pets_press_close_on_stairs &&
        is_any_of(play.level.terrain(hero), Terrain::up_stairs, Terrain::down_stairs))
        return Urge::towards;
    // It comes to heel on stairs, so as not to be left behind, and in corridors, where there is no room to play.
    const bool at_heel = play.level.terrain(hero) != Terrain::floor || is_called(play.game, pet);
    if (distance > 1 &&
        (at_heel || play.dice.chance(1, 4) || (load_of(play, pet) != nullptr && !play.dice.chance(1, pet.fetching))))
        return Urge::towards;
    if (pet.is(Mood::fleeing)) return Urge::away;
    return smells_treat(play, pet) ? Urge::towards : Urge::none;
}

/// The more ways it has round a curse, the less often it treads on it.
bool balks_at_curse(Play& play, const Steps& choices) {
    if (play.rules.pets_never_tread_on_curses) return true;
    const auto others =
        static_cast<int>(choices.those([&](Point step) { return !lies_cursed(play.level, step); }).size());
    return others > 0 && !play.dice.chance(1, 13 * others);
}

bool balks_at(Play& play, const Body& pet, Point step, const Steps& choices) {
    const Point hero = play.hero().at;
    if (pet.is(Mood::leashed) || pet.is(Mood::guardian))
        return squared_distance(step, hero) > (pet.is(Mood::leashed) ? play.rules.leash_reach : 16) &&
               squared_distance(step, hero) >= squared_distance(pet.at, hero);
    if (const Trap* trap = play.level.trap_at(step); trap != nullptr && trap->seen && play.dice.chance(39, 40))
        return true;
    return lies_cursed(play.level, step) && balks_at_curse(play, choices);
}

/// Takes out those that it balks at. Returns true if it has found a meal on one instead, and gone for that.
bool sniff_at_steps(Play& play, Body& pet, Steps& steps, bool is_tethered) {
    const Steps choices = steps;
    Item* meal = nullptr;
    steps = choices.those([&](Point step) {
        if (meal != nullptr || (!is_tethered && play.level.going().is_clear(step))) return true;
        meal =
            play.level.pile(step).find([&](const Item& item) { return !item.cursed() && would_eat(play, pet, item); });
        return meal != nullptr || !balks_at(play, pet, step, choices);
    });
    if (meal == nullptr) return false;
    take_step(play, pet, meal->at);
    if (pet.exists() && meal->exists() && meal->at == pet.at) feed(play, pet, *meal);
    return true;
}

/// How a pet treads on things tells a hero who watches whether they are cursed.
void step_in_sight(Play& play, Body& pet, Point step) {
    take_step(play, pet, step);
    if (play.level.pile(step).empty() || !pet.exists() || pet.at != step || !play.sees(pet)) return;
    const auto pile = std::as_const(play.level).pile(step);
    const bool reluctant = lies_cursed(play.level, step);
    if (reluctant) play.say("{The} steps reluctantly onto {1:a}.", pet, *pile.begin());
    // Of several things, any might be the cursed one.
    if (reluctant && pile.size() > 1) return;
    for (const Item& item : pile) {
        EnumSet<Known> known = item.known;
        known.set(Known::shunned, reluctant);
        known.set(Known::harmless, !reluctant);
        if (known != item.known) play.level.items[item.id].known = known;
    }
}

/// It mostly takes the best step, but is too playful to be relied on.
Point choose_pet_step(Play& play, const Body& pet, Steps steps, Point goal, Urge urge) {
    if (urge == Urge::none) return steps.empty() ? nowhere : play.dice.pick(steps);
    Point choice = nowhere;
    int distance = squared_distance(pet.at, goal);
    int ties = 0;
    for (const Point step : steps) {
        const int loss = (squared_distance(step, goal) - distance) * (urge == Urge::towards ? 1 : -1);
        const bool whim = loss > 0 && !is_called(play.game, pet) && play.dice.chance(choice == nowhere ? 14 : 3, 36);
        if (loss < 0) ties = 0;
        if (loss < 0 || whim || (loss == 0 && play.dice.chance(1, ++ties))) {
            choice = step;
            distance = squared_distance(step, goal);
        }
    }
    return choice;
}

/// The hero, or out of sight the hero's trail, or else a place from which the hero could be seen.
Point way_to_hero(Play& play, Body& pet) {
    if (play.in_line(pet.at)) return play.hero().at;
    const std::optional<Point> footprint = trail_beside(play.you, pet.at);
    return footprint ? *footprint : vantage_of(play, pet);
}

}  // namespace

void take_pet_move(Play& play, Body& pet) {
    if (pet.is_disguised()) unmask(play, pet);
    if (go_hungry(play, pet) || busy_underfoot(play, pet)) return;
    if (pet.has(Property::confusion)) return stagger(play, pet);
    if (pick_fight(play, pet)) return;
    shoot_at_best_mark(play, pet);
    if (!pet.exists()) return;
    if (pet.is(Mood::leashed)) whimper_at_traps(play, pet);
    const bool leashed = pet.is(Mood::leashed);
    Steps steps = possible_steps(play, pet);

    const bool is_tethered = leashed || pet.is(Mood::guardian);
    const bool is_carefree = !is_tethered && steps.are_among(play.level.going().around(pet.at).clear);
    if (!is_carefree && sniff_at_steps(play, pet, steps, is_tethered)) return;
    const std::optional<Point> errand = leashed ? std::nullopt : find_errand(play, pet);
    const Point goal = errand ? *errand : way_to_hero(play, pet);
    const Urge urge = errand || leashed ? Urge::towards : urge_to_follow(play, pet);
    // Far off it has to find its way round things, and so minds where it has been.
    const bool far = steps_between(pet.at, play.hero().at) > sniffing_range;
    const Point step = far ? choose_step(play, pet, steps, goal, urge) : choose_pet_step(play, pet, steps, goal, urge);
    if (step != nowhere) step_in_sight(play, pet, step);
}

void take_steed_move(Play& play, Body& steed) {
    if (steed.meal_turns > 0 || go_hungry(play, steed)) return;
    if (Item* food = play.level.pile(steed.at).find([&](const Item& item) { return would_eat(play, steed, item); }))
        feed(play, steed, *food);
}

}  // namespace naiad
