// What the hero can do without any item: spells, skills, and the abilities of a form.
#include <fmt/format.h>
#include <utility>
#include "base/text.hpp"
#include "causes/hunger.hpp"
#include "combat/hero_blows.hpp"
#include "combat/missiles.hpp"
#include "commands/handlers.hpp"
#include "direct/resistance.hpp"
#include "direct/skills.hpp"
#include "direct/temper.hpp"
#include "direct/tethers.hpp"
#include "direct/vigour.hpp"
#include "effects/arrival.hpp"
#include "effects/damage.hpp"
#include "effects/flooding.hpp"
#include "effects/revival.hpp"
#include "effects/teleport.hpp"
#include "effects/traps.hpp"
#include "items/leaps.hpp"
#include "items/ray.hpp"
#include "items/spell.hpp"
#include "items/study.hpp"
#include "items/tools.hpp"
#include "items/wand.hpp"
#include "make/item_maker.hpp"
#include "make/monster_maker.hpp"
#include "make/species_choice.hpp"
#include "play/arguments.hpp"
#include "query/measures.hpp"
#include "words/english.hpp"

namespace naiad {
namespace {

std::string spell_line(const Game& game, const KnownSpell& spell) {
    const ItemInfo& book = game.catalogue().items[spell.book];
    const int percent_left = (memory_left(game, spell) * 100 + turns_of_memory - 1) / turns_of_memory;
    return fmt::format(
        "{:<18} level {}  {:>2} Pw  {:<11}  {:>3}% fail  {}", book.name, book.spell_level, power_cost(game, spell.book),
        name_of(book.skill), 100 - casting_chance(game, spell.book),
        game.rules.spells_have_casts ? counted(spell.casts_left, "cast") : fmt::format("{:>3}% memory", percent_left));
}

const KnownSpell* choose_spell(Play& play, const std::string& name) {
    const std::vector<KnownSpell>& spells = play.you.spells;
    Question menu{.form = Form::pick_one, .prompt = "Choose which spell to cast"};
    for (const KnownSpell& spell : spells) {
        if (info(spell.book).name == folded(name)) return &spell;
        menu.options.push_back({.text = spell_line(play.game, spell)});
    }
    if (spells.empty() || !name.empty()) {
        play.say("You don't know {}.", name.empty() ? "any spells right now" : "that spell");
        return nullptr;
    }
    const Answer answer = play.ask(menu);
    return answer.picks.empty() ? nullptr : &spells[answer.picks.front().option];
}

bool spend_power(Play& play, int cost) {
    if (play.you.power < cost) return play.refuse("You lack the energy for that.");
    play.you.power -= cost;
    return true;
}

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
    if (play.blind()) return play.refuse("You can't see anything to gaze at.");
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
    play.say("A wave of psychic energy pours out.");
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
    play.say("You call upon your brethren for help!");
    for (int left = play.dice.die(5); left > 0; --left) {
        if (Body* helper = summon_near(play, were_kin(play, play.hero().form), play.hero().at)) tame(*helper);
    }
    return true;
}

bool multiply_in_fountain(Play& play) {
    const Point at = play.hero().at;
    if (play.level.terrain(at) != Terrain::fountain) return play.refuse("There is no fountain here.");
    if (divide(play, play.hero()) != nullptr) maybe_dry_up(play, at);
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

/// The level that it takes to destroy it outright.
int level_to_destroy(const SpeciesInfo& species) {
    const std::size_t rank = std::string_view("ZMWV L").find(species.symbol);
    return rank == std::string_view::npos ? highest_level + 1 : 6 + 2 * static_cast<int>(rank);
}

}  // namespace

bool do_cast(Play& play, const Command& command) {
    const KnownSpell* spell = choose_spell(play, command.text);
    return spell != nullptr && cast_spell(play, KnownSpell(*spell), command);
}

bool do_list_spells(Play& play, const Command& /*command*/) {
    std::vector<std::string> lines;
    for (const KnownSpell& spell : play.you.spells) lines.push_back(spell_line(play.game, spell));
    if (lines.empty()) return play.refuse("You don't know any spells right now.");
    play.show_page("Currently known spells", std::move(lines));
    return false;
}

bool do_enhance(Play& play, const Command& /*command*/) {
    Question menu{.form = Form::pick_one, .prompt = "Pick a skill to advance:"};
    std::vector<Skill> offered;
    std::vector<std::string> lines;
    for (const Skill skill : all_of<Skill>) {
        const Proficiency highest = highest_proficiency(play.you, skill);
        if (highest == Proficiency::unskilled) continue;
        lines.push_back(fmt::format("{:<20} {:<12} of {}", skill_name(play.game, skill),
                                    words_of(play.you.skills[skill]), words_of(highest)));
        if (!can_advance(play.game, skill)) continue;
        offered.push_back(skill);
        menu.options.push_back({.text = lines.back()});
    }
    if (offered.empty()) play.show_page("Current skills:", std::move(lines));
    else
        for (const Pick& pick : play.ask(menu).picks) advance(play, offered[pick.option]);
    return false;
}

bool do_jump(Play& play, const Command& /*command*/) {
    if (!play.hero().has(Property::jumping)) return play.refuse("You can't jump very far.");
    if (play.hero().has(Property::wounded_legs) || play.you.burden != Burden::unburdened || play.you.nutrition <= 100)
        return play.refuse("You are in no shape for jumping.");
    const bool by_gear = wears(play.level, play.hero(), Slot::boots, ItemKind::jumping_boots) ||
                         play.hero().intrinsics.has(Property::jumping);
    return jump(play, by_gear ? play.rules.jump_reach : 0);
}

bool do_teleport(Play& play, const Command& /*command*/) {
    Body& hero = play.hero();
    if (const Trap* trap = play.level.trap_at(hero.at);
        trap != nullptr && trap->seen && trap->kind == TrapKind::teleportation) {
        spring_trap(play, hero);
        return true;
    }
    const bool practised = hero.is(Trait::teleports) || hero.level >= (play.you.role == Role::wizard ? 8 : 12);
    if (!hero.has(Property::teleportitis) || !practised) return play.refuse("You are not able to teleport at will.");
    if (!spend_power(play, 30)) return false;
    change_nutrition(play, -100);
    teleport(play, hero);
    return true;
}

bool do_turn_undead(Play& play, const Command& /*command*/) {
    if (!is_any_of(play.you.role, Role::priest, Role::knight)) return play.refuse("You don't know how to turn undead!");
    const int level = play.hero().level;
    const int reach = 8 + level / 5;
    play.say("You chant an arcane formula.");
    for (Body& monster : play.level.bodies) {
        const bool unholy = monster.is(Trait::undead) || (monster.is(Trait::demon) && level > highest_level / 2);
        if (!monster.hostile() || !unholy || !play.in_line(monster.at) ||
            squared_distance(monster.at, play.hero().at) > reach * reach)
            continue;
        monster.moods.remove(Mood::asleep);
        if (play.confused() || resists(play, monster, level)) continue;
        if (level < level_to_destroy(monster.species())) frighten(play, monster, 0);
        else if (play.you.alignment == Alignment::chaotic) monster.attitude = Attitude::peaceful;
        else kill(play, monster, {.by = &play.hero()});
    }
    paralyse(play, play.hero(), 5 - (level - 1) / 6);
    return true;
}

bool do_monster_ability(Play& play, const Command& command) {
    const SpeciesInfo& form = play.hero().species();
    if (const Attack* attack = form.attack(Strike::breath)) return breathe(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::spit)) return spit(play, *attack, command);
    if (const Attack* attack = form.attack(Strike::gaze)) return gaze(play, *attack);
    if (form.is(Trait::were)) return call_pack(play);
    if (form.does(Harm::eat_brain)) return blast_minds(play);
    if (form.id == Species::gremlin) return multiply_in_fountain(play);
    if (form.is_unicorn()) return use_unicorn_horn(play, Beatitude::uncursed);
    if (is_any_of(form.id, Species::cave_spider, Species::giant_spider)) return spin_web(play);
    if (form.symbol == 'n' && play.you.punished) end_punishment(play);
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
