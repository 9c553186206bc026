#include "rules/items/artifact_touch.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/damage.hpp"
#include "rules/items/gear.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

bool is_quest_artifact(Artifact artifact) {
    return std::ranges::any_of(role_table, [&](const RoleInfo& role) { return role.quest.artifact == artifact; });
}

/// A role's own artifacts take their bearer's side.
bool is_at_odds(const Game& game, const ArtifactInfo& artifact) {
    const Hero& hero = game.hero;
    if (artifact.alignment == Alignment::unaligned || artifact.traits.has(ArtifactTrait::nameable)) return false;
    const bool own = is_any_of(artifact.id, game.role().quest.artifact, game.role().first_gift);
    return (!own && artifact.alignment != hero.alignment) || hero.alignment_record < 0;
}

bool is_bane_of_hero(Play& play, const Item& item) {
    const Quarry quarry = item.legend().quarry;
    return quarry >= Quarry::orcs && quarry <= Quarry::undead &&
           (is_quarry(item, play.hero()) || (quarry == Quarry::orcs && play.you.race == Race::orc) ||
            (quarry == Quarry::weres && play.you.lycanthropy));
}

struct Greeting {
    bool blasts = false;
    bool evades = false;
};

Greeting greet_hand(Play& play, const Item& item) {
    if (item.artifact == Artifact::none || !play.rules.artifacts_blast) return {};
    const ArtifactInfo& artifact = item.legend();
    const bool wilful = artifact.traits.has(ArtifactTrait::intelligent);
    const bool wrong_role = is_quest_artifact(artifact.id) && play.game.role().quest.artifact != artifact.id;
    const bool at_odds = is_bane_of_hero(play, item) || is_at_odds(play.game, artifact);
    const bool blasts = wilful ? wrong_role || at_odds : at_odds && play.dice.chance(1, 4);
    if (blasts) {
        play.say("You are blasted by {the}!", item);
        abuse(play, Attribute::wisdom);
        hurt(play, play.hero(), play.detail.roll(play.hero().has(Property::magic_resistance) ? 2 : 4, wilful ? 10 : 4),
             {.what = "touching " + std::string(artifact.name)});
    }
    if (wrong_role && at_odds) play.say("{The} evades your grasp!", item);
    return {.blasts = blasts, .evades = wrong_role && at_odds};
}

/// Even one who hates silver may ring the Bell where the game is won by it.
bool burns_with_silver(Play& play, const Item& item) {
    const Trap* trap = play.level.trap_at(play.hero().at);
    if (item.kind == ItemKind::bell_of_opening && trap != nullptr && trap->kind == TrapKind::vibrating_square)
        return false;
    return material_of(play.game, item) == Material::silver && (play.hero().hates_silver() || play.you.lycanthropy);
}

}  // namespace

bool is_quarry(const Item& weapon, const Body& target) {
    const ArtifactInfo& artifact = weapon.legend();
    const SpeciesInfo& species = target.species();
    switch (artifact.quarry) {
        case Quarry::nobody: return false;
        case Quarry::anybody:
        case Quarry::not_magic_resistant: return true;
        case Quarry::orcs: return species.is(Trait::orc);
        case Quarry::dragons: return species.family == Family::dragon;
        case Quarry::demons: return species.is(Trait::demon);
        case Quarry::weres: return species.is(Trait::were);
        case Quarry::giants: return species.is(Trait::giant);
        case Quarry::ogres: return species.family == Family::ogre;
        case Quarry::trolls: return species.family == Family::troll;
        case Quarry::undead: return species.is(Trait::undead);
        case Quarry::other_alignments: return alignment_of(species.alignment) != artifact.alignment;
        case Quarry::not_fire_resistant: return !target.has(Property::fire_resistance);
        case Quarry::not_cold_resistant: return !target.has(Property::cold_resistance);
        case Quarry::not_shock_resistant: return !target.has(Property::shock_resistance);
        case Quarry::not_drain_resistant: return !target.has(Property::drain_resistance);
    }
    return false;
}

bool touch_artifact(Play& play, const Item& item) { return !greet_hand(play, item).evades; }

bool can_handle(Play& play, const Item& item) {
    const Greeting greeting = greet_hand(play, item);
    if (greeting.evades) return false;
    const bool silver = burns_with_silver(play, item);
    const bool bane = play.rules.artifacts_blast && is_bane_of_hero(play, item);
    if (!silver && !bane) return true;
    play.say("{The} {~sear} you, and you cannot keep hold!", item);
    if (!greeting.blasts) bruise(play, play.dice.die(10), silver ? "handling silver" : "handling a bane");
    return false;
}

void touch_gear_again(Play& play, bool drops_weapon) {
    for (Item* item : snapshot_of(play.pack())) {
        const bool in_hand = item->slot == Slot::weapon || (item->slot == Slot::spare_weapon && play.you.two_weapons);
        const bool at_work = item->worn() || in_hand || !item->legend().carried.empty() || item->is(ItemFlag::invoked);
        if (!item->exists() || !is_carried(play, *item) || !at_work || can_handle(play, *item)) continue;
        if (in_hand && drops_weapon) let_fall(play, *item);
        else unequip(play, *item);
    }
}

void let_artifact_speak(Play& play, const Item& item) {
    if (!item.legend().traits.has(ArtifactTrait::speaks)) return;
    const bool is_true = play.cosmetic.chance(item.by_beatitude(0, 1, 2), 2);
    play.say("{The} whispers: \"{1}\"", item, play.cosmetic.pick(play.game.catalogue().hearsay.rumours(is_true)));
}

}  // namespace naiad
