#include "rules/items/decay.hpp"

#include <algorithm>

#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "world/play/inventory.hpp"

namespace naiad {

bool decay_worn_armor(Play& play) {
    std::vector<Item*> worn = snapshot_of(play.pack());
    std::erase_if(worn, [](const Item* item) { return !item->worn() || item->item_class() != ItemClass::armor; });
    bool harmed = false;
    for (int left = worn.empty() ? 0 : play.dice.die(4); left > 0; --left) {
        Item& piece = *play.dice.pick(worn);
        constexpr Erosion likeliest_first[] = {Erosion::burn, Erosion::rust, Erosion::crack, Erosion::rot,
                                               Erosion::corrosion};
        const auto* erosion =
            std::ranges::find_if(likeliest_first, [&](Erosion one) { return is_prone_to(play.game, piece, one); });
        const int before = piece.erosion + piece.corrosion;
        if (erosion != std::end(likeliest_first) && wear_out(play, piece, *erosion)) {
            play.say("{Your} {~fall} to pieces!", piece);
            destroy_item(play, piece);
            return true;
        }
        harmed = harmed || piece.erosion + piece.corrosion > before;
    }
    return harmed;
}

}  // namespace naiad
