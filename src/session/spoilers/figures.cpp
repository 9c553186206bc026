#include "session/spoilers/figures.hpp"

#include <fmt/format.h>

#include <utility>
#include "base/text.hpp"
#include "lore/items/item_info.hpp"
#include "lore/monsters/species.hpp"

namespace naiad {
namespace {

template <NamedEnum Enum>
std::string hyphenated(Enum value) {
    return replaced(name_of(value), '_', '-');
}

template <class Enum>
std::string listed(const EnumSet<Enum>& set, std::string_view needless_ending = {}) {
    std::vector<std::string> names;
    set.for_each([&](Enum member) {
        names.push_back(hyphenated(member));
        if (names.back().ends_with(needless_ending)) names.back().resize(names.back().size() - needless_ending.size());
    });
    return joined(names, " ");
}

Field only_if(bool applies, Field field) { return applies ? std::move(field) : Field{}; }

std::string kind_of(const ItemInfo& row) {
    if (row.slot != Slot::none) return hyphenated(row.slot);
    if (row.skill == Skill::none) return "";
    return hyphenated(row.skill) + (row.traits.has_any({ItemTrait::ammunition, ItemTrait::missile}) ? " missile" : "");
}

std::string aim_of(const ItemInfo& row) {
    if (row.aim != Aim::none) return hyphenated(row.aim);
    if (row.is(ItemTrait::pierces)) return row.is(ItemTrait::slashes) ? "pierce slash" : "pierce";
    return row.is(ItemTrait::slashes) ? "slash" : "";
}

std::string traits_of(const ItemInfo& row) {
    using enum ItemTrait;
    std::vector<std::string> names;
    for (const ItemTrait trait : {stacks, magical, takes_number, unique, unwishable, two_handed, bulky, hard}) {
        if (row.is(trait)) names.push_back(trait == takes_number ? "enchantable-or-charged" : hyphenated(trait));
    }
    return joined(names, " ");
}

std::string extra_dice(DiceRoll roll) {
    if (roll.count == 0) return "";
    return roll.sides == 1 ? fmt::format("+{}", roll.count) : fmt::format("+{}d{}", roll.count, roll.sides);
}

std::vector<Field> item_row(const ItemInfo& row) {
    const bool strikes = row.damage_small > 0 || row.is_weapon_or_weapon_tool();
    const bool armor = row.item_class == ItemClass::armor;
    const bool book = row.item_class == ItemClass::spellbook;
    const bool food = row.item_class == ItemClass::food;
    return {hyphenated(row.item_class),
            std::string(row.name),
            std::string(row.appearance),
            row.probability,
            row.weight,
            row.cost,
            row.material == Material::none ? "" : hyphenated(row.material),
            hyphenated(row.colour),
            kind_of(row),
            only_if(strikes, row.damage_small),
            extra_dice(row.extra_small),
            only_if(strikes, row.damage_large),
            extra_dice(row.extra_large),
            only_if(strikes, row.to_hit),
            only_if(armor, row.armor_bonus),
            only_if(armor, row.magic_cancellation),
            only_if(book, row.spell_level),
            only_if(food, row.nutrition),
            only_if(armor || book || food, row.delay),
            aim_of(row),
            listed(row.confers),
            traits_of(row)};
}

std::string attacks_of(const SpeciesInfo& species) {
    std::vector<std::string> attacks;
    for (const Attack& attack : species.attacks) {
        attacks.push_back(fmt::format("{}:{}:{}d{}", hyphenated(attack.strike), hyphenated(attack.harm),
                                      attack.damage.count, attack.damage.sides));
    }
    return joined(attacks, " ");
}

std::vector<Field> monster_row(const SpeciesInfo& species) {
    return {std::string(species.name),
            species.symbol == ' ' ? "space" : std::string(1, species.symbol),
            hyphenated(species.colour),
            species.level,
            species.difficulty,
            species.speed,
            species.armor_class,
            species.magic_resistance,
            species.alignment,
            species.frequency,
            listed(species.generation),
            attacks_of(species),
            species.weight,
            species.nutrition,
            hyphenated(species.size),
            hyphenated(species.voice),
            listed(species.resists, "-resistance"),
            listed(species.corpse_conveys, "-resistance"),
            listed(species.traits)};
}

std::vector<Field> artifact_row(const ArtifactInfo& artifact) {
    const bool has_quarry = artifact.quarry != Quarry::nobody;
    const std::string damage = artifact.damage_die == 0 ? "double" : extra_dice({1, artifact.damage_die});
    return {std::string(artifact.name),
            full_name(artifact.kind),
            hyphenated(artifact.alignment),
            only_if(has_quarry, hyphenated(artifact.quarry)),
            only_if(has_quarry && artifact.accuracy_die > 0, extra_dice({1, artifact.accuracy_die})),
            only_if(has_quarry, damage),
            listed(artifact.in_use),
            listed(artifact.carried),
            only_if(artifact.invocation != Invocation::none, hyphenated(artifact.invocation))};
}

}  // namespace

Table artifact_figures(std::span<const ArtifactInfo> rows) {
    Table table{
        .title = "Artifacts",
        .columns = {"name", "item", "alignment", "against", "to_hit", "damage", "in_use", "carried", "invoked"}};
    for (const ArtifactInfo& row : rows) {
        if (row.id != Artifact::none && !row.traits.has(ArtifactTrait::absent)) table.rows.push_back(artifact_row(row));
    }
    return table;
}

Table item_figures(Edition edition) { return item_figures(catalogues[edition].items.values); }

Table item_figures(std::span<const ItemInfo> rows) {
    Table table{.title = "Items", .columns = {"class",       "name",         "appearance",  "probability",
                                              "weight",      "cost",         "material",    "colour",
                                              "kind",        "damage_small", "extra_small", "damage_large",
                                              "extra_large", "to_hit",       "ac_bonus",    "magic_cancellation",
                                              "spell_level", "nutrition",    "delay",       "aim",
                                              "confers",     "traits"}};
    for (const ItemInfo& row : rows) {
        if (!row.is(ItemTrait::absent)) table.rows.push_back(item_row(row));
    }
    return table;
}

Table monster_figures(Edition edition) { return monster_figures(catalogues[edition].species.values); }

Table monster_figures(std::span<const SpeciesInfo> rows) {
    Table table{.title = "Monsters",
                .columns = {"name", "symbol", "colour", "level", "difficulty", "speed", "ac", "magic_resistance",
                            "alignment", "frequency", "generation", "attacks", "weight", "nutrition", "size", "voice",
                            "resists", "corpse_conveys", "traits"}};
    for (const SpeciesInfo& species : rows) {
        if (!species.generation.has(Generation::absent)) table.rows.push_back(monster_row(species));
    }
    return table;
}

}  // namespace naiad
