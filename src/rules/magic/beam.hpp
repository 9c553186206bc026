// The unseen beams of wands and spells, which pass through monsters and piles.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

NAIAD_ENUM(BeamKind, std::uint8_t, nothing, striking, make_invisible, slow, speed, undead_turning, polymorph,
           cancellation, teleportation, opening, locking, probing, healing, extra_healing, drain_life, stone_to_flesh,
           muddle, sight, charm)

struct Beam {
    BeamKind kind = BeamKind::nothing;
    Body* source = nullptr;
    int potency = 0;
    int damage_bonus = 0;
    bool skilful = false;  // healing then cures blindness too
    bool is_spell = false;
};

// Each returns whether what happened shows the hero which beam it was.

bool cast_beam(Play& play, const Beam& beam, Direction direction);
bool beam_body(Play& play, const Beam& beam, Body& body);
bool beam_pile(Play& play, const Beam& beam, Point at);
bool beam_door(Play& play, const Beam& beam, Point at);

/// Returns whether it took hold.
bool cancel_body(Play& play, Body& body, int potency);

}  // namespace naiad
