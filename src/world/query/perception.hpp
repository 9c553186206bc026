// What the hero makes of squares, monsters and items. These read `Game::sight`, which must be fresh.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// With the eyes, infravision included.
bool can_see(const Game& game, const Body& body);
/// By telepathy or detection.
bool can_sense(const Game& game, const Body& body);
inline bool can_spot(const Game& game, const Body& body) { return can_see(game, body) || can_sense(game, body); }

/// Whether the wielded artifact shows its bearer this foe.
bool is_warned_of(Artifact weapon, const Body& body);

/// How strongly a hero with warning feels a monster: 1 to 5, or 0 for not at all.
int danger_of(const Game& game, const Body& monster);

/// As it would look if the hero spotted it.
SeenBody in_plain_view(const Game& game, const Body& body);
SeenBody perceive(const Game& game, const Body& body);
SeenItem perceive(const Game& game, const Item& item);
/// For an item of any level.
SeenItem perceive(const Game& game, const Level& level, const Item& item);
/// An item with nothing hidden, as at the end of the game.
SeenItem in_truth(const Game& game, const Item& item);
/// Any item of a kind, as the list of discoveries names it.
SeenItem perceive(const Game& game, ItemKind kind);

/// From afar a scroll's label cannot be read, nor a ring's stone made out.
SeenItem from_afar(const Game& game, ItemKind kind);

/// Whether the hero knows this kind when looking at one.
bool knows_kind(const Game& game, ItemKind kind);

/// Stands for the kind's appearance in what a front end is told. Kinds that share one, as lamps do, can each be given a
/// name, and so each has its own.
ItemKind look_of(const Game& game, ItemKind kind);
/// The first kind that has this look in this game, which the hero may not know.
std::optional<ItemKind> kind_with_look(const Game& game, ItemKind look);

/// Appearances carry their colour with them.
inline const ItemInfo& looks_of(const Game& game, ItemKind kind) {
    return game.catalogue().items[game.appearances[kind]];
}
// The appearances that matter to a rule, as the rows that have them.
namespace appearance {
inline constexpr ItemKind milky = ItemKind::potion_of_gain_level;
inline constexpr ItemKind smoky = ItemKind::potion_of_object_detection;
inline constexpr ItemKind visored = ItemKind::helm_of_telepathy;
inline constexpr ItemKind snow_boots = ItemKind::levitation_boots;
inline constexpr ItemKind dull = ItemKind::book_of_protection;
inline constexpr ItemKind balsa = ItemKind::wand_of_secret_door_detection;
}  // namespace appearance
/// It goes with the appearance, except in armor: kicking boots are of iron whatever they look like.
inline Material material_of(const Game& game, const Item& item) {
    return item.item_class() == ItemClass::armor ? item.type().material : looks_of(game, item.kind).material;
}

Ground ground_of(const Level& level, Point at);

/// The row that stands for a kind where a picture or a number must: its own once it is known, unless its looks are
/// shuffled. Unknown kinds that look alike all get the same one.
ItemKind emblem_of(const Game& game, ItemKind kind);

}  // namespace naiad
