#include <algorithm>

#include "lore/words/species_words.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/food/hunger.hpp"
#include "rules/gods/prayer.hpp"
#include "rules/items/equipment.hpp"
#include "rules/places/sites.hpp"
#include "rules/turn/clock.hpp"
#include "rules/turn/journey.hpp"
#include "session/scene/scene.hpp"
#include "session/scene/scene_items.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/level_maker.hpp"
#include "world/make/level_stock.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/named_features.hpp"
#include "world/make/room_digger.hpp"
#include "world/play/inventory.hpp"
#include "world/play/prayer_timeout.hpp"
#include "world/query/load.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

constexpr int plain_power = 50;
constexpr int plain_alignment_record = 10;
constexpr int lasting_turns = 1000;
constexpr PropertySet passing_properties{Property::blindness, Property::confusion, Property::stunned,
                                         Property::hallucination, Property::levitation};

void equip(Play& play, Item& item, const SceneItem& wanted) {
    Slot slot = wanted.wielded ? Slot::weapon : wearing_slot(item);
    if (slot == Slot::left_ring && play.hero().equipment[slot]) slot = Slot::right_ring;
    if (slot == Slot::none) throw SceneError(wanted.place + ": this cannot be worn");
    // What a short form names takes the place of what the kit has.
    if (play.hero().equipment[slot] && !wanted.wielded && wanted.letter == 0)
        throw SceneError(wanted.place + ": the hero already wears such a thing");
    play.level.set_slot(item, slot);
    if (item.item_class() == ItemClass::armor && item.worn()) item.known.add(Known::number);
}

char next_letter(Hero& hero, const SceneItem& wanted) {
    const std::size_t next = inventory_letters.find(hero.last_letter) + 1;
    if (wanted.letter != 0 && next <= inventory_letters.find(wanted.letter)) return wanted.letter;
    if (wanted.letter != 0 || next >= inventory_letters.size())
        throw SceneError(wanted.place + ": the hero has no inventory letter left");
    return hero.last_letter = inventory_letters[next];
}

/// Of an unknown item the hero knows at most what the scene says.
void make_known(Play& play, Item& item, const SceneItem& wanted) {
    if (!wanted.unknown) return identify(play, item);
    if (candidates_for(wanted, play.rules).kinds.size() == 1) play.game.discoveries.identified.add(item.kind);
    item.known.set(Known::beatitude, wanted.request.beatitude.has_value());
    item.known.set(Known::number, wanted.request.enchantment || wanted.request.charges);
}

/// Each gets a letter of its own, even if it could join a stack.
void pack_items(Play& play, const SceneHero& hero) {
    for (const SceneItem& wanted : hero.carrying) {
        Item& item = make_scene_item(play, wanted);
        if (item.kind == ItemKind::gold_piece) {
            give(play, play.hero(), item);
            continue;
        }
        item.letter = next_letter(play.you, wanted);
        item.known.add(Known::looks);
        play.level.append_to_pack(item, play.hero());
        if (hero.known && !wanted.is_settled) make_known(play, item, wanted);
        if (wanted.worn || wanted.wielded) equip(play, item, wanted);
    }
    if (hero.gold > 0) give(play, play.hero(), make_gold(play, hero.gold));
}

void set_pool(int& now, int& most, std::optional<int> wanted, std::optional<int> wanted_most) {
    most = wanted_most.value_or(wanted.value_or(most));
    now = wanted.value_or(std::min(now, most));
    most = std::max(most, now);
}

/// The rules may have been changed since the scene was read.
Species staged_species(const Game& game, Species named) {
    if (const std::optional<Species> species = game.catalogue().species_for(named)) return *species;
    // One that 3.6 has may visit any edition, so that one scene serves to compare them.
    if (catalogues[Edition::nethack_3_6].has(named)) return named;
    throw SceneError("the " + game.rules.name + " rules have no " + std::string(species_name(named)));
}

void raise_hero(Play& play, const SceneHero& wanted) {
    Hero& hero = play.you;
    Body& body = play.hero();
    body.hit_points = body.max_hit_points = plain_hit_points;
    hero.power = hero.max_power = plain_power;
    if (wanted.kit) give_starting_kit(play);
    for (const Attribute which : all_of<Attribute>)
        hero.attributes[which] = wanted.attributes[which].value_or(hero.attributes[which]);
    hero.peak_attributes = hero.attributes;
    for (int level = 1; level < wanted.level; ++level) {
        const LevelGain& gain = hero.level_gains.emplace_back(roll_level_gain(play, level));
        if (!wanted.grown) continue;
        body.hit_points = body.max_hit_points += gain.hit_points;
        hero.power = hero.max_power += gain.power;
    }
    set_pool(body.hit_points, body.max_hit_points, wanted.hit_points, wanted.max_hit_points);
    set_pool(hero.power, hero.max_power, wanted.power, wanted.max_power);
    for (const Skill skill : all_of<Skill>) hero.skills[skill] = wanted.skills[skill].value_or(hero.skills[skill]);
}

void set_last_prayer(Play& play, int turns_ago) {
    const int turn = play.game.turn - turns_ago;
    Reckoning& reckoning = play.you.reckoning;
    reckoning.sure_on_turn = turn;
    reckoning.sure_timeout = 0;
    reckoning.delays = {{.turn = turn, .typical = timeout_after_prayer}};
    redraw_prayer_timeout(play);
}

void shape_hero(Play& play, const SceneHero& wanted) {
    Hero& hero = play.you;
    Body& body = play.hero();
    raise_hero(play, wanted);
    body.level = wanted.level;
    hero.experience = experience_for_level(wanted.level);
    refresh_abilities(play.game);
    hero.luck = wanted.luck;
    hero.nutrition = wanted.nutrition;
    hero.hunger = hunger_at(wanted.nutrition);
    hero.alignment_record =
        wanted.alignment_record.value_or(wanted.kit ? hero.alignment_record : plain_alignment_record);
    hero.prayer_timeout = wanted.prayer_timeout;
    if (wanted.since_prayer) set_last_prayer(play, *wanted.since_prayer);
    for (const ItemKind book : wanted.spells) {
        if (!play.game.catalogue().has(book))
            throw SceneError("hero.spells: the ruleset " + play.rules.name + " has no spell of " +
                             std::string(info(book).name));
        hero.spells.push_back({book, play.game.turn});
    }
    pack_items(play, wanted);
    wanted.has.for_each([&](Property property) {
        if (passing_properties.has(property)) body.set_timer(property, lasting_turns);
        else body.gain(property);
    });
    if (wanted.form) assume_form(play, staged_species(play.game, *wanted.form), lasting_turns);
    hero.burden = burden_with(play.game);
}

/// Returns where the hero is drawn.
Point draw_map(Play& play, const std::vector<std::string>& rows) {
    const auto hero_row =
        std::ranges::find_if(rows, [](const std::string& row) { return row.find('@') != std::string::npos; });
    const Point hero{static_cast<int>(hero_row->find('@')), static_cast<int>(hero_row - rows.begin())};
    const Point size{static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size()),
                     static_cast<int>(rows.size())};
    const Point corner{std::clamp(scene_centre.x - hero.x, 1, map_width - size.x),
                       std::clamp(scene_centre.y - hero.y, 0, map_height - size.y)};
    Area{corner, corner + size - Point{1, 1}}.for_each([&](Point at) {
        const std::string& row = rows[at.y - corner.y];
        const char symbol = at.x - corner.x < std::ssize(row) ? row[at.x - corner.x] : ' ';
        play.level.set_tile(at, drawn_tile(symbol));
        play.level.set_lit(at, symbol != '#' && symbol != ' ');
        if (symbol == '`') play.level.put_on_floor(make_plain_item(play, ItemKind::boulder), at);
    });
    return corner + hero;
}

void make_named_level(Play& play, const Scene& scene) {
    const Catalogue& catalogue = play.game.catalogue();
    const Locality* place = locality_named(scene.site->name, catalogue.places);
    if (place == nullptr) throw SceneError("site: the ruleset " + play.rules.name + " has no such place");
    if (!scene.design) return make_site_level(play, place->first);
    const std::vector<Design> designs = designs_of(*place, play.rules.items);
    if (*scene.design > std::ssize(designs))
        throw SceneError("design: the ruleset " + play.rules.name + " has no such design");
    const Blueprint& design = designs[static_cast<std::size_t>(*scene.design) - 1].blueprint;
    make_site_level(play, design.site, &design);
}

/// Returns where one comes to it who comes the usual way.
Point lay_site(Play& play, const Scene& scene) {
    make_named_level(play, scene);
    const Level& level = play.level;
    EnumSet<Feat>& feats = play.game.saga.feats;
    feats.set(Feat::invocation, level.site == Site::sanctum);
    feats.set(Feat::quest_given, level.branch == Branch::quest && level.site != Site::quest_home);
    const bool climbs = level.keep || info(level.branch).upward;
    const Point stairs = way_back(level, {level.branch, level.depth + (climbs ? 1 : -1)}, {.from_keep = climbs});
    if (stairs != nowhere) return stairs;
    const bool at_entry = play.game.atlas->entry_of(level.branch) == level.address() || level.keep;
    if (at_entry && level.branch != Branch::planes && !level.exits.empty()) return level.exits.front().at;
    return play.detail.pick(landing_squares(level));
}

/// Returns where the hero stands.
Point lay_ground(Play& play, const Scene& scene) {
    if (scene.site != nullptr) return lay_site(play, scene);
    if (scene.generate) {
        make_level(play);
        return play.level.find(Terrain::up_stairs);
    }
    if (!scene.map.empty()) return draw_map(play, scene.map);
    const Point first = scene_centre - Point{scene.room.x / 2, scene.room.y / 2};
    dig_room(play.level, {first, first + scene.room - Point{1, 1}}, true);
    return scene_centre;
}

void set_feature(Level& level, Point at, Tile tile) {
    tile.shape = level.tile(at).shape;
    level.set_tile(at, tile);
}

/// A worm's tail is laid by chance, and must not take a square that the scene has a use for.
void draw_in_tail(Level& level, Point at) {
    Body* worm = level.body_at(at);
    if (worm == nullptr || worm->at == at) return;
    std::vector<Point> tail = level.tail_of(*worm);
    tail.erase(std::ranges::find(tail, at), tail.end());
    level.lay_tail(*worm, tail);
}

void place_monster(Play& play, const Scene& scene, const Placement& placement, Point at) {
    draw_in_tail(play.level, at);
    Body* occupant = play.level.body_at(at);
    if (occupant != nullptr && (occupant->is_hero() || !scene.generate))
        throw SceneError(placement.place + ": that square is taken");
    if (occupant != nullptr) play.level.destroy(*occupant);
    const SceneMonster& wanted = *placement.monster;
    Body& monster = make_monster(play, staged_species(play.game, wanted.species), at,
                                 wanted.unarmed ? Outfit::unarmed : Outfit::with_gear);
    monster.gender = gender_meant(monster.species(), wanted.name).value_or(monster.gender);
    monster.attitude = wanted.attitude;
    if (wanted.attitude == Attitude::tame) tame(play, monster);
    monster.moods.set(Mood::born_peaceful, wanted.attitude != Attitude::hostile);
    monster.moods.set(Mood::asleep, wanted.asleep);
    monster.moods.remove(Mood::unencountered);
    monster.movement = roll_movement(play.detail, play.rules, monster);
}

void place_things(Play& play, const Scene& scene, const Placement& placement) {
    const Point at = play.hero().at + placement.offset;
    if (!on_map(at)) throw SceneError(placement.place + ": that square is off the map");
    if (placement.feature) set_feature(play.level, at, *placement.feature);
    if (placement.trap) play.level.add_trap({.at = at, .kind = *placement.trap});
    if (placement.monster) place_monster(play, scene, placement, at);
    for (const SceneItem& wanted : placement.items) play.level.put_on_floor(make_scene_item(play, wanted), at);
}

}  // namespace

Game stage(const Scene& scene, std::uint64_t seed) {
    const SceneHero& hero = scene.hero;
    Game game = make_bare_game(
        seed, scene.rules, {.role = hero.role, .race = hero.race, .gender = hero.gender, .alignment = hero.alignment});
    game.settings.monsters_arrive = scene.spawns;
    game.settings.autopickup = false;
    // Its commands are meant, and have no way to insist.
    game.settings.safe_wait = game.settings.safe_step = false;
    game.settings.staged = true;
    game.level.depth = game.hero.deepest_depth = scene.depth;
    for (const Species species : scene.genocided) game.census.genocided.add(species);

    Play play(game);
    shape_hero(play, hero);
    place_hero(play, lay_ground(play, scene));
    game.level.town = game.level.town || scene.town;
    if (scene.here) set_feature(game.level, play.hero().at, *scene.here);
    for (const Placement& placement : scene.placements) place_things(play, scene, placement);
    if (game.rules.rings_lie_under_sinks) bury_rings_under_sinks(play);
    if (hero.kit && hero.pet) give_starting_pet(play);
    if (scene.site != nullptr) greet_arrival(play, true);
    play.look_around();
    return game;
}

}  // namespace naiad
