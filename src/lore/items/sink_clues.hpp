// What a sink does when a ring goes down it. The rules and the notebook both read this one table.
#pragma once

#include <array>
#include <optional>

#include "lore/editions/ruleset.hpp"
#include "lore/items/item_kind.hpp"
#include "lore/items/sign.hpp"

namespace naiad {

struct SinkClue {
    ItemKind ring{};
    Sign sign{};
    std::optional<Sign> if_negative;  // where a ring's enchantment shows
};

/// Every ring whose only effect is a message. The other five do something to the ring, the sink or what lies on it.
inline constexpr auto sink_clues = std::to_array<SinkClue>({
    {.ring = ItemKind::ring_of_levitation, .sign = Sign::sink_quivers},
    {.ring = ItemKind::ring_of_poison_resistance, .sign = Sign::rotten_smell},
    {.ring = ItemKind::ring_of_shock_resistance, .sign = Sign::static_electricity},
    {.ring = ItemKind::ring_of_conflict, .sign = Sign::drain_noises},
    {.ring = ItemKind::ring_of_sustain_ability, .sign = Sign::flow_fixed},
    {.ring = ItemKind::ring_of_gain_strength, .sign = Sign::flow_stronger, .if_negative = Sign::flow_weaker},
    {.ring = ItemKind::ring_of_gain_constitution, .sign = Sign::flow_greater, .if_negative = Sign::flow_lesser},
    {.ring = ItemKind::ring_of_increase_accuracy, .sign = Sign::flow_hits, .if_negative = Sign::flow_misses},
    {.ring = ItemKind::ring_of_increase_damage, .sign = Sign::force_greater, .if_negative = Sign::force_smaller},
    {.ring = ItemKind::ring_of_mood, .sign = Sign::sink_groovy},
    {.ring = ItemKind::ring_of_sleeping, .sign = Sign::drain_snores},
    {.ring = ItemKind::ring_of_gain_dexterity, .sign = Sign::flow_faster, .if_negative = Sign::flow_slower},
    {.ring = ItemKind::ring_of_gain_intelligence, .sign = Sign::flow_quicker, .if_negative = Sign::flow_duller},
    {.ring = ItemKind::ring_of_gain_wisdom, .sign = Sign::flow_quicker, .if_negative = Sign::flow_duller},
    {.ring = ItemKind::meat_ring, .sign = Sign::flies},
    {.ring = ItemKind::ring_of_aggravate_monster, .sign = Sign::angry_flies},
    {.ring = ItemKind::ring_of_adornment, .sign = Sign::faucets_flash},
    {.ring = ItemKind::ring_of_regeneration, .sign = Sign::sink_like_new},
    {.ring = ItemKind::ring_of_invisibility, .sign = Sign::nothing_seen},
    {.ring = ItemKind::ring_of_free_action, .sign = Sign::ring_slides},
    {.ring = ItemKind::ring_of_see_invisible, .sign = Sign::air_seen},
    {.ring = ItemKind::ring_of_stealth, .sign = Sign::sink_blends},
    {.ring = ItemKind::ring_of_fire_resistance, .sign = Sign::hot_faucet_flashes},
    {.ring = ItemKind::ring_of_cold_resistance, .sign = Sign::cold_faucet_flashes},
    {.ring = ItemKind::ring_of_protection_from_shape_changers, .sign = Sign::sink_unlike_fountain},
    {.ring = ItemKind::ring_of_protection, .sign = Sign::glows_silver, .if_negative = Sign::glows_black},
    {.ring = ItemKind::ring_of_warning, .sign = Sign::glows_white},
    {.ring = ItemKind::ring_of_teleport_control, .sign = Sign::sink_beamed},
    {.ring = ItemKind::ring_of_polymorph_control, .sign = Sign::sink_like_geyser},
});

/// What the other five may show. Some rulesets have one of a ring's two, and some the other.
inline constexpr auto sink_deeds = std::to_array<SinkClue>({
    {.ring = ItemKind::ring_of_searching, .sign = Sign::ring_found},
    {.ring = ItemKind::ring_of_slow_digestion, .sign = Sign::ring_regurgitated},
    {.ring = ItemKind::ring_of_hunger, .sign = Sign::things_vanish},
    {.ring = ItemKind::ring_of_teleportation, .sign = Sign::sink_vanishes},
    {.ring = ItemKind::ring_of_teleportation, .sign = Sign::sink_flickers},
    {.ring = ItemKind::ring_of_polymorph, .sign = Sign::sink_transforms},
    {.ring = ItemKind::ring_of_polymorph, .sign = Sign::sink_like_fountain},
});

inline Sign sign_of(const SinkClue& row, bool negative, const Ruleset& rules) {
    if (row.sign == Sign::glows_white && rules.warning_glows_red) return Sign::glows_red;
    return negative ? row.if_negative.value_or(row.sign) : row.sign;
}

}  // namespace naiad
