#include "world/state/level.hpp"
#include <algorithm>
#include <cstddef>
#include <ranges>

namespace naiad {

[[gnu::flatten]] void Level::set_tile(Point at, const Tile& tile) {
    Tile& square = tiles_.change()[at];
    --terrain_counts_[square.terrain];
    ++terrain_counts_[tile.terrain];
    square = tile;
    ++terrain_version_;
    refresh_square(at);
}

void Level::set_lit(Point at, bool lit) {
    lit_.change().set(at, lit);
    bright_.change().set(at, lit);
    unremembered.add(at);
    ++lighting_version_;
}

void Level::light(const Area& area) {
    lit_.change().add(area);
    bright_.change().add(area);
    unremembered.add(area);
    ++lighting_version_;
}

Point Level::find(Terrain terrain) const {
    static_assert(offsetof(Tile, terrain) == 0);
    // A search for a byte takes a tenth of the time of one by tiles. The first column is off the map.
    const std::string_view bytes(reinterpret_cast<const char*>(tiles().squares.data()), sizeof tiles().squares);
    std::size_t place = bytes.find(static_cast<char>(terrain));
    const auto counts = [](std::size_t at) { return at % sizeof(Tile) == 0 && at / sizeof(Tile) % map_width != 0; };
    while (place != std::string_view::npos && !counts(place)) place = bytes.find(static_cast<char>(terrain), place + 1);
    const auto number = static_cast<int>(place / sizeof(Tile));
    return place == std::string_view::npos ? nowhere : Point{number % map_width, number / map_width};
}

inline Going Level::going_on(Terrain terrain) const {
    if (terrain > Terrain::doorway || (terrain == Terrain::doorway && site != Site::rogue_level)) return Going::clear;
    return is_rock(terrain) ? Going::rock : Going::other;
}

inline void Level::refresh_going(Point at) {
    const Going bare = going_on(tile(at).terrain);
    going_.set(at, bare == Going::clear && (littered_.has(at) || trapped_->has(at)) ? Going::other : bare);
}

template <class Squares>
void Level::set_many_tiles(const Squares& squares, Tile tile) {
    const bool is_empty = !piles_.has_had_any() && traps_.empty() && clouds.empty() &&
                          !bodies.any([](const Body& body) { return body.at != nowhere; });
    if (!is_empty) return squares.for_each([&](Point at) { set_tile(at, tile); });
    // So it is while its rooms and corridors are dug, which is much of the making of a level.
    Grid<Tile>& tiles = tiles_.change();
    const Going going = going_on(tile.terrain);
    int count = 0;
    squares.for_each([&](Point at) {
        --terrain_counts_[std::exchange(tiles[at], tile).terrain];
        going_.set_free(at, going);
        ++count;
    });
    terrain_counts_[tile.terrain] += count;
    // Until the hero has remembered a square, all are in that set.
    if (memory.changes() != 0) unremembered.add(squares);
    if (blocks_sight(tile.terrain)) opaque_.change().add(squares);
    else opaque_.change().remove(squares);
    ++terrain_version_;
    ++lighting_version_;
}

void Level::set_tiles(Area area, Tile tile) { set_many_tiles(area, tile); }
void Level::set_tiles(const SquareSet& squares, Tile tile) { set_many_tiles(squares, tile); }

void Level::refresh_square(Point at) {
    const Terrain terrain = tile(at).terrain;
    if (const bool has_pile = piles_[at] && !is_rock(terrain); has_pile != littered_.has(at))
        littered_.set(at, has_pile);
    refresh_going(at);
    unremembered.add(at);
    const Body* body = body_at(at);
    const bool blocks =
        blocks_sight(terrain) || has_boulder(at) || veiled_->has(at) || (body != nullptr && body->blocks_sight());
    if (blocks == opaque_->has(at)) return;
    opaque_.change().set(at, blocks);
    ++lighting_version_;
}

void Level::touch(const Item& item) {
    may_have_flames = may_have_flames || item.is(ItemFlag::lit);
    if (item.place == Place::floor) refresh_square(item.at);
}

void Level::set_veiled(const SquareSet& squares) {
    if (squares == *veiled_) return;
    const SquareSet before = std::exchange(veiled_.change(), squares);
    before.for_each([&](Point at) { refresh_square(at); });
    squares.for_each([&](Point at) { refresh_square(at); });
}

std::size_t Level::bytes_apart_from(const Level& other) const {
    std::size_t bytes = bodies.bytes_allocated() + items.bytes_allocated() + rooms.capacity() * sizeof(Room) +
                        tiles_.bytes_apart_from(other.tiles_) + piles_.bytes_apart_from(other.piles_) +
                        memory.bytes_apart_from(other.memory) + vistas.bytes_allocated();
    for (const auto squares : {&Level::lit_, &Level::bright_, &Level::opaque_, &Level::veiled_, &Level::trapped_,
                               &Level::hard, &Level::landing, &Level::rigged})
        bytes += (this->*squares).bytes_apart_from(other.*squares);
    for (const Body& body : bodies) bytes += body.bytes_of_timers();
    return bytes;
}

void Level::review_rooms() {
    const auto is_notable = [](const Room& room) { return room.kind != RoomKind::ordinary; };
    plain_rooms_ = static_cast<std::size_t>(std::ranges::find_if(rooms, is_notable) - rooms.begin());
}

void Level::rebuild_caches() {
    review_rooms();
    terrain_counts_ = {};
    for (const Tile& tile : tiles().squares) ++terrain_counts_[tile.terrain];
    trapped_ = {};
    for (const Trap& trap : traps_) trapped_.change().add(trap.at);
    may_have_flames = true;
    going_ = {};

    for (Body& body : bodies) {
        if (body.at != nowhere && body.id != steed_) going_.occupy(body.at);
        refresh_granted(body);
    }
    for (const Segment& segment : segments_) going_.occupy(segment.at);
    whole_map.for_each([&](Point at) { refresh_square(at); });
}

/// Rules seldom ask about a square that has somebody on it, so a search is cheaper than a map that every step updates.
const Body* Level::occupant_of(Point at) const {
    for (const Body& body : bodies) {
        if (body.at == at && body.id != steed_) return &body;
    }
    const auto segment = std::ranges::find(segments_, at, &Segment::at);
    return segment == segments_.end() ? nullptr : bodies.find(segment->worm);
}

/// For a rider, a steed, a worm, a mimic or one that is stuck.
[[gnu::noinline]] void Level::move_with_trappings(Body& body, Point to) {
    const Point from = body.at;
    lay_tail(body, {});
    if (body.id == steed_) steed_ = {};
    else if (from != nowhere) going_.vacate(from);
    body.at = to;
    if (to != nowhere) going_.occupy(to);
    if (Body* mount = body.is_hero() ? steed() : nullptr) mount->at = to;
    for (const Point at : {from, to}) {
        if (at != nowhere && body.blocks_sight()) refresh_square(at);
    }
    if (body.stuck_turns != 0) set_stuck(body, 0);
}

void Level::seat(const Body& rider, Body& mount) {
    move(mount, nowhere);
    steed_ = mount.id;
    mount.at = rider.at;
}

std::vector<Point> Level::tail_of(const Body& worm) const {
    std::vector<Point> tail;
    for (const Segment& segment : segments_) {
        if (segment.worm == worm.id) tail.push_back(segment.at);
    }
    std::ranges::reverse(tail);
    return tail;
}

void Level::lay_tail(const Body& worm, std::span<const Point> squares) {
    for (const Point at : tail_of(worm)) going_.vacate(at);
    std::erase_if(segments_, [&](const Segment& segment) { return segment.worm == worm.id; });
    for (const Point at : std::views::reverse(squares)) {
        segments_.push_back({worm.id, at});
        going_.occupy(at);
    }
}

void Level::set_stuck(Body& body, int turns) {
    // A pit narrows the hero's view.
    if (body.is_hero()) ++lighting_version_;
    body.stuck_turns = turns;
    refresh_granted(body);
}

void Level::swap_places(Body& one, Body& other) {
    const Point first = one.at;
    const Point second = other.at;
    move(one, nowhere);
    move(other, first);
    move(one, second);
}

void Level::destroy(Body& body) {
    for (Item& item : pack(body)) destroy(item);
    // `at` stays, for the rules that still have something to say about the spot.
    const Point at = body.at;
    move(body, nowhere);
    body.at = at;
    bodies.destroy(body);
}

Body& Level::add_bare(const Body& model) {
    Body& body = bodies.add(model);
    body.at = nowhere;
    body.pack = {};
    body.equipment = {};
    return body;
}

Body& Level::adopt(Level& from, Body& body) {
    Body& adopted = add_bare(body);
    for (Item& item : from.pack(body)) set_slot(append_to_pack(adopt(from, item), adopted), item.slot);
    refresh_granted(adopted);
    from.destroy(body);
    return adopted;
}

Item& Level::adopt(Level& from, Item& item) {
    Item& adopted = items.add(item);
    adopted.place = Place::loose;
    adopted.slot = Slot::none;
    adopted.next = adopted.contents = adopted.container = {};
    adopted.carrier = {};
    for (Item& inside : from.contents(item)) put_in_container(adopt(from, inside), adopted);
    return adopted;
}

ItemId& Level::list_holding(const Item& item) {
    switch (item.place) {
        case Place::floor: return piles_.top_of(item.at);
        case Place::pack: return bodies[item.carrier].pack;
        case Place::container: return items[item.container].contents;
        case Place::buried:
        case Place::loose: break;
    }
    return buried_;
}

void Level::make_loose(Item& item) {
    may_have_flames = may_have_flames || item.is(ItemFlag::lit);
    if (item.place == Place::loose) return;
    ItemId* link = &list_holding(item);
    while (*link != item.id) link = &items[*link].next;
    *link = item.next;
    if (item.place == Place::pack && (item.slot != Slot::none || item.artifact != Artifact::none)) {
        item.flags.remove(ItemFlag::invoked);
        set_slot(item, Slot::none);
    }
    touch(item);
    item.place = Place::loose;
    item.next = item.container = {};
    item.carrier = {};
    item.at = nowhere;
}

Item* Level::stack_for(const Item& item, ItemId first) {
    return ItemList<Pool<Item>>{&items, first}.find([&](const Item& stack) { return can_merge(item, stack); });
}

Item& Level::put_on_floor(Item& item, Point at) {
    make_loose(item);
    if (Item* stack = stack_for(item, piles_[at])) return merge(item, *stack);
    ItemId* link = &piles_.top_of(at);
    while (*link && items[*link].kind == ItemKind::boulder) link = &items[*link].next;
    item.place = Place::floor;
    item.at = at;
    item.next = *link;
    *link = item.id;
    refresh_square(at);
    return item;
}

Item& Level::bury(Item& item, Point at) {
    make_loose(item);
    item.place = Place::buried;
    item.at = at;
    item.next = buried_;
    buried_ = item.id;
    return item;
}

Item& Level::put_in_container(Item& item, Item& container) {
    make_loose(item);
    if (Item* stack = stack_for(item, container.contents)) return merge(item, *stack);
    ItemId* link = &container.contents;
    while (*link) link = &items[*link].next;
    *link = item.id;
    item.place = Place::container;
    item.container = container.id;
    return item;
}

Item& Level::append_to_pack(Item& item, Body& body) {
    make_loose(item);
    ItemId* link = &body.pack;
    while (*link) link = &items[*link].next;
    *link = item.id;
    item.place = Place::pack;
    item.carrier = body.id;
    if (item.artifact != Artifact::none) refresh_granted(body);
    return item;
}

void Level::set_slot(Item& item, Slot slot) {
    Body& body = bodies[item.carrier];
    // Some eyewear sees through walls.
    if (slot == Slot::eyes || item.slot == Slot::eyes) ++lighting_version_;
    body.equipment[item.slot] = {};
    if (Item* previous = equipped(body, slot)) previous->slot = Slot::none;
    if (slot != Slot::none) body.equipment[slot] = item.id;
    item.slot = slot;
    if (item.artifact == Artifact::sunsword) may_have_flames = true;
    refresh_granted(body);
}

Item& Level::split(Item& stack, int count) {
    if (count >= stack.count) return stack;
    Item& part = items.add(stack);
    stack.count -= count;
    part.count = count;
    part.place = Place::loose;
    part.slot = Slot::none;
    part.at = nowhere;
    part.next = part.container = {};
    part.carrier = {};
    return part;
}

Item& Level::merge(Item& item, Item& stack) {
    // Corpses of different ages become one stack of their mean age.
    const std::int64_t total = std::int64_t{item.count} + stack.count;
    const std::int64_t ages =
        std::int64_t{item.made_on_turn} * item.count + std::int64_t{stack.made_on_turn} * stack.count;
    stack.made_on_turn = static_cast<int>(ages / total);
    if (!stack.name) stack.name = item.name;
    stack.count = static_cast<int>(std::min<std::int64_t>(total, INT32_MAX));
    destroy(item);
    return stack;
}

void Level::destroy(Item& item) {
    for (Item& inside : contents(item)) destroy(inside);
    make_loose(item);
    items.destroy(item);
}

Tasting& Level::tasting(Point at) {
    const auto found = std::ranges::find(tastings, at, &Tasting::at);
    return found == tastings.end() ? tastings.emplace_back(Tasting{.at = at}) : *found;
}

void Level::set_flame_light(const SquareSet& squares) {
    SquareSet bright = squares;
    bright |= *lit_;
    if (bright == *bright_) return;
    bright_.change() = bright;
    ++lighting_version_;
}

void Level::add_trap(const Trap& trap) {
    remove_trap(trap.at);
    traps_.push_back(trap);
    trapped_.change().add(trap.at);
    refresh_going(trap.at);
}

void Level::remove_trap(Point at) {
    if (!trapped_->has(at)) return;
    std::erase_if(traps_, [at](const Trap& trap) { return trap.at == at; });
    trapped_.change().remove(at);
    refresh_going(at);
    if (Body* body = body_at(at)) set_stuck(*body, 0);
}

void Level::erase_engraving(Point at) {
    std::erase_if(engravings, [at](const Engraving& engraving) { return engraving.at == at; });
}

}  // namespace naiad
