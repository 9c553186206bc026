#include "player/options/options.hpp"

#include <algorithm>
#include "base/text.hpp"

namespace naiad {
namespace {

template <class Choice>
void fill(Character& character, std::optional<Choice> Character::* field, std::string_view word) {
    if (character.*field) return;
    character.*field = from_name<Choice>(word);
    if (!is_possible(character)) (character.*field).reset();
}

}  // namespace

bool Options::is_paranoid_about(std::string_view what) const {
    return std::ranges::count(split(paranoid_confirmation, " "), what) > 0;
}

Preferences Options::preferences() const {
    EnumSet<ItemClass> classes;
    for (const ItemClass item_class : all_of<ItemClass>)
        classes.set(item_class, pickup_types == "all" || pickup_types.find(symbol_of(item_class)) != std::string::npos);
    return {.extra_warnings = extra_warnings,
            .autopickup = autopickup,
            .autopickup_classes = classes,
            .pickup_thrown = pickup_thrown,
            .pickup_burden = from_name<Burden>(pickup_burden).value_or(Burden::unburdened),
            .reviews_autopickup = pickup_exceptions.size() > 0,
            .pile_limit = pile_limit,
            .autodig = autodig,
            .autoquiver = autoquiver,
            .asks_what_to_remove = is_paranoid_about("remove"),
            .pushes_weapon = pushweapon,
            .spares_pets = safe_pet,
            .opens_doors = autoopen,
            .mentions_walls = mention_walls,
            .keeps_letters = fixinv,
            .tells_sounds = acoustics,
            .verbose = verbose,
            .implies_uncursed = implicit_uncursed,
            .shows_weights = wizweight,
            .gold_is_unknown = goldx,
            .loots_by_abc = lootabc,
            .menu_style = menustyle,
            .fruit = fruit};
}

Keymap Options::keymap() const {
    Keymap keys{.number_pad = number_pad > 0, .rebound = bindings, .autocomplete = autocomplete, .extmenu = extmenu};
    if (number_pad > 2) keys.layout = KeyLayout::phone;
    if (number_pad < 0) keys.layout = KeyLayout::german;
    if (rest_on_space) keys.rebound.emplace(' ', command_named("wait"));
    if (ignintr) keys.rebound.emplace(control('c'), nullptr);
    return keys;
}

PetChoice Options::pet() const {
    return {from_name<PetKind>(pettype).value_or(PetKind::any), catname, dogname, horsename};
}

void Options::add_vows(Character& character) const {
    if (excluded != Exclusions{}) character.excluded = excluded;
    character.blind = character.blind || blind;
    character.nudist = character.nudist || nudist;
}

Character Options::character(Character chosen) const {
    add_vows(chosen);
    fill(chosen, &Character::role, role);
    fill(chosen, &Character::race, race);
    fill(chosen, &Character::gender, gender);
    fill(chosen, &Character::alignment, align);
    return chosen;
}

}  // namespace naiad
