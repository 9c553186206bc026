#include "protocol/character.hpp"

#include <algorithm>

namespace naiad {
namespace {

template <class Choice>
bool allows(const EnumSet<Choice>& allowed, const std::optional<Choice>& choice) {
    return !choice || allowed.has(*choice);
}

bool fits(const Character& character, const RoleInfo& role, Race race) {
    const bool some_alignment = std::ranges::any_of(three_alignments, [&](Alignment alignment) {
        return character.alignment.value_or(alignment) == alignment && role.alignments.has(alignment) &&
               info(race).alignments.has(alignment);
    });
    return character.race.value_or(race) == race && role.races.has(race) && allows(role.genders, character.gender) &&
           some_alignment;
}

Alignment fixed_alignment(Role role) {
    if (is_any_of(role, Role::priest, Role::tourist, Role::wizard)) return Alignment::neutral;
    return is_any_of(role, Role::barbarian, Role::rogue, Role::valkyrie) ? Alignment::chaotic : Alignment::lawful;
}

bool fits_fixed(const Character& character, Role role) {
    const Race race = role == Role::ranger ? Race::elf : Race::human;
    return role != Role::monk && character.race.value_or(race) == race &&
           character.alignment.value_or(fixed_alignment(role)) == fixed_alignment(role) &&
           allows(info(role).genders, character.gender);
}

template <class Choice>
void choose(Character& character, std::optional<Choice> Character::* member, Dice& dice) {
    if (character.*member) return;
    SmallList<Choice, count_of<Choice>> possible;
    for (const Choice choice : all_of<Choice>) {
        character.*member = choice;
        if (is_possible(character)) possible.push_back(choice);
    }
    character.*member = dice.pick(possible);
}

}  // namespace

bool is_possible(const Character& character) {
    return std::ranges::any_of(all_of<Role>, [&](Role role) {
        if (character.roster == Roster::fixed)
            return character.role.value_or(role) == role && fits_fixed(character, role);
        return character.role.value_or(role) == role &&
               std::ranges::any_of(all_of<Race>, [&](Race race) { return fits(character, info(role), race); });
    });
}

Character completed(const Character& character, Dice& dice) {
    Character whole = character;
    choose(whole, &Character::role, dice);
    choose(whole, &Character::race, dice);
    choose(whole, &Character::gender, dice);
    choose(whole, &Character::alignment, dice);
    return whole;
}

}  // namespace naiad
