// Putting things into packs, and what the hero knows about them.
#pragma once

#include "lore/items/effect.hpp"
#include "protocol/pack_entry.hpp"
#include "world/play/play.hpp"

namespace naiad {

inline constexpr std::string_view inventory_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether the hero has a letter free for it, or a stack to add it to.
bool has_room_for(const Game& game, const Item& item);

/// Adds an item to a pack, and returns the stack that it is now in. The hero must have room for it.
Item& give(Play& play, Body& body, Item& item);

/// Leaves no gap among the letters of the pack, and keeps their order.
void close_up_letters(Play& play);

/// Says "f - a dagger."
void tell_of_letter(Play& play, const Item& item);

/// The hero's item with this letter, or null.
Item* item_with_letter(Play& play, char letter);

/// The items of a pack or pile as an inventory screen lists them: by class, then by letter.
std::vector<const Item*> in_class_order(ItemList<const Pool<Item>> items);

/// What a front end is told of an item.
PackEntry entry_for(const Game& game, const Item& item);

/// Destroys one of a stack.
void use_up_one(Play& play, Item& stack);

/// Takes note of what the hero can tell at a glance.
void glance_at(Play& play, Item& item);

/// Lets the hero know an item's kind, blessing and numbers.
void identify(Play& play, Item& item);
/// Those that a bibliographer knows by the skills that they have now.
void recognise_books(Play& play);

/// Keeps what has been noticed of an item, if its appearance is seen and not yet identified.
void note_clue(Play& play, const Item& item, Clue clue);

void note_effect(Play& play, const Item& item, Effect effect);

/// Asks for a name for the item's appearance, if the hero has seen it and has no name for it yet.
void offer_to_call(Play& play, const Item& item);

/// Asks for a name for a kind's appearance. A blank one forgets the old name.
void ask_to_call(Play& play, ItemKind kind, std::string prompt, Topic topic);

/// The hero learns the item's kind, if they have seen what it looks like.
void discover(Play& play, const Item& item);

bool is_fully_known(const Game& game, const Item& item);

/// The hero learns the kind, or else the notebook gets a clue and the hero may name it.
void draw_conclusion(Play& play, const Item& item, Effect effect);

inline bool is_carried(const Play& play, const Item& item) { return item.carrier == play.you.body; }

/// Where an item is on the map, whoever or whatever holds it.
Point square_of(const Level& level, const Item& item);

/// The items of a list, for a loop that may move or destroy any of them. Ask each whether it still `exists`.
std::vector<Item*> snapshot_of(ItemList<Pool<Item>> items);

/// A shop's item that has been spoilt is the hero's from then on, and goes on the bill as used up.
inline void forfeit(Item& item) {
    // A shop knows the hero's own things by their letters, which a ware that was once sold to it still has.
    if (item.price > 0 && item.place == Place::floor) item.letter = 0;
    item.price = 0;
}

}  // namespace naiad
