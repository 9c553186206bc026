// What a sink does when a ring goes down it. Rules, spoilers and the notebook all read this one table.
#pragma once

#include <array>
#include <string_view>

#include "lore/items/item_kind.hpp"

namespace naiad {

struct SinkClue {
    ItemKind ring{};
    bool needs_sight = false;
    /// `{}` stands for `word`, which hallucination garbles, and `{1}` for the fruit.
    std::string_view message;
    std::string_view word;
    std::string_view message_if_negative;  // where a ring's enchantment shows
    std::string_view word_if_negative;
};

/// Every ring whose only effect is a message. The other five do something to the ring, the sink or what lies on it.
inline constexpr auto sink_clues = std::to_array<SinkClue>({
    {.ring = ItemKind::ring_of_levitation, .message = "The sink quivers upward for a moment."},
    {.ring = ItemKind::ring_of_poison_resistance, .message = "You smell rotten {1}."},
    {.ring = ItemKind::ring_of_shock_resistance, .message = "Static electricity surrounds the sink."},
    {.ring = ItemKind::ring_of_conflict, .message = "You hear loud noises coming from the drain."},
    {.ring = ItemKind::ring_of_sustain_ability, .message = "The {} flow seems fixed.", .word = "water"},
    {.ring = ItemKind::ring_of_gain_strength,
     .message = "The {} flow seems stronger now.",
     .word = "water",
     .message_if_negative = "The {} flow seems weaker now."},
    {.ring = ItemKind::ring_of_gain_constitution,
     .message = "The {} flow seems greater now.",
     .word = "water",
     .message_if_negative = "The {} flow seems lesser now."},
    {.ring = ItemKind::ring_of_increase_accuracy,
     .message = "The {} flow hits the drain.",
     .word = "water",
     .message_if_negative = "The {} flow misses the drain."},
    {.ring = ItemKind::ring_of_increase_damage,
     .message = "The water's force seems greater now.",
     .message_if_negative = "The water's force seems smaller now."},
    {.ring = ItemKind::ring_of_mood, .needs_sight = true, .message = "The sink looks groovy."},
    {.ring = ItemKind::ring_of_sleeping, .message = "You hear loud snores coming from the drain."},
    {.ring = ItemKind::ring_of_gain_dexterity,
     .message = "The {} flow seems faster now.",
     .word = "water",
     .message_if_negative = "The {} flow seems slower now."},
    {.ring = ItemKind::ring_of_gain_intelligence,
     .message = "The {} flow seems quicker now.",
     .word = "water",
     .message_if_negative = "The {} flow seems duller now."},
    {.ring = ItemKind::ring_of_gain_wisdom,
     .message = "The {} flow seems quicker now.",
     .word = "water",
     .message_if_negative = "The {} flow seems duller now."},
    {.ring = ItemKind::meat_ring, .message = "Several flies buzz around the sink."},
    {.ring = ItemKind::ring_of_aggravate_monster,
     .message = "Several {} buzz angrily around the sink.",
     .word = "flies"},
    {.ring = ItemKind::ring_of_adornment, .needs_sight = true, .message = "The faucets flash brightly for a moment."},
    {.ring = ItemKind::ring_of_regeneration, .needs_sight = true, .message = "The sink looks as good as new."},
    {.ring = ItemKind::ring_of_invisibility,
     .needs_sight = true,
     .message = "You don't see anything happen to the sink."},
    {.ring = ItemKind::ring_of_free_action,
     .needs_sight = true,
     .message = "You see the ring slide right down the drain!"},
    {.ring = ItemKind::ring_of_see_invisible,
     .needs_sight = true,
     .message = "You see some {} in the sink.",
     .word = "air"},
    {.ring = ItemKind::ring_of_stealth,
     .needs_sight = true,
     .message = "The sink seems to blend into the floor for a moment."},
    {.ring = ItemKind::ring_of_fire_resistance,
     .needs_sight = true,
     .message = "The hot {} faucet flashes brightly for a moment.",
     .word = "water"},
    {.ring = ItemKind::ring_of_cold_resistance,
     .needs_sight = true,
     .message = "The cold {} faucet flashes brightly for a moment.",
     .word = "water"},
    {.ring = ItemKind::ring_of_protection_from_shape_changers,
     .needs_sight = true,
     .message = "The sink looks nothing like a fountain."},
    {.ring = ItemKind::ring_of_protection,
     .needs_sight = true,
     .message = "The sink glows {} for a moment.",
     .word = "silver",
     .word_if_negative = "black"},
    {.ring = ItemKind::ring_of_warning,
     .needs_sight = true,
     .message = "The sink glows {} for a moment.",
     .word = "white"},
    {.ring = ItemKind::ring_of_teleport_control,
     .needs_sight = true,
     .message = "The sink looks like it is being beamed aboard somewhere."},
    {.ring = ItemKind::ring_of_polymorph_control,
     .needs_sight = true,
     .message = "The sink momentarily looks like a regularly erupting geyser."},
});

/// What the other five say. `{}` stands for any words. Some rulesets have one of a ring's two, and some the other.
inline constexpr auto sink_deeds = std::to_array<SinkClue>({
    {.ring = ItemKind::ring_of_searching, .message = "You thought {} got lost in the sink, but there it is!"},
    {.ring = ItemKind::ring_of_slow_digestion, .message = "The ring is regurgitated!"},
    {.ring = ItemKind::ring_of_hunger, .needs_sight = true, .message = "Suddenly, {} vanishes from the sink!"},
    {.ring = ItemKind::ring_of_hunger, .needs_sight = true, .message = "Suddenly, {} vanish from the sink!"},
    {.ring = ItemKind::ring_of_teleportation, .needs_sight = true, .message = "The sink vanishes."},
    {.ring = ItemKind::ring_of_teleportation, .needs_sight = true, .message = "The sink momentarily vanishes."},
    {.ring = ItemKind::ring_of_polymorph, .needs_sight = true, .message = "The sink transforms into {}."},
    {.ring = ItemKind::ring_of_polymorph,
     .needs_sight = true,
     .message = "The sink momentarily looks like a fountain."},
});

}  // namespace naiad
