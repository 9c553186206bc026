#include "world/make/monster_maker.hpp"

#include <algorithm>
#include <utility>

#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int golem_hit_points(Species species) {
    using enum Species;
    switch (species) {
        case straw_golem:
        case paper_golem: return 20;
        case rope_golem: return 30;
        case wood_golem:
        case clay_golem: return 50;
        case stone_golem:
        case glass_golem: return 60;
        case iron_golem: return 80;
        default: return 40;
    }
}

Gender roll_gender(Play& play, const SpeciesInfo& species) {
    if (species.is(Trait::neuter)) return Gender::neuter;
    if (species.is(Trait::female)) return Gender::female;
    return species.is(Trait::male) || play.detail.chance(1, 2) ? Gender::male : Gender::female;
}

bool born_peaceful(Play& play, const SpeciesInfo& species) {
    if (species.is(Trait::peaceful)) return true;
    if (species.is(Trait::hostile)) return false;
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
    return is_any_of(species.family, Family::nymph, Family::jabberwock) && !has_amulet(play.game) &&
           play.detail.chance(4, 5);
}

void count_birth(Census& census, const SpeciesInfo& species) {
    int limit = species.generation.has(Generation::unique) && species.id != Species::high_priest ? 1 : 120;
    if (species.id == Species::nazgul) limit = 9;
    if (species.id == Species::erinys) limit = 3;
    if (census.born[species.id] < UINT8_MAX) ++census.born[species.id];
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
    Point last = worm.at;
    for (Point& segment : std::span(worm.came_from).first(play.detail.below(5))) {
        std::vector<Point> squares = nearest_free_squares(play.level, worm.species(), last);
        std::erase_if(squares, [&](Point at) { return std::ranges::count(worm.came_from, at) > 0; });
        if (squares.empty()) return;
        last = segment = play.detail.pick(squares);
    }
}

}  // namespace

Body& make_monster(Play& play, Species species, Point at, Outfit outfit) {
    const SpeciesInfo& row = play.species(species);
    Body& monster =
        play.level.bodies.add({.edition = play.rules.items, .form = species, .level = level_for(play.game, row)});
    play.level.move(monster, at);
    monster.hit_points = monster.max_hit_points = roll_hit_points(play, row, monster.level);
    if (row.level > highest_monster_level) monster.level = monster.max_hit_points / 4;
    monster.gender = roll_gender(play, row);
    if (born_peaceful(play, row)) {
        monster.attitude = Attitude::peaceful;
        monster.moods.add(Mood::born_peaceful);
    }
    monster.moods.set(Mood::asleep, born_asleep(play, row));
    const bool fooled = play.hero().has(Property::displacement) && play.detail.chance(3, 4);
    monster.believed_hero = fooled ? at : play.hero().at;
    count_birth(play.game.census, row);
    if (species == Species::long_worm) uncoil(play, monster);
    if (row.voice == Voice::bribe) monster.intrinsics.add(Property::invisibility);
    if (row.family == Family::mimic) disguise_mimic(play, monster);
    if (row.is(Trait::hides_under_items) && !play.level.pile(at).empty()) monster.moods.add(Mood::hidden);
    if (row.is(Trait::waits)) monster.moods.add(Mood::unencountered);
    if (row.is(Trait::shapeshifter) && species != Species::vlad_the_impaler &&
        !play.hero().has(Property::protection_from_shape_changers)) {
        monster.true_form = species;
        if (const std::optional<Species> form = shifted_form(play, species)) {
            monster.form = *form;
            monster.level = level_for(play.game, play.species(*form));
            monster.hit_points = monster.max_hit_points = roll_hit_points(play, play.species(*form), monster.level);
            return monster;
        }
    }
    if (outfit == Outfit::with_gear) outfit_monster(play, monster);
    return monster;
}

Body* summon_near(Play& play, Species species, Point centre, Outfit outfit) {
    if (play.game.census.gone(species)) return nullptr;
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

void tame(Body& monster) {
    monster.attitude = Attitude::tame;
    monster.moods.add(Mood::born_peaceful);
    monster.moods.remove(Mood::asleep);
    monster.moods.remove(Mood::fleeing);
    monster.moods.remove(Mood::hidden);
    monster.moods.add(Mood::owned);
    monster.tameness = monster.is(Trait::domestic) ? 10 : 5;
}

int roll_hit_points(Play& play, const SpeciesInfo& species, int level) {
    if (species.family == Family::golem) return golem_hit_points(species.id);
    if (species.voice == Voice::rider) return play.detail.roll(10, 8);
    if (species.level > highest_monster_level) return 2 * (species.level - 6);
    if (species.family == Family::dragon && grown_form(species.id) == species.id)
        return 4 * level + play.detail.roll(level, 4);
    return level == 0 ? play.detail.die(4) : play.detail.roll(level, 8);
}

Body* summon_random_near(Play& play, Point centre) {
    const std::optional<Point> at = free_square_near(play, Species::human, centre);
    return at ? make_random_monster(play, *at) : nullptr;
}

void disguise_mimic(Play& play, Body& mimic) {
    if (play.hero().has(Property::protection_from_shape_changers)) return;
    mimic.moods.add(Mood::hidden);
    mimic.disguise = play.detail.chance(1, 8) ? ItemKind::strange_object : random_kind(play, random_class(play.detail));
}

std::optional<Point> free_square_near(Play& play, Species species, Point centre) {
    const std::vector<Point> squares = nearest_free_squares(play.level, play.species(species), centre);
    return squares.empty() ? std::nullopt : std::optional(play.detail.pick(squares));
}

}  // namespace naiad
