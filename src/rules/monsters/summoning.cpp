#include "rules/monsters/summoning.hpp"
#include <algorithm>
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// A caster calls no caster as great as itself, which would call the next until the level was full.
bool would_summon(const SpeciesInfo& summoner, const SpeciesInfo& nasty) {
    if (summoner.family == Family::angel && nasty.is(Trait::demon)) return false;
    if (summoner.is(Trait::demon) && nasty.family == Family::angel) return false;
    return !nasty.has_attack(Strike::cast) || nasty.difficulty < summoner.difficulty;
}

Body* set_on_hero(Play& play, Body* foe) {
    if (foe == nullptr) return nullptr;
    // The great ones come to bargain, whoever calls them.
    if (foe->species().voice != Voice::bribe) foe->attitude = Attitude::hostile;
    foe->moods.set(Mood::born_peaceful, !foe->hostile());
    foe->moods.remove(Mood::asleep);
    play.tell_of(*foe, "{A} appears!");
    return foe;
}

void call_demons(Play& play, Alignment side, bool prince, bool noble, std::optional<Species> own_kind) {
    const bool nobles_answer = play.level.branch != Branch::planes;
    std::optional<Species> species = own_kind;
    if (noble && play.dice.chance(1, prince ? 20 : 50))
        species = random_demon(play, side, nobles_answer ? std::optional(Trait::prince) : std::nullopt);
    else if (play.dice.chance(1, prince ? 4 : 20))
        species = random_demon(play, side, nobles_answer ? std::optional(Trait::lord) : std::nullopt);
    else if (noble || play.dice.chance(1, 6)) species = random_demon(play, side);
    summon_foe(play, species);
    if (noble && play.dice.chance(1, 4)) summon_foe(play, species);
}

}  // namespace

void summon_demon(Play& play, const Body& summoner) {
    if (wields(play.level, play.hero(), Artifact::demonbane))
        return play.tell_of(summoner, "{The} calls, and nothing dares to come.");
    if (summoner.species().has(Wont::calls_skeletons)) return static_cast<void>(summon_foe(play, Species::skeleton));
    const bool prince = summoner.is(Trait::prince);
    call_demons(play, alignment_of(summoner.species().alignment), prince, prince || summoner.is(Trait::lord),
                summoner.form);
}

void summon_demon_for_nobody(Play& play) { summon_foe(play, random_demon(play, Alignment::unaligned)); }

void summon_pack(Play& play, const Body& were) {
    play.tell_of(were, "{The} summons help!");
    if (play.hero().has(Property::protection_from_shape_changers)) return;
    for (int left = play.dice.die(5); left > 0; --left) call_near(play, were_kin(play, were.form), play.hero().at);
}

void summon_nasties(Play& play, const Body& summoner) {
    if (is_in_gehennom(play.level) && play.dice.chance(1, 10))
        return call_demons(play, Alignment::unaligned, true, true, std::nullopt);
    const Point centre = on_map(summoner.believed_hero) ? summoner.believed_hero : play.hero().at;
    constexpr int most = 10;
    const int side = sign(summoner.species().alignment);
    int summoned = 0;
    // Each batch goes on until one comes that is neutral, or on the summoner's own side.
    for (int batches = play.dice.die(std::max(1, play.hero().level / 3)); batches > 0 && summoned < most;) {
        const Species species = random_nasty(play);
        if (!would_summon(summoner.species(), play.species(species))) continue;
        ++summoned;
        Body* nasty = set_on_hero(play, play.game.census.genocided.has(species) ? summon_random_near(play, centre)
                                                                                : call_near(play, species, centre));
        if (nasty != nullptr) nasty->cooldown = play.detail.die(4);
        if (is_any_of(sign(play.species(species).alignment), 0, side)) --batches;
    }
}

void summon_minion(Play& play, Alignment alignment) {
    using enum Species;
    std::optional<Species> species;
    if (alignment == Alignment::lawful) species = play.detail.pick(std::array{couatl, aleax, angel});
    else if (alignment == Alignment::neutral)
        species = play.detail.pick(std::array{air_elemental, fire_elemental, earth_elemental, water_elemental});
    if (!species || !play.game.catalogue().has(*species)) species = random_demon(play, alignment);
    if (Body* minion = summon_foe(play, species)) minion->moods.add(Mood::sent);
}

void summon_avengers(Play& play) {
    for (int left = play.dice.between(2, 4); left > 0; --left) {
        if (Body* angel = summon_foe(play, Species::angel)) angel->moods.add(Mood::sent);
    }
}

Body* summon_foe(Play& play, std::optional<Species> species) {
    return set_on_hero(play, species ? summon_near(play, *species, play.hero().at) : nullptr);
}

}  // namespace naiad
