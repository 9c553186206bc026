#include "rules/body/afflictions.hpp"

#include <algorithm>
#include <utility>
#include "lore/words/english.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

void suffer_deadly_poison(Play& play, const Dose& dose, const Cause& cause) {
    Body& hero = play.hero();
    const int damage = play.rules.deadly_poison_wounds ? 6 + play.detail.roll(4, 6) : hero.hit_points;
    if (damage >= hero.hit_points) {
        play.say("The poison was deadly...");
        return kill(play, hero, cause);
    }
    play.say("The poison very nearly stops your heart.");
    hurt(play, hero, damage, cause);
    hero.max_hit_points = std::max(hero.hit_points, hero.max_hit_points - damage / 2);
    change_attribute(play, dose.attacked, -3);
    if (dose.attacked != Attribute::constitution) change_attribute(play, Attribute::constitution, -1);
}

void poison_hero(Play& play, const Dose& dose, Cause cause) {
    cause.fate = Fate::poisoned;
    const int severity = play.dice.die(dose.deadly_one_in);
    if (severity == 1) {
        suffer_deadly_poison(play, dose, cause);
    } else if (severity <= 6) {
        change_attribute(play, dose.attacked, dose.on_missile ? -1 : -play.dice.roll(2, 2));
    } else {
        hurt(play, play.hero(), dose.on_missile ? play.dice.die(6) : play.dice.between(6, 15), cause);
    }
}

bool can_help_itself(const Body& monster) { return monster.can_act() && monster.meal_turns == 0; }

bool can_open_tin(Play& play, const Body& monster) {
    return !monster.is(Trait::animal) && play.level.pack(monster).find([](const Item& item) {
        return item.kind == ItemKind::tin_opener ||
               (item.item_class() == ItemClass::weapon && is_any_of(item.type().skill, Skill::dagger, Skill::knife));
    }) != nullptr;
}

/// Returns whether it has eaten or drunk something that cures it.
bool staves_off_stoning(Play& play, Body& monster) {
    Item* cure = play.level.pack(monster).find([&](const Item& item) {
        const bool edible =
            item.kind == ItemKind::corpse || (item.kind == ItemKind::tin && can_open_tin(play, monster));
        return item.kind == ItemKind::potion_of_acid || (edible && item.species && softens_stone(item.creature()));
    });
    if (cure == nullptr || !can_help_itself(monster)) return false;
    const bool burns = cure->kind == ItemKind::potion_of_acid ||
                       (cure->kind == ItemKind::corpse && cure->creature().is(Trait::acidic));
    play.tell_of(monster, "{The} stiffens, gulps something down, and is limber again!");
    use_up_one(play, *cure);
    monster.lose(Property::speed);
    monster.movement -= normal_speed;
    if (burns && !monster.has(Property::acid_resistance)) hurt(play, monster, play.dice.die(15), {});
    return true;
}

/// Returns whether it had fire to hand.
bool burns_off_slime(Play& play, Body& monster) {
    if (!can_help_itself(monster)) return false;
    const Attack* breath = monster.species().attack(Strike::breath);
    const bool breathes =
        breath != nullptr && breath->harm == Harm::fire && !monster.is(Mood::cancelled) && monster.cooldown == 0;
    Item* fire = !monster.species().thinks() ? nullptr : play.level.pack(monster).find([&](const Item& item) {
        return (item.kind == ItemKind::scroll_of_fire && monster.can_see()) ||
               (is_any_of(item.kind, ItemKind::wand_of_fire, ItemKind::fire_horn) && item.charges > 0);
    });
    const auto trap = std::ranges::find_if(play.level.traps(), [&](const Trap& one) {
        return one.kind == TrapKind::fire && adjacent(one.at, monster.at) && play.level.body_at(one.at) == nullptr;
    });
    const bool jumps = monster.species().thinks() && monster.stuck_turns == 0 && trap != play.level.traps().end();
    if (!breathes && fire == nullptr && !jumps) return false;
    play.tell_of(monster, "{The} turns green, and burns the slime away!");
    if (breathes) monster.cooldown = play.detail.between(5, 14);
    else if (fire == nullptr) play.level.move(monster, trap->at);
    else if (fire->kind == ItemKind::scroll_of_fire) use_up_one(play, *fire);
    else --fire->charges;
    if (!monster.has(Property::fire_resistance)) hurt(play, monster, play.detail.roll(2, 4), {});
    return true;
}

void begin_doom(Play& play, Property doom, int turns, const Cause& cause) {
    if (play.hero().has(doom)) return;
    (doom == Property::stoning ? play.you.stoning_cause : play.you.sliming_cause) =
        culprit(play.game, {.what = cause.by == nullptr ? cause.what : "", .by = cause.by});
    set_condition(play, play.hero(), doom, turns);
    if (doom == Property::stoning) lose_all_speed(play);
}

}  // namespace

void poison(Play& play, Body& victim, const Dose& dose, const Cause& cause) {
    const bool seen = play.spots(victim);
    if (seen) play.say("The {} was poisoned!", dose.source);
    if (victim.has(Property::poison_resistance)) {
        if (seen) play.say("{The} {~are} none the worse for the poison.", victim);
    } else if (victim.is_hero()) {
        poison_hero(play, dose, cause);
    } else if (play.dice.chance(1, 10)) {
        if (seen) play.say("The poison was deadly...");
        kill(play, victim, cause);
    } else {
        hurt(play, victim, dose.on_missile ? play.dice.die(6) : play.dice.between(6, 15), cause);
    }
}

void petrify(Play& play, Body& victim, const Cause& cause) {
    if (victim.has(Property::stoning_resistance)) return;
    if (victim.species().is_golem()) return take_form(play, victim, Species::stone_golem);
    if (victim.is_hero() && cause.told) play.say("You are a statue.");
    else play.tell_of(victim, "{The} {~turn} to stone.");
    kill(play, victim, {.what = cause.what, .by = cause.by, .fate = Fate::petrified, .told = true});
}

void begin_stoning(Play& play, Body& victim, const Cause& cause) {
    if (!victim.is_hero() && !victim.has(Property::stoning_resistance) && staves_off_stoning(play, victim)) return;
    if (!victim.is_hero() || victim.species().is_golem()) petrify(play, victim, cause);
    else if (!victim.has(Property::stoning_resistance)) begin_doom(play, Property::stoning, 5, cause);
}

void begin_sliming(Play& play, Body& victim, const Cause& cause) {
    const SpeciesInfo& species = victim.species();
    if (species.is_fiery() || species.is_ghostly() || species.id == Species::green_slime ||
        victim.has(Property::unchanging))
        return;
    if (victim.is_hero()) begin_doom(play, Property::sliming, 10, cause);
    else if (!burns_off_slime(play, victim)) take_form(play, victim, Species::green_slime);
}

void touch_corpse(Play& play, const Item& item) {
    if (!item.is_petrifying_corpse() || play.in_use(Slot::gloves) != nullptr) return;
    petrify(play, play.hero(), {.what = "touching " + with_article(item.creature().name) + " corpse"});
}

void catch_lycanthropy(Play& play, Species were) {
    const Species beast = play.species(were).is(Trait::human) ? other_were_form(were) : were;
    if (play.you.lycanthropy == beast) return;
    play.say("You feel feverish.");
    play.you.lycanthropy = beast;
}

void cure_lycanthropy(Play& play) {
    const std::optional<Species> beast = std::exchange(play.you.lycanthropy, std::nullopt);
    if (!beast) return;
    play.say("You feel purified.");
    if (play.hero().form == beast && !play.hero().has(Property::unchanging)) return_to_own_shape(play);
}

void fall_on_weapon(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    if (weapon != nullptr && weapon->is_petrifying_corpse())
        petrify(play, play.hero(), {.what = "a fall onto a cockatrice corpse"});
}

void lose_strength(Play& play, int points, const Cause& cause) {
    constexpr int cost_per_point = 6;
    const int spare = std::min(points, play.you.attributes[Attribute::strength] - least_attribute);
    change_attribute(play, Attribute::strength, -spare, Telling::silent);
    if (spare == points) return;
    int cost = 0;
    for (int left = points - spare; left > 0; --left)
        cost += play.detail.between(std::min(play.rules.least_cost_of_weakness, cost_per_point), cost_per_point);
    play.hero().max_hit_points = std::max(1, play.hero().max_hit_points - cost);
    hurt(play, play.hero(), cost, cause);
}

void lose_level(Play& play, Body& body, const Cause& cause) {
    if (body.is_hero() && body.level == 1 && cause.what.empty() && cause.by == nullptr) {
        play.you.experience = 0;
        return;
    }
    if (body.level <= (body.is_hero() ? 1 : 0)) return kill(play, body, cause);
    if (body.is_hero()) {
        lose_hero_level(play);
        const int loss = play.game.polymorphed() ? play.detail.die(8) : 0;
        body.max_hit_points = std::max(1, body.max_hit_points - loss);
        if (loss > 0) hurt(play, body, loss, cause);
        return;
    }
    const int loss = play.dice.roll(2, 6);
    if (play.spots(body)) play.say("{The} seems to wither.", body);
    --body.level;
    body.max_hit_points = std::max(1, body.max_hit_points - loss);
    hurt(play, body, loss, cause);
}

void overexert(Play& play) {
    if (play.hero().hit_points > 1) {
        --play.hero().hit_points;
        return;
    }
    play.say("The effort is too much, and you black out!");
    put_to_sleep(play, play.hero(), 10, Incapacity::unconscious);
    fall_on_weapon(play);
}

}  // namespace naiad
