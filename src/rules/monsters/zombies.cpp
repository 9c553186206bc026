#include "rules/monsters/zombies.hpp"

namespace naiad {
std::optional<Species> zombie_of(const SpeciesInfo& species) {
    if (species.id == Species::ettin) return Species::ettin_zombie;
    if (species.family == Family::kobold) return Species::kobold_zombie;
    constexpr std::pair<Trait, Species> peoples[] = {
        {Trait::gnome, Species::gnome_zombie}, {Trait::orc, Species::orc_zombie},
        {Trait::dwarf, Species::dwarf_zombie}, {Trait::elf, Species::elf_zombie},
        {Trait::human, Species::human_zombie}, {Trait::giant, Species::giant_zombie}};
    for (const auto& [people, zombie] : peoples) {
        if (species.is(people)) return zombie;
    }
    return std::nullopt;
}

void maybe_doom_to_rise(Play& play, Item& corpse, const Body* killer) {
    if (killer == nullptr || !killer->species().has(Wont::raises_zombies) || killer->equipment[Slot::weapon] ||
        killer->is(Mood::cancelled) || !zombie_of(corpse.creature()))
        return;
    corpse.flags.add(ItemFlag::zombifying);
    corpse.due_turn = play.game.turn + play.detail.between(5, 19);
    play.level.restless_until = std::max(play.level.restless_until, corpse.due_turn);
}

}  // namespace naiad
