#include "rules/turn/countdown.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/theft.hpp"
#include "rules/food/hunger.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// An amulet of restful sleep winds itself up again each time.
void doze_off(Play& play) {
    Body& hero = play.hero();
    hero.set_timer(Property::restful_sleep, 0);
    if (!hero.has(Property::restful_sleep)) return;
    int turns = 0;
    if (hero.can_act() && !hero.has(Property::sleep_resistance)) {
        play.say("You fall asleep.");
        turns = play.dice.die(20);
        put_to_sleep(play, hero, turns);
    }
    hero.set_timer(Property::restful_sleep, turns + play.detail.die(100));
}

struct Stage {
    Property doom;
    int turns_left;
    std::string_view message;
    std::string_view if_breathless;
};

constexpr Stage stages[] = {
    {Property::stoning, 3, "Your limbs are stiffening."},
    {Property::stoning, 2, "Your limbs have turned to stone."},
    {Property::stoning, 1, "You have turned to stone."},
    {Property::sliming, 8, "You are turning a little green."},
    {Property::sliming, 6, "Your limbs are getting oozy."},
    {Property::sliming, 4, "Your skin begins to peel away."},
    {Property::sliming, 2, "You are turning into a green slime."},
    {Property::strangulation, 4, "You find it hard to breathe.", "Your neck is being crushed."},
    {Property::strangulation, 3, "You're gasping for air.", "Your blood is having trouble reaching your brain."},
    {Property::strangulation, 2, "You can no longer breathe.", "The band bites deeper still."},
    {Property::strangulation, 1, "You're turning blue.", "Your consciousness is fading."},
    {Property::vomiting, 11, "You feel slightly confused."},
};

void warn_of_landing(Play& play, int turns_left) {
    const Body& hero = play.hero();
    const Terrain below = play.level.terrain(hero.at);
    if (hero.intrinsics().has(Property::levitation) || hero.granted().has(Property::levitation) ||
        !is_any_of(turns_left, 5, 3))
        return;
    if (turns_left == 5) play.say("You are losing height.");
    else if (is_liquid(below))
        play.say("You are about to come down, and there is {} below you!", below == Terrain::lava ? "lava" : "water");
    else play.say("You are about to come down.");
    interrupt(play);
}

/// A deadly change goes by stages, counted in the turns that are left.
void worsen(Play& play, Property doom, int turns_left) {
    Body& hero = play.hero();
    const bool breathless = hero.is(Trait::breathless) || hero.has(Property::magical_breathing);
    for (const Stage& stage : stages) {
        if (stage.doom == doom && stage.turns_left == turns_left)
            play.say("{}", breathless && !stage.if_breathless.empty() ? stage.if_breathless : stage.message);
    }
    if (doom == Property::levitation) return warn_of_landing(play, turns_left);
    if (doom == Property::sliming && turns_left == 7) lose_all_speed(play);
    if (doom == Property::stoning && turns_left == 2) paralyse(play, hero, 3, Incapacity::turning_to_stone);
    if (doom != Property::vomiting) return;
    if (turns_left == 6) extend_condition(play, hero, Property::stunned, play.detail.roll(2, 4));
    if (is_any_of(turns_left, 6, 9)) extend_condition(play, hero, Property::confusion, play.detail.roll(2, 4));
}

bool shakes_off_sickness(Play& play) {
    if (!play.rules.food_poisoning_may_pass || play.you.knacks.has(Knack::diseased) ||
        !play.dice.chance(attribute(play.game, Attribute::constitution), 100))
        return false;
    change_attribute(play, Attribute::constitution, -1);
    return true;
}

void run_out(Play& play, Body& body, Property property) {
    if (body.is_hero() && property == Property::sick && !shakes_off_sickness(play)) {
        play.say("The sickness has run its course.");
        kill(play, body, {.what = play.you.sickness_cause, .fate = Fate::poisoned});
    } else if (body.is_hero() && property == Property::strangulation) {
        kill(play, body, {.what = "strangulation"});
    } else if (body.is_hero() && property == Property::stoning) {
        body.set_timer(property, 0);
        petrify(play, body, {.what = play.you.stoning_cause, .told = true});
    } else if (body.is_hero() && property == Property::sliming) {
        play.say("You have become a green slime.");
        kill(play, body, {.what = play.you.sliming_cause, .fate = Fate::slimed});
        if (!play.game.census.genocided.has(Species::green_slime)) take_form(play, body, Species::green_slime);
    } else if (body.is_hero() && property == Property::restful_sleep) {
        return doze_off(play);
    }
    // The ringing in the ears of one who has fainted outlasts the faint by a turn, half the time.
    const bool comes_round = property == Property::helpless && body.turns_left(Property::deaf) == 1;
    if (comes_round && play.dice.chance(1, 2)) body.set_timer(Property::deaf, 0);
    end_condition(play, body, property);
    if (body.is_hero() && property == Property::helpless) scatter_robbers(play);
    if (body.is_hero() &&
        is_any_of(property, Property::acid_resistance, Property::stoning_resistance, Property::displacement) &&
        !body.has(property))
        play.say("The virtue of your meal wears off.");
    if (body.is_hero() && property == Property::vomiting) {
        play.say("You vomit!");
        change_nutrition(play, -20);
        vomit(play);
    }
}

}  // namespace

void count_down(Play& play, Body& body, Property property) {
    if (!body.exists() || !body.timed().has(property)) return;
    if (body.turns_left(property) <= 1) return run_out(play, body, property);
    body.run_down(property);
    constexpr PropertySet with_stages{Property::stoning, Property::sliming, Property::strangulation, Property::vomiting,
                                      Property::levitation};
    if (body.is_hero() && with_stages.has(property)) worsen(play, property, body.turns_left(property));
}

void count_down_conditions(Play& play, Body& body) {
    body.timed().for_each([&](Property property) {
        if (property != Property::helpless || !body.is_hero()) count_down(play, body, property);
    });
}

}  // namespace naiad
