#include "make/species_choice.hpp"

#include <algorithm>

#include "query/measures.hpp"

namespace naiad {
namespace {

/// The species that roam the dungeon, easiest first, so that a choice looks only at those in range.
const std::vector<const SpeciesInfo*>& roaming_species() {
    static const auto roaming = [] {
        std::vector<const SpeciesInfo*> list;
        for (const SpeciesInfo& species : species_table) {
            const bool roams =
                !species.generation.has_any({Generation::not_random, Generation::unique, Generation::gehennom_only});
            if (roams && species.frequency > 0) list.push_back(&species);
        }
        std::ranges::stable_sort(list, {}, &SpeciesInfo::difficulty);
        return list;
    }();
    return roaming;
}

std::optional<Species> random_species_where(Play& play, auto&& wanted) {
    const int danger = difficulty(play.game);
    const auto& roaming = roaming_species();
    const std::span in_range(
        std::ranges::lower_bound(roaming, danger / 6, {}, &SpeciesInfo::difficulty),
        std::ranges::upper_bound(roaming, (danger + play.hero().level) / 2, {}, &SpeciesInfo::difficulty));
    const auto weight_of = [&](const SpeciesInfo* species) {
        return !play.game.census.gone(species->id) && wanted(*species) ? species->frequency : 0;
    };
    if (std::ranges::none_of(in_range, weight_of)) return std::nullopt;
    return play.detail.weighted(in_range, weight_of)->id;
}

}  // namespace

std::optional<Species> random_species(Play& play) {
    return random_species_where(play, [](const SpeciesInfo&) { return true; });
}

Species random_corpse_species(Play& play) {
    const auto found = random_species_where(play, [](const SpeciesInfo& species) {
        return !info(corpse_species(species.id)).generation.has(Generation::no_corpse);
    });
    return corpse_species(found.value_or(Species::human));
}

std::optional<Species> random_form(Play& play) {
    std::vector<Species> forms;
    for (const SpeciesInfo& species : species_table) {
        const bool placeholder = is_any_of(species.id, Species::orc, Species::giant, Species::elf, Species::human);
        if (species.id < Species::long_worm_tail && !species.is(Trait::no_polymorph_form) && !placeholder &&
            !play.game.census.genocided.has(species.id))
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
        return play.detail.chance(2, 3) ? rare : rarer;
    };
    if (is_any_of(were, wererat, human_wererat)) return mostly(3, sewer_rat, giant_rat, rabid_rat);
    return is_any_of(were, werejackal, human_werejackal) ? mostly(7, jackal, coyote, fox)
                                                         : mostly(5, wolf, warg, winter_wolf);
}

}  // namespace naiad
