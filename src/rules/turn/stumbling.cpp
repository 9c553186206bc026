#include "rules/turn/stumbling.hpp"

#include "rules/body/afflictions.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool slips_on_ice(Play& play) {
    const Body& hero = play.hero();
    if (play.level.terrain(play.you.stepped_from) != Terrain::ice) return false;
    const SpeciesInfo& form = hero.species();
    const Item* boots = play.in_use(Slot::boots);
    const bool shod = boots != nullptr && play.game.appearances[boots->kind] == appearance::snow_boots;
    return !shod && !form.resists.has(Property::cold_resistance) && !form.is(Trait::clings) && !form.is_whirly() &&
           play.dice.chance(1, hero.has(Property::cold_resistance) ? 3 : 2);
}

/// On the way that the hero was going.
void maybe_slide(Play& play) {
    Body& hero = play.hero();
    const Point to = hero.at + step_towards(play.you.stepped_from, hero.at);
    const bool free = play.game.hero_is_unheld() && play.steed() == nullptr;
    if (!free || blocks_way(play.level.terrain(to)) || play.level.has_boulder(to) ||
        play.level.body_at(to) != nullptr || doorway_bars_step(play.level, hero.at, to) ||
        !play.dice.chance(1, 10 + attribute(play.game, Attribute::dexterity)))
        return;
    play.say("You slide on.");
    play.you.knacks.add(Knack::has_landed);
    arrive(play, hero, to);
}

}  // namespace

void stumble(Play& play) {
    Body& hero = play.hero();
    if (is_airborne(hero)) return;
    const bool slips = slips_on_ice(play);
    if (!slips && (!hero.has(Property::fumbling) || !play.dice.chance(1, 10))) return;
    const auto pile = play.level.pile(hero.at);
    if (slips || pile.empty()) play.say("{}", slips ? "You slip on the ice." : "You trip over your own feet.");
    else play.say("You trip over {a}.", *pile.begin());
    if (!slips && !pile.empty() && (*pile.begin()).is_petrifying_corpse() && !hero.equipment[Slot::boots] &&
        play.steed() == nullptr)
        petrify(play, hero, {.what = "tripping over a petrifying corpse"});
    constexpr int quiet_margin = 500;
    if (carried_weight(play.level, hero) >
        carrying_capacity(play.game) - quiet_margin / play.game.catalogue().weight_unit)
        wake_nearby(play);
    if (slips && play.rules.slips_slide) maybe_slide(play);
    if (play.steed() != nullptr) leave_saddle(play, Parting::thrown);
    paralyse(play, hero, 2, Incapacity::fumbling);
}

}  // namespace naiad
