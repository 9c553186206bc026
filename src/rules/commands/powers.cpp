// What the hero can do without any item: spells, skills, jumping, teleporting and turning the undead.
#include <fmt/format.h>
#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/vigour.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/spell.hpp"
#include "rules/magic/study.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/measures.hpp"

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

/// The level that it takes to destroy it outright.
int level_to_destroy(const SpeciesInfo& species) {
    constexpr Family by_toughness[] = {Family::zombie,  Family::mummy, Family::wraith,
                                       Family::vampire, Family::ghost, Family::lich};
    const auto* rank = std::ranges::find(by_toughness, species.family);
    return rank == std::end(by_toughness) ? highest_level + 1 : 6 + 2 * static_cast<int>(rank - by_toughness);
}

}  // namespace

bool do_cast(Play& play, const Command& command) {
    const KnownSpell* spell = choose_spell(play, command.text);
    return spell != nullptr && cast_spell(play, KnownSpell(*spell), command);
}

bool do_list_spells(Play& play, const Command& /*command*/) {
    std::vector<std::string> lines;
    for (const KnownSpell& spell : play.you.spells) lines.push_back(spell_line(play.game, spell));
    if (lines.empty()) return play.refuse("There is not a spell in your head.");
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
        if (!can_advance(play.game, skill) && is_practised_enough(play.you, skill)) lines.back() += "  (lacks a slot)";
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
    if (!play.hero().has(Property::jumping)) return play.refuse("Your legs are not made for leaping.");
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
    if (!is_any_of(play.you.role, Role::priest, Role::knight))
        return play.refuse("The undead would not heed the likes of you.");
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
    paralyse(play, play.hero(), 5 - (level - 1) / 6, Incapacity::turning_undead);
    return true;
}

}  // namespace naiad
