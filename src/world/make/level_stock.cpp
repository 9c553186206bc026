#include "world/make/level_stock.hpp"

#include <algorithm>
#include "world/make/apart.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/room_plan.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr std::string_view epitaphs[] = {
    "One more sip, he said.",
    "She was sure that the ring was not cursed.",
    "Here lies a tourist. No refunds.",
    "Kicked the sink, and then the bucket.",
    "He had a potion for this. He was saving it.",
    "It was only a newt.",
    "Gone to find out what the eye was looking at.",
    "The corpse seemed fresh enough.",
    "She prayed twice. The second was answered sooner.",
    "Beloved of his dog, who ate well.",
    "Nothing of value is buried here. Please move along.",
    "He wished for everything, and stood beneath it.",
    "She searched nine times. The door was at the tenth.",
    "The shopkeeper forgives you. The bill stands.",
    "Down was the easy direction.",
    "Mind the step.",
};

Point any_square_of(Area area, Dice& dice) {
    const int x = dice.between(area.first.x, area.last.x);
    return {x, dice.between(area.first.y, area.last.y)};
}

/// Rock with nothing but rock around it.
bool is_deep_rock(const SquareSet& dug, Point at) {
    const RowBits near = dug.rows[at.y - 1] | dug.rows[at.y] | dug.rows[at.y + 1];
    return (near & column_range(at.x - 1, at.x + 1)) == 0;
}

/// How much gold and how many gems the rock has, in twelfths of what is usual.
std::pair<int, int> ore_of(const Level& level) {
    if (level.branch == Branch::mines) return {24, 36};
    return level.branch == Branch::quest ? std::pair{3, 2} : std::pair{12, 12};
}

class Scatterer {
public:
    explicit Scatterer(Play& play) : play_(play), level_(play.level), dice_(play.detail) {}

    void stock_room(Area floor) {
        const auto drop = [&](Item& item) { level_.put_on_floor(item, open_square_of(floor)); };
        if (dice_.chance(1, 3))
            drop(apart(play_, [&]() -> Item& { return make_gold(play_, random_gold_amount(play_)); }));
        if (dice_.chance(1, 20)) drop(item_of(ItemKind::statue));
        if (dice_.chance(1, static_cast<int>(level_.rooms.size()) * 5 / 2)) {
            drop(item_of(dice_.chance(2, 3) ? ItemKind::large_box : ItemKind::chest));
        }
        for (bool more = dice_.chance(1, 3); more; more = dice_.chance(1, 5)) drop(any_item());
    }

    void fill_grave(Point at) {
        const bool has_bell = dice_.chance(1, 10);
        const std::string_view epitaph = has_bell ? "Saved by the bell!" : dice_.pick(epitaphs);
        level_.epitaphs.push_back({at, play_.game.texts.keep(epitaph)});
        if (has_bell && play_.game.catalogue().has(ItemKind::bell)) level_.put_on_floor(item_of(ItemKind::bell), at);
        if (dice_.chance(1, 3)) {
            const int hoard = difficulty(play_.game) * dice_.die(5);
            level_.bury(make_gold(play_, hoard + dice_.die(20)), at);
        }
        for (int left = dice_.between(0, 4); left > 0; --left) {
            level_.bury(any_item(), at).beatitude = Beatitude::cursed;
        }
    }

    void stock_closet(Point at) {
        if (!dice_.chance(1, 10)) return;
        level_.put_on_floor(item_of(ItemKind::scroll_of_teleportation), at);
        if (dice_.chance(1, 3)) level_.put_on_floor(any_item(), at);
        if (dice_.chance(1, 5)) bar_closet(at);
    }

    void clutter_byway(Point at) {
        if (dice_.chance(1, 50)) level_.put_on_floor(make_plain_item(play_, ItemKind::boulder), at);
    }

    /// The deeper, the richer the rock. A first level holds about nine veins of gold, as NetHack's does.
    void lace_rock(const SquareSet& dug) {
        const int richness = 20 + level_.depth / 3;
        const auto [gold, gems] = ore_of(level_);
        prospect(dug, richness * gold / 10,
                 [&](Point at) { embed(make_gold(play_, 1 + dice_.die(3 * richness)), at); });
        prospect(dug, richness * gems / 40, [&](Point at) { embed_gems(at); });
    }

private:
    /// The bounds of a room of an odd shape hold rock too.
    Point open_square_of(Area floor) {
        while (true) {
            if (const Point at = any_square_of(floor, dice_); !is_rock(level_.terrain(at))) return at;
        }
    }

    /// It becomes a cell, mostly with its prisoner still in it.
    void bar_closet(Point at) {
        for (const Point door : {at + Point{0, 1}, at - Point{0, 1}}) {
            const bool is_shop_door = std::ranges::any_of(level_.rooms, [&](const Room& room) {
                return room.kind == RoomKind::shop && room.floor.grown(1).contains(door);
            });
            if (is_any_door(level_.terrain(door)) && !is_shop_door) level_.set_terrain(door, Terrain::iron_bars);
        }
        if (dice_.chance(2, 3)) level_.put_on_floor(make_corpse(play_, Species::human), at);
    }

    Item& item_of(ItemKind kind) {
        return apart(play_, [&]() -> Item& { return make_item(play_, kind); });
    }

    Item& any_item() {
        return apart(play_, [&]() -> Item& { return make_random_item(play_); });
    }

    /// Sinks shafts all over the map, which costs less than a roll for each square. Those in deep rock strike a vein.
    void prospect(const SquareSet& dug, int shafts, auto strike) {
        for (; shafts > 0; --shafts) {
            const Point at = any_square_of(whole_map.grown(-1), dice_);
            if (is_deep_rock(dug, at)) strike(at);
        }
    }

    void embed(Item& item, Point at) {
        if (dice_.chance(1, 3)) level_.bury(item, at);
        else level_.put_on_floor(item, at);
    }

    void embed_gems(Point at) {
        for (int left = dice_.die(2 + level_.depth / 3); left > 0; --left) {
            Item& gem = apart(play_, [&]() -> Item& { return make_random_item(play_, ItemClass::gem); });
            if (gem.kind == ItemKind::rock) level_.destroy(gem);  // rock in rock is no find
            else embed(gem, at);
        }
    }

    Play& play_;
    Level& level_;

    Dice dice_;
};

void settle_room(Play& play, Area floor) {
    if (!play.detail.chance(1, 3) && !has_amulet(play.game)) return;
    SmallList<Point, std::size_t{widest_room} * tallest_room> squares;
    floor.for_each([&](Point at) {
        const bool hero_may_arrive = is_any_of(play.level.tile(at).terrain, Terrain::up_stairs, Terrain::down_stairs);
        if (!hero_may_arrive && !is_rock(play.level.terrain(at)) && !play.level.body_at(at)) squares.push_back(at);
    });
    if (squares.empty()) return;
    const Point at = play.detail.pick(squares);
    // Those that a level starts with come alone. Only later arrivals bring their packs.
    const std::optional<Species> species = random_species(play);
    if (!species || !suits(play.level, play.species(*species), at)) return;
    make_monster(play, *species, at);
    if (species == Species::giant_spider && play.level.terrain(at) == Terrain::floor &&
        play.level.trap_at(at) == nullptr)
        play.level.add_trap({.at = at, .kind = TrapKind::web});
}

}  // namespace

void scatter_items(Play& play, Stream stream, const Passages& passages, std::span<const Point> graves) {
    const DetailStream detail(play, stream);
    Scatterer scatterer(play);
    for (const Room& room : play.level.rooms) {
        if (room.kind == RoomKind::ordinary) scatterer.stock_room(room.floor);
    }
    for (const Point grave : graves) scatterer.fill_grave(grave);
    for (const Point closet : passages.closets) scatterer.stock_closet(closet);
    for (const Point byway : passages.byways) scatterer.clutter_byway(byway);
    scatterer.lace_rock(passages.dug);
    if (play.rules.rings_lie_under_sinks) bury_rings_under_sinks(play);
}

void settle_monsters(Play& play, Stream stream) {
    const DetailStream detail(play, stream);
    for (const Room& room : play.level.rooms) {
        if (room.kind == RoomKind::ordinary) apart(play, [&] { settle_room(play, room.floor); });
    }
}

std::string_view random_epitaph(Dice& dice) { return dice.pick(epitaphs); }

void bury_rings_under_sinks(Play& play) {
    whole_map.for_each([&](Point at) {
        if (play.level.terrain(at) != Terrain::sink || play.level.tile(at).is(TileFlag::looted)) return;
        if (play.level.buried().find([at](const Item& item) { return item.at == at; }) == nullptr)
            apart(play, [&] { play.level.bury(make_random_item(play, ItemClass::ring), at); });
    });
}

void enrich_ground(Play& play) {
    Level& level = play.level;
    if (level.branch == Branch::planes) return;
    SquareSet dug;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        dug.set(at, terrain != Terrain::stone);
        if (is_any_of(terrain, Terrain::pool, Terrain::moat) && play.game.catalogue().has(ItemKind::kelp_frond) &&
            play.detail.chance(1, terrain == Terrain::pool ? 10 : 30))
            level.put_on_floor(make_item(play, ItemKind::kelp_frond), at);
    });
    if (is_any_of(level.site, Site::caverns, Site::mines_end, Site::quest_way, Site::quest_depths))
        Scatterer(play).lace_rock(dug);
}

}  // namespace naiad
