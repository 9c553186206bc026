#include "session/fair/dealer.hpp"

#include <algorithm>

#include "session/fair/acquaintance.hpp"
#include "session/fair/belongings.hpp"
#include "session/fair/fair_copy.hpp"
#include "session/fair/forgetting.hpp"
#include "session/fair/qualities.hpp"
#include "world/play/prayer_timeout.hpp"

namespace naiad {
namespace {

constexpr int turns_of_an_unknown_timer = 100;
/// A corpse lasts about this long.
constexpr int oldest_corpse = 250;

Game without_the_unseen(const Game& original) {
    Game game = fair_copy(original, 0);
    forget_the_unseen(game, game.level);
    return game;
}

void clear_away_things(Game& game) {
    Level& level = game.level;
    const Point hero = game.hero_body().at;
    for (Body& body : level.bodies) {
        if (body.is_hero()) continue;
        body.hit_points = body.max_hit_points = std::max(1, 5 * body.species().level);
        body.movement = body.cooldown = 0;
        if (&body != level.steed() && body.id != game.hero.held_by) level.destroy(body);
    }
    for (Item& item : level.items) {
        item.price = 0;
        const bool is_at_hand = item.place == Place::floor && item.at == hero && is_met(level, item);
        if (is_any_of(item.place, Place::floor, Place::buried) && !is_at_hand && !item.is(ItemFlag::attached))
            level.destroy(item);
    }
    for (const Trap& trap : std::vector(level.traps())) {
        if (!trap.seen) level.remove_trap(trap.at);
    }
}

/// What has not been seen is rock, but for the squares that the hero could feel, so that nobody seems walled in.
Tile tile_as_known(const Game& game, Point at) {
    const Memory& memory = game.level.memory[at];
    Tile tile = game.level.tile(at);
    if (at == game.hero_body().at) return tile;
    if (memory.ground == Ground::unexplored)
        return {.terrain = adjacent(at, game.hero_body().at) ? Terrain::floor : Terrain::stone};
    if (tile.terrain == Terrain::secret_corridor) return {};
    if (tile.terrain == Terrain::secret_door) return {.terrain = Terrain::wall, .shape = tile.shape};
    if (tile.terrain == Terrain::closed_door) tile.flags.set(TileFlag::locked, memory.recalled.has(Recalled::locked));
    if (tile.terrain == Terrain::altar && !memory.recalled.has(Recalled::beheld)) tile.alignment = Alignment::neutral;
    return tile;
}

void clear_away_secrets(Game& game) {
    Level& level = game.level;
    whole_map.for_each([&](Point at) {
        Tile tile = tile_as_known(game, at);
        tile.flags.remove(TileFlag::magic);
        if (tile != level.tile(at)) level.set_tile(at, tile);
    });
    std::erase_if(level.rooms, [](const Room& room) { return !room.entered || room.kind != RoomKind::temple; });
    level.review_rooms();
    level.shops.clear();
    level.escort.reset();
    level.rigged = {};
}

void forget_other_levels(Game& game) {
    game.artifacts_made = game.discoveries.artifacts;
    const auto note_artifacts = [&](const Level& level) {
        for (const Item& item : level.items) {
            if (item.artifact != Artifact::none && is_familiar(item)) game.artifacts_made.add(item.artifact);
        }
    };
    note_artifacts(game.level);
    for (const auto& level : game.other_levels) note_artifacts(*level);
    game.other_levels.clear();
    game.strays.clear();
}

/// A death that comes by stages tells how near it is.
void forget_timers(Body& hero) {
    constexpr int turns_of_sickness = 10;
    PropertySet untold = hero.timed();
    untold -= {Property::stoning, Property::sliming, Property::strangulation};
    untold.for_each([&](Property property) {
        hero.set_timer(property, property == Property::sick ? turns_of_sickness : turns_of_an_unknown_timer);
    });
}

void go_by_reckoning(Game& game) {
    constexpr EnumArray<Hunger, int> usual_nutrition{{1250, 600, 100, 25, -20}};
    Hero& hero = game.hero;
    hero.luck = hero.reckoning.luck;
    hero.alignment_record = hero.reckoning.record;
    hero.divine_anger = std::min(hero.divine_anger, 1);
    hero.nutrition = usual_nutrition[hero.hunger];
    hero.exercise = {};
    hero.next_exercise_check = INT32_MAX / 2;
    if (hero.own_shape) hero.own_shape->turns_away = turns_of_an_unknown_timer;
    game.hero_body().movement = normal_speed;
    forget_timers(game.hero_body());
    game.saga.harassment_turn = 0;
}

Game stripped(Game game) {
    forget_other_levels(game);
    clear_away_things(game);
    clear_away_secrets(game);
    go_by_reckoning(game);
    game.settings.monsters_arrive = game.settings.autopickup = false;
    game.settings.safe_wait = game.settings.safe_step = false;
    // A death is a death, whoever may undo it afterwards.
    game.settings.mode = Mode::normal;
    game.happenings.clear();
    game.level.bodies.reclaim();
    game.level.items.reclaim();
    Play(game).look_around();
    return game;
}

void redraw_ages(Play& play) {
    for (Item& item : play.level.items) {
        if (item.item_class() != ItemClass::food || item.known.has(Known::age) || item.is(ItemFlag::frozen)) continue;
        const int age = item.kind == ItemKind::corpse ? play.detail.below(oldest_corpse)
                                                      : std::min(play.game.turn - 1, oldest_corpse);
        item.made_on_turn = play.game.turn - age;
        if (item.kind == ItemKind::corpse) item.due_turn = 0;
    }
}

}  // namespace

Dealer::Dealer(const Game& game)
    : whole_(without_the_unseen(game)), identities_(whole_), bare_(stripped(whole_)), workshop_(bare_) {}

Game Dealer::deal(std::uint64_t seed) const {
    Stream source{seed};
    Game game = bare_;
    workshop_.move_to(game, game.level, {source.next()});
    redraw_belongings(game, identities_, workshop_, {source.next()});
    redraw_qualities(game, game.level, workshop_);
    game.streams.main = {source.next()};
    game.streams.detail = {source.next()};
    game.reseeding = source.next();
    Play play(game);
    redraw_ages(play);
    redraw_prayer_timeout(play);
    return game;
}

}  // namespace naiad
