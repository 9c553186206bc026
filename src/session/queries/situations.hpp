// The everyday questions about fountains and sinks, as scenes.
#pragma once

#include <string_view>

#include "session/queries/odds_request.hpp"
#include "session/queries/table.hpp"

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

/// The hero of `setting` uses the feature once. What is dipped or dropped is the first item that the hero carries.
Scene scene_of_using(Scene setting, const Tile& feature, Use use);

/// The chance that a fountain is magic, if all that is known is that it has given these cool draughts and still runs.
Fraction magic_after(const Scene& setting, int cool_draughts);

/// For a hero who drinks from every fountain until something other than a cool draught happens.
struct Hunt {
    Fraction gain;           // the chance that one fountain gives its magic
    Fraction curse_by_item;  // the chance that it curses a given item
};
Hunt hunt_magic(const Scene& setting);

Tables hunting_tables(const Scene& setting, int items_carried);

}  // namespace naiad
