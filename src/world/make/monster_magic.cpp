// The magic items that monsters start with. The more difficult the monster, the further down each list it reaches.
#include "world/make/outfitter.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool can_use_items(const Body& monster) {
    const SpeciesInfo& species = monster.species();
    return !species.traits.has_any({Trait::animal, Trait::mindless}) && !species.has_attack(Strike::explode) &&
           !is_any_of(species.family, Family::ghost, Family::kop);
}

ItemKind pick_among_first(Outfitter& outfit, std::span<const ItemKind> kinds, int count) {
    return outfit.play.detail.pick(kinds.first(static_cast<std::size_t>(count)));
}

}  // namespace

void maybe_add_attack_item(Outfitter& outfit) {
    if (can_use_items(outfit.monster) && outfit.chance(outfit.monster.level, 75)) add_attack_item(outfit);
}

void add_attack_item(Outfitter& outfit) {
    static constexpr ItemKind kinds[] = {
        wand_of_striking,   wand_of_striking,    potion_of_acid,        potion_of_confusion,   potion_of_blindness,
        potion_of_sleeping, potion_of_paralysis, wand_of_magic_missile, wand_of_magic_missile, wand_of_sleep,
        wand_of_fire,       wand_of_cold,        wand_of_lightning};
    const int difficulty = outfit.monster.species().difficulty;
    const int reach = 8 + (difficulty >= 4 ? 1 : 0) + (difficulty > 6 ? 4 : 0);
    const ItemKind kind =
        difficulty > 7 && outfit.chance(1, 35) ? wand_of_death : pick_among_first(outfit, kinds, reach);
    const bool fears_no_rock =
        outfit.monster.species().traits.has_any({Trait::amorphous, Trait::unsolid, Trait::phases});
    outfit.gets(kind == wand_of_striking && fears_no_rock && outfit.chance(1, 2) &&
                        outfit.play.game.catalogue().has(scroll_of_earth)
                    ? scroll_of_earth
                    : kind);
}

void maybe_add_escape_item(Outfitter& outfit) {
    if (can_use_items(outfit.monster) && outfit.chance(outfit.monster.level, 50)) add_escape_item(outfit);
}

void add_escape_item(Outfitter& outfit) {
    static constexpr ItemKind kinds[] = {scroll_of_teleportation, scroll_of_teleportation, scroll_of_create_monster,
                                         potion_of_healing,       potion_of_extra_healing, potion_of_full_healing,
                                         wand_of_teleportation,   wand_of_digging,         wand_of_create_monster,
                                         wand_of_teleportation,   wand_of_create_monster};
    const int difficulty = outfit.monster.species().difficulty;
    ItemKind kind = pick_among_first(outfit, kinds, 8 + (difficulty > 3) + (difficulty > 6) + (difficulty > 8));
    if (kind == potion_of_full_healing && outfit.monster.form == Species::pestilence) kind = potion_of_sickness;
    if (kind == wand_of_teleportation && outfit.chance(2, 3)) kind = scroll_of_teleportation;
    if (kind == wand_of_create_monster && outfit.chance(2, 3)) kind = scroll_of_create_monster;
    outfit.gets(kind);
}

void maybe_add_utility_item(Outfitter& outfit) {
    if (can_use_items(outfit.monster) && outfit.chance(outfit.monster.level, 100)) add_utility_item(outfit);
}

void add_utility_item(Outfitter& outfit) {
    const Body& monster = outfit.monster;
    if (monster.species().difficulty < 6 && outfit.chance(1, 30)) {
        outfit.gets(outfit.chance(5, 6) ? potion_of_polymorph : wand_of_polymorph);
    } else if (!monster.is(Trait::undead) && outfit.chance(1, 40)) {
        outfit.gets(amulet_of_life_saving);
    } else {
        ItemKind kind =
            outfit.play.detail.pick(std::array{potion_of_speed, potion_of_invisibility, potion_of_gain_level});
        if (kind == potion_of_invisibility && !monster.hostile()) return;
        if (kind != potion_of_gain_level && outfit.chance(1, 6)) {
            kind = kind == potion_of_speed ? wand_of_speed_monster : wand_of_make_invisible;
        }
        outfit.gets(kind);
    }
}

}  // namespace naiad
