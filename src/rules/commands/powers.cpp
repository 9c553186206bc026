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
#include "rules/ground/magic_traps.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/spell.hpp"
#include "rules/magic/study.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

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

void show_spells(Play& play, const std::vector<KnownSpell>& spells) {
    std::vector<std::string> lines;
    lines.reserve(spells.size());
    for (const KnownSpell& spell : spells) lines.push_back(spell_line(play.game, spell));
    play.show_page("Currently known spells", std::move(lines));
}

/// Nothing if none is picked. The line for sorting comes after the spells.
std::optional<std::size_t> pick_spell(Play& play, std::string prompt, bool offers_sorting) {
    Question menu{.form = Form::pick_one, .prompt = std::move(prompt)};
    for (const KnownSpell& spell : play.you.spells) menu.options.push_back({.text = spell_line(play.game, spell)});
    if (offers_sorting) menu.options.push_back({.text = "[sort spells]", .key = '+'});
    const Answer answer = play.ask(menu);
    return answer.picks.empty() ? std::nullopt : std::optional<std::size_t>(answer.picks.front().option);
}

void sort_spells(Play& play) {
    const Answer order = play.ask({.form = Form::pick_one,
                                   .prompt = "Sort them how?",
                                   .options = {{.text = "by name"}, {.text = "by level"}, {.text = "by school"}}});
    if (order.picks.empty()) return;
    std::vector<KnownSpell> sorted = play.you.spells;
    std::ranges::stable_sort(sorted, {}, [&](const KnownSpell& spell) {
        const ItemInfo& book = play.game.catalogue().items[spell.book];
        const int ranks[] = {0, book.spell_level, static_cast<int>(book.skill)};
        return std::pair(ranks[order.picks.front().option], book.name);
    });
    show_spells(play, sorted);
    if (play.confirm("Keep this order for casting?")) play.you.spells = sorted;
}

/// For a command whose ability the hero lacks. Nothing if the spell is not known either.
std::optional<bool> cast_instead(Play& play, ItemKind book, std::optional<Direction> direction) {
    const KnownSpell* spell = play.you.spell_of(book);
    if (spell == nullptr) return std::nullopt;
    return can_attempt(play, Verb::cast) && cast_spell(play, KnownSpell(*spell), {.direction = direction});
}

bool is_heeded(Play& play) {
    const bool unholy = play.hero().hates_holiness() && play.you.alignment != Alignment::chaotic;
    return !unholy && play.you.divine_anger <= 6 && !is_in_gehennom(play.level);
}

void turn_away(Play& play, Body& monster) {
    const int level = play.hero().level;
    monster.moods.remove(Mood::asleep);
    if (play.confused()) {
        monster.moods.remove(Mood::fleeing);
        return monster.set_timer(Property::helpless, 0);
    }
    if (resists(play, monster, level)) return;
    if (level < level_to_destroy(monster.species()) || resists(play, monster, level)) frighten(play, monster, 0);
    else if (play.you.alignment == Alignment::chaotic) monster.attitude = Attitude::peaceful;
    else kill(play, monster, {.by = &play.hero()});
}

std::string title_of(Proficiency proficiency) {
    return proficiency == Proficiency::grand_master ? "Grand Master" : capitalised(name_of(proficiency));
}

/// Even where teleports are barred, and at no cost.
bool teleport_as_tester(Play& play) {
    const Answer answer =
        play.ask({.form = Form::position, .topic = Topic::teleport, .prompt = "Where do you want to be teleported?"});
    if (answer.cancelled || !on_map(answer.at)) return false;
    if (blocks_way(play.level.terrain(answer.at)) || play.level.body_at(answer.at) != nullptr)
        return play.refuse("Something is in the way.");
    teleport_to(play, play.hero(), answer.at);
    return true;
}

}  // namespace

bool do_cast(Play& play, const Command& command) {
    const KnownSpell* spell = choose_spell(play, command.text);
    return spell != nullptr && cast_spell(play, KnownSpell(*spell), command);
}

bool do_list_spells(Play& play, const Command& /*command*/) {
    std::vector<KnownSpell>& spells = play.you.spells;
    if (spells.empty()) return play.refuse("There is not a spell in your head.");
    if (spells.size() == 1) show_spells(play, spells);
    const std::optional<std::size_t> first =
        spells.size() == 1 ? std::nullopt : pick_spell(play, "Currently known spells", true);
    if (first == spells.size()) sort_spells(play);
    else if (const auto second = first ? pick_spell(play, "Swap it with which?", false) : std::nullopt)
        std::swap(spells[*first], spells[*second]);
    return false;
}

bool do_enhance(Play& play, const Command& /*command*/) {
    Question menu{.form = Form::pick_one, .prompt = "Pick a skill to advance:"};
    std::vector<Skill> offered;
    std::vector<std::string> lines;
    for (const Skill skill : all_of<Skill>) {
        const Proficiency highest = highest_proficiency(play.game, skill);
        if (highest == Proficiency::unskilled) continue;
        lines.push_back(fmt::format("{:<18} {:<14} of {}", skill_name(play.game, skill),
                                    "[" + title_of(play.you.skills[skill]) + "]", title_of(highest)));
        if (!can_advance(play.game, skill) && is_practised_enough(play.game, skill)) lines.back() += "  (lacks a slot)";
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
    if (!play.hero().has(Property::jumping)) {
        const std::optional<bool> cast = cast_instead(play, ItemKind::book_of_jumping, std::nullopt);
        return cast ? *cast : play.refuse("Your legs are not made for leaping.");
    }
    if (play.hero().has(Property::wounded_legs) || play.you.burden != Burden::unburdened || play.you.nutrition <= 100 ||
        attribute(play.game, Attribute::strength) < 6)
        return play.refuse("You are in no shape for jumping.");
    const bool by_gear = wears(play.level, play.hero(), Slot::boots, ItemKind::jumping_boots) ||
                         play.hero().intrinsics().has(Property::jumping);
    return jump(play, by_gear ? play.rules.jump_reach : 0);
}

bool do_teleport(Play& play, const Command& /*command*/) {
    Body& hero = play.hero();
    const Trap* trap = play.level.trap_at(hero.at);
    if (trap != nullptr && trap->seen && trap->kind == TrapKind::teleportation) {
        if (trap->to_vault && !play.confirm("This one leads into a vault, and works only once.  Use it?")) return false;
        if (trap->to_vault) teleport_to_vault(play, hero);
        else teleport_with_pets(play, hero);
        return true;
    }
    if (takes_level_teleporter(play)) return true;
    if (play.game.settings.mode == Mode::wizard) return teleport_as_tester(play);
    if (play.you.nutrition <= 10 || attribute(play.game, Attribute::strength) < 4)
        return play.refuse("You are too feeble to teleport.");
    if (!teleports_at_will(play)) {
        const std::optional<bool> cast =
            play.confused() ? std::nullopt : cast_instead(play, ItemKind::book_of_teleport_away, Direction::self);
        return cast ? *cast : play.refuse("You are not able to teleport at will.");
    }
    if (!insist_on(play, Need::light_load)) return true;
    if (!pay_for_teleport(play)) return false;
    teleport_with_pets(play, hero);
    return true;
}

bool do_turn_undead(Play& play, const Command& command) {
    if (!is_any_of(play.you.role, Role::priest, Role::knight)) {
        const std::optional<bool> cast = cast_instead(play, ItemKind::book_of_turn_undead, command.direction);
        return cast ? *cast : play.refuse("The undead would not heed the likes of you.");
    }
    const int level = play.hero().level;
    const int reach = 8 + level / 5;
    ++play.you.deeds[Deed::prayed];
    play.say("You chant an arcane formula.");
    if (!is_heeded(play)) {
        play.say("Your god does not answer, but everything else has heard.");
        aggravate(play);
        return true;
    }
    for (Body& monster : play.level.bodies) {
        const bool unholy = monster.is(Trait::undead) || (monster.is(Trait::demon) && level > highest_level / 2);
        if (monster.hostile() && unholy && play.in_line(monster.at) &&
            squared_distance(monster.at, play.hero().at) <= reach * reach)
            turn_away(play, monster);
    }
    paralyse(play, play.hero(), 5 - (level - 1) / 6, Incapacity::turning_undead);
    return true;
}

}  // namespace naiad
