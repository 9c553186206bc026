#include "rules/items/artifact_touch.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/damage.hpp"
#include "world/play/exercise.hpp"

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

bool touch_artifact(Play& play, const Item& item) {
    if (item.artifact == Artifact::none) return true;
    const ArtifactInfo& artifact = item.legend();
    const bool wilful = artifact.traits.has(ArtifactTrait::intelligent);
    const bool wrong_role = is_quest_artifact(artifact.id) && play.game.role().quest.artifact != artifact.id;
    const bool bane =
        artifact.quarry >= Quarry::orcs && artifact.quarry <= Quarry::undead &&
        (is_quarry(item, play.hero()) || (artifact.quarry == Quarry::orcs && play.you.race == Race::orc) ||
         (artifact.quarry == Quarry::weres && play.you.lycanthropy));
    const bool at_odds = bane || is_at_odds(play.game, artifact);
    if (wilful ? wrong_role || at_odds : at_odds && play.dice.chance(1, 4)) {
        play.say("You are blasted by {the}!", item);
        abuse(play, Attribute::wisdom);
        hurt(play, play.hero(), play.detail.roll(play.hero().has(Property::magic_resistance) ? 2 : 4, wilful ? 10 : 4),
             {.what = "touching " + std::string(artifact.name)});
    }
    return !wrong_role || !at_odds || play.refuse("{The} evades your grasp!", item);
}

bool can_handle(Play& play, const Item& item) {
    if (!touch_artifact(play, item)) return false;
    if (material_of(play.game, item) != Material::silver || (!play.hero().hates_silver() && !play.you.lycanthropy))
        return true;
    play.say("The silver sears you, and you cannot hold it!");
    bruise(play, play.dice.die(10), "handling silver");
    return false;
}

}  // namespace naiad
