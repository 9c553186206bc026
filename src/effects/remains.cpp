#include "effects/remains.hpp"

#include "effects/arrival.hpp"
#include "effects/damage.hpp"
#include "effects/experience.hpp"
#include "make/item_maker.hpp"
#include "play/luck.hpp"

namespace naiad {
namespace {

/// Long enough ago that the corpse of an undead is tainted from the start.
constexpr int undead_corpse_age = 100;

bool leaves_corpse(Play& play, const SpeciesInfo& species) {
    if (info(corpse_species(species.id)).generation.has(Generation::no_corpse)) return false;
    if (species.size >= Size::large || species.id == Species::lizard) return true;
    return play.dice.chance(1, 2 + (species.frequency < 2 ? 1 : 0) + (species.size == Size::tiny ? 1 : 0));
}

void leave_corpse(Play& play, const Body& monster) {
    Item& corpse = make_corpse(play, corpse_species(monster.form));
    if (corpse.species != monster.form) corpse.made_on_turn -= undead_corpse_age;
    corpse.name = monster.name;
    land_item(play, corpse, monster.at);
}

void maybe_leave_treasure(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (species.generation.has(Generation::no_corpse) || species.symbol == 'K' || !play.dice.chance(1, 6)) return;
    const ItemKind kind = random_kind(play, random_class(play.detail));
    // A small creature cannot have been hiding something big.
    constexpr int heaviest_trinket = 30;
    const bool big =
        info(kind).weight > heaviest_trinket || info(kind).traits.has_any({ItemTrait::bulky, ItemTrait::two_handed});
    if (species.size < Size::medium && big && kind != ItemKind::figurine) return;
    land_item(play, make_item(play, kind), monster.at);
}

void burst(Play& play, const Body& monster, const Attack& attack) {
    play.hear("Boom!");
    const int damage = play.dice.roll(attack.damage);
    const std::string what = "an exploding " + std::string(monster.species().name);
    around(monster.at, 1).for_each([&](Point at) {
        Body* victim = play.level.body_at(at);
        if (victim == nullptr) return;
        if (play.spots(*victim)) play.say("{The} {~are} caught in the blast!", *victim);
        hurt(play, *victim, damage, {.what = what});
    });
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
    if (species.symbol == 'u' && species.is(Trait::likes_gems) &&
        alignment_of(species.alignment) == play.you.alignment) {
        play.say("You feel guilty...");
        change_luck(play, -5);
    }
    if (monster.tame()) play.hear("Thunder rolls, far away.");
    if (!monster.hostile()) change_alignment_record(play, monster.tame() ? -15 : -5);
    change_alignment_record(play, standing_for_killing(play.you, monster));
}

}  // namespace

void leave_remains(Play& play, Body& monster, const Body* killer) {
    const bool by_hero = killer != nullptr && killer->is_hero();
    const int experience = experience_value(play.level, monster);
    for (Item& item : play.level.pack(monster)) land_item(play, item, monster.at);
    dismiss(play, monster);
    play.level.memory[monster.at].recalled.remove(Recalled::unseen_monster);
    if (play.game.census.died[monster.form] < UINT8_MAX) ++play.game.census.died[monster.form];

    if (by_hero) maybe_leave_treasure(play, monster);
    if (leaves_corpse(play, monster.species())) leave_corpse(play, monster);
    for (const Attack& attack : monster.species().attacks) {
        if (attack.strike == Strike::explode_on_death) burst(play, monster, attack);
    }
    if (!by_hero) return;
    ++play.you.deeds[Deed::killed];
    judge_killing(play, monster);
    gain_experience(play, experience);
}

}  // namespace naiad
