// Which monster turns up. Every roll is on the detail dice, and nothing comes back if all that could are gone.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Who is to take a new form.
enum class Shaper : std::uint8_t { hero, monster };

/// By frequency, among those neither too weak for the depth nor too strong for the depth and the hero.
std::optional<Species> random_species(Play& play);
/// The least difficulty goes up by `hardening`, and the greatest by twice that.
std::optional<Species> random_harder_species(Play& play, int hardening);

/// As `random_species`, but one that leaves a corpse.
Species random_corpse_species(Play& play);

/// As `random_species`, but one that hatches from an egg.
std::optional<Species> random_egg_species(Play& play);

/// A form for something that is polymorphed, and has no say in it.
std::optional<Species> random_form(Play& play, Shaper shaper, std::optional<Trait> with = {});

/// One of the beasts that answer a were-creature's call.
Species were_kin(Play& play, Species were);

/// A shape for a shapeshifter of this species to take.
std::optional<Species> shifted_form(Play& play, Species shifter);

/// One of the brutes that magic summons.
Species random_nasty(Play& play);

/// One of a class that can turn up at all, the weaker the likelier where the dungeon is shallow.
std::optional<Species> random_of_class(Play& play, Family family, Alignment side = Alignment::unaligned);

/// A lesser demon, or with `Trait::lord` or `Trait::prince` one of that rank. `unaligned` allows any.
std::optional<Species> random_demon(Play& play, Alignment alignment, std::optional<Trait> rank = {});

/// One of those who throng a throne room.
std::optional<Species> random_courtier(Play& play);

/// The likeness of any role.
Species random_adventurer(Play& play);

}  // namespace naiad
