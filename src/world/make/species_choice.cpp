#include "world/make/species_choice.hpp"

#include <algorithm>

#include <utility>
#include "lore/dungeon/quest_tale.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

bool is_native(const Level& level, const SpeciesInfo& species) {
    if (is_in_gehennom(level)) return species.alignment <= 0 && !species.generation.has(Generation::not_in_gehennom);
    if (species.generation.has(Generation::gehennom_only)) return false;
    if (level.site == Site::rogue_level) return species.symbol >= 'A' && species.symbol <= 'Z';
    const bool elemental = species.family == Family::elemental && species.id != Species::stalker;
    if (level.site == Site::earth) return !elemental || species.id == Species::earth_elemental;
    if (level.site == Site::air)
        return elemental ? species.id == Species::air_elemental
                         : species.is(Trait::flies) || species.floats() || species.is_slight();
    if (level.site == Site::fire) return species.resists.has(Property::fire_resistance);
    return level.site != Site::water || species.is(Trait::swims);
}

int favour_of_climate(const Level& level, const SpeciesInfo& species) {
    const bool at_ease = (level.traits.has(SiteTrait::hot) && species.resists.has(Property::fire_resistance)) ||
                         (level.traits.has(SiteTrait::cold) && species.resists.has(Property::cold_resistance));
    return at_ease ? 3 : 0;
}

/// A level with an alignment favours the species that share it.
int frequency_on(const Level& level, const SpeciesInfo& species) {
    const Alignment own = info(level.site).leaning;
    switch (own == Alignment::unaligned ? info(level.branch).leaning : own) {
        case Alignment::lawful: return species.frequency + (species.alignment + 20) / 8;
        case Alignment::neutral: return species.frequency + (20 - magnitude(species.alignment)) / 4;
        case Alignment::chaotic: return species.frequency + (20 - species.alignment) / 8;
        case Alignment::unaligned: break;
    }
    return species.frequency;
}

/// Mostly the first of the role's two foes, and mostly that very species.
std::optional<Species> quest_foe(Play& play) {
    const Foe& foe = quest_tale(play.you.role).foes[play.detail.chance(4, 5) ? 0 : 1];
    return play.detail.chance(4, 5) && !play.game.census.gone(foe.species) ? foe.species
                                                                           : random_of_class(play, foe.family);
}

std::optional<Species> random_species_where(Play& play, auto&& wanted, int hardening = 0) {
    const int danger = difficulty(play.game);
    const Catalogue& catalogue = play.game.catalogue();
    const auto difficulty_of = [&](Species id) { return catalogue.species[id].difficulty; };
    const std::vector<Species>& roaming = catalogue.roaming;
    const std::span in_range(
        std::ranges::lower_bound(roaming, danger / 6 + hardening, {}, difficulty_of),
        std::ranges::upper_bound(roaming, (danger + play.hero().level) / 2 + 2 * hardening, {}, difficulty_of));
    const auto weight_of = [&](Species id) {
        const SpeciesInfo& species = catalogue.species[id];
        return !play.game.census.gone(id) && is_native(play.level, species) && wanted(species)
                   ? frequency_on(play.level, species) + favour_of_climate(play.level, species)
                   : 0;
    };
    if (std::ranges::none_of(in_range, weight_of)) return std::nullopt;
    return play.detail.weighted(in_range, weight_of);
}

bool is_in_its_realm(const Level& level, const SpeciesInfo& species) {
    return !species.generation.has(is_in_gehennom(level) ? Generation::not_in_gehennom : Generation::gehennom_only);
}

/// A class that has nobody of this realm is drawn from as a whole.
bool minds_realm(Play& play, Family family) {
    const Chance odds = play.rules.class_keeps_its_realm;
    if (odds.wins == 0 || (family != Family::lich && !play.detail.chance(odds))) return false;
    return std::ranges::any_of(play.game.catalogue().roaming, [&](Species id) {
        return play.species(id).family == family && is_in_its_realm(play.level, play.species(id));
    });
}

bool may_be_copied(Play& play, Shaper shaper, Species species) {
    return !play.game.census.genocided.has(species) || (shaper == Shaper::monster && play.rules.genocide_spares_shapes);
}

}  // namespace

std::optional<Species> random_species(Play& play) {
    if (play.level.branch == Branch::quest && play.detail.chance(6, 7)) return quest_foe(play);
    return random_species_where(play, [](const SpeciesInfo&) { return true; });
}

std::optional<Species> random_harder_species(Play& play, int hardening) {
    if (hardening == 0) return random_species(play);
    const std::optional<Species> harder =
        random_species_where(play, [](const SpeciesInfo&) { return true; }, hardening);
    return harder ? harder : random_species(play);
}

Species random_corpse_species(Play& play) {
    const auto found = random_species_where(play, [&](const SpeciesInfo& species) {
        return !play.species(corpse_species(species.id)).generation.has(Generation::no_corpse);
    });
    return corpse_species(found.value_or(Species::human));
}

std::optional<Species> random_form(Play& play, Shaper shaper, std::optional<Trait> with) {
    std::vector<Species> forms;
    for (const SpeciesInfo& species : play.game.catalogue().species) {
        if (with && !species.is(*with)) continue;

        if (!species.casting.has_any({Casting::set_apart, Casting::placeholder}) &&
            !species.is(Trait::no_polymorph_form) && may_be_copied(play, shaper, species.id))
            forms.push_back(species.id);
    }
    return forms.empty() ? std::nullopt : std::optional(play.detail.pick(forms));
}

std::optional<Species> random_egg_species(Play& play) {
    return random_species_where(play, [](const SpeciesInfo& species) { return species.is(Trait::lays_eggs); });
}

Species were_kin(Play& play, Species were) {
    using enum Species;
    const auto mostly = [&](int one_in, Species usual, Species rare, Species rarer) {
        if (!play.detail.chance(1, one_in)) return usual;
        const Species kin = play.detail.chance(2, 3) ? rare : rarer;
        return play.game.catalogue().has(kin) ? kin : usual;
    };
    if (is_any_of(were, wererat, human_wererat)) return mostly(3, sewer_rat, giant_rat, rabid_rat);
    if (is_any_of(were, werejackal, human_werejackal)) return mostly(7, jackal, coyote, fox);
    return play.detail.chance(4, 5) ? wolf : play.detail.pick(std::array{warg, winter_wolf});
}

Species random_nasty(Play& play) {
    using enum Species;
    constexpr Species nasties[] = {cockatrice,
                                   ettin,
                                   stalker,
                                   minotaur,
                                   owlbear,
                                   purple_worm,
                                   xan,
                                   umber_hulk,
                                   xorn,
                                   zruty,
                                   leocrotta,
                                   baluchitherium,
                                   carnivorous_ape,
                                   fire_elemental,
                                   jabberwock,
                                   iron_golem,
                                   ochre_jelly,
                                   green_slime,
                                   black_dragon,
                                   red_dragon,
                                   arch_lich,
                                   vampire_lord,
                                   master_mind_flayer,
                                   disenchanter,
                                   winged_gargoyle,
                                   storm_giant,
                                   olog_hai,
                                   elf_lord,
                                   elvenking,
                                   ogre_king,
                                   captain,
                                   gremlin,
                                   silver_dragon,
                                   orange_dragon,
                                   green_dragon,
                                   yellow_dragon,
                                   guardian_naga,
                                   fire_giant,
                                   aleax,
                                   couatl,
                                   horned_devil,
                                   barbed_devil,
                                   displacer_beast,
                                   genetic_engineer};
    return play.detail.weighted(nasties, [&](Species nasty) { return play.species(nasty).exists() ? 1 : 0; });
}

std::optional<Species> shifted_form(Play& play, Species shifter) {
    using enum Species;
    std::optional<Species> form;
    if (is_any_of(shifter, vampire_lord, vlad_the_impaler) && play.detail.chance(1, 10)) form = wolf;
    else if (play.species(shifter).family == Family::vampire) form = play.detail.chance(1, 4) ? fog_cloud : vampire_bat;
    else if (shifter != chameleon && play.detail.chance(shifter == sandestin ? 6 : 1, 7)) form = random_nasty(play);
    else if (shifter == doppelganger && play.detail.chance(2, 3)) form = random_adventurer(play);
    else
        form =
            random_form(play, Shaper::monster,
                        shifter == chameleon && play.detail.chance(1, 3) ? std::optional(Trait::animal) : std::nullopt);
    return form && may_be_copied(play, Shaper::monster, *form) ? form : std::nullopt;
}

std::optional<Species> random_of_class(Play& play, Family family, Alignment side) {
    const bool fussy = minds_realm(play, family);
    std::vector<const SpeciesInfo*> members;
    for (const SpeciesInfo& species : play.game.catalogue().species) {
        if (species.family != family || species.frequency == 0 || play.game.census.gone(species.id) ||
            species.generation.has_any({Generation::not_random, Generation::unique})) {
            continue;
        }
        if (side != Alignment::unaligned && alignment_of(species.alignment) != side) continue;
        if (fussy && !is_in_its_realm(play.level, species)) continue;
        const bool step_up = !members.empty() && species.difficulty > members.back()->difficulty &&
                             species.difficulty > difficulty(play.game) / 2;
        if (step_up && play.detail.chance(1, 2)) break;
        members.push_back(&species);
    }
    const auto weight_of = [&](const SpeciesInfo* member) {
        return member->frequency + (level_for(play.game, *member) > 2 * play.hero().level ? 0 : 1);
    };
    return members.empty() ? std::nullopt : std::optional(play.detail.weighted(members, weight_of)->id);
}

std::optional<Species> random_demon(Play& play, Alignment alignment, std::optional<Trait> rank) {
    if (!rank) return random_of_class(play, Family::demon, alignment);
    std::vector<Species> demons;
    for (const SpeciesInfo& species : play.game.catalogue().species) {
        const bool on_side = alignment == Alignment::unaligned || alignment_of(species.alignment) == alignment;
        if (species.casting.has(Casting::summonable) && species.is(*rank) && on_side &&
            !play.game.census.gone(species.id))
            demons.push_back(species.id);
    }
    return demons.empty() ? random_demon(play, alignment) : play.detail.pick(demons);
}

std::optional<Species> random_courtier(Play& play) {
    int rank = play.detail.below(60);
    rank += play.detail.below(3 * difficulty(play.game));
    if (rank > 30 && rank <= 60) return rank > 45 ? Species::bugbear : Species::hobgoblin;
    constexpr std::pair<int, Family> classes[] = {{100, Family::dragon}, {95, Family::giant}, {85, Family::troll},
                                                  {75, Family::centaur}, {60, Family::orc},   {15, Family::gnome}};
    for (const auto& [above, family] : classes) {
        if (rank > above) return random_of_class(play, family);
    }
    return random_of_class(play, Family::kobold);
}

Species random_adventurer(Play& play) {
    return play.detail
        .weighted(play.game.catalogue().species.values,
                  [](const SpeciesInfo& species) { return species.casting.has(Casting::adventurer) ? 1 : 0; })
        .id;
}

}  // namespace naiad
