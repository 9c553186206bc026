// The tables of each edition, over one set of ids.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lore/dungeon/blueprint.hpp"
#include "lore/dungeon/dungeon_plan.hpp"
#include "lore/dungeon/gazetteer.hpp"
#include "lore/dungeon/rumours.hpp"
#include "lore/items/artifact.hpp"
#include "lore/items/item_info.hpp"
#include "lore/items/trade.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

struct Catalogue {
    EnumArray<Species, SpeciesInfo> species = species_table;
    EnumArray<Role, RoleInfo> roles = role_table;  // one that goes with no race is absent
    std::span<const Landmark> dungeon = usual_dungeon_plan();
    std::vector<Blueprint> (*designs)(Site, Role) = blueprints_of;
    EnumArray<Role, std::string_view> leader_gear;  // on the Quest, in the words of a blueprint
    EnumArray<Trade, TradeInfo> trades = trade_table;
    std::span<const Locality> places = gazetteer();

    Hearsay hearsay = usual_hearsay();
    EnumArray<ItemKind, ItemInfo> items = item_table;
    EnumArray<Artifact, ArtifactInfo> artifacts = artifact_table;
    EnumArray<ItemKind, std::optional<ItemKind>> stand_ins;  // for absent kinds that kits and monsters call for
    EnumArray<ItemKind, std::string_view> own_names;         // where the edition calls a kind otherwise
    int weight_unit = 1;                                     // how many of the units that the tables of monsters use
    bool gems_go_by_depth = true;
    bool bags_ignore_blessing = false;  // a bag of holding halves the weight, even if cursed

    // Derived from `species`
    std::vector<Species> roaming;     // easiest first, so that a choice looks only at those in range
    std::vector<Species> imaginable;  // by a hero who hallucinates

    // Derived from `items`
    struct Run {
        std::uint16_t first = 0;
        std::uint16_t length = 0;
    };
    std::vector<ItemKind> look_alikes;
    std::vector<Run> runs;                                     // of those
    EnumArray<ItemKind, std::optional<std::uint16_t>> run_of;  // none for a kind with its own look

    bool has(ItemKind kind) const { return items[kind].exists(); }
    /// What the edition has under that name: the species itself, the one that it is merged into, or nothing.
    std::optional<Species> species_for(std::optional<Species> named) const {
        return !named || has(*named) ? named : species[*named].merged_into;
    }
    bool has(Species id) const { return species[id].exists(); }
    /// What an egg of this species holds.
    Species hatchling_of(Species id) const { return has(youngest_form(id)) ? youngest_form(id) : id; }
    /// Where there is one kind of dragon scale mail, it comes in the colours of the dragons that there are.
    bool has_mail(ItemKind kind) const {
        return has(ItemKind::dragon_scale_mail) && !is_dragon_scales(kind) && dragon_of(kind) &&
               !species[*dragon_of(kind)].generation.has(Generation::not_random);
    }
    /// The kinds that an appearance may belong to in some game.
    std::span<const ItemKind> kinds_that_look_like(ItemKind look) const;

    /// The rows from `first` to `last`, both included. Those that are absent have no probability.
    std::span<const ItemInfo> between(ItemKind first, ItemKind last) const { return {&items[first], &items[last] + 1}; }
    std::span<const ItemInfo> of(ItemClass item_class) const {
        return between(kinds_of(item_class).front().id, kinds_of(item_class).back().id);
    }
};

inline std::vector<ItemKind> as_vector(std::span<const ItemKind> kinds) { return {kinds.begin(), kinds.end()}; }

extern const EnumArray<Edition, Catalogue> catalogues;

inline const SpeciesInfo& info(Edition edition, Species species) { return catalogues[edition].species[species]; }
/// A ruleset chooses whose roles it has apart from its other tables.
inline const EnumArray<Role, RoleInfo>& roles_of(Roster roster) {
    constexpr EnumArray<Roster, Edition> editions{{Edition::nethack_3_6, Edition::nethack_3_0, Edition::nethack_5_0}};
    return catalogues[editions[roster]].roles;
}
std::string_view role_name(Role role, Gender gender, Roster roster = Roster::with_races);

/// The items and the roles of the spoiler list of 1990.
Catalogue catalogue_of_1990();
EnumArray<Role, RoleInfo> roles_of_1990();
/// Those, with the monsters and the dungeon of NetHack 3.0.
Catalogue catalogue_of_3_0();

Catalogue catalogue_of_5_0();
void list_items_of_5_0(Catalogue& catalogue);
EnumArray<Role, RoleInfo> roles_of_5_0();
void list_species_of_5_0(Catalogue& catalogue);
/// Its designs of levels, its quest leaders' gear and its shops.
void add_places_of_5_0(Catalogue& catalogue);

}  // namespace naiad
