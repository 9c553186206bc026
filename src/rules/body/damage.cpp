#include "rules/body/damage.hpp"

#include <algorithm>
#include <utility>

#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/remains.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/annals.hpp"
#include "world/play/estate.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

std::string epitaph(const Game& game, const Cause& cause) {
    constexpr EnumArray<Fate, std::string_view> openings{{"killed by ", "choked on ", "poisoned by ", "died of ",
                                                          "drowned in ", "petrified by ", "burned by ",
                                                          "turned to slime by ", "wiped out by ", "", "", ""}};
    return std::string(openings[cause.fate]) + culprit(game, cause);
}

void revive_hero(Play& play, Fate fate) {
    Body& hero = play.hero();
    change_attribute(play, Attribute::constitution, -1, Telling::silent);
    hero.max_hit_points = std::max({hero.max_hit_points, 2 * hero.level, 10});
    if (play.you.nutrition < 500 || fate == Fate::choked) play.you.nutrition = starting_nutrition;
    // Only what has killed is cured.
    if (hero.turns_left(Property::sick) <= 1) hero.set_timer(Property::sick, 0);
    if (fate == Fate::petrified) hero.set_timer(Property::stoning, 0);
    if (fate == Fate::slimed) hero.set_timer(Property::sliming, 0);
    hero.movement = std::min(hero.movement, 0);
    if (play.you.own_shape) play.you.own_shape->hit_points = play.you.own_shape->max_hit_points;
    hero.moods.remove(Mood::asleep);
    hero.set_timer(Property::helpless, 0);
    play.you.held_by = {};
    play.you.activity = {};
}

int hit_points_of_the_saved(Play& play, const Body& body) {
    if (!body.is_hero() || !play.rules.life_saving_is_limited) return body.max_hit_points;
    return std::min(body.max_hit_points, 50 + 10 * (attribute(play.game, Attribute::constitution) / 2));
}

bool life_is_saved(Play& play, Body& victim, const Cause& cause) {
    Item* amulet = play.level.equipped(victim, Slot::amulet);
    if (amulet == nullptr || amulet->kind != ItemKind::amulet_of_life_saving) return false;
    if (!victim.is_hero() && victim.species().is_lifeless()) return false;
    play.note("death.life_saved");
    if (victim.is_hero() || play.sees(victim.at)) {
        play.say("But wait...  {The's} amulet flares, and falls to dust.  {The} {~are} whole again!", victim);
        play.game.discoveries.identified.add(amulet->kind);
    }
    play.level.destroy(*amulet);
    if (victim.is_hero()) revive_hero(play, cause.fate);
    else victim.max_hit_points = std::max(victim.max_hit_points, 10);
    if (victim.tame()) grow_wary(play, victim, doer_of(cause.by) == Doer::hero);
    victim.hit_points = hit_points_of_the_saved(play, victim);
    return true;
}

void tell_of_death(Play& play, const Body& monster, const Cause& cause) {
    if (cause.told) return;
    const bool lifeless = monster.species().is_lifeless();
    if (cause.by != nullptr && cause.by->is_hero()) {
        if (lifeless) play.say(MessageKind::kill, "You destroy {the}!", monster);
        else play.say(MessageKind::kill, "You kill {the}!", monster);
    } else if (play.sees(monster.at)) {
        play.say("{The} is {1}!", monster, lifeless ? "destroyed" : "killed");
    } else if (monster.tame()) {
        play.say("You have a sad feeling for a moment, then it passes.");
    }
}

/// Killing a vampire's borrowed shape only sends it back to its own.
bool rises_as_vampire(Play& play, Body& victim, const Cause& cause) {
    if (!victim.is_shifted_vampire()) return false;
    if (!victim.tame()) tell_of_death(play, victim, cause);
    victim.hit_points = victim.max_hit_points;
    victim.set_timer(Property::helpless, 0);
    take_form(play, victim, *victim.true_form);
    return true;
}

std::optional<Incapacity> incapacity_of(const Game& game) {
    if (!game.hero_body().can_act()) return game.hero.incapacity;
    const Task task = game.hero.activity.task;
    if (task == Task::pray) return Incapacity::praying;
    if (task == Task::dress) return Incapacity::dressing;
    return task == Task::undress ? std::optional(Incapacity::undressing) : std::nullopt;
}

void die_unless_exploring(Play& play, const Cause& cause) {
    if (play.game.settings.mode == Mode::normal || play.confirm(QuestionId::die, "Die?")) {
        end_game(play, {.fate = cause.fate,
                        .cause = epitaph(play.game, cause),
                        .killer = cause.by == nullptr ? std::nullopt : std::optional(cause.by->form),
                        .incapacity = incapacity_of(play.game)});
    }
    play.say("OK, so you don't die.");
    revive_hero(play, cause.fate);
    play.hero().hit_points = hit_points_of_the_saved(play, play.hero());
}

/// A hero who is down to a tenth of their hit points is warned, but not more often than every fifty turns.
void warn_of_death(Play& play) {
    const Body& hero = play.hero();
    if (10 * hero.hit_points >= hero.max_hit_points || (play.game.polymorphed() && !hero.has(Property::unchanging)) ||
        play.game.turn <= play.you.warned_on_turn + 50)
        return;
    play.you.warned_on_turn = play.game.turn;
    const std::string_view name = arcade_name(play.game);
    if (name.empty())
        return play.hear("You hear the {}...",
                         hero.hit_points == 1 ? "wailing of the Banshee" : "howling of the CwnAnnwn");
    using enum Property;
    const auto powers = std::ranges::count_if(
        std::array{teleportitis, see_invisible, poison_resistance, cold_resistance, shock_resistance, fire_resistance,
                   sleep_resistance, disintegration_resistance, teleport_control, stealth, speed, invisibility},
        [&](Property power) { return hero.intrinsics().has(power) || hero.abilities.has(power); });
    if (hero.hit_points == 1) play.say("{} is about to die.", name);
    else play.say("{}, {1}", name, powers >= 4 ? "all your powers will be lost..." : "your life force is running out.");
}

}  // namespace

void hurt(Play& play, Body& victim, int damage, const Cause& cause) {
    if (!victim.exists()) return;
    if (victim.is_hero() && play.you.knacks.has(Knack::invulnerable)) return;
    if (victim.is_hero()) interrupt(play);
    victim.hit_points -= damage;
    if (victim.is_hero() && damage > 0 && play.game.settings.shows_damage)
        play.say("[{} damage, {1} left]", damage, std::max(victim.hit_points, 0));
    const bool in_melee = cause.what.empty() && cause.by != nullptr;
    if (victim.hit_points > 0 && damage > 0 && victim.is_hero() && !in_melee) warn_of_death(play);
    if (victim.hit_points > 0) return;
    if (victim.is_hero() && play.game.polymorphed() && !victim.has(Property::unchanging)) return_to_own_shape(play);
    else kill(play, victim, cause);
}

void kill(Play& play, Body& victim, const Cause& cause) {
    if (!victim.exists()) return;
    if (rises_as_vampire(play, victim, cause)) return;
    victim.hit_points = 0;
    if (victim.is_hero()) ++play.you.deaths;
    if (victim.is_hero()) play.say(MessageKind::death, "You die...");
    else tell_of_death(play, victim, cause);
    if (life_is_saved(play, victim, cause)) {
        if (cause.fate != Fate::genocided && !cause.final) return;
        if (victim.is_hero()) play.say("But this is a death that no amulet can undo.");
    }
    if (victim.is_hero()) return die_unless_exploring(play, cause);
    leave_remains(play, victim, cause);
}

void end_game(Play& play, Ending ending) {
    play.note(ending.died() ? "hero.dies" : "hero.leaves");
    keep_annals(play.game);
    play.game.ending = std::move(ending);
    if (play.game.ending->died() || play.game.ending->fate == Fate::quit) settle_estate(play);
    play.you.activity = {};
    play.look_around();
    throw GameOver{};  // NOLINT(bugprone-std-exception-baseclass): not an error, so no handler of errors may catch it
}

void remove_genocided(Play& play) {
    const EnumSet<Species>& genocided = play.game.census.genocided;
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero()) continue;
        if (genocided.has(monster.true_form.value_or(monster.form))) {
            play.level.set_stuck(monster, 0);
            for (Item& item : play.level.pack(monster)) land_item(play, item, monster.at);
            dismiss(play, monster);
        } else if (genocided.has(monster.form) && !play.rules.genocide_spares_shapes) {
            take_form(play, monster, shifted_form(play, *monster.true_form).value_or(*monster.true_form));
        }
    }
}

std::string culprit(const Game& game, const Cause& cause) {
    if (!cause.what.empty() || cause.by == nullptr) return std::string(cause.what);
    SeenBody killer = in_plain_view(game, *cause.by);
    const std::string name = std::exchange(killer.name, "");
    return body_name(killer, Article::a) + (name.empty() ? "" : " called " + name);
}

std::string_view arcade_name(const Game& game) {
    if (is_any_of(game.hero.role, Role::wizard, Role::valkyrie)) return game.role().name;
    return game.hero.race == Race::elf ? "Elf" : "";
}

}  // namespace naiad
