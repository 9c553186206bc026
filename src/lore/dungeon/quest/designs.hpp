// The five kinds of level of each role's Quest. Beside its own legend, a drawing may use the marks in designs.cpp.
#pragma once

#include "lore/dungeon/blueprint.hpp"

namespace naiad {

std::span<const Blueprint> archeologist_quest();
std::span<const Blueprint> barbarian_quest();
std::span<const Blueprint> caveman_quest();
std::span<const Blueprint> healer_quest();
std::span<const Blueprint> knight_quest();
std::span<const Blueprint> monk_quest();
std::span<const Blueprint> priest_quest();
std::span<const Blueprint> rogue_quest();
std::span<const Blueprint> ranger_quest();
std::span<const Blueprint> samurai_quest();
std::span<const Blueprint> tourist_quest();
std::span<const Blueprint> valkyrie_quest();
std::span<const Blueprint> wizard_quest();

}  // namespace naiad
