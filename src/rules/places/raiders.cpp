#include "rules/places/raiders.hpp"

#include "rules/monsters/strays.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

void send_raider(Play& play, Species species, int depth, std::initializer_list<Item*> goods) {
    if (play.game.census.gone(species)) {
        for (Item* item : goods) send_away(play, *item, {play.level.branch, depth});
        return;
    }
    Body& raider = make_monster(play, species, play.detail.pick(free_squares(play.level, walker)));
    raider.attitude = Attitude::hostile;
    raider.moods.remove(Mood::born_peaceful);
    for (Item* item : goods) give(play, raider, *item);
    send_away(play, raider, {play.level.branch, depth});
}

}  // namespace

void disperse_raiders(Play& play) {
    const int bottom = play.game.atlas->branches[play.level.branch].bottom;
    if (bottom <= play.level.depth) return;
    for (int left = play.detail.between(5, 14); left > 0; --left) {
        const Species species = play.detail.pick(std::array{Species::hill_orc, Species::mordor_orc, Species::uruk_hai});
        const ItemClass wares = play.detail.pick(std::array{ItemClass::food, ItemClass::tool, ItemClass::gem});
        const int depth = play.detail.between(play.level.depth + 1, bottom);
        Item& goods = make_random_item(play, wares);
        send_raider(play, species, depth, {&goods, &make_plain_item(play, ItemKind::tallow_candle)});
    }
    Item& ring = make_random_item(play, ItemClass::ring);
    send_raider(play, Species::orc_captain, bottom, {&ring, &make_gold(play, play.detail.between(1000, 3000))});
}

}  // namespace naiad
