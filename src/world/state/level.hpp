// One level of the dungeon with all that is on it. Its methods keep the map, the lists and the caches in step.
#pragma once

#include <vector>

#include <algorithm>
#include <optional>
#include <utility>
#include "base/grid.hpp"
#include "world/state/body.hpp"
#include "world/state/going.hpp"
#include "world/state/hero_map.hpp"
#include "world/state/marks.hpp"
#include "world/state/piles.hpp"
#include "world/state/premises.hpp"
#include "world/state/sight.hpp"
#include "world/state/tile.hpp"

namespace naiad {

/// A list of items to loop over. The loop may move or destroy the item that it is at, but no later one.
template <class ItemPool>
struct ItemList {
    ItemPool* pool;
    ItemId first;

    struct Cursor {
        ItemPool* pool;
        ItemId current;
        ItemId following;

        auto& operator*() const { return (*pool)[current]; }
        Cursor& operator++() { return *this = at(pool, following); }
        bool operator==(std::nullptr_t) const { return !current; }
        static Cursor at(ItemPool* items, ItemId id) { return {items, id, id ? (*items)[id].next : ItemId{}}; }
    };

    Cursor begin() const { return Cursor::at(pool, first); }
    std::nullptr_t end() const { return nullptr; }
    bool empty() const { return !first; }

    int size() const {
        int count = 0;
        for (auto cursor = begin(); cursor != end(); ++cursor) ++count;
        return count;
    }

    /// The first item that passes the test, or null.
    auto* find(auto&& test) const {
        for (ItemId id = first; id;) {
            const Item& item = std::as_const(*pool)[id];
            if (test(item)) return &(*pool)[id];
            id = item.next;
        }
        return static_cast<decltype(&(*pool)[first])>(nullptr);
    }
    auto* find(ItemKind kind) const {
        return find([kind](const Item& item) { return item.kind == kind; });
    }
};

// A `drawn` room has what a blueprint gives it, and a `themed` one a theme or a structure.
NAIAD_ENUM(RoomKind, std::uint8_t, ordinary, shop, temple, vault, throne_room, leprechaun_hall, zoo, beehive, morgue,
           anthole, barracks, swamp, cockatrice_nest, drawn, themed)

struct Room {
    Area floor;  // without the walls
    RoomKind kind = RoomKind::ordinary;
    bool entered = false;  // by the hero, at some time

    static void fields(auto& self, auto&& visit) {
        visit("floor", self.floor);
        visit("kind", self.kind);
        visit("entered", self.entered);
    }
};

struct Epitaph {
    Point at;
    TextId text;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("text", self.text);
    }
};

/// What drinking has shown the hero of whether a fountain is magic.
struct Tasting {
    Point at;
    int cool_draughts = 0;
    bool plain = false;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("cool_draughts", self.cool_draughts);
        visit("plain", self.plain);
    }
};

/// A blank one must own no memory. If an initializer throws, g++ 12 destroys twice what nested aggregates before it
/// have left to their defaults.
class Level {
public:
    /// Far more than there are squares. A save with more is refused.
    static constexpr std::uint32_t most_body_slots = UINT16_MAX;

    Branch branch = Branch::dungeons;
    int depth = 1;
    Site site = Site::ordinary;
    bool town = false;          // the watch minds the fountains
    EnumSet<SiteTrait> traits;  // beyond those of its site
    int left_on_turn = 0;
    int stasis_until = 0;    // before this turn nothing here teleports
    int restless_until = 0;  // up to this turn a corpse may rise, and must not be late
    TextId annotation;       // the player's name for it
    /// False only if nothing here burns, which spares a search of all the items.
    bool may_have_flames = false;
    Pool<Body> bodies;
    Pool<Item> items;
    std::vector<Room> rooms;
    std::vector<Shop> shops;
    std::optional<Escort> escort;
    std::optional<Epitaph> fallen;  // the hero whose bones these are
    std::vector<Engraving> engravings;
    std::vector<GasCloud> clouds;
    std::vector<Thaw> thaws;
    std::vector<Epitaph> epitaphs;
    std::vector<Tasting> tastings;
    std::vector<Exit> exits;
    std::vector<Bubble> bubbles;
    Shared<SquareSet> hard;        // rock here cannot be dug
    Shared<SquareSet> landing;     // where the hero may turn up without stairs; if empty, anywhere
    std::optional<Area> far_side;  // the part of the landing for one who comes from below, and for no other
    std::optional<Area> keep;      // a tower within the level, whose wall no teleport or fall crosses
    Shared<SquareSet> rigged;      // with a trap, for as long as a door here stays shut

    Address address() const { return {branch, depth}; }
    bool is(SiteTrait trait) const { return traits.has(trait) || info(site).traits.has(trait); }
    /// A door's frame bars diagonal steps. On the Rogue level every doorway has one.
    bool has_frame(Point at) const {
        return has_door(terrain(at)) || (terrain(at) == Terrain::doorway && site == Site::rogue_level);
    }
    bool is_in_keep(Point at) const { return keep && keep->contains(at); }
    bool has_high_altars() const { return is_any_of(site, Site::astral, Site::sanctum); }
    bool has_rigged_door(Point at) const {
        return is_any_of(terrain(at), Terrain::closed_door, Terrain::secret_door) && rigged->has(at);
    }
    bool is_impassable(Point at) const {
        return is_rock(terrain(at)) && (!on_map(at) || hard->has(at) || terrain(at) == Terrain::raised_drawbridge);
    }

    bool stops_phaser(Point at) const {
        return is_impassable(at) && (!whole_map.grown(-1).contains(at) || is(SiteTrait::no_phasing) ||
                                     terrain(at) == Terrain::raised_drawbridge);
    }

    /// All that are not ordinary, and perhaps some that are.
    std::span<Room> notable_rooms() { return std::span(rooms).subspan(std::min(plain_rooms_, rooms.size())); }
    std::span<const Room> notable_rooms() const { return const_cast<Level*>(this)->notable_rooms(); }
    /// To be called once the level is made, and after any later change to which rooms it has.
    void review_rooms();

    // The map

    Tile tile(Point at) const { return (*tiles_)[at]; }
    const Grid<Tile>& tiles() const { return *tiles_; }
    /// Stone, off the map.
    Terrain terrain(Point at) const { return on_map(at) ? (*tiles_)[at].terrain : Terrain::stone; }
    void set_tile(Point at, const Tile& tile);
    // All of them must be on the map.
    void set_tiles(Area area, Tile tile);
    void set_tiles(const SquareSet& squares, Tile tile);
    /// Keeps the wall shape, and clears the flags.
    void set_terrain(Point at, Terrain terrain) { set_tile(at, {.terrain = terrain, .shape = tile(at).shape}); }
    /// For a wall that nobody has seen yet.
    void set_shape(Point at, WallShape shape) { tiles_.change()[at].shape = shape; }
    void set_flag(Point at, TileFlag flag, bool present = true) { tiles_.change()[at].flags.set(flag, present); }
    void set_lit(Point at, bool lit);
    void light(const Area& area);
    const SquareSet& lit() const { return *lit_; }
    /// What is lit for good, or by a flame.
    const SquareSet& bright() const { return may_have_flames ? *bright_ : *lit_; }
    void set_flame_light(const SquareSet& squares);
    const SquareSet& opaque() const { return *opaque_; }
    bool has_poison_gas(Point at) const {
        return std::ranges::any_of(clouds,
                                   [at](const GasCloud& cloud) { return cloud.strength > 0 && cloud.covers(at); });
    }
    /// The squares on which gas blocks sight.
    void set_veiled(const SquareSet& squares);
    const GoingMap& going() const { return going_; }
    const Piles& piles() const { return piles_; }
    /// Goes up whenever a square's terrain may have changed.
    std::uint32_t terrain_version() const { return terrain_version_; }
    int squares_of(Terrain terrain) const { return terrain_counts_[terrain]; }
    /// The first square of this terrain in reading order, or `nowhere`.
    Point find(Terrain terrain) const;
    /// Goes up whenever what blocks sight or gives light changes.
    std::uint32_t lighting_version() const { return lighting_version_; }

    // Traps. A pointer to one lasts until the next is added or removed.
    const std::vector<Trap>& traps() const { return traps_; }
    const Trap* trap_at(Point at) const {
        return trapped_->has(at) ? &*std::ranges::find(traps_, at, &Trap::at) : nullptr;
    }
    Trap* trap_at(Point at) { return trapped_->has(at) ? &*std::ranges::find(traps_, at, &Trap::at) : nullptr; }
    const SquareSet& trapped() const { return *trapped_; }
    /// Replaces any other on that square.
    void add_trap(const Trap& trap);
    /// Frees whoever is stuck in it.
    void remove_trap(Point at);

    /// Null if there is none.
    Engraving* engraving_at(Point at) {
        for (Engraving& engraving : engravings) {
            if (engraving.at == at) return &engraving;
        }
        return nullptr;
    }
    void erase_engraving(Point at);

    // The hero's map

    HeroMap memory;
    Unremembered unremembered;
    Vistas vistas;
    /// To be called after changing how an item looks, wherever it is.
    void touch(const Item& item);

    /// A blank one is made if there is none.
    Tasting& tasting(Point at);

    // Bodies

    /// On a long worm's tail it is the worm, whose `at` is its head. On a rider's square it is the rider.
    Body* body_at(Point at) { return const_cast<Body*>(std::as_const(*this).body_at(at)); }
    const Body* body_at(Point at) const { return on_map(at) && going_.is_occupied(at) ? occupant_of(at) : nullptr; }
    /// The square must be free, or `nowhere` to take the body off the map.
    [[gnu::always_inline]] void move(Body& body, Point to) {
        if (steed_ || !segments_.empty() || body.is(Mood::hidden) || body.stuck_turns != 0) [[unlikely]]
            return move_with_trappings(body, to);
        going_.vacate(std::exchange(body.at, to));
        if (to.x != nowhere.x) going_.occupy(to);
    }
    /// Null unless the hero is riding. It shares the hero's square, and to move or destroy it ends the ride.
    Body* steed() { return steed_ ? bodies.find(steed_) : nullptr; }
    const Body* steed() const { return steed_ ? bodies.find(steed_) : nullptr; }
    void seat(const Body& rider, Body& mount);
    /// Of all the worms, the oldest first.
    const std::vector<Segment>& segments() const { return segments_; }
    /// The squares behind a long worm's head, nearest first.
    std::vector<Point> tail_of(const Body& worm) const;
    /// The squares must be free. `move` coils a tail up under the head instead.
    void lay_tail(const Body& worm, std::span<const Point> squares);
    /// To be called after changing what a body passes for.
    void touch(const Body& body) { refresh_square(body.at); }
    /// A web, a bear trap or lava holds down one who would float.
    void set_stuck(Body& body, int turns);
    void swap_places(Body& one, Body& other);
    /// To be called after changing its abilities, or the kind of something that it wears.
    void refresh_granted(Body& body);
    /// What it has by what it wears, wields or carries, whether or not it has that anyway.
    PropertySet conferred_by_gear(const Body& body) const;
    /// Destroys what it carries, too.
    void destroy(Body& body);
    /// A loose copy of an item of another level, with its contents.
    Item& adopt(Level& from, Item& item);
    /// A copy that carries nothing and is not yet on the map.
    Body& add_bare(const Body& model);
    /// Takes a body with all that it carries from another level. It is not yet on the map, and has a new id.
    Body& adopt(Level& from, Body& body);

    // Items. A function that places an item takes it from wherever it was, and returns the stack that it is now in.

    ItemList<Pool<Item>> pile(Point at) { return {&items, piles_[at]}; }
    ItemList<const Pool<Item>> pile(Point at) const { return {&items, piles_[at]}; }
    ItemList<Pool<Item>> pack(const Body& body) { return {&items, body.pack}; }
    ItemList<const Pool<Item>> pack(const Body& body) const { return {&items, body.pack}; }
    ItemList<Pool<Item>> contents(const Item& container) { return {&items, container.contents}; }
    ItemList<const Pool<Item>> contents(const Item& container) const { return {&items, container.contents}; }
    ItemList<const Pool<Item>> buried() const { return {&items, buried_}; }
    Item* equipped(const Body& body, Slot slot) {
        return body.equipment[slot] ? &items[body.equipment[slot]] : nullptr;
    }
    const Item* equipped(const Body& body, Slot slot) const {
        return body.equipment[slot] ? &items[body.equipment[slot]] : nullptr;
    }
    /// The open squares that have a pile.
    const SquareSet& littered() const { return littered_; }
    /// A boulder is always on top of its pile.
    bool has_boulder(Point at) const {
        const ItemId top = piles_[at];
        return top && items[top].kind == ItemKind::boulder;
    }

    Item& put_on_floor(Item& item, Point at);
    Item& bury(Item& item, Point at);
    Item& put_in_container(Item& item, Item& container);
    /// Puts it last in the pack, as a stack of its own. Rules use `give`, which merges and finds a letter.
    Item& append_to_pack(Item& item, Body& body);
    /// The item must be in the body's pack. Empties the slot first; `Slot::none` puts the item out of use.
    void set_slot(Item& item, Slot slot);
    void make_loose(Item& item);
    /// Takes `count` off a stack, as a loose item. If that is all of it, the stack itself comes back, where it is.
    Item& split(Item& stack, int count);
    /// Adds `item` to `stack`, and destroys it.
    Item& merge(Item& item, Item& stack);
    /// Destroys its contents, too.
    void destroy(Item& item);

    /// On the heap, leaving out what it shares with an earlier copy of itself.
    std::size_t bytes_apart_from(const Level& other) const;

    /// Works out what is not saved from what is.
    void rebuild_caches();

    static void fields(auto& self, auto&& visit) {
        visit("depth", self.depth);
        visit("branch", self.branch);
        visit("site", self.site);
        visit("exits", self.exits);
        visit("bubbles", self.bubbles);
        visit("hard", self.hard);
        visit("landing", self.landing);
        visit("town", self.town);
        visit("left_on_turn", self.left_on_turn);
        visit("stasis_until", self.stasis_until);
        visit("annotation", self.annotation);
        visit("rooms", self.rooms);
        visit("shops", self.shops);
        visit("epitaphs", self.epitaphs);
        visit("tastings", self.tastings);
        visit("engravings", self.engravings);
        visit("clouds", self.clouds);
        visit("thaws", self.thaws);
        visit("bodies", self.bodies);
        visit("items", self.items);
        visit("tiles", self.tiles_);
        visit("lit", self.lit_);
        visit("memory", self.memory);
        visit("piles", self.piles_);
        visit("buried", self.buried_);
        visit("traps", self.traps_);
        visit("traits", self.traits);
        visit("steed", self.steed_);
        visit("segments", self.segments_);
        visit("rigged", self.rigged);
        visit("escort", self.escort);
        visit("fallen", self.fallen);
        visit("far_side", self.far_side);
        visit("keep", self.keep);
        visit("restless_until", self.restless_until);
        visit("veiled", self.veiled_);
    }

private:
    ItemId& list_holding(const Item& item);
    Going going_on(Terrain terrain) const;
    template <class Squares>
    void set_many_tiles(const Squares& squares, Tile tile);
    Item* stack_for(const Item& item, ItemId first);
    void refresh_square(Point at);
    void refresh_going(Point at);
    const Body* occupant_of(Point at) const;
    void move_with_trappings(Body& body, Point to);

    // What is small lies together, since most steps read most of it.
    Shared<Grid<Tile>> tiles_;
    Shared<SquareSet> lit_;
    Shared<SquareSet> bright_;
    Shared<SquareSet> opaque_{&all_squares};
    Shared<SquareSet> veiled_;
    Shared<SquareSet> trapped_;
    std::vector<Trap> traps_;
    Piles piles_;
    ItemId buried_;
    BodyId steed_;
    std::vector<Segment> segments_;
    std::size_t plain_rooms_ = 0;  // so many at the front are ordinary, which on most levels is all but a vault
    std::uint32_t lighting_version_ = 0;
    std::uint32_t terrain_version_ = 1;
    EnumArray<Terrain, int> terrain_counts_{{map_width * map_height}};
    SquareSet littered_;
    GoingMap going_;
};

}  // namespace naiad
