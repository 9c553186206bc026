#include "rules/turn/clock.hpp"

#include <algorithm>
#include "rules/ai/quirks.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/vigour.hpp"
#include "rules/commands/search.hpp"
#include "rules/food/hunger.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/places/fountain.hpp"
#include "rules/places/rooms.hpp"
#include "rules/places/sink.hpp"
#include "rules/places/vault.hpp"
#include "rules/turn/countdown.hpp"
#include "rules/turn/planes.hpp"
#include "rules/turn/timers.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

int altered_speed(const Ruleset& rules, int speed, bool slowed) {
    if (rules.speed_doubles) return slowed ? speed / 2 : 2 * speed;
    if (slowed && rules.slowness_hits_the_quick && speed >= normal_speed) return 4 + speed / 3;
    return (slowed ? 2 * speed + 1 : 4 * speed + 2) / 3;
}

inline int movement_of(Dice& dice, const Ruleset& rules, const Body& monster) {
    int speed = monster.species().speed;
    const PropertySet has = monster.properties();
    if (has.has_any({Property::slow, Property::speed, Property::very_fast}))
        speed = altered_speed(rules, speed, has.has(Property::slow));
    const int odd = speed < normal_speed ? speed : static_cast<int>(static_cast<unsigned>(speed) % normal_speed);
    return speed - odd + (dice.chance(odd, normal_speed) ? normal_speed : 0);
}

int roll_hero_movement(Play& play) {
    const Body& hero = play.hero();
    if (play.you.moved_this_turn && play.steed() != nullptr) {
        const int movement = roll_movement(play.dice, play.rules, *play.steed());
        return play.you.gallop_turns > 0 ? movement * play.dice.between(4, 5) / 3 : movement;
    }
    Chance extra_move = hero.has(Property::speed) ? play.rules.fast_move : Chance{};
    if (hero.has(Property::very_fast)) extra_move = play.rules.very_fast_move;
    const int movement = std::max(1, hero.species().speed) + (play.dice.chance(extra_move) ? normal_speed : 0);
    static constexpr EnumArray<Burden, int> eighths_lost{{0, 2, 4, 6, 7, 7}};
    return movement - movement * eighths_lost[play.you.burden] / 8;
}

[[gnu::noinline]] void count_down_moods(Body& monster) {
    if (monster.cooldown > 0) --monster.cooldown;
    if (monster.flee_turns == 1) monster.moods.remove(Mood::fleeing);
    if (monster.flee_turns > 0) --monster.flee_turns;
    if (monster.meal_turns > 0) --monster.meal_turns;
}

// It runs for every monster on every turn.
[[gnu::flatten, gnu::always_inline]] inline void tend_monster(Play& play, Body& monster) {
    monster.movement += movement_of(play.dice, play.rules, monster);
    if (monster.hit_points < monster.max_hit_points &&
        (play.game.turn % 20 == 0 || monster.has(Property::regeneration))) {
        ++monster.hit_points;
    }
    if ((monster.cooldown | monster.flee_turns | monster.meal_turns) != 0) count_down_moods(monster);
    if (!monster.timed().empty()) count_down_conditions(play, monster);
    if ((monster.true_form || monster.is(Trait::were)) && monster.exists()) maybe_change_shape(play, monster);
}

void maybe_bring_monster(Play& play) {
    int one_in = is_in_gehennom(play.level) ? 50 : 70;
    if (play.game.saga.harassment_turn > 0) one_in = 25;
    if (!play.game.settings.monsters_arrive || !play.dice.chance(1, one_in)) return;
    SquareSet squares = free_squares(play.level, walker);
    squares -= play.sight().visible;
    if (!squares.empty()) make_random_monster(play, play.detail.pick(squares));
}

int roll_healing(Play& play) {
    if (play.game.polymorphed()) return play.game.turn % 20 == 0 ? 1 : 0;
    const int level = play.hero().level;
    if (play.rules.healing_goes_by_chance)
        return play.dice.chance(level + attribute(play.game, Attribute::constitution), 100) ? 1 : 0;
    if (level < 10) return play.game.turn % (42 / (level + 2) + 1) == 0 ? 1 : 0;
    if (play.game.turn % 3 != 0) return 0;
    const int constitution = attribute(play.game, Attribute::constitution);
    return constitution <= 12 ? 1 : std::min(play.dice.die(constitution), level - 9);
}

int roll_regeneration(Play& play) {
    const int level = play.hero().level;
    if (!play.rules.regeneration_grows || level < 10) return 1;
    return std::min(play.dice.die(attribute(play.game, Attribute::constitution) - 12), level - 9);
}

int roll_recovery(Play& play) {
    const Body& hero = play.hero();
    const int healing = roll_healing(play);
    const bool dreams =
        hero.is(Mood::asleep) && wears(play.level, hero, Slot::amulet, ItemKind::amulet_of_restful_sleep);
    const int from_sleep = dreams ? play.rules.healing_from_restful_sleep : 0;
    if (!hero.has(Property::regeneration)) return healing + from_sleep;
    const bool adds_up = play.rules.healing_goes_by_chance && !play.game.polymorphed();
    return (adds_up ? healing + 1 : std::max(healing, roll_regeneration(play))) + from_sleep;
}

int power_die(Play& play) {
    const int wits = attribute(play.game, Attribute::wisdom) + attribute(play.game, Attribute::intelligence);
    const bool breathes = wears(play.level, play.hero(), Slot::amulet, ItemKind::amulet_of_magical_breathing);
    return wits / 15 + 1 + (breathes ? play.rules.power_die_from_breathing : 0);
}

bool is_stranded(Play& play) {
    return play.game.polymorphed() && play.hero().species().family == Family::sea_monster &&
           !is_water(play.level.terrain(play.hero().at)) && play.level.site != Site::water;
}

void end_rest(Play& play, std::string_view reason) {
    if (is_rest(play.you.activity.task)) play.say("{}", reason);
    stop_resting(play);
}

void recover(Play& play) {
    Body& hero = play.hero();
    const bool labouring = play.you.burden >= Burden::stressed && play.you.moved_this_turn;
    const bool regenerates = hero.has(Property::regeneration);
    if (is_stranded(play)) {
        if (hero.hit_points > 1 && play.detail.below(hero.hit_points) > play.dice.below(8)) --hero.hit_points;
    } else if (hero.hit_points < hero.max_hit_points && (!labouring || regenerates)) {
        heal(hero, roll_recovery(play));
        if (hero.hit_points == hero.max_hit_points) end_rest(play, "You are whole again.");
    }
    const int interval = (highest_level + 8 - hero.level) * (play.you.role == Role::wizard ? 3 : 4) / 6;
    const bool due = (play.you.burden < Burden::stressed && play.game.turn % interval == 0) ||
                     hero.has(Property::energy_regeneration);
    if (play.you.power < play.you.max_power && due) {
        play.you.power = std::min(play.you.max_power, play.you.power + play.dice.die(power_die(play)));
        if (play.you.power == play.you.max_power) end_rest(play, "Your power is back to the full.");
    }
}

void toil(Play& play) {
    if (play.you.burden < Burden::strained || !play.you.moved_this_turn) return;
    if (play.game.turn % (play.you.burden == Burden::strained ? 30 : 10) != 0) return;
    overexert(play);
}

void train_by_diet(Play& play) {
    const bool monk = play.you.role == Role::monk;
    const Hunger hunger = play.you.hunger;
    if (hunger == Hunger::satiated) abuse(play, Attribute::dexterity);
    if (hunger == Hunger::satiated && monk) abuse(play, Attribute::wisdom);
    if (hunger == Hunger::fed) exercise(play, Attribute::constitution);
    if (hunger == Hunger::weak) abuse(play, Attribute::strength);
    if (hunger == Hunger::weak && monk) exercise(play, Attribute::wisdom);
    if (hunger == Hunger::fainting) abuse(play, Attribute::constitution);
}

void train_by_load(Play& play) {
    const Burden burden = play.you.burden;
    if (is_any_of(burden, Burden::stressed, Burden::strained)) exercise(play, Attribute::strength);
    if (is_any_of(burden, Burden::strained, Burden::overtaxed)) abuse(play, Attribute::dexterity);
    if (burden == Burden::overtaxed) abuse(play, Attribute::constitution);
}

void train_by_condition(Play& play) {
    const PropertySet has = play.hero().properties();
    const Body& hero = play.hero();
    if (hero.intrinsics().has(Property::regeneration) || hero.species().innate.has(Property::regeneration))
        exercise(play, Attribute::strength);
    if (has.has(Property::clairvoyance) &&
        (hero.intrinsics().has(Property::clairvoyance) || hero.timed().has(Property::clairvoyance)))
        exercise(play, Attribute::wisdom);
    if (has.has_any({Property::sick, Property::vomiting})) abuse(play, Attribute::constitution);
    if (has.has_any({Property::confusion, Property::hallucination})) abuse(play, Attribute::wisdom);
    if (has.has_any({Property::wounded_legs, Property::fumbling, Property::stunned})) abuse(play, Attribute::dexterity);
}

void train(Play& play) {
    if (play.game.turn % 10 == 0) {
        train_by_diet(play);
        train_by_load(play);
    }
    if (play.game.turn % 5 == 0) train_by_condition(play);
    if (play.game.turn >= play.you.next_exercise_check && play.hero().can_act()) {
        settle_exercise(play);
        play.you.next_exercise_check += play.detail.between(800, 999);
    }
}

/// Luck drifts back to nothing, unless a luckstone holds it.
void let_luck_fade(Play& play) {
    if (play.game.turn % 300 != 0 ||
        (play.game.turn % 600 != 0 && play.you.divine_anger == 0 && !has_amulet(play.game)))
        return;
    const int surplus = play.you.luck - resting_luck(play.game);
    const bool has_stone = play.pack().find(brings_luck) != nullptr;
    bool blessed_stone = false;
    for (const Item& item : play.level.pack(play.hero()))
        blessed_stone = blessed_stone || (brings_luck(item) && item.blessed());
    const bool held = surplus > 0 ? luckstone_sway(play.game) >= 0 : !blessed_stone;
    const bool knows_of_stone = play.pack().find([&](const Item& item) {
        return brings_luck(item) && (item.artifact != Artifact::none || knows_kind(play.game, item.kind));
    }) != nullptr;
    change_luck(play, has_stone && held ? 0 : -sign(surplus),
                knows_of_stone ? 0 : sign(resting_luck(play.game) - play.you.reckoning.luck));
}

}  // namespace

int roll_movement(Dice& dice, const Ruleset& rules, const Body& monster) { return movement_of(dice, rules, monster); }

void begin_turn(Play& play) {
    for (Body& body : play.level.bodies) {
        if (!body.is_hero()) tend_monster(play, body);
    }
    maybe_bring_monster(play);
    Body& hero = play.hero();
    hero.movement += roll_hero_movement(play);
    if (!play.rules.stealth_leaves_no_track || !wears_ring(play.level, hero, ItemKind::ring_of_stealth))
        play.you.leave_footprint(hero.at);
    ++play.game.turn;

    // Nothing befalls a hero whose prayer is being heard.
    if (play.you.knacks.has(Knack::invulnerable)) return;
    if (!hero.timed().empty()) count_down_conditions(play, hero);
    if (play.you.gallop_turns > 0) --play.you.gallop_turns;
    if (play.you.prayer_timeout > 0) --play.you.prayer_timeout;
    let_luck_fade(play);
    run_timers(play);
    if (play.level.branch == Branch::planes) stir_plane(play);
    if (const int due = play.game.saga.harassment_turn; due > 0 && due <= play.game.turn) harass(play);
    recover(play);
    toil(play);
    if (hero.has(Property::teleportitis) && play.dice.chance(1, 85)) teleport(play, hero);
    if (hero.has(Property::searching) && hero.can_act()) search_around(play);
    if (hero.has(Property::warning) && hero.can_act()) heed_warning(play);
    if (!play.you.engulfed() && !play.you.knacks.has(Knack::submerged)) {
        maybe_hear_fountain(play);
        maybe_hear_sink(play);
        maybe_hear_rooms(play);
    }
    guard_vault(play);
    digest(play);
    train(play);
    if (hero.timed().has(Property::helpless)) count_down(play, hero, Property::helpless);
    play.you.moved_this_turn = false;
    play.you.knacks -= {Knack::listened_this_turn, Knack::reached_this_turn};
}

}  // namespace naiad
