#pragma once

#include "base/enum_set.hpp"

namespace naiad {

// Whatever can be true of a body for a while, for good, or through its gear.
NAIAD_ENUM(Property, std::uint8_t,
           // Resistances
           fire_resistance, cold_resistance, sleep_resistance, disintegration_resistance, shock_resistance,
           poison_resistance, acid_resistance, stoning_resistance, drain_resistance, magic_resistance,
           // Senses
           see_invisible, telepathy, warning, searching, clairvoyance, infravision, detect_monsters,
           // Appearance
           adornment, invisibility, displacement, stealth, aggravate_monster, conflict,
           // Movement
           jumping, teleportitis, teleport_control, levitation, flying, water_walking, magical_breathing, speed,
           very_fast, slow,
           // The body itself
           slow_digestion, regeneration, protection, protection_from_shape_changers, polymorphitis, polymorph_control,
           unchanging, reflection, free_action, sustain_ability, life_saving, half_spell_damage, half_physical_damage,
           energy_regeneration,
           // Troubles
           blindness, confusion, stunned, hallucination, deaf, sick, vomiting, fumbling, wounded_legs, hunger,
           restful_sleep, strangulation, stoning, sliming, slippery_fingers, helpless,
           // For a few turns, by the gift of a god
           phasing,
           // Only from armor
           sickness_resistance)

using PropertySet = EnumSet<Property>;

}  // namespace naiad
