// One of a monster's attacks on its way to a target.
#pragma once

#include "rules/body/damage.hpp"
#include "world/play/play.hpp"
#include "world/query/measures.hpp"

namespace naiad {

struct Blow {
    Play& play;
    Body& attacker;
    Body& target;
    const Attack& attack;
    int damage = 0;

    bool cancelled() const { return attacker.is(Mood::cancelled); }
    bool is_between_monsters() const { return !attacker.is_hero() && !target.is_hero(); }
    Cause cause() const { return {.by = &attacker}; }

    /// Whether the magic of the attack gets through the target's armor, and then comes up at these odds.
    bool takes_hold(int wins = 1, int out_of = 1) const {
        return !cancelled() && play.dice.chance((10 - 3 * magic_cancellation(play.game, target)) * wins, 10 * out_of);
    }

    void tell(Phrase<1> phrase) const { play.tell_of(target, phrase); }
};

/// What only the hero has to lose: attributes, power, health, freedom. Returns false if the harm is none of those.
bool harm_hero(Blow& blow);

/// The higher the attacker's level, the likelier it is to reach each class of things.
void spoil_by_level(Blow& blow, Harm element);

/// A greased or oiled coat gives no purchase.
bool slips_free(Blow& blow);

/// The same for one piece of gear, whose grease may wear off.
bool gives_no_grip(Blow& blow, Item& gear);

}  // namespace naiad
