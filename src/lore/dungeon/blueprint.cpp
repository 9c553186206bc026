#include "lore/dungeon/blueprint.hpp"

#include <algorithm>

namespace naiad {

std::vector<Blueprint> blueprints_of(Site site, Role role, std::span<const Blueprint> own) {
    std::vector<Blueprint> designs;
    std::ranges::copy_if(own, std::back_inserter(designs),
                         [site](const Blueprint& design) { return design.site == site; });
    if (!designs.empty()) return designs;
    if (info(site).branch == Branch::quest) {
        designs = quest_blueprints(role);
        std::erase_if(designs, [site](const Blueprint& design) { return design.site != site; });
        return designs;
    }
    for (const auto part : {upper_blueprints(), big_room_blueprints(), mines_blueprints(), sokoban_blueprints(),
                            gehennom_blueprints(), tower_blueprints(), plane_blueprints()})
        std::ranges::copy_if(part, std::back_inserter(designs),
                             [site](const Blueprint& design) { return design.site == site; });
    return designs;
}

}  // namespace naiad
