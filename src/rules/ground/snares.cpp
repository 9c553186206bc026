#include "rules/ground/snares.hpp"

#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/riding.hpp"
#include "world/play/exercise.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int turns_in_web(Play& play) {
    struct Hold {
        int below_strength;
        int least;
        int most;
    };
    constexpr Hold holds[] = {{4, 6, 11}, {6, 4, 9}, {9, 4, 7}, {12, 2, 5}, {15, 2, 3}, {18, 1, 2}, {69, 1, 1}};
    for (const Hold& hold : holds) {
        if (attribute(play.game, Attribute::strength) < hold.below_strength)
            return play.detail.between(hold.least, hold.most);
    }
    return 0;
}

bool tears_webs(const Body& monster) {
    using enum Species;
    constexpr int very_long = 6;
    return monster.species().family == Family::giant || monster.species().is_adult_dragon() ||
           monster.segments >= very_long ||
           is_any_of(monster.form, titanothere, baluchitherium, mastodon, purple_worm, jabberwock, iron_golem, balrog,
                     kraken, orion, norn);
}

/// Empty if it does neither.
std::string_view way_of_unmaking_webs(const SpeciesInfo& species) {
    if (species.is_fiery()) return "burnt away";
    return species.is(Trait::acidic) && (species.is_slight() || species.id == Species::gelatinous_cube) ? "dissolved"
                                                                                                        : "";
}

/// Returns whether it has.
bool eats_trap(Play& play, Body& monster, Trap& trap) {
    if (!monster.is(Trait::eats_metal) || !is_any_of(trap.kind, TrapKind::bear, TrapKind::spiked_pit)) return false;
    play.tell_of(monster, "{The} eats {1}!", trap.kind == TrapKind::bear ? "the bear trap" : "the spikes");
    monster.meal_turns = 5;
    if (trap.kind == TrapKind::bear) play.level.remove_trap(trap.at);
    else trap.kind = TrapKind::pit;
    return true;
}

void writhe(Play& play, Body& monster, Trap* trap) {
    if (trap != nullptr && play.sees(monster)) trap->seen = true;
    if (play.dice.chance(1, 40)) play.level.set_stuck(monster, 0);
    else if (trap != nullptr) eats_trap(play, monster, *trap);
}

}  // namespace

void snap_shut(Play& play, Body& body) {
    Body& bearer = bearer_of(play, body);
    if (bearer.species().is_slight() || bearer.species().size <= Size::small)
        return play.tell_of(bearer, "A bear trap closes on nothing under {the}.");
    play.tell_of(bearer, "A bear trap closes on {the's} foot!");
    play.level.set_stuck(body, play.detail.between(4, 7));
    if (foils_traps_by_footwear(play.game, bearer))
        return play.tell_of(bearer, "Its teeth skid on {the's} iron footwear.");
    if (bearer.is_hero()) wound_legs(play, play.detail.between(10, 19));
    if (body.is_hero()) abuse(play, Attribute::dexterity);
    hurt(play, bearer, softened(bearer, play.dice.roll(2, 4)), {.what = "a bear trap"});
}

void entangle(Play& play, Body& body) {
    if (const std::string_view fate = way_of_unmaking_webs(body.species()); !fate.empty()) {
        play.tell_of(body, "A web is {1} as {the} {~pass}.", fate);
        return play.level.remove_trap(body.at);
    }
    if (body.species().is_slight() || is_any_of(body.form, Species::cave_spider, Species::giant_spider)) return;
    const int turns = body.is_hero() ? turns_in_web(play) : 1;
    if (turns == 0 || (!bearer_of(play, body).is_hero() && tears_webs(bearer_of(play, body)))) {
        play.tell_of(body, "{The} {~tear} through a web!");
        return play.level.remove_trap(body.at);
    }
    play.level.set_stuck(body, turns);
    play.tell_of(body, "{The} {~are} caught in a web!");
}

void struggle(Play& play, Body& body, bool diagonally) {
    Trap* trap = play.level.trap_at(body.at);
    if (!body.is_hero()) return writhe(play, body, trap);
    const TrapKind kind = trap == nullptr ? TrapKind::pit : trap->kind;
    const bool at_once = kind == TrapKind::web ? wields(play.level, body, Artifact::sting)
                                               : is_in_pit(play.level, body) && (stays_aloft(body) || phases(body));
    if (at_once) play.level.set_stuck(body, 0);
    else if (kind != TrapKind::bear || diagonally || play.dice.chance(1, 5))
        play.level.set_stuck(body, body.stuck_turns - 1);
    std::string_view name = play.level.terrain(body.at) == Terrain::lava ? "lava" : "rock";
    if (trap != nullptr) name = info(kind).name;
    if (body.stuck_turns > 0) play.say("You are still stuck in the {}.", name);
    else play.say("You work your way out of the {}.", name);
}

const Item* web_cutter(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    return play.rules.blades_cut_webs && weapon != nullptr && is_blade(*weapon) ? weapon : nullptr;
}

bool slash_web(Play& play, Point at) {
    const Trap* web = on_map(at) ? play.level.trap_at(at) : nullptr;
    const Item* blade = web != nullptr && web->seen && web->kind == TrapKind::web ? web_cutter(play) : nullptr;
    if (blade == nullptr) return false;
    const bool cuts =
        blade->artifact == Artifact::sting || play.dice.chance(plain_strength(play.game) + blade->enchantment, 20);
    play.say("{}", cuts ? "You slash the web to shreds." : "The web gives, and springs back.");
    if (cuts) play.level.remove_trap(at);
    return true;
}

}  // namespace naiad
