#include "protocol/character.hpp"

#include <algorithm>
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

template <class Choice>
bool allows(const EnumSet<Choice>& allowed, const std::optional<Choice>& choice) {
    return !choice || allowed.has(*choice);
}

bool fits(const Character& character, const RoleInfo& role, Race race) {
    const bool some_alignment = std::ranges::any_of(three_alignments, [&](Alignment alignment) {
        return character.alignment.value_or(alignment) == alignment && role.alignments.has(alignment) &&
               (role.overrules_race || info(race).alignments.has(alignment));
    });
    return character.race.value_or(race) == race && role.races.has(race) && allows(role.genders, character.gender) &&
           some_alignment;
}

bool can_avoid_exclusions(const Character& character);

/// The choices that leave some hero of whom nothing that chance decides is excluded.
template <class Choice>
auto welcome_choices(Character character, std::optional<Choice> Character::* member, const EnumSet<Choice>& excluded) {
    SmallList<Choice, count_of<Choice>> welcome;
    for (const Choice choice : all_of<Choice>) {
        character.*member = choice;
        if (!excluded.has(choice) && can_avoid_exclusions(character)) welcome.push_back(choice);
    }
    return welcome;
}

bool can_avoid_exclusions(const Character& character) {
    const Exclusions& excluded = character.excluded;
    if (!is_possible(character)) return false;
    if (excluded == Exclusions{}) return true;
    if (!character.role) return !welcome_choices(character, &Character::role, excluded.roles).empty();
    if (!character.race) return !welcome_choices(character, &Character::race, excluded.races).empty();
    if (!character.gender) return !welcome_choices(character, &Character::gender, excluded.genders).empty();
    return character.alignment || !welcome_choices(character, &Character::alignment, excluded.alignments).empty();
}

template <class Choice>
void choose(Character& character, std::optional<Choice> Character::* member, const EnumSet<Choice>& excluded,
            Dice& dice) {
    if (character.*member) return;
    auto choices = welcome_choices(character, member, excluded);
    if (choices.empty()) {
        // The exclusions cannot all be kept. The others give way first.
        Character lenient = character;
        lenient.excluded = {};
        choices = welcome_choices(lenient, member, excluded);
        if (choices.empty()) choices = welcome_choices(lenient, member, {});
    }
    character.*member = dice.pick(choices);
}

}  // namespace

bool is_possible(const Character& character) {
    return std::ranges::any_of(all_of<Role>, [&](Role role) {
        return character.role.value_or(role) == role && std::ranges::any_of(all_of<Race>, [&](Race race) {
                   return fits(character, roles_of(character.roster)[role], race);
               });
    });
}

Character completed(const Character& character, Dice& dice) {
    Character whole = character;
    choose(whole, &Character::role, whole.excluded.roles, dice);
    choose(whole, &Character::race, whole.excluded.races, dice);
    choose(whole, &Character::gender, whole.excluded.genders, dice);
    choose(whole, &Character::alignment, whole.excluded.alignments, dice);
    return whole;
}

}  // namespace naiad
