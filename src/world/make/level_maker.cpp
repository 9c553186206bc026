#include "world/make/level_maker.hpp"

#include "world/make/apart.hpp"
#include "world/make/corridors.hpp"
#include "world/make/exits.hpp"
#include "world/make/furniture.hpp"
#include "world/make/inscriptions.hpp"
#include "world/make/level_stock.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/room_digger.hpp"
#include "world/make/room_fillings.hpp"
#include "world/make/room_grid.hpp"
#include "world/make/room_plan.hpp"
#include "world/make/site_maker.hpp"
#include "world/make/site_things.hpp"
#include "world/make/site_words.hpp"
#include "world/make/special_rooms.hpp"
#include "world/make/species_choice.hpp"
#include "world/make/supplies.hpp"
#include "world/make/themed_rooms.hpp"
#include "world/make/trap_layer.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

// Each part has a stream of its own, drawn from the seed and the level's address alone, so that a seed is the same
// dungeon however one plays.
NAIAD_ENUM(Part, std::uint8_t, layout, items, monsters, traps, special_rooms, site, exits, graffiti, room_designs,
           themes, supplies)

Stream stream_for(const Play& play, Part part) {
    constexpr std::uint64_t levels_label = 0x6c6576656c73;  // "levels", to keep clear of the game's other streams
    return Stream{play.game.seed ^ play.game.reseeding}
        .fork(levels_label + index_of(play.level.branch))
        .fork(play.level.depth)
        .fork(index_of(part));
}

bool roll_light(Dice& dice, int depth) { return dice.die(depth + 1) < 11 && dice.chance(76, 77); }

/// It stands in an empty doorway, and passes for the door.
void hang_mimic(Play& play, Point at) {
    const std::optional<Species> mimic = random_of_class(play, Family::mimic);
    if (!mimic || play.level.body_at(at) != nullptr) return;
    play.level.set_terrain(at, Terrain::doorway);
    make_monster(play, *mimic, at);
}

/// Where the drawing of a design goes, if it has one.
std::optional<Area> hall_for(const Blueprint* design) {
    if (design == nullptr || design->map.empty()) return std::nullopt;
    const Point size = size_of(*design);
    const Point corner{(map_width - size.x) / 2, (map_height - size.y) / 2};
    return Area{corner, corner + size - Point{1, 1}};
}

Passages dig_rooms(Play& play, Dice& dice, std::optional<Area> hall, ThemedRooms& themed) {
    Level& level = play.level;
    level.rooms.reserve(most_rooms + 1);
    for (const Area& floor : themed.plan(dice, hall)) {
        const bool is_hall = hall && hall->contains(floor.first);
        const bool lit = roll_light(dice, level.depth) || is_hall;
        if (!themed.dig(play, floor, lit)) dig_room(level, floor, lit);
        if (is_hall) level.rooms.back().kind = RoomKind::drawn;
    }
    return dig_corridors(level, dice, level.depth < play.rules.secret_ways_depth ? Secrets::none : Secrets::some);
}

void make_rooms_and_corridors(Play& play, const Blueprint* design) {
    Level& level = play.level;
    Stream layout = stream_for(play, Part::layout);
    Dice dice(layout);
    const bool in_grid = design != nullptr && design->surround == Surround::grid;
    const std::optional<Area> hall = hall_for(design);
    ThemedRooms themed = design == nullptr ? ThemedRooms(play, stream_for(play, Part::room_designs)) : ThemedRooms();
    Passages passages = in_grid ? dig_room_grid(level, dice) : dig_rooms(play, dice, hall, themed);
    place_stairs(level, dice, has_stairs_down(play.game));
    if (design != nullptr) build_site(play, *design, hall);
    else choose_special_rooms(play.game, dice, themed.squares());
    // Any other design says all that its rooms hold.
    if (design != nullptr && !in_grid) return;
    if (!in_grid) maybe_dig_vault(level, passages, dice);
    const std::vector<Point> graves = in_grid ? std::vector<Point>{} : furnish_rooms(level, play.game.rules, dice);

    scatter_items(play, stream_for(play, Part::items), passages, graves);
    lay_traps(play, stream_for(play, Part::traps), passages);
    fill_special_rooms(play, stream_for(play, Part::special_rooms));
    settle_monsters(play, stream_for(play, Part::monsters));
    scrawl_graffiti(play, stream_for(play, Part::graffiti));
    themed.fill(play, stream_for(play, Part::themes));
    leave_supplies(play, stream_for(play, Part::supplies));
}

}  // namespace

void rig_doors(Play& play, Dice& dice) {
    Level& level = play.level;
    const int danger = difficulty(play.game);
    if (danger < 4 || level.site != Site::ordinary) return;
    whole_map.for_each([&](Point at) {
        const bool rigged = level.terrain(at) == Terrain::secret_door
                                ? dice.chance(1, 20)
                                : level.terrain(at) == Terrain::closed_door && danger >= 5 && dice.chance(1, 25);
        if (!rigged || std::ranges::count(level.shops, at, &Shop::door) > 0) return;
        if (danger >= 9 && level.terrain(at) == Terrain::closed_door && dice.chance(1, 5)) hang_mimic(play, at);
        else level.rigged.change().add(at);
    });
}

void make_level(Play& play, const Blueprint* design) {
    Stream stream = stream_for(play, Part::site);
    const DetailStream detail(play, stream);
    Level& level = play.level;
    level.site = play.game.atlas->site_at(level.address());
    if (level.site == Site::labyrinth && design == nullptr && play.detail.chance(1, 5)) level.site = Site::ordinary;

    std::vector<Blueprint> designs;
    if (level.site != Site::ordinary && design == nullptr) {
        designs = play.game.catalogue().designs(level.site, play.you.role);
        design = &play.detail.weighted(designs);
    }
    if (design != nullptr) level.traits = design->traits;
    level.town = level.site == Site::minetown && !level.is(SiteTrait::sacked);
    if (design != nullptr && design->surround == Surround::ordinary) {
        make_rooms_and_corridors(play, nullptr);
        furnish_square(play, decide_things(play.detail, design->on_stairs), level.find(Terrain::down_stairs));
    } else if (design == nullptr || is_any_of(design->surround, Surround::rooms, Surround::grid)) {
        make_rooms_and_corridors(play, design);
    } else {
        build_site(play, *design);
        apart(play, [&] { enrich_ground(play); });
    }
    Stream exits = stream_for(play, Part::exits);
    Dice dice(exits);
    link_exits(play, dice);
    rig_doors(play, dice);
    level.review_rooms();
}

void make_site_level(Play& play, Site site, const Blueprint* design) {
    Game& game = play.game;
    for (std::uint64_t seed = game.seed; !game.atlas->find(site); ++seed)
        game.atlas.change() = draw_atlas(game.catalogue().dungeon, seed);
    const Address address = game.atlas->find(site).value();
    play.level.branch = address.branch;
    play.level.depth = play.you.deepest_depth = address.depth;
    const std::vector<Blueprint> designs = game.catalogue().designs(site, play.you.role);
    make_level(play, design != nullptr ? design : &play.detail.weighted(designs));
}

}  // namespace naiad
