#include "lore/dungeon/quest/designs.hpp"

namespace naiad {
namespace {

constexpr Mark quest_legend[] = {{'l', "quest leader"}, {'g', "quest guardian"}, {'n', "quest nemesis"},
                                 {'c', "chest"},        {'p', "magic portal"},   {'P', "pool"}};

constexpr EnumArray<Role, std::span<const Blueprint> (*)()> quests{
    {archeologist_quest, barbarian_quest, caveman_quest, healer_quest, knight_quest, monk_quest, priest_quest,
     rogue_quest, ranger_quest, samurai_quest, tourist_quest, valkyrie_quest, wizard_quest}};

}  // namespace

std::vector<Blueprint> quest_blueprints(Role role) {
    const std::span<const Blueprint> drawn = quests[role]();
    std::vector<Blueprint> designs(drawn.begin(), drawn.end());
    for (Blueprint& design : designs) {
        for (const Mark& mark : quest_legend) design.legend.push_back(mark);
    }
    return designs;
}

}  // namespace naiad
