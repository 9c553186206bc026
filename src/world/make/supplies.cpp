#include "world/make/supplies.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// A scene's dungeon has no Oracle, and there it is the least depth that she could have.
bool is_above_oracle(const Game& game) {
    constexpr int highest_oracle = 5;
    const int oracle = game.atlas->depths[Site::oracle];
    return game.level.branch == Branch::dungeons && game.level.depth < (oracle > 0 ? oracle : highest_oracle);
}

Item& draw_supply(Play& play) {
    constexpr ItemKind others[] = {potion_of_extra_healing,  potion_of_speed,         potion_of_gain_energy,
                                   scroll_of_enchant_weapon, scroll_of_enchant_armor, scroll_of_confuse_monster,
                                   scroll_of_scare_monster,  wand_of_digging,         book_of_healing};
    if (!play.detail.chance(1, 2)) return make_item(play, play.detail.pick(others));
    Item& healing = make_item(play, potion_of_healing);
    healing.count = play.detail.die(2);
    return healing;
}

ItemKind easy_spellbook(Play& play) {
    const auto level_of = [&](ItemKind book) { return play.game.catalogue().items[book].spell_level; };
    ItemKind easiest = random_kind(play, ItemClass::spellbook);
    for (int more = play.level.depth <= 2 ? 3 : 2; more > 0; --more) {
        if (const ItemKind book = random_kind(play, ItemClass::spellbook); level_of(book) < level_of(easiest))
            easiest = book;
    }
    return easiest;
}

Item& draw_bonus(Play& play) {
    constexpr ItemClass classes[] = {ItemClass::food,   ItemClass::weapon, ItemClass::armor, ItemClass::gem,
                                     ItemClass::scroll, ItemClass::potion, ItemClass::ring};
    if (play.detail.chance(3, 10)) return make_item(play, easy_spellbook(play));
    return make_random_item(play, play.detail.pick(classes));
}

Item& make_supply_chest(Play& play) {
    Item& box = make_plain_item(play, play.detail.chance(2, 3) ? chest : large_box);
    box.flags.set(ItemFlag::locked, play.detail.chance(5, 6));
    for (bool more = true; more;) {
        Item& supply = draw_supply(play);
        more = supply.cursed() || play.detail.chance(1, 5);
        play.level.put_in_container(supply, box);
    }
    if (play.detail.chance(2, 3)) play.level.put_in_container(draw_bonus(play), box);
    return box;
}

Item& make_packed_meal(Play& play) {
    if (play.detail.chance(3, 5)) return make_item(play, food_ration);
    return make_item(play, play.detail.chance(1, 2) ? cram_ration : lembas_wafer);
}

SquareSet places_for_supplies(const Level& level) {
    SquareSet squares;
    for (const Room& room : level.rooms) {
        room.floor.for_each([&](Point at) {
            if (room.kind == RoomKind::ordinary && level.terrain(at) == Terrain::floor &&
                level.trap_at(at) == nullptr && !level.has_boulder(at))
                squares.add(at);
        });
    }
    return squares;
}

}  // namespace

void leave_supplies(Play& play, Stream stream) {
    if (play.rules.supply_chest.wins == 0 || !is_above_oracle(play.game)) return;
    const DetailStream detail(play, stream);
    const BranchPlan& mines = play.game.atlas->branches[Branch::mines];
    const bool at_mines = mines.bottom > 0 && mines.entrance == play.level.address();
    const SquareSet squares = places_for_supplies(play.level);
    if (squares.empty() || (!at_mines && !play.detail.chance(play.rules.supply_chest))) return;
    const Point at = play.detail.pick(squares);
    play.level.put_on_floor(at_mines ? make_packed_meal(play) : make_supply_chest(play), at);
}

}  // namespace naiad
