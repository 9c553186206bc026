#include "rules/ground/rubble.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"

namespace naiad {
void shatter_rock(Play& play, Item& item, Doer doer) {
    const Point at = square_of(play.level, item);
    if (item.kind == ItemKind::boulder && doer == Doer::hero) cheat_at_sokoban(play);
    for (Item& inside : play.level.contents(item)) play.level.put_on_floor(inside, at);
    play.level.destroy(item);
    play.level.put_on_floor(make_plain_item(play, ItemKind::rock, play.detail.between(7, 66)), at);
}

}  // namespace naiad
