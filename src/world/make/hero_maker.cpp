#include "world/make/hero_maker.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/kit.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

void shuffle_appearances(Game& game, Dice dice) {
    EnumArray<ItemKind, ItemKind>& appearances = game.appearances.change();
    std::vector<ItemKind> looks;
    looks.reserve(count_of<ItemKind>);
    for (const KindRange& range : shuffled_ranges) {
        const auto rows = game.catalogue().between(range.first, range.last);
        looks.clear();
        for (const ItemInfo& row : rows) {
            if (!row.is(ItemTrait::look_absent)) looks.push_back(row.id);
        }
        dice.shuffle(looks);
        auto look = looks.begin();
        for (const ItemInfo& row : rows) {
            if (row.joins_shuffle()) appearances[row.id] = *look++;
        }
    }
}

Role choose_pantheon(const EnumArray<Role, RoleInfo>& roles, Role role, Dice& dice) {
    if (!roles[role].gods[0].empty()) return role;
    return dice.weighted(
        all_of<Role>, [&](Role other) { return roles[other].gods[0].empty() || roles[other].races.empty() ? 0 : 1; });
}

void roll_attributes(Play& play) {
    constexpr int total_points = 75;
    const RoleInfo& role = play.game.role();
    const Attributes& most = info(play.you.race).most_attributes;
    Attributes& attributes = play.you.attributes;
    attributes = role.base_attributes;
    // In the real game strength draws one percent more than the table says, at the expense of charisma.
    Attributes spread = role.attribute_spread;
    ++spread[Attribute::strength];
    --spread[Attribute::charisma];
    int left = total_points;
    for (const int base : attributes) left -= base;
    for (; left > 0; --left) {
        ++attributes[play.detail.weighted(
            all_of<Attribute>, [&](Attribute which) { return attributes[which] < most[which] ? spread[which] : 0; })];
    }
    for (const Attribute which : all_of<Attribute>) {
        if (play.detail.chance(1, 20)) attributes[which] += play.detail.between(-2, 4);
        attributes[which] = std::clamp(attributes[which], 3, most[which]);
    }
}

/// No hero starts out burdened, if more muscle can help it.
void grow_into_pack(Play& play) {
    for (const Attribute which : {Attribute::strength, Attribute::constitution}) {
        const int most = info(play.you.race).most_attributes[which];
        while (burden_with(play.game) != Burden::unburdened && play.you.attributes[which] < most)
            ++play.you.attributes[which];
    }
}

int starting_amount(Play& play, const Growth& role, const Growth& race) {
    const int from_role = roll_gain(play.detail, role.start);
    return from_role + roll_gain(play.detail, race.start);
}

/// What a monster has as a mere trait, the hero feels as a property.
void add_abilities_of_form(Body& hero) {
    const SpeciesInfo& form = hero.species();
    hero.abilities.remove(Property::infravision);
    if (form.is(Trait::eyeless)) hero.abilities.add(Property::blindness);
    if (form.floats()) hero.abilities.add(Property::levitation);
    if (form.id == Species::stalker || (form.family == Family::bat && form.id != Species::raven))
        hero.abilities.add(Property::stunned);
}

}  // namespace

Game make_bare_game(std::uint64_t seed, const Ruleset& rules, const Character& character) {
    Game game;
    game.seed = seed;
    game.rules = rules;
    Preferences& preferences = game.settings;
    preferences = usual_preferences(rules);
    const Stream root{seed};
    game.streams = {.main = root.fork(1), .detail = root.fork(2), .cosmetic = root.fork(3)};
    Stream setup = root.fork(4);
    Dice dice(setup);
    shuffle_appearances(game, dice);

    Hero& hero = game.hero;
    hero.name = printable(trimmed(character.name), longest_name);
    hero.role = *character.role;
    hero.race = *character.race;
    hero.alignment = *character.alignment;
    hero.pantheon = choose_pantheon(roles_of(rules.roles), hero.role, dice);
    hero.set_alignment_record(game.role().alignment_record);
    hero.attributes.values.fill(12);
    hero.peak_attributes = hero.attributes;
    // Whatever the race, whose gifts come by level instead.
    Body& body = game.level.bodies.add(Body(Species::human, rules.items));
    body.attitude = Attitude::hero;
    body.movement = normal_speed;
    body.gender = *character.gender;
    body.level = 1;
    hero.body = body.id;
    refresh_abilities(game);
    return game;
}

void give_starting_kit(Play& play) {
    const RoleInfo& role = play.game.role();
    const RaceInfo& race = info(play.you.race);
    play.hero().hit_points = play.hero().max_hit_points = starting_amount(play, role.hit_points, race.hit_points);
    play.you.power = play.you.max_power = starting_amount(play, role.power, race.power);
    pack_kit(play);
    play.you.starting_gold = gold_of(play.level, play.hero());
    roll_attributes(play);
    grow_into_pack(play);
    play.you.peak_attributes = play.you.attributes;
}

void give_starting_pet(Play& play, const PetChoice& choice) {
    if (choice.kind == PetKind::none) return;
    const bool by_chance = play.detail.chance(1, 2);
    const Species either = choice.kind == PetKind::cat || (by_chance && choice.kind != PetKind::dog)
                               ? Species::kitten
                               : Species::little_dog;
    const Species species = play.game.role().pet.value_or(either);
    const std::vector<Point> squares = nearest_free_squares(play.level, play.species(species), play.hero().at);
    if (squares.empty() || play.game.census.gone(species)) return;
    Body& pet = make_monster(play, species, play.detail.pick(squares), Outfit::unarmed);
    tame(play, pet);
    const std::string& small_name = species == Species::kitten ? choice.cat_name : choice.dog_name;
    pet.name = play.game.texts.keep(printable(species == Species::pony ? choice.horse_name : small_name, longest_name));
    if (!pet.name && species == Species::little_dog) pet.name = play.game.texts.keep(play.game.role().dog_name);
    if (species != Species::pony || play.you.deeds[Deed::began_as_pauper] > 0 ||
        !play.game.catalogue().has(ItemKind::saddle))
        return;
    play.level.set_slot(play.level.append_to_pack(make_plain_item(play, ItemKind::saddle), pet), Slot::saddle);
}

void refresh_abilities(Game& game) {
    Body& hero = game.hero_body();
    hero.abilities = {};
    hero.moods.set(Mood::wizardly, game.hero.role == Role::wizard);
    const auto learn = [&](const auto& abilities) {
        for (const Ability& ability : abilities) {
            if (hero.level >= ability.level) hero.abilities.add(ability.property);
        }
    };
    learn(game.role().abilities);
    learn(info(game.hero.race).abilities);
    hero.abilities -= game.hero.lost_abilities;
    if (game.polymorphed()) add_abilities_of_form(hero);
    if (game.level.steed() != nullptr && game.level.steed()->is(Trait::flies)) hero.abilities.add(Property::flying);
    game.level.refresh_granted(hero);
}

int roll_gain(Dice& dice, Gain gain) { return gain.fixed + dice.roll(1, gain.sides); }

}  // namespace naiad
