#include "rules/monsters/remains.hpp"

#include <algorithm>

#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

/// Long enough ago that the corpse of an undead is tainted from the start.
constexpr int undead_corpse_age = 100;

bool leaves_corpse(Play& play, const SpeciesInfo& species) {
    if (play.species(corpse_species(species.id)).generation.has(Generation::no_corpse) || species.is_golem() ||
        (glob_of(species.id) && play.game.catalogue().has(*glob_of(species.id))))
        return false;
    if (species.size >= Size::large || species.id == Species::lizard || species.is_rider()) return true;
    return play.dice.chance(1, 2 + (species.frequency < 2 ? 1 : 0) + (species.size == Size::tiny ? 1 : 0));
}

void leave_corpse(Play& play, const Body& monster) {
    Item& corpse = make_corpse(play, corpse_species(monster.form));
    if (corpse.species != monster.form) corpse.made_on_turn -= undead_corpse_age;
    corpse.name = monster.name;
    corpse.flags.set(ItemFlag::was_pet, monster.tame());
    if (!monster.is(Mood::cancelled)) corpse.due_turn = roll_revival_turn(play, monster.form);
    land_item(play, corpse, monster.at);
}

struct Debris {
    Species golem;
    ItemKind kind;
    DiceRoll count;
};

constexpr Debris debris[] = {
    {Species::iron_golem, ItemKind::iron_chain, {2, 6}},
    {Species::glass_golem, ItemKind::white_glass, {2, 4}},
    {Species::clay_golem, ItemKind::rock, {10, 10}},
    {Species::wood_golem, ItemKind::quarterstaff, {2, 4}},
    {Species::leather_golem, ItemKind::leather_armor, {2, 4}},
    {Species::gold_golem, ItemKind::gold_piece, {3, 100}},
    {Species::paper_golem, ItemKind::scroll_of_blank_paper, {1, 4}},
};

void leave_statue(Play& play, Body& monster) {
    const bool crumbles = monster.species().size == Size::tiny && play.dice.chance(1, 2);
    Item& statue = make_plain_item(play, crumbles ? ItemKind::rock : ItemKind::statue);
    if (!crumbles) {
        statue.species = monster.form;
        statue.name = monster.name;
        for (Item& item : play.level.pack(monster)) {
            if (item.kind != ItemKind::boulder && !item.type().is(ItemTrait::unique))
                play.level.put_in_container(item, statue);
        }
    }
    land_item(play, statue, monster.at);
}

/// The parts that outlast a body, and what a golem or a pudding leaves in place of one.
void leave_parts(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    const auto drop = [&](ItemKind kind, int count = 1) {
        if (play.game.catalogue().has(kind)) land_item(play, make_plain_item(play, kind, count), monster.at);
    };
    const bool second_life = monster.is(Mood::revived);
    if (species.is_adult_dragon() && play.dice.chance(1, second_life ? 20 : 3)) drop(hide_of(species.id)->scales);
    if (species.is_unicorn() && (!second_life || play.dice.chance(1, 2))) drop(ItemKind::unicorn_horn);
    if (species.id == Species::long_worm) drop(ItemKind::worm_tooth);
    if (const std::optional<ItemKind> glob = glob_of(species.id)) drop(*glob);
    for (const Debris& row : debris) {
        if (row.golem != species.id) continue;
        const int count = play.detail.roll(row.count);
        if (info(row.kind).is(ItemTrait::stacks)) return drop(row.kind, count);
        for (int piece = 0; piece < count; ++piece) drop(row.kind);
    }
}

void maybe_leave_treasure(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (species.generation.has(Generation::no_corpse) || species.family == Family::kop || !play.dice.chance(1, 6))
        return;
    const ItemKind kind = random_kind(play, random_class(play.detail));
    // A small creature cannot have been hiding something big.
    constexpr int heaviest_trinket = 30;
    const bool big =
        info(kind).weight > heaviest_trinket || info(kind).traits.has_any({ItemTrait::bulky, ItemTrait::two_handed});
    if (species.size < Size::medium && big && kind != ItemKind::figurine) return;
    land_item(play, make_item(play, kind), monster.at);
}

void burst(Play& play, const Body& monster, const Attack& attack) {
    const std::string what = "an exploding " + std::string(monster.species().name);
    explode(play, monster.at, {.harm = Harm::physical, .damage = play.dice.roll(attack.damage), .what = what});
}

/// What killing a monster does to the hero's standing with their god.
int standing_for_killing(const Hero& hero, const Body& monster) {
    const int strength = magnitude(monster.species().alignment);
    const bool coaligned = alignment_of(monster.species().alignment) == hero.alignment;
    const bool was_peaceful = monster.is(Mood::born_peaceful);
    if (alignment_of(monster.species().alignment) == Alignment::unaligned) return was_peaceful ? 0 : 20;
    if (monster.is(Trait::peaceful)) return (was_peaceful ? -3 : 3) * std::max(5, strength);
    if (monster.is(Trait::hostile)) return coaligned ? 0 : std::max(5, strength);
    if (coaligned) return (was_peaceful ? -3 : 1) * std::max(3, strength);
    return strength;
}

void judge_killing(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (species.is(Trait::human) && standing_for_killing(play.you, monster) < 0 &&
        play.you.alignment != Alignment::chaotic) {
        play.say("You murderer!");
        play.hero().intrinsics.remove(Property::telepathy);
        change_luck(play, -2);
    }
    if (monster.tame() || (!monster.hostile() && play.dice.chance(1, 2))) change_luck(play, -1);
    if (species.is_unicorn() && alignment_of(species.alignment) == play.you.alignment) {
        play.say("You feel guilty...");
        change_luck(play, -5);
    }
    const bool own_priest = species.voice == Voice::priest && monster.post != nowhere &&
                            play.level.tile(monster.post).alignment == play.you.alignment;
    if (own_priest) play.you.protection = 0;
    if (monster.tame()) play.hear("Thunder rolls, far away.");
    if (!monster.hostile()) change_alignment_record(play, monster.tame() ? -15 : -5);
    change_alignment_record(play, standing_for_killing(play.you, monster));
}

}  // namespace

void leave_remains(Play& play, Body& monster, const Cause& cause) {
    const bool by_hero = cause.by != nullptr && cause.by->is_hero();
    const bool stone = cause.fate == Fate::petrified || monster.form == Species::stone_golem;
    const int experience = experience_value(play.game, monster);
    if (monster.true_form) monster.form = *monster.true_form;
    if (monster.is(Trait::were)) monster.form = std::max(monster.form, other_were_form(monster.form));
    play.level.set_stuck(monster, 0);  // or a boulder of its own would crush it a second time
    if (stone) leave_statue(play, monster);
    for (Item& item : play.level.pack(monster)) land_item(play, item, monster.at);
    dismiss(play, monster);
    play.level.memory.change(monster.at).recalled.remove(Recalled::unseen_monster);
    if (play.game.census.died[monster.form] < UINT8_MAX) ++play.game.census.died[monster.form];

    if (monster.form == Species::wizard_of_yendor) vex_wizard(play);
    if (!stone && !cause.leaves_no_corpse) {
        if (by_hero && !monster.is(Mood::cloned)) maybe_leave_treasure(play, monster);
        leave_parts(play, monster);
        if (leaves_corpse(play, monster.species())) leave_corpse(play, monster);
    }
    for (const Attack& attack : monster.species().attacks) {
        if (attack.strike == Strike::explode_on_death) burst(play, monster, attack);
    }
    if (!by_hero) return;
    ++play.you.deeds[Deed::killed];
    judge_killing(play, monster);
    gain_experience(play, experience);
}

}  // namespace naiad
