#include "rules/body/experience.hpp"

#include <algorithm>

#include "lore/words/species_words.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/hero_maker.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int strike_value(Strike strike) {
    using enum Strike;
    if (is_any_of(strike, passive, claw, bite, kick, butt)) return 0;
    if (strike == weapon) return 5;
    return strike == cast ? 10 : 3;
}

int harm_value(Harm harm, int level) {
    using enum Harm;
    if (harm == physical) return 0;
    if (is_any_of(harm, magic_missile, fire, cold, sleep, disintegration, shock, poison_strength, acid))
        return 2 * level;
    return is_any_of(harm, drain_level, petrify, slime) ? 50 : level;
}

bool could_drown_hero(const Game& game, const SpeciesInfo& species) {
    const Body& hero = game.hero_body();
    return species.family == Family::sea_monster && species.does(Harm::wrap_drown) &&
           !hero.has(Property::magical_breathing) &&
           !hero.species().traits.has_any({Trait::amphibious, Trait::breathless});
}

/// Little is learnt from raising or splitting one kind of monster to kill it over and over.
int discount_repeats(int points, int earlier_deaths) {
    for (const int step : {20, 40, 80, 120, 180, 240}) {
        if (earlier_deaths >= step) points = (points + 1) / 2;
    }
    return points;
}

int constitution_bonus(int constitution) {
    if (constitution <= 3) return -2;
    if (constitution <= 6) return -1;
    if (constitution <= 14) return 0;
    return std::clamp(constitution - 15, 1, 4);
}

const Gain& gain_at(Play& play, int level, const Growth& growth) {
    return level < play.game.role().late_from_level ? growth.early : growth.late;
}

int roll_hit_point_gain(Play& play, Dice& dice, int level) {
    int gain = roll_gain(dice, gain_at(play, level, play.game.role().hit_points));
    gain += roll_gain(dice, gain_at(play, level, info(play.you.race).hit_points));
    return std::max(1, gain + constitution_bonus(attribute(play.game, Attribute::constitution)));
}

int roll_power_gain(Play& play, Dice& dice, int level) {
    const Gain& role = gain_at(play, level, play.game.role().power);
    const Gain& race = gain_at(play, level, info(play.you.race).power);
    int gain =
        role.fixed + race.fixed + dice.below(attribute(play.game, Attribute::wisdom) / 2 + role.sides + race.sides);
    if (is_any_of(play.you.role, Role::priest, Role::wizard)) gain *= 2;
    if (is_any_of(play.you.role, Role::healer, Role::knight)) gain = gain * 3 / 2;
    if (is_any_of(play.you.role, Role::barbarian, Role::valkyrie)) gain = gain * 3 / 4;
    return std::max(1, gain);
}

/// A polymorphed hero's own hit points lie in wait.
void change_own_hit_points(Play& play, int change) {
    std::optional<OwnShape>& own = play.you.own_shape;
    int& most = own ? own->max_hit_points : play.hero().max_hit_points;
    int& now = own ? own->hit_points : play.hero().hit_points;
    most = std::max(1, most + change);
    now = std::clamp(now + change, 1, most);
}

LevelGain tapered(const Game& game, LevelGain gain) {
    const int hit_points = game.hero.own_shape ? game.hero.own_shape->max_hit_points : game.hero_body().max_hit_points;
    return {std::min(gain.hit_points, std::max(1, 5 - hit_points / 300)),
            std::min(gain.power, std::max(1, 4 - game.hero.max_power / 200))};
}

void come_of_age(Play& play, Body& monster) {
    const SpeciesInfo& adult = play.species(grown_form(monster.form));
    if (adult.id == monster.form || !play.game.catalogue().has(adult.id) || monster.level < adult.level) return;
    if (play.game.census.genocided.has(adult.id)) {
        play.tell_of(monster, "{The} grows up into {1:a}, and dies of it.", adult.name);
        for (Item& item : play.level.pack(monster)) play.level.put_on_floor(item, monster.at);
        return dismiss(play, monster);
    }
    play.tell_of(monster, "{The} grows up into {1:a}.", name_for(adult, monster.gender));
    monster.set_form(adult.id);
}

/// A level more, and the next stage of its life if it is old enough.
void grow_up(Play& play, Body& monster) {
    const SpeciesInfo& adult = play.species(grown_form(monster.form));
    if (monster.level < std::clamp(std::max(3 * monster.species().level / 2, adult.level), 5, highest_monster_level))
        ++monster.level;
    come_of_age(play, monster);
}

}  // namespace

int experience_value(const Game& game, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    int points = 1 + monster.level * monster.level;
    if (const int armor = armor_class(game, monster); armor < 3) points += (7 - armor) * (armor < 0 ? 2 : 1);
    if (species.speed > normal_speed) points += species.speed > 18 ? 5 : 3;
    for (const Attack& attack : species.attacks) {
        points += strike_value(attack.strike) + harm_value(attack.harm, monster.level);
        if (attack.damage.count * attack.damage.sides > 23) points += monster.level;
    }
    if (species.is(Trait::nasty)) points += 7 * monster.level;
    if (could_drown_hero(game, species)) points += 1000;
    if (monster.level > 8) points += 50;
    const bool repeat = monster.moods.has_any({Mood::revived, Mood::cloned});
    return repeat ? discount_repeats(points, game.census.died[species.id]) : points;
}

void gain_experience(Play& play, int points) {
    play.you.add_points(std::int64_t{points_for_experience} * points);
    play.you.experience += std::min(points, INT32_MAX - play.you.experience);
    const int level = play.hero().level;
    if (level >= highest_level || play.you.experience < experience_for_level(level + 1)) return;
    play.you.experience = std::min(play.you.experience, experience_for_level(level + 2) - 1);
    gain_level(play);
}

void gain_level(Play& play) {
    Body& hero = play.hero();
    LevelGain gain = roll_level_gain(play, hero.level);
    if (hero.level >= highest_level && play.rules.last_level_gains_little) gain = tapered(play.game, gain);
    change_own_hit_points(play, gain.hit_points);
    if (play.game.polymorphed()) {
        const int growth = play.detail.die(8);
        hero.max_hit_points += growth;
        hero.hit_points += growth;
    }
    play.you.max_power += gain.power;
    play.you.power += gain.power;
    if (hero.level >= highest_level) return;
    play.you.level_gains.push_back(gain);
    play.you.lost_levels = std::max(0, play.you.lost_levels - 1);
    play.you.experience = std::max(play.you.experience, experience_for_level(hero.level + 1));
    play.say("Welcome to experience level {}.", hero.level + 1);
    const auto count_ready = [&] {
        return std::ranges::count_if(all_of<Skill>, [&](Skill skill) { return can_advance(play.game, skill); });
    };
    const auto ready = count_ready();
    set_hero_level(play, hero.level + 1);
    if (count_ready() > ready) play.say("You feel more confident in your skills.  #enhance would make it count.");
}

void lose_hero_level(Play& play) {
    Body& hero = play.hero();
    play.say("Goodbye level {}.", hero.level);
    set_hero_level(play, hero.level - 1);
    ++play.you.lost_levels;
    forget_unaffordable_skills(play);
    play.you.experience = experience_for_level(hero.level + 1) - 1;
    if (play.you.level_gains.empty()) return;
    const LevelGain lost = play.you.level_gains.back();
    play.you.level_gains.pop_back();
    change_own_hit_points(play, -lost.hit_points);
    play.you.max_power = std::max(0, play.you.max_power - lost.power);
    play.you.power = std::clamp(play.you.power - lost.power, 0, play.you.max_power);
}

void grow_by_killing(Play& play, Body& killer, const Body& victim) {
    const int threshold = killer.level == 0 ? 4 : 8 * killer.level;
    const int gain = std::clamp(threshold + 1 - killer.max_hit_points, 0, play.detail.die(victim.level + 1));
    killer.max_hit_points += gain;
    killer.hit_points += play.detail.below(gain);
    if (killer.max_hit_points > threshold) grow_up(play, killer);
}

void set_hero_level(Play& play, int level) {
    Body& hero = play.hero();
    const PropertySet before = hero.properties();
    const PropertySet old_abilities = hero.abilities;
    const bool rising = level > hero.level;
    hero.level = level;
    refresh_abilities(play.game);
    if (hero.abilities == old_abilities) return;
    (rising ? hero.abilities : old_abilities).for_each([&](Property property) {
        if (hero.has(property) != before.has(property)) tell_of_intrinsic(play, property, rising);
    });
}

LevelGain roll_level_gain(Play& play, int level) {
    LevelGain gain{.hit_points = roll_hit_point_gain(play, play.detail, level)};
    gain.power = roll_power_gain(play, play.detail, level);
    return gain;
}

bool restore_level(Play& play) {
    if (play.you.lost_levels == 0) return false;
    --play.you.lost_levels;
    gain_level(play);
    return true;
}

void grow_by_magic(Play& play, Body& monster, int highest) {
    if (monster.level >= std::min(highest, highest_monster_level)) return;
    const int gain = play.detail.die(8);
    monster.max_hit_points += gain;
    monster.hit_points += gain;
    ++monster.level;
    come_of_age(play, monster);
}

}  // namespace naiad
