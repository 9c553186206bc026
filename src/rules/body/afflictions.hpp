#pragma once

#include "rules/body/damage.hpp"

namespace naiad {

struct Dose {
    std::string_view source;  // for the message: "sting", "dart"
    Attribute attacked = Attribute::strength;
    int deadly_one_in = 30;
    bool on_missile = false;  // which carries less
};

/// Venom can kill outright.
void poison(Play& play, Body& victim, const Dose& dose, const Cause& cause);

/// Turns a body to stone at once, unless it resists.
void petrify(Play& play, Body& victim, const Cause& cause);

/// The hero turns to stone, or to slime, over a few turns unless cured. A monster does so at once.
void begin_stoning(Play& play, Body& victim, const Cause& cause);
void begin_sliming(Play& play, Body& victim, const Cause& cause);

/// Petrifies a hero who touches the corpse of a cockatrice with no gloves on.
void touch_corpse(Play& play, const Item& item);
/// The same for one who wields it in a fall, gloves or no gloves.
void fall_on_weapon(Play& play);

/// Work under too heavy a load costs a hit point, or for the last one consciousness.
void overexert(Play& play);

void catch_lycanthropy(Play& play, Species were);
void cure_lycanthropy(Play& play);

/// Strength stops at 3. Each point beyond costs 6 hit points for good.
void lose_strength(Play& play, int points, const Cause& cause);

/// A body with no level to lose dies, unless the cause is left blank.
void lose_level(Play& play, Body& body, const Cause& cause);

inline bool softens_stone(const SpeciesInfo& flesh) {
    return flesh.id == Species::lizard || (flesh.is(Trait::acidic) && flesh.id != Species::green_slime);
}

}  // namespace naiad
