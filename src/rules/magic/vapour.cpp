#include "rules/magic/vapour.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

void restore_a_point(Play& play, const Item& potion) {
    if (potion.cursed()) return play.say("The stench makes you retch!");
    for (const Attribute which : all_of<Attribute>) {
        if (restore_attribute(play, which, 1) && !potion.blessed()) return;
    }
}

bool seize_up(Play& play, bool asleep) {
    Body& hero = play.hero();
    if (hero.has(Property::free_action) || (asleep && hero.has(Property::sleep_resistance))) {
        play.say("{}", asleep ? "You yawn." : "You stiffen, but only for a moment.");
        return true;
    }
    play.say("{}", asleep ? "You feel rather tired." : "Something seems to be holding you.");
    const int turns = play.dice.die(5);
    if (asleep) put_to_sleep(play, hero, turns);
    else paralyse(play, hero, turns, Incapacity::frozen_by_a_potion);
    abuse(play, Attribute::dexterity);
    return true;
}

Effect grow_dizzy(Play& play) {
    const bool noticed = !play.confused();
    if (noticed) play.say("You feel somewhat dizzy.");
    extend_condition(play, play.hero(), Property::confusion, play.dice.die(5));
    return noticed ? Effect::dizzying_vapour : Effect::puzzling;
}

Effect limber_up(Play& play) {
    const bool noticed = !play.hero().has(Property::speed);
    if (noticed) play.say("Your knees seem more flexible now.");
    play.hero().extend_timer(Property::very_fast, play.dice.die(5));
    return noticed ? Effect::peculiar : Effect::puzzling;
}

Effect feel_vapour(Play& play, const Item& potion) {
    Body& hero = play.hero();
    switch (potion.kind) {
        case potion_of_restore_ability:
        case potion_of_gain_ability:
            restore_a_point(play, potion);
            return potion.cursed() ? Effect::stinking_vapour : Effect::puzzling;
        case potion_of_healing: mend(play, hero, 1, 0, potion.blessed()); break;
        case potion_of_extra_healing: mend(play, hero, 2, 0, !potion.cursed()); break;
        case potion_of_full_healing: mend(play, hero, 3, 0, true); break;
        case potion_of_sickness:
            if (play.you.role != Role::healer) hero.hit_points = std::max(1, hero.hit_points - 5);
            break;
        case potion_of_hallucination: play.say("You have a vision for a moment."); return Effect::peculiar;
        case potion_of_confusion:
        case potion_of_booze: return grow_dizzy(play);
        case potion_of_invisibility:
            if (play.blind() || hero.has(Property::invisibility)) break;
            play.say("For an instant you couldn't see {}",
                     play.rules.potions_speak_plainly ? "your right hand." : "yourself!");
            return Effect::telling;
        case potion_of_paralysis: return telling_if(seize_up(play, false));
        case potion_of_sleeping: return telling_if(seize_up(play, true));
        case potion_of_speed: return limber_up(play);
        case potion_of_blindness:
            if (!play.blind()) play.say("It suddenly gets dark.");
            return telling_if(extend_condition(play, hero, Property::blindness, play.dice.die(5)));
        case potion_of_water:
            if (hero.form == Species::gremlin) divide(play, hero);
            else stir_the_beast(play, hero, potion);
            break;
        case potion_of_acid:
        case potion_of_polymorph: abuse(play, Attribute::constitution); break;
        default: break;
    }
    return Effect::puzzling;
}

}  // namespace

void breathe_vapour(Play& play, const Item& potion) {
    if (play.hero().is(Trait::breathless) && play.hero().is(Trait::eyeless)) return;
    if (breathes_through_towel(play.game, play.hero())) return play.say("The wet towel keeps a vapour from you.");
    draw_conclusion(play, potion, feel_vapour(play, potion));
}

}  // namespace naiad
