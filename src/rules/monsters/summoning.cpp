#include "rules/monsters/summoning.hpp"
#include <algorithm>
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

/// A caster calls no caster as great as itself, which would call the next until the level was full.
bool would_summon(const SpeciesInfo& summoner, const SpeciesInfo& nasty) {
    if (summoner.family == Family::angel && nasty.is(Trait::demon)) return false;
    return !nasty.has_attack(Strike::cast) || nasty.difficulty < summoner.difficulty;
}

}  // namespace

void summon_demon(Play& play, const Body& summoner) {
    const Alignment side = alignment_of(summoner.species().alignment);
    const bool prince = summoner.is(Trait::prince);
    const bool noble = prince || summoner.is(Trait::lord);
    std::optional<Species> species = summoner.form;
    if (noble && play.dice.chance(1, prince ? 20 : 50)) species = random_demon(play, side, Trait::prince);
    else if (play.dice.chance(1, prince ? 4 : 20)) species = random_demon(play, side, Trait::lord);
    else if (noble || play.dice.chance(1, 6)) species = random_demon(play, side);
    summon_foe(play, species);
    if (noble && play.dice.chance(1, 4)) summon_foe(play, species);
}

void summon_pack(Play& play, const Body& were) {
    play.tell_of(were, "{The} summons help!");
    if (play.hero().has(Property::protection_from_shape_changers)) return;
    for (int left = play.dice.die(5); left > 0; --left) summon_near(play, were_kin(play, were.form), play.hero().at);
}

void summon_nasties(Play& play, const Body& summoner) {
    constexpr int most = 10;
    const int side = sign(summoner.species().alignment);
    int summoned = 0;
    // Each batch goes on until one comes that is neutral, or on the summoner's own side.
    for (int batches = play.dice.die(std::max(1, play.hero().level / 3)); batches > 0 && summoned < most;) {
        const Species species = random_nasty(play);
        if (!would_summon(summoner.species(), play.species(species))) continue;
        ++summoned;
        summon_foe(play, species);
        if (is_any_of(sign(play.species(species).alignment), 0, side)) --batches;
    }
}

void summon_minion(Play& play, Alignment alignment) {
    using enum Species;
    if (alignment == Alignment::lawful) summon_foe(play, play.detail.pick(std::array{couatl, aleax, angel}));
    else if (alignment == Alignment::neutral)
        summon_foe(play, play.detail.pick(std::array{air_elemental, fire_elemental, earth_elemental, water_elemental}));
    else summon_foe(play, random_demon(play, alignment));
}

Body* summon_foe(Play& play, std::optional<Species> species) {
    Body* foe = species ? summon_near(play, *species, play.hero().at) : nullptr;
    if (foe == nullptr) return nullptr;
    foe->attitude = Attitude::hostile;
    foe->moods.remove(Mood::born_peaceful);
    foe->moods.remove(Mood::asleep);
    play.tell_of(*foe, "{A} appears!");
    return foe;
}

}  // namespace naiad
