#include "world/query/frailty.hpp"

#include "world/query/perception.hpp"

namespace naiad {

bool is_prone_to(const Game& game, const Item& item, Erosion erosion) {
    if (!item.type().can_erode()) return false;
    const Material material = material_of(game, item);
    const bool organic = is_organic(material);
    switch (erosion) {
        case Erosion::rust: return material == Material::iron;
        case Erosion::corrosion: return is_any_of(material, Material::iron, Material::copper);
        case Erosion::rot: return organic || (material == Material::dragon_hide && game.rules.hard_armor_wears);
        case Erosion::crack:
            return material == Material::glass && item.item_class() == ItemClass::armor && game.rules.hard_armor_wears;
        case Erosion::burn: return organic || material == Material::plastic;
    }
    return false;
}

}  // namespace naiad
