#include "rules/tools/ritual.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/exits.hpp"
#include "world/make/landscape.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int turns_that_bell_sounds = 5;

/// One ring of fire traps, two of floor, two of water, and a shore that keeps the maze in one piece.
void reshape_square(Play& play, Point at, Point centre) {
    const int distance = steps_between(at, centre);

    if (!inner_map.contains(at) || is_furniture(play.level.terrain(at))) return;
    if (play.level.has_boulder(at)) play.level.destroy(*play.level.pile(at).begin());
    play.level.remove_trap(at);
    play.level.set_terrain(at, Terrain::floor);
    play.level.set_lit(at, true);
    if (distance == 1) play.level.add_trap({.at = at, .kind = TrapKind::fire, .seen = true});
    if (is_any_of(distance, 4, 5)) flood(play, at, Terrain::moat, nullptr);
}

void open_sanctum(Play& play) {
    const Point centre = play.hero().at;
    play.note("ritual.invocation");
    play.say("The floor heaves, and the walls fall away around you!");
    around(centre, invocation_reach).for_each([&](Point at) { reshape_square(play, at, centre); });
    raise_walls(play.level);
    play.level.set_terrain(centre, Terrain::down_stairs);
    play.say("You are standing at the top of a stair that leads down.");
    play.game.saga.feats.add(Feat::invocation);
    vex_wizard(play);
    play.game.saga.harassment_turn = std::min(play.game.saga.harassment_turn, play.game.turn + play.detail.roll(2, 6));
}

void revive_all(Play& play, ItemList<Pool<Item>> items) {
    for (Item* item : snapshot_of(items)) {
        if (item->exists() && item->kind == ItemKind::corpse) bring_to_life(play, *item);
    }
}

void raise_the_dead(Play& play) {
    const Point centre = play.hero().at;
    play.say("The dead answer!");
    play.level.traits.add(SiteTrait::graveyard);
    if (play.dice.chance(1, 3)) summon_foe(play, Species::master_lich);
    revive_all(play, play.pack());
    for (int left = (difficulty(play.game) + 1) / 10 + play.dice.die(5); left > 0; --left) {
        const Family family = play.detail.pick(
            std::array{Family::zombie, Family::zombie, Family::mummy, Family::wraith, Family::vampire});
        if (const Body* risen =
                summon_foe(play, play.detail.chance(1, 5) ? Species::ghost : random_of_class(play, family)))
            revive_all(play, play.level.pile(risen->at));
    }
    revive_all(play, play.level.pile(centre));
}

void calm_the_dead(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || monster.tame() || !monster.is(Trait::undead) || !play.sees(monster.at)) continue;
        monster.attitude = Attitude::peaceful;
        if (alignment_of(monster.species().alignment) == play.you.alignment && adjacent(monster.at, play.hero().at))
            befriend(play, monster);
        else frighten(play, monster, 0);
    }
}

void attempt_invocation(Play& play, const Item& book) {
    const Item* candelabrum = play.pack().find(ItemKind::candelabrum_of_invocation);
    const Item* bell = play.pack().find(ItemKind::bell_of_opening);
    const int rung = play.game.saga.bell_rung_on_turn;
    if (book.cursed()) return play.say("The runes are scrambled by a curse.");
    if (candelabrum == nullptr) return play.say("The runes want the light of seven candles.");
    if (bell == nullptr) return play.say("The runes want a bell.");
    if (candelabrum->cursed() || bell->cursed()) return play.say("A curse on one of the relics fouls the rite.");
    const bool lit = candelabrum->is(ItemFlag::lit) && candelabrum->charges == candles_in_candelabrum;
    if (lit && rung != 0 && play.game.turn - rung < turns_that_bell_sounds) return open_sanctum(play);
    play.say("{}", lit ? "The words fall flat, with no bell sounding." : "The runes want the light of seven candles.");
    raise_the_dead(play);
}

}  // namespace

bool is_on_vibrating_square(Play& play) {
    const Trap* trap = play.level.trap_at(play.hero().at);
    return trap != nullptr && trap->kind == TrapKind::vibrating_square;
}

void read_book_of_the_dead(Play& play, const Item& book) {
    discover(play, book);
    play.say("The Book of the Dead lies open before you...");
    if (is_on_vibrating_square(play)) attempt_invocation(play, book);
    else if (book.cursed()) raise_the_dead(play);
    else if (book.blessed()) calm_the_dead(play);
}

}  // namespace naiad
