#include "rules/combat/knockback.hpp"

#include "rules/body/conditions.hpp"
#include "rules/body/leaps.hpp"
#include "rules/monsters/riding.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

bool is_blunt(Strike strike, const Item* weapon) {
    if (weapon == nullptr) return is_any_of(strike, Strike::claw, Strike::kick, Strike::butt, Strike::weapon);
    const ItemInfo& row = weapon->type();
    return row.is_weapon_or_weapon_tool() && row.material > Material::leather &&
           !row.traits.has_any({ItemTrait::pierces, ItemTrait::slashes});
}

bool can_throw_back(const SpeciesInfo& attacker, const SpeciesInfo& victim) {
    return static_cast<int>(attacker.size) >= static_cast<int>(victim.size) + 2 && !attacker.sticks() &&
           !attacker.has_attack(Strike::engulf) && !attacker.is(Trait::unsolid);
}

bool is_anchored(const Level& level, const Body& body) {
    return !is_airborne(body) &&
           (wields(level, body, Artifact::giantslayer) || level.pack(body).find(ItemKind::loadstone) != nullptr);
}

}  // namespace

void maybe_knock_back(Play& play, const Body& attacker, Body& victim, Strike strike, const Item* weapon) {
    if (play.rules.knockback.wins == 0 || !attacker.exists() || !victim.exists() || !adjacent(attacker.at, victim.at) ||
        !can_throw_back(attacker.species(), victim.species()) || !is_blunt(strike, weapon))
        return;
    const bool smashes = weapon != nullptr && weapon->artifact == Artifact::ogresmasher;
    if (!play.dice.chance(smashes ? Chance{1, 2} : play.rules.knockback)) return;
    if (is_anchored(play.level, victim)) return play.tell_of(victim, "{The} {~stand} fast.");
    play.tell_of(victim, "The blow throws {the} back!");
    const Point step = step_towards(attacker.at, victim.at);
    const int squares = play.dice.chance(1, 3) ? 2 : 1;
    if (play.steed() != nullptr && (victim.is_hero() || &victim == play.steed())) leave_saddle(play, Parting::thrown);
    else throw_back(play, victim, step, squares);
    if (victim.exists() && play.dice.chance(1, 4)) stun(play, victim, squares + 1);
}

}  // namespace naiad
