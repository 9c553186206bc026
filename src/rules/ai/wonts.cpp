#include "rules/ai/wonts.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/ground/gas.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

void maybe_spin_web(Play& play, Body& spider) {
    Level& level = play.level;
    // A web could make a puzzle impossible.
    if (spider.cooldown > 0 || spider.is(Mood::cancelled) || level.trap_at(spider.at) != nullptr ||
        level.branch == Branch::sokoban ||
        !is_any_of(level.terrain(spider.at), Terrain::floor, Terrain::corridor, Terrain::doorway))
        return;
    const auto walls =
        std::ranges::count_if(four_sides, [&](Point side) { return is_rock(level.terrain(spider.at + side)); });
    const auto webs = std::ranges::count(level.traps(), TrapKind::web, &Trap::kind);
    const int zeal = spider.species().size >= Size::large ? 15 : 5;
    if (!play.dice.chance(static_cast<int>(zeal * (1 + walls) - 3 * webs), 1000)) return;
    level.add_trap({.at = spider.at, .kind = TrapKind::web, .seen = play.sees(spider.at)});
    play.show(spider.at, "{The} spins a web.", spider);
    spider.cooldown = play.detail.roll(4, 4);
}

bool becomes_queen(Play& play, Body& bee) {
    Item* jelly = play.level.pile(bee.at).find(ItemKind::lump_of_royal_jelly);
    if (jelly == nullptr || play.game.census.genocided.has(Species::queen_bee) ||
        play.level.bodies.any([](const Body& other) { return other.form == Species::queen_bee; }))
        return false;
    play.tell_of(bee, "{The} eats royal jelly.");
    use_up_one(play, *jelly);
    take_form(play, bee, Species::queen_bee);
    return true;
}

void cover_retreat(Play& play, Body& monster) {
    play.tell_of(monster, "{The} lets out a cloud of spores!");
    release_gas(play, monster.at, 2, 8);
    monster.cooldown = play.detail.between(75, 99);
}

}  // namespace

bool act_on_wont(Play& play, Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (species.has(Wont::reeks) && monster.is(Mood::fleeing) && monster.cooldown == 0) cover_retreat(play, monster);
    return species.has(Wont::craves_jelly) && becomes_queen(play, monster);
}

void leave_traces(Play& play, Body& monster, Point from) {
    const SpeciesInfo& species = monster.species();
    if (species.has(Wont::spins_webs)) maybe_spin_web(play, monster);
    if (monster.is(Mood::cancelled) || blocks_way(play.level.terrain(from))) return;
    if (species.has(Wont::trails_poison)) release_gas(play, from, 1, 8);
    if (species.has(Wont::trails_vapour)) release_gas(play, from, 1, 0);
}

}  // namespace naiad
