// Games that begin somewhere in the whole dungeon.
#pragma once

#include "lore/dungeon/blueprint.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// A number from the environment, which turns a quick test into a long hunt.
int setting(const char* name, int usual);

/// A new game on level 1, whose hero next to nothing can harm and who kills at a blow. No monsters turn up later.
Game strong_game(std::uint64_t seed = 1, Role role = Role::valkyrie, const Ruleset& rules = {});
/// Any game, made so.
Game strengthened(Game game);

/// The game after a level teleport.
Game taken_to(Game game, Address address);
Game taken_to(const Game& game, Site site);

/// The game on a level that is made anew, and by this design if there is one.
Game with_new_level(Game game, Address address, const Blueprint* design = nullptr);

/// Every level of an atlas.
std::vector<Address> levels_of(const Atlas& atlas);

// Changes to a game between two commands.
/// Returns the item's letter.
char hand_over(Game& game, std::string_view item);
void put_hero(Game& game, Point at);
/// Removes every monster but those of one species.
void clear_monsters(Game& game, std::optional<Species> spared = std::nullopt);

/// The first of its species on the hero's level, or null.
const Body* monster_of(const Game& game, Species species);
/// An open square beside another.
Point square_beside(const Level& level, Point at);
/// The square of the first trap of a kind, or `nowhere`.
Point square_of(const Level& level, TrapKind kind);

}  // namespace naiad
