// What cool draughts tell of whether a fountain is magic, and what it costs to look for one that is.
#pragma once

#include "session/odds/fraction.hpp"
#include "session/queries/table.hpp"
#include "session/scene/scene.hpp"

namespace naiad {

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
