// Learning spells from books.
#pragma once

#include <algorithm>
#include "world/play/play.hpp"

namespace naiad {

/// Returns whether it took a move. Study goes on as an activity.
bool begin_study(Play& play, Item& book);
void continue_study(Play& play, Item& book);

inline constexpr int turns_of_memory = 20'000;

inline int spell_level(const Game& game, ItemKind book) { return game.catalogue().items[book].spell_level; }

inline Skill school_of(const Game& game, ItemKind book) {
    return book == ItemKind::book_of_light && game.role().talents.has(Talent::light_is_clerical) ? Skill::clerical
                                                                                                 : info(book).skill;
}

inline int memory_left(const Game& game, const KnownSpell& spell) {
    if (game.rules.spells_have_casts) return turns_of_memory;
    return std::max(0, spell.learnt_on_turn + turns_of_memory - game.turn);
}

inline bool is_fresh(const Game& game, const KnownSpell& spell) {
    return memory_left(game, spell) > turns_of_memory / 10;
}

}  // namespace naiad
