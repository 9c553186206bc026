#include "world/make/guises.hpp"

#include "world/make/item_maker.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

void pose_as_door(const Level& level, Body& mimic) {
    const bool in_row =
        is_rock(level.terrain(mimic.at + Point{1, 0})) && is_rock(level.terrain(mimic.at + Point{-1, 0}));
    mimic.scenery = in_row ? Ground::horizontal_closed_door : Ground::vertical_closed_door;
}

ItemKind some_ware(Play& play, Trade trade) {
    const Wares& wares = play.detail.weighted(play.game.catalogue().trades[trade].wares);
    if (wares.kind) return *wares.kind;
    return random_kind(play, wares.item_class == ItemClass::other ? random_class(play) : wares.item_class);
}

void pose_as_anything(Play& play, Body& mimic) {
    using enum ItemClass;
    constexpr ItemClass classes[] = {ring,  wand,   weapon, food, coin, scroll,   potion,
                                     armor, amulet, tool,   rock, gem,  spellbook};
    const int choice = play.detail.below(17);
    if (choice < 2) mimic.scenery = choice == 0 ? Ground::up_stairs : Ground::down_stairs;
    else if (choice < 4) mimic.disguise = ItemKind::strange_object;
    else mimic.disguise = random_kind(play, classes[choice - 4]);
}

void choose_guise(Play& play, Body& mimic) {
    const Level& level = play.level;
    const Point at = mimic.at;
    const auto is_in = [&](RoomKind kind) { return room_at(level, at, kind) != nullptr; };
    const auto shop = std::ranges::find_if(level.shops, [at](const Shop& one) { return one.floor.contains(at); });
    const bool in_maze = is_any_of(level.site, Site::labyrinth, Site::inferno);
    const bool in_a_room = level.terrain(at) != Terrain::corridor && level.branch != Branch::sokoban && !in_maze;
    if (!level.pile(at).empty()) mimic.disguise = (*level.pile(at).begin()).kind;
    else if (is_any_door(level.terrain(at)) || level.terrain(at) == Terrain::wall) pose_as_door(level, mimic);
    else if (const bool carved = in_maze && play.detail.chance(1, 2); carved || !in_a_room)
        mimic.disguise = carved ? ItemKind::statue : ItemKind::boulder;
    else if (is_in(RoomKind::zoo) || is_in(RoomKind::vault)) mimic.disguise = ItemKind::gold_piece;
    else if (level.site == Site::oracle && is_in(RoomKind::drawn) && play.detail.chance(1, 2))
        mimic.disguise = ItemKind::statue;
    else if (level.site == Site::oracle && is_in(RoomKind::drawn)) mimic.scenery = Ground::fountain;
    else if (is_in(RoomKind::temple)) mimic.scenery = Ground::altar;
    else if (shop != level.shops.end()) mimic.disguise = some_ware(play, shop->trade);
    else pose_as_anything(play, mimic);
}

}  // namespace

void disguise_mimic(Play& play, Body& mimic) {
    if (play.hero().has(Property::protection_from_shape_changers)) return;
    mimic.moods.add(Mood::hidden);
    choose_guise(play, mimic);
    play.level.touch(mimic);
}

bool can_hide_here(const Level& level, const Body& body) {
    if (body.species().family == Family::sea_monster)
        return is_water(level.terrain(body.at)) && level.site != Site::water;
    return body.is(Trait::hides_under_items) && !level.pile(body.at).empty() && body.stuck_turns == 0;
}

void unmask(Play& play, Body& body) {
    body.likeness.reset();
    if (!body.is(Mood::hidden)) return;
    body.moods.remove(Mood::hidden);
    body.disguise.reset();
    body.scenery.reset();
    if (body.at != nowhere) play.level.touch(body);
}

}  // namespace naiad
