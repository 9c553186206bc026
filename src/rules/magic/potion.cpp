#include "rules/magic/potion.hpp"

#include <algorithm>
#include "lore/words/typed_words.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/hunger.hpp"
#include "rules/items/breakage.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/djinni.hpp"
#include "rules/magic/insight.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/stairways.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

Effect taste_foul(Play& play) {
    play.say("Ulch!  That potion tasted foul!");
    return Effect::foul_taste;
}

Effect gain_ability(Play& play, const Item& potion) {
    if (potion.cursed() && play.rules.cursed_gain_ability_drains)
        return telling_if(change_attribute(play, play.dice.pick(all_of<Attribute>), -1));
    if (potion.cursed() || play.hero().has(Property::sustain_ability)) return taste_foul(play);
    if (potion.blessed()) gain_all_attributes(play);
    else gain_one_attribute(play);
    return Effect::telling;
}

Effect restore_ability(Play& play, const Item& potion) {
    if (potion.cursed() && play.rules.potions_speak_plainly) {
        play.say("You gag, and feel thoroughly mediocre!");
        return Effect::peculiar;
    }
    if (potion.cursed()) return taste_foul(play);
    play.say("Wow!  This makes you feel {}!", potion.blessed() ? "great" : "good");
    const std::size_t first = play.detail.below(count_of<Attribute>);
    for (std::size_t step = 0; step < count_of<Attribute>; ++step) {
        if (restore_attribute(play, all_of<Attribute>[(first + step) % count_of<Attribute>]) && !potion.blessed())
            break;
    }
    // The spell stops at attributes.
    const int levels = potion.place == Place::loose ? 0 : play.you.lost_levels;
    for (int left = potion.blessed() ? levels : std::min(1, levels); left > 0; --left) gain_level(play);
    return Effect::peculiar;
}

Effect confusion(Play& play, const Item& potion) {
    const bool fresh = !play.hero().has(Property::confusion);
    if (fresh) play.say("{}", play.hallucinating() ? "What a trippy feeling!" : "Huh, What?  Where am I?");
    extend_condition(play, play.hero(), Property::confusion, 16 - 8 * potion.blessing() + play.detail.below(7));
    return telling_if(fresh && !play.hallucinating(), fresh ? Effect::peculiar : Effect::unfelt);
}

Effect blindness(Play& play, const Item& potion) {
    if (!play.blind()) {
        play.say("{}",
                 play.hallucinating() ? "Bummer!  Everything is dark!  Help!" : "A cloud of darkness falls upon you.");
    }
    const int turns = 250 - 125 * potion.blessing() + play.detail.below(200);
    return telling_if(extend_condition(play, play.hero(), Property::blindness, turns), Effect::unfelt);
}

Effect paralysis(Play& play, const Item& potion) {
    if (play.hero().has(Property::free_action)) {
        play.say("You stiffen, but only for a moment.");
        return Effect::telling;
    }
    const bool afloat = play.hero().has(Property::levitation);
    play.say("{}", afloat ? "You are motionlessly suspended." : "Your feet are frozen to the floor!");
    paralyse(play, play.hero(), 25 - 12 * potion.blessing() + play.detail.below(10), Incapacity::frozen_by_a_potion);
    abuse(play, Attribute::dexterity);
    return Effect::telling;
}

Effect sleeping(Play& play, const Item& potion) {
    if (play.hero().has(Property::sleep_resistance) || play.hero().has(Property::free_action)) {
        play.say("You yawn.");
    } else {
        play.say("You suddenly fall asleep!");
        put_to_sleep(play, play.hero(), 25 - 12 * potion.blessing() + play.detail.below(10));
    }
    return Effect::telling;
}

Effect swiftness(Play& play, const Item& potion) {
    Body& hero = play.hero();
    if (hero.has(Property::wounded_legs) && !potion.cursed()) {
        end_condition(play, hero, Property::wounded_legs);
        return Effect::peculiar;
    }
    if (play.rules.speed_comes_from_the_potion && !potion.cursed() && potion.place != Place::loose)
        hero.gain(Property::speed);
    exercise(play, Attribute::dexterity);
    if (extend_condition(play, hero, Property::very_fast, 100 + 60 * potion.blessing() + play.detail.below(10)))
        return Effect::telling;
    play.say("Your legs get new energy.");
    return Effect::peculiar;
}

/// Asks until the answer will do. Nothing if the player leaves it to chance.
std::optional<int> ask_for_turns(Play& play) {
    while (const std::optional<std::string> words =
               play.ask_text("How many turns do you wish to levitate (1-300)?", Topic::text)) {
        if (const std::optional<int> turns = number_in(*words); turns >= 1 && turns <= 300) return turns;
    }
    return std::nullopt;
}

/// It is over with the turn.
Effect shoot_up(Play& play) {
    Body& hero = play.hero();
    const bool rose = extend_condition(play, hero, Property::levitation, 1);
    if (!hero.has(Property::levitation)) return Effect::unfelt;
    if (play.level.terrain(hero.at) == Terrain::up_stairs) {
        climb_stairs(play);
    } else if (has_ceiling(play.level)) {
        play.say("You shoot up and hit your head on the ceiling.");
        const int helmeted = wears_hard_helm(play.game, hero) ? 3 : 6;
        bruise(play, play.dice.die(hero.equipment[Slot::helm] ? helmeted : 10), "colliding with the ceiling");
    }
    return telling_if(rose, Effect::unfelt);
}

Effect levitation(Play& play, const Item& potion) {
    if (potion.cursed()) return shoot_up(play);
    int turns = potion.blessed() ? play.detail.between(250, 299) : play.detail.between(10, 149);
    if (potion.blessed() && play.rules.blessed_levitation_asks) turns = ask_for_turns(play).value_or(turns);
    const bool rose = extend_condition(play, play.hero(), Property::levitation, turns);
    if (play.steed() != nullptr) check_seat(play);
    if (play.hero().blocked().has(Property::levitation)) play.say("You strain upwards, but your legs are held.");
    if (potion.blessed() && play.hero().timed().has(Property::levitation)) play.you.knacks.add(Knack::can_land);
    return telling_if(rose, Effect::unfelt);
}

Effect hallucination(Play& play, const Item& potion) {
    const int turns = 600 - 300 * potion.blessing() + play.detail.below(200);
    const bool noticed = extend_condition(play, play.hero(), Property::hallucination, turns);
    if (play.rules.hallucination_enlightens && play.dice.chance(potion.by_beatitude(0, 3, 8), 18)) {
        play.say("For a moment you see yourself from outside.");
        enlighten(play);
    }
    return telling_if(noticed, Effect::unfelt);
}

/// For good or for a time, but not from gear.
bool has_within(const Body& body, Property property) {
    return body.intrinsics().has(property) || body.timed().has(property);
}

bool stays_invisible(Play& play, bool was_invisible) {
    if (play.rules.invisibility_wears_off) return play.dice.chance(1, was_invisible ? 15 : 30);
    return !play.rules.blessed_invisibility_asks || play.confirm("Do you want the invisibility to be permanent?");
}

Effect invisibility(Play& play, const Item& potion) {
    Body& hero = play.hero();
    if (potion.place == Place::loose && hero.blocked().has(Property::invisibility)) {
        play.say("Your wrapping itches.");
        return Effect::peculiar;
    }
    const bool is_long = play.rules.invisibility_wears_off;
    const int turns = is_long ? 100 + play.detail.roll(6 - 3 * potion.blessing(), 100) : play.detail.between(31, 45);
    const bool was_invisible = has_within(hero, Property::invisibility);
    const bool noticed = extend_condition(play, hero, Property::invisibility, turns);
    if (potion.blessed() && stays_invisible(play, was_invisible)) hero.gain(Property::invisibility);
    if (potion.cursed() && is_long) hero.lose(Property::invisibility);
    if (!noticed) play.say("You feel rather airy.");
    if (potion.cursed()) {
        play.say("Somehow, everything down here knows where you are.");
        aggravate(play);
    }
    return telling_if(noticed, Effect::peculiar);
}

bool keeps_seeing_invisible(Play& play) {
    const Body& hero = play.hero();
    const int rarity =
        10 - (has_within(hero, Property::invisibility) ? 3 : 0) - (has_within(hero, Property::see_invisible) ? 6 : 0);
    return !play.rules.see_invisible_seldom_lasts || play.dice.chance(1, rarity);
}

/// With dice of 4 sides for healing, and of 8 for extra healing.
int roll_cure(Play& play, const Item& potion, int sides) {
    const int sure_dice = play.rules.healing_has_a_floor ? 2 : 0;
    return sure_dice * sides + play.detail.roll(6 - sure_dice + 2 * potion.blessing(), sides);
}

Effect juice(Play& play, const Item& potion) {
    if (potion.cursed()) play.say("Yecch!  This tastes rotten.");
    else play.say("This tastes like {} juice.", play.rules.potions_speak_plainly ? "fruit" : play.game.settings.fruit);
    if (potion.kind == ItemKind::potion_of_fruit_juice) {
        change_nutrition(play, (potion.is(ItemFlag::diluted) ? 5 : 10) * (2 + potion.blessing()));
        return Effect::juice_taste;
    }
    if (!potion.cursed()) end_condition(play, play.hero(), Property::blindness);
    if (potion.blessed() && keeps_seeing_invisible(play)) play.hero().gain(Property::see_invisible);
    else play.hero().extend_timer(Property::see_invisible, play.detail.between(750, 849));
    return Effect::juice_taste;
}

Effect lesser_healing(Play& play, const Item& potion) {
    play.say("You begin to feel better.");
    mend(play, play.hero(), roll_cure(play, potion, 4), potion.cursed() ? 0 : 1, !potion.cursed());
    if (potion.blessed()) cure_sickness(play);
    exercise(play, Attribute::constitution);
    return Effect::telling;
}

Effect greater_healing(Play& play, const Item& potion) {
    if (potion.kind == ItemKind::potion_of_full_healing) {
        play.say("You feel completely healed.");
        heal(play.hero(), 400, potion.by_beatitude(0, 4, 8));
        if (potion.blessed()) restore_level(play);
    } else {
        play.say("You feel much better.");
        heal(play.hero(), roll_cure(play, potion, 8), potion.by_beatitude(0, 2, 5));
    }
    mend(play, play.hero(), 0, 0, true);
    const bool mends_legs = potion.kind == ItemKind::potion_of_full_healing ? !potion.cursed() : potion.blessed();
    if (mends_legs && play.rules.healing_has_a_floor) end_condition(play, play.hero(), Property::wounded_legs);
    if (!potion.cursed()) cure_sickness(play);
    end_condition(play, play.hero(), Property::hallucination);
    exercise(play, Attribute::constitution);
    exercise(play, Attribute::strength);
    return Effect::telling;
}

Effect level_gain(Play& play, const Item& potion) {
    if (potion.cursed()) {
        const bool at_top = play.level.address() == Address{Branch::dungeons, 1};
        const std::optional<Address> above = at_top ? way_to_the_planes(play.game) : level_above(play.game);
        play.say("{}", above ? "You rise up, through the ceiling!" : "Something tries to lift you, and gives up.");
        if (above) play.game.journey = {.to = *above, .arrival = Arrival::anywhere};
        return Effect::peculiar;
    }
    play.say("You feel more experienced.");
    gain_level(play);
    const int level = play.hero().level;
    if (potion.blessed())
        play.you.experience = play.detail.between(experience_for_level(level), experience_for_level(level + 1) - 1);
    return Effect::telling;
}

Effect enlightenment(Play& play, const Item& potion) {
    if (potion.cursed()) {
        play.say("You are less sure of yourself than ever...");
        abuse(play, Attribute::wisdom);
        return Effect::peculiar;
    }
    for (const Attribute which : {Attribute::intelligence, Attribute::wisdom}) {
        if (potion.blessed()) change_attribute(play, which, 1);
    }
    enlighten(play);
    return Effect::telling;
}

Effect monster_detection(Play& play, const Item& potion) {
    // A spell casts a potion that is in no place.
    const bool lasts = play.rules.monster_detection_lasts && potion.place != Place::loose;
    if (potion.blessed())
        play.hero().extend_timer(Property::detect_monsters,
                                 lasts ? play.detail.between(100, 199) : play.detail.between(21, 60));
    if (!sense_monsters(play))
        return feel_strange(play, play.hallucinating() ? "You get the heebie jeebies." : "You feel threatened.");
    if (potion.cursed()) {
        play.say("They sense you, too.");
        aggravate(play);
    }
    exercise(play, Attribute::wisdom);
    return Effect::telling;
}

Effect object_detection(Play& play, const Item& potion) {
    for (Item& item : play.level.items) {
        if (potion.blessed()) item.known.add(Known::looks);
    }
    const bool found = sense_items(play, "objects", [](const Item&) { return true; });
    const bool misled = potion.cursed() && mistake_mimics_for_items(play);
    if (!found && !misled)
        return feel_strange(play, play.rules.potions_speak_plainly ? "You feel a pull downward."
                                                                   : "You feel that there is nothing to be had here.");
    if (!found) play.say("You sense the presence of objects.");
    exercise(play, Attribute::wisdom);
    return Effect::telling;
}

Effect gain_energy(Play& play, const Item& potion) {
    play.say("{}", potion.cursed() ? "Your magic ebbs." : "Magical energies course through your body.");
    const int change = play.detail.roll(potion.by_beatitude(1, 2, 3), 6) * (potion.cursed() ? -1 : 1);
    play.you.max_power = std::max(0, play.you.max_power + change);
    play.you.power = std::clamp(play.you.power + 3 * change, 0, play.you.max_power);
    exercise(play, Attribute::wisdom);
    return Effect::telling;
}

Effect change_of_shape(Play& play, const Item& potion) {
    play.say("You feel a little strange.");
    if (play.hero().has(Property::unchanging)) return Effect::telling;
    if (potion.blessed() && play.rules.blessed_polymorph_asks && !play.game.polymorphed()) borrow_chosen_form(play);
    else polymorph_hero(play);
    return Effect::telling;
}

Effect booze(Play& play, const Item& potion) {
    Body& hero = play.hero();
    play.say("Ooph!  This tastes like liquid fire!");
    const int dice = play.rules.booze_goes_by_hunger ? 2 + static_cast<int>(play.you.hunger) : 3;
    if (!potion.blessed()) extend_condition(play, hero, Property::confusion, play.detail.roll(dice, 8));
    if (!potion.is(ItemFlag::diluted)) heal(hero, 1);
    change_nutrition(play, 10 * (2 + potion.blessing()));
    abuse(play, Attribute::wisdom);
    if (potion.cursed()) {
        play.say("You pass out.");
        put_to_sleep(play, hero, play.detail.die(15), Incapacity::unconscious);
    }
    return Effect::peculiar;
}

Effect sickness(Play& play, const Item& potion) {
    Body& hero = play.hero();
    const Cause cause{.what = "a contaminated potion"};
    play.say("Yech!  This stuff tastes like poison.");
    if (play.you.role == Role::healer) {
        play.say("Your training has made you proof against it.");
    } else if (potion.blessed()) {
        hurt(play, hero, 1, cause);
    } else {
        const Attribute which = play.dice.pick(all_of<Attribute>);
        const bool resistant = hero.has(Property::poison_resistance);
        change_attribute(play, which, resistant ? -1 : -play.dice.between(3, 6));
        if (!resistant) hurt(play, hero, play.dice.die(10) + (potion.cursed() ? 5 : 0), cause);
        else if (!play.rules.sickness_spares_the_resistant) hurt(play, hero, play.dice.die(2), cause);
        abuse(play, Attribute::constitution);
    }
    end_condition(play, hero, Property::hallucination);
    return Effect::telling;
}

Effect acid(Play& play, const Item& potion) {
    if (play.hero().has(Property::acid_resistance)) {
        play.say("This tastes sour.");
    } else {
        play.say("This burns like acid!");
        hurt(play, play.hero(), roll_acid_damage(play, potion), {.what = "a potion of acid"});
        abuse(play, Attribute::constitution);
    }
    end_condition(play, play.hero(), Property::stoning);
    return Effect::peculiar;
}

Effect oil(Play& play, const Item& potion) {
    if (potion.is(ItemFlag::lit)) {
        play.say("The flame sears your face.");
        end_condition(play, play.hero(), Property::sliming);
        const int dice = play.hero().has(Property::fire_resistance) ? 1 : 3;
        hurt(play, play.hero(), play.dice.roll(dice, 4), {.what = "a burning potion of oil"});
    } else {
        play.say("{}", potion.cursed() ? "This is rancid." : "That went down smoothly.");
    }
    abuse(play, Attribute::wisdom);
    return Effect::telling;
}

Effect vampire_blood(Play& play, const Item& potion) {
    if (play.hero().species().family == Family::vampire) {
        play.say("A fine vintage.");
        heal(play.hero(), play.detail.roll(3, 8));
        change_nutrition(play, potion.by_beatitude(100, 300, 400));
    } else {
        play.say("Ugh.  That was vile.");
        play.hero().extend_timer(Property::vomiting, play.detail.between(14, 15));
    }
    return Effect::telling;
}

Effect water(Play& play, const Item& potion) {
    if (potion.blessing() == 0) {
        play.say("This tastes like water.");
        change_nutrition(play, play.dice.die(10));
        return Effect::telling;
    }
    const bool unholy = play.you.alignment == Alignment::chaotic || play.hero().hates_holiness();
    if (potion.blessed()) cure_lycanthropy(play);
    else stir_the_beast(play, play.hero(), potion);
    if (potion.blessed() ? unholy : !unholy && play.you.alignment == Alignment::lawful) {
        play.say("This burns like acid!");
        abuse(play, Attribute::constitution);
        hurt(play, play.hero(), play.dice.roll(2, 6), {.what = potion.blessed() ? "holy water" : "unholy water"});
    } else if (potion.blessed()) {
        play.say("You feel full of awe.");
        end_condition(play, play.hero(), Property::sick);
        exercise(play, Attribute::wisdom);
        exercise(play, Attribute::constitution);
    } else if (unholy) {
        play.say("You feel wickedly well.");
        heal(play.hero(), play.dice.roll(2, 6));
        exercise(play, Attribute::constitution);
    } else {
        play.say("A cold dread fills you.");
        abuse(play, Attribute::constitution);
    }
    return Effect::puzzling;
}

constexpr Working<Effect(Play&, const Item&)> draughts[] = {
    {ItemKind::potion_of_gain_ability, gain_ability},
    {ItemKind::potion_of_restore_ability, restore_ability},
    {ItemKind::potion_of_confusion, confusion},
    {ItemKind::potion_of_blindness, blindness},
    {ItemKind::potion_of_paralysis, paralysis},
    {ItemKind::potion_of_speed, swiftness},
    {ItemKind::potion_of_levitation, levitation},
    {ItemKind::potion_of_hallucination, hallucination},
    {ItemKind::potion_of_invisibility, invisibility},
    {ItemKind::potion_of_see_invisible, juice},
    {ItemKind::potion_of_fruit_juice, juice},
    {ItemKind::potion_of_healing, lesser_healing},
    {ItemKind::potion_of_extra_healing, greater_healing},
    {ItemKind::potion_of_full_healing, greater_healing},
    {ItemKind::potion_of_gain_level, level_gain},
    {ItemKind::potion_of_enlightenment, enlightenment},
    {ItemKind::potion_of_monster_detection, monster_detection},
    {ItemKind::potion_of_object_detection, object_detection},
    {ItemKind::potion_of_gain_energy, gain_energy},
    {ItemKind::potion_of_sleeping, sleeping},
    {ItemKind::potion_of_polymorph, change_of_shape},
    {ItemKind::potion_of_booze, booze},
    {ItemKind::potion_of_sickness, sickness},
    {ItemKind::potion_of_acid, acid},
    {ItemKind::potion_of_vampire_blood, vampire_blood},
    {ItemKind::potion_of_oil, oil},
    {ItemKind::potion_of_water, water},
};
static_assert(holds_for_every("potion_of_", [](ItemKind kind) { return has_row_for(draughts, kind); }));

void release_ghost(Play& play) {
    if (summon_near(play, Species::ghost, play.hero().at) == nullptr)
        return play.say("The bottle turns out to be empty.");
    if (play.blind()) return play.say("Something slips out as you open the bottle.");
    play.say("A ghost billows out of the bottle, and you are too frightened to move!");
    paralyse(play, play.hero(), 3, Incapacity::terrified);
}

}  // namespace

Effect work_potion(Play& play, const Item& potion) { return row_for(draughts, potion.kind).work(play, potion); }

void quaff(Play& play, Item& potions) {
    // A copy, and used up first: the effect may soak the pack or end the game.
    const Item potion = potions;
    use_up_one(play, potions);
    const std::optional<Species> occupant = potion.place == Place::loose ? std::nullopt : roll_occupant(play, potion);
    if (occupant == Species::ghost) return release_ghost(play);
    if (occupant == Species::djinni) return release_djinni(play, potion);
    draw_conclusion(play, potion, work_potion(play, potion));
}

}  // namespace naiad
