#include "world/make/monster_maker.hpp"

#include <algorithm>
#include <utility>

#include "lore/words/english.hpp"
#include "world/make/guises.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

Gender roll_gender(Play& play, const SpeciesInfo& species) {
    if (species.is(Trait::neuter)) return Gender::neuter;
    if (species.is(Trait::female)) return Gender::female;
    return species.is(Trait::male) || play.detail.chance(1, 2) ? Gender::male : Gender::female;
}

bool born_peaceful(Play& play, const SpeciesInfo& species) {
    if (species.voice == Voice::bribe)
        return play.is_making_level() || !wields(play.level, play.hero(), Artifact::excalibur);
    if (species.is(Trait::peaceful)) return true;
    if (species.is(Trait::hostile)) return false;
    if (species.has(Wont::avenges)) return play.you.alignment_lost == 0;
    const RaceInfo& race = info(play.you.race);
    if (species.traits.has_any(race.friends)) return true;
    if (species.traits.has_any(race.foes)) return false;
    if (alignment_of(species.alignment) != play.you.alignment) return false;
    if (species.family == Family::horse && species.is(Trait::likes_gems)) return true;
    if (species.alignment < 0 && has_amulet(play.game)) return false;
    if (species.is(Trait::minion)) return play.you.alignment_record >= 0;
    // The better the hero's standing, and the firmer the monster's own alignment, the likelier.
    if (play.detail.chance(1, 16 + std::max(play.you.alignment_record, -15))) return false;
    return !play.detail.chance(1, 2 + magnitude(species.alignment));
}

bool born_asleep(Play& play, const SpeciesInfo& species) {
    if (species.id == Species::leprechaun) return true;
    const bool lesser_demon = species.is(Trait::demon) && !species.traits.has_any({Trait::lord, Trait::prince});
    const bool lurks = play.is_making_level() &&
                       (lesser_demon || is_any_of(species.id, Species::wumpus, Species::long_worm, Species::giant_eel));
    return (lurks || is_any_of(species.family, Family::nymph, Family::jabberwock)) && !has_amulet(play.game) &&
           play.detail.chance(4, 5);
}

void count_birth(Census& census, const SpeciesInfo& species) {
    int limit = species.generation.has(Generation::unique) && species.id != Species::high_priest ? 1 : 120;
    if (species.id == Species::nazgul) limit = 9;
    if (species.id == Species::erinys) limit = 3;
    if (census.born[species.id] < UINT8_MAX) ++census.born.change()[species.id];
    const bool can_run_out = limit == 1 || !species.generation.has(Generation::not_random);
    if (can_run_out && std::cmp_greater_equal(census.born[species.id], limit)) census.extinct.add(species.id);
}

int roll_companions(Play& play, const SpeciesInfo& species) {
    int most = 0;
    if (species.generation.has(Generation::small_group) && play.detail.chance(1, 2)) most = 3;
    else if (species.generation.has(Generation::large_group)) most = play.detail.chance(2, 3) ? 10 : 3;
    if (most == 0) return 0;
    // A beginner meets smaller packs.
    const int count = play.detail.die(most);
    if (play.hero().level < 5) return std::max(1, count / (play.hero().level < 3 ? 4 : 2));
    return count;
}

void uncoil(Play& play, Body& worm) {
    std::vector<Point> tail;
    worm.segments = play.detail.below(5);
    for (Point last = worm.at; std::ssize(tail) < worm.segments;) {
        const std::optional<Point> next = free_square_near(play, worm.form, last);
        if (!next || !adjacent(*next, last)) return;
        tail.push_back(last = *next);
        play.level.lay_tail(worm, tail);
    }
}

void name_ghost(Play& play, Body& ghost) {
    constexpr std::string_view names[] = {"Aldous", "Berit", "Corwin", "Dagny",   "Emeric", "Fenna",  "Gideon",
                                          "Hesper", "Ivo",   "Jorun",  "Kasimir", "Linnea", "Mattis", "Noor",
                                          "Osric",  "Petra", "Quill",  "Runa",    "Sander", "Thea"};
    const std::string name(play.detail.chance(1, 7) ? std::string_view(play.you.name) : play.detail.pick(names));
    ghost.name = play.game.texts.keep(possessive_of(name) + " ghost");
}

/// An erinys has more gifts the more the hero has to answer for.
void endow_avenger(const Hero& hero, Body& avenger) {
    constexpr std::pair<int, Property> gifts[] = {{5, Property::see_invisible},     {10, Property::magical_breathing},
                                                  {15, Property::flying},           {25, Property::regeneration},
                                                  {30, Property::teleport_control}, {40, Property::teleportitis}};
    for (const auto& [above, gift] : gifts) avenger.set_intrinsic(gift, hero.alignment_lost > above);
}

bool breeds_marksmen(const Level& level) {
    return level.site == Site::castle || is_in_gehennom(level) ||
           is_any_of(level.branch, Branch::ludios, Branch::quest, Branch::planes);
}

/// What its kind does as soon as it is in the world.
void follow_nature(Play& play, Body& monster) {
    const SpeciesInfo& row = monster.species();
    if (row.id == Species::long_worm) uncoil(play, monster);
    if (row.id == Species::ghost) name_ghost(play, monster);
    if (row.voice == Voice::bribe) monster.gain(Property::invisibility);
    if (row.family == Family::bat && row.id != Species::raven && is_in_gehennom(play.level))
        monster.gain(Property::speed);
    if (row.family == Family::mimic) disguise_mimic(play, monster);
    if (is_any_of(row.family, Family::snake, Family::spider) && play.is_making_level() &&
        is_ground(play.level.terrain(monster.at)))
        play.level.put_on_floor(make_random_item(play), monster.at);
    if (can_hide_here(play.level, monster)) monster.moods.add(Mood::hidden);
    if (row.is(Trait::waits)) monster.moods.add(Mood::unencountered);
    if (row.has(Wont::avenges)) endow_avenger(play.you, monster);
    if (play.rules.first_zap_misses && !breeds_marksmen(play.level)) monster.moods.add(Mood::unpractised);
    if (row.is_covetous() && play.detail.chance(play.rules.covetous_prefers_other_stairs))
        monster.moods.add(Mood::contrary);
    if (is_any_of(row.voice, Voice::leader, Voice::nemesis)) {
        for (const TrapKind kind : all_of<TrapKind>) monster.known_traps.add(kind);
    }
}

Site home_plane_of(Species species) {
    constexpr std::pair<Species, Site> homes[] = {{Species::earth_elemental, Site::earth},
                                                  {Species::air_elemental, Site::air},
                                                  {Species::fire_elemental, Site::fire},
                                                  {Species::water_elemental, Site::water}};
    const auto* home = std::ranges::find(homes, species, &std::pair<Species, Site>::first);
    return home == std::end(homes) ? Site::ordinary : home->second;
}

}  // namespace

Body& make_monster(Play& play, Species species, Point at, Outfit outfit, Birth birth) {
    const SpeciesInfo& named = play.species(species);
    const SpeciesInfo& row = play.species(named.merged_into.value_or(species));
    Body& monster = play.level.bodies.add(Body(row.id, play.rules.items));
    monster.level = level_for(play.game, row);
    play.level.move(monster, at);
    monster.hit_points = monster.max_hit_points = roll_hit_points(play, row, monster.level);
    if (row.level > highest_monster_level) monster.level = monster.max_hit_points / 4;
    monster.gender = roll_gender(play, named);
    if (born_peaceful(play, row)) {
        monster.attitude = Attitude::peaceful;
        monster.moods.add(Mood::born_peaceful);
    }
    monster.moods.set(Mood::asleep, born_asleep(play, row));
    const bool fooled = play.hero().has(Property::displacement) && play.detail.chance(3, 4);
    monster.believed_hero = fooled ? at : play.hero().at;
    if (birth == Birth::counted) count_birth(play.game.census, row);
    follow_nature(play, monster);
    play.level.refresh_granted(monster);
    if (row.is(Trait::shapeshifter) && species != Species::vlad_the_impaler &&
        !play.hero().has(Property::protection_from_shape_changers)) {
        monster.true_form = species;
        if (const std::optional<Species> form = shifted_form(play, species)) {
            monster.set_form(*form);
            monster.level = level_for(play.game, play.species(*form));
            monster.hit_points = monster.max_hit_points = roll_hit_points(play, play.species(*form), monster.level);
            play.level.refresh_granted(monster);
            return monster;
        }
    }
    if (outfit == Outfit::with_gear) outfit_monster(play, monster);
    return monster;
}

Body* summon_near(Play& play, Species species, Point centre, Outfit outfit) {
    if (play.game.census.gone(species) || !play.game.catalogue().species_for(species)) return nullptr;
    const std::optional<Point> at = free_square_near(play, species, centre);
    return at ? &make_monster(play, species, *at, outfit) : nullptr;
}

Body* make_random_monster(Play& play, Point at) {
    const std::optional<Species> species = random_species(play);
    if (!species || !suits(play.level, play.species(*species), at)) return nullptr;
    Body& leader = make_monster(play, *species, at);
    Point last = at;
    for (int left = roll_companions(play, leader.species()); left > 0; --left) {
        // Only the hostile come in packs.
        if (born_peaceful(play, leader.species())) continue;
        Body* companion = summon_near(play, *species, last);
        if (companion == nullptr) break;
        companion->attitude = Attitude::hostile;
        companion->moods.remove(Mood::born_peaceful);
        last = companion->at;
    }
    return &leader;
}

void tame(Play& play, Body& monster) {
    if (!monster.is(Mood::owned)) monster.fetching = attribute(play.game, Attribute::charisma);
    ++play.you.deeds[Deed::had_pet];
    monster.attitude = Attitude::tame;
    monster.moods |= {Mood::born_peaceful, Mood::owned};
    monster.moods -= {Mood::asleep, Mood::fleeing};
    unmask(play, monster);
    monster.tameness = monster.is(Trait::domestic) ? 10 : 5;
}

int home_advantage(const Game& game, const Body& attacker) {
    const bool at_home = game.level.branch == Branch::planes && home_plane_of(attacker.form) == game.level.site;
    return at_home && !attacker.is_hero() ? game.rules.home_elemental_dice : 1;
}

int roll_hit_points(Play& play, const SpeciesInfo& species, int level) {
    if (species.hit_points > 0) return species.hit_points;
    if (species.voice == Voice::rider) return play.detail.roll(10, 8);
    if (species.level > highest_monster_level) return 2 * (species.level - 6);
    if (species.family == Family::dragon && grown_form(species.id) == species.id)
        return play.level.branch == Branch::planes ? 8 * level : 4 * level + play.detail.roll(level, 4);
    const int hit_points = level == 0 ? play.detail.die(4) : play.detail.roll(level, 8);
    return play.level.branch == Branch::planes && home_plane_of(species.id) == play.level.site ? 3 * hit_points
                                                                                               : hit_points;
}

Body* summon_random_near(Play& play, Point centre) {
    const std::optional<Point> at = free_square_near(play, Species::human, centre);
    return at ? make_random_monster(play, *at) : nullptr;
}

std::optional<Point> free_square_near(Play& play, Species species, Point centre) {
    const std::vector<Point> squares = nearest_free_squares(play.level, play.species(species), centre);
    return squares.empty() ? std::nullopt : std::optional(play.detail.pick(squares));
}

Body* call_near(Play& play, Species species, Point centre) {
    if (!play.game.catalogue().has(species)) return nullptr;
    const std::optional<Point> at =
        play.game.census.genocided.has(species) ? std::nullopt : free_square_near(play, species, centre);
    return at ? &make_monster(play, species, *at) : nullptr;
}

}  // namespace naiad
