// The everyday questions about fountains and sinks, as scenes.
#pragma once

#include <string_view>

#include "session/odds/enquiry.hpp"
#include "session/spoilers/table.hpp"

namespace naiad {

NAIAD_ENUM(Use, std::uint8_t, quaff, dip, kick, drop)

/// Throws `SceneError` with suggestions if the words name no item.
SceneItem item_described(std::string_view words);

/// The hero of `setting` uses the feature once. What is dipped or dropped is the first item that the hero carries.
Scene scene_of_using(Scene setting, const Tile& feature, Use use);

/// The scene with its fountain magic and with it plain, as likely as they are.
std::vector<Possibility> magic_or_plain(const Scene& scene, const Fraction& magic);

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
