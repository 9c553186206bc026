// What a polymorphed hero can do by grace of the form.
#include <utility>
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/magic/ray.hpp"
#include "rules/magic/spell.hpp"
#include "rules/magic/wand.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/guises.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/arguments.hpp"

namespace naiad {
namespace {

bool breathe(Play& play, const Attack& breath, const Command& command) {
    if (!spend_power(play, 15)) return false;  // the breath is drawn before it is aimed
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    aim_ray(play, {.harm = breath_element(play, breath), .dice = breath.damage.count, .source = &play.hero()},
            *direction);
    return true;
}

bool spit(Play& play, const Attack& venom, const Command& command) {
    const std::optional<Point> step = choose_offset(play, command);
    if (step)
        launch(play, make_plain_item(play, venom.harm == Harm::acid ? ItemKind::acid_venom : ItemKind::blinding_venom),
               play.hero().at, *step, 8);
    return step.has_value();
}

bool gaze(Play& play, const Attack& attack) {
    if (!insist_on(play, Need::sight)) return false;
    if (!spend_power(play, 15)) return false;
    for (Body& monster : play.level.bodies) {
        if (!monster.hostile() || !play.sees(monster) || monster.has(Property::blindness)) continue;
        if (attack.harm == Harm::confuse) confuse_monster(play, monster);
        else if (!monster.has(Property::fire_resistance)) wound_monster(play, monster, play.detail.roll(attack.damage));
    }
    return true;
}

bool blast_minds(Play& play) {
    if (!spend_power(play, 10)) return false;
    play.say("You hurl your mind outwards.");
    for (Body& monster : play.level.bodies) {
        if (!monster.hostile() || monster.is(Trait::mindless) || squared_distance(monster.at, play.hero().at) > 64)
            continue;
        if (play.dice.chance(1, monster.has(Property::telepathy) ? 2 : 10))
            wound_monster(play, monster, play.detail.die(15));
    }
    return true;
}

bool call_pack(Play& play) {
    if (!spend_power(play, 10)) return false;
    play.say("You howl for your pack!");
    for (int left = play.dice.die(5); left > 0; --left) {
        if (Body* helper = summon_near(play, were_kin(play, play.hero().form), play.hero().at)) tame(play, *helper);
    }
    return true;
}

bool multiply_in_fountain(Play& play) {
    const Point at = play.hero().at;
    if (play.level.terrain(at) != Terrain::fountain) return play.refuse("You would need a fountain for that.");
    if (divide(play, play.hero()) != nullptr) maybe_dry_up(play, at);
    return true;
}

bool hide(Play& play) {
    Body& hero = play.hero();
    if (play.you.held_by || play.steed() != nullptr || hero.stuck_turns > 0)
        return play.refuse("You cannot hide just now.");
    if (!hero.is(Trait::hides) && !can_hide_here(play.level, hero))
        return play.refuse("There is nothing here to hide under.");
    hero.moods.add(Mood::hidden);
    if (hero.species().family == Family::mimic) hero.disguise = ItemKind::strange_object;
    play.say("{}", hero.is_disguised() ? "You make yourself look like nothing much." : "You slip out of sight.");
    return true;
}

bool spin_web(Play& play) {
    const Point at = play.hero().at;
    if (is_furniture(play.level.terrain(at)) || !is_ground(play.level.terrain(at)) || play.level.trap_at(at) != nullptr)
        return play.refuse("A web would not hold here.");
    play.say("You spin a web.");
    play.level.add_trap({.at = at, .kind = TrapKind::web, .seen = true, .own = true});
    return true;
}

}  // namespace

bool do_monster_ability(Play& play, const Command& command) {
    const SpeciesInfo& form = play.hero().species();
    if (const Attack* attack = form.attack(Strike::breath)) return breathe(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::spit)) return spit(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::gaze)) return gaze(play, *attack);
    if (form.is(Trait::were)) return call_pack(play);
    if (form.is(Trait::hides) || form.family == Family::sea_monster ||
        (form.is(Trait::hides_under_items) && form.family != Family::spider))
        return hide(play);
    if (form.does(Harm::eat_brain)) return blast_minds(play);
    if (form.id == Species::gremlin) return multiply_in_fountain(play);
    if (form.is_unicorn()) return use_unicorn_horn(play, Beatitude::uncursed);
    if (is_any_of(form.id, Species::cave_spider, Species::giant_spider)) return spin_web(play);
    if (form.family == Family::nymph && play.you.punished) end_punishment(play);
    else if (form.voice == Voice::shriek) aggravate(play);
    else return play.refuse("You have no special ability in this form.");
    return true;
}

bool lay_egg(Play& play) {
    const Body& hero = play.hero();
    if (!hero.is(Trait::lays_eggs) || hero.gender != Gender::female ||
        play.you.nutrition < info(ItemKind::egg).nutrition)
        return false;
    Item& egg = make_plain_item(play, ItemKind::egg);
    egg.species = hero.form;
    egg.flags.add(ItemFlag::own);
    egg.known = {Known::looks, Known::number};
    egg.due_turn = play.game.turn + play.detail.between(151, 200);
    play.say("You lay an egg.");
    land_item(play, egg, hero.at);
    change_nutrition(play, -info(ItemKind::egg).nutrition);
    return true;
}

}  // namespace naiad
