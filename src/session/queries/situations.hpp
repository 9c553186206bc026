// The parts of which the everyday questions are made: a hero, items, and what is done with them.
#pragma once

#include <string_view>

#include "session/queries/odds_request.hpp"

namespace naiad {

NAIAD_ENUM(Use, std::uint8_t, quaff, dip, kick, drop)

/// Throws `SceneError` with suggestions if the words name no item.
SceneItem item_described(std::string_view words);

/// The items of a short form are lettered from the end, out of the way of a kit.
char short_form_letter(std::size_t index);
/// Makes it a hero as a real game has them at that level, though without a pet.
void outfit(SceneHero& hero);

/// "Rules 3.6, depth 1; a level 1 neutral human Tourist with Luck 0."
std::string setting_words(const Scene& scene, std::optional<Axis> varied = std::nullopt);

/// Makes it a question of the wish that a lamp gives in the end. One that is not magic is given up at once.
void rub_until_spent(Query& query);
/// Makes it a question of how many kicks a door takes.
void kick_until_open(Query& query);

/// The hero of `setting` uses the feature once. What is dipped or dropped is the first item that the hero carries.
Scene scene_of_using(Scene setting, const Tile& feature, Use use);

}  // namespace naiad
