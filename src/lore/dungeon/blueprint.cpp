#include "lore/dungeon/blueprint.hpp"

#include <algorithm>

namespace naiad {

std::vector<Blueprint> blueprints_of(Site site, Role role) {
    if (info(site).branch == Branch::quest) return {quest_blueprint(site, role)};
    std::vector<Blueprint> designs;
    for (const auto part : {upper_blueprints(), sokoban_blueprints(), gehennom_blueprints(), plane_blueprints()})
        std::ranges::copy_if(part, std::back_inserter(designs),
                             [site](const Blueprint& design) { return design.site == site; });
    return designs;
}

}  // namespace naiad
