#include "rules/monsters/remains.hpp"

#include <algorithm>

#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/zombies.hpp"
#include "rules/places/quest.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/annals.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// Long enough ago that the corpse of an undead is tainted from the start.
constexpr int undead_corpse_age = 100;

bool is_graveyard(const Game& game) {
    const Level& level = game.level;
    return level.is(SiteTrait::graveyard) || std::ranges::count(level.rooms, RoomKind::morgue, &Room::kind) > 0;
}

bool crumbles_away(Play& play, const Body& monster) {
    return monster.is(Trait::undead) && is_graveyard(play.game) && play.dice.chance(2, 3);
}

bool turns_to_dust(const Body& monster) {
    return monster.species().family == Family::lich || monster.form == Species::vlad_the_impaler;
}

Soul soul_of(const Body& monster, bool betrayed) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 127)); };
    return {.max_hit_points = static_cast<std::int16_t>(std::min<int>(monster.max_hit_points, INT16_MAX)),
            .level = byte(monster.level),
            .tameness = byte(monster.tameness),
            .abuses = byte(monster.abuses),
            .attitude = monster.attitude,
            .gender = monster.gender,
            .cancelled = monster.is(Mood::cancelled),
            .betrayed = betrayed,
            .served =
                is_any_of(monster.form, Species::guard, Species::aligned_priest, Species::high_priest, Species::angel)};
}

bool keeps_its_soul(const Body& monster) {
    const SpeciesInfo& species = monster.species();
    return monster.tame() || species.is_unique() || species.family == Family::troll ||
           species.does(Harm::seduce_steal) || species.does(Harm::seduce) ||
           is_any_of(species.voice, Voice::shopkeeper, Voice::guard, Voice::priest);
}

void leave_corpse(Play& play, const Body& monster, const Cause& cause) {
    if (const std::optional<ItemKind> glob = glob_of(monster.form); glob && play.game.catalogue().has(*glob))
        return land_item(play, make_plain_item(play, *glob), monster.at);
    if (play.species(corpse_species(monster.form)).generation.has(Generation::no_corpse)) return;
    Item& corpse = make_corpse(play, corpse_species(monster.form));
    if (corpse.species != monster.form) corpse.made_on_turn -= undead_corpse_age;
    corpse.name = monster.name;
    if (keeps_its_soul(monster) && corpse.species == monster.form)
        corpse.soul = soul_of(monster, doer_of(cause.by) == Doer::hero);
    corpse.flags.set(ItemFlag::was_pet, monster.tame());
    corpse.known.set(Known::age, play.sees(monster.at) || doer_of(cause.by) == Doer::hero);
    const bool ended = monster.species().family == Family::troll && cause.weapon != nullptr &&
                       cause.weapon->legend().traits.has(ArtifactTrait::ends_trolls);
    if (!monster.is(Mood::cancelled) && !ended) corpse.due_turn = roll_revival_turn(play, monster.form);

    if (monster.species().is_rider()) play.level.restless_until = std::max(play.level.restless_until, corpse.due_turn);
    if (corpse.species == monster.form && cause.what.empty()) maybe_doom_to_rise(play, corpse, cause.by);
    land_item(play, corpse, monster.at);
}

struct Debris {
    Species golem;
    ItemKind kind;
    DiceRoll count;
};

constexpr Debris debris[] = {
    {Species::iron_golem, ItemKind::iron_chain, {2, 6}},
    {Species::wood_golem, ItemKind::quarterstaff, {2, 4}},
    {Species::leather_golem, ItemKind::leather_armor, {2, 4}},
    {Species::paper_golem, ItemKind::scroll_of_blank_paper, {1, 4}},
};

void leave_statue(Play& play, Body& monster) {
    const bool crumbles = monster.species().size == Size::tiny && play.dice.chance(1, 2);
    Item& statue = make_plain_item(play, crumbles ? ItemKind::rock : ItemKind::statue);
    if (!crumbles) {
        statue.species = monster.form;
        statue.name = monster.name;
        statue.soul = soul_of(monster, false);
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
    if (species.id == Species::clay_golem) drop(ItemKind::rock, play.detail.between(50, 69));
    if (species.id == Species::gold_golem) drop(ItemKind::gold_piece, 200 - lucky_roll(play, 101));
    for (int left = species.id == Species::glass_golem ? play.detail.roll(2, 4) : 0; left > 0; --left)
        drop(play.detail.pick(kinds_between(ItemKind::white_glass, ItemKind::violet_glass)).id);
    for (const Debris& row : debris) {
        if (row.golem != species.id) continue;
        const int count = play.detail.roll(row.count);
        if (info(row.kind).is(ItemTrait::stacks)) return drop(row.kind, count);
        for (int piece = 0; piece < count; ++piece) drop(row.kind);
    }
}

/// A small creature cannot have been hiding something big, be that only two food rations.
bool could_have_hidden(Play& play, const SpeciesInfo& species, const Item& item) {
    if (play.rules.only_collectors_drop_food && item.item_class() == ItemClass::food &&
        !species.is(Trait::collects_gear))
        return false;
    constexpr int heaviest_trinket = 30;
    const bool big = weight_of(play.level, item) > heaviest_trinket ||
                     item.type().traits.has_any({ItemTrait::bulky, ItemTrait::two_handed});
    return species.size >= Size::medium || !big || item.kind == ItemKind::figurine;
}

void maybe_leave_treasure(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (species.generation.has(Generation::no_corpse) || species.family == Family::kop || !play.dice.chance(1, 6))
        return;
    const EnumSet<Artifact> made = play.game.artifacts_made;
    Item& treasure = make_random_item(play);
    if (could_have_hidden(play, species, treasure)) return land_item(play, treasure, monster.at);
    play.level.destroy(treasure);
    play.game.artifacts_made = made;
}

/// There are always more where that one came from.
void replace_kop(Play& play, Species rank) {
    const int roll = play.dice.die(5);
    const SquareSet squares = free_squares(play.level, walker);
    const Point stairs = play.level.find(Terrain::down_stairs);
    if (roll > 2 || squares.empty() || play.game.census.gone(rank)) return;
    if (roll == 2 || stairs == nowhere) make_monster(play, rank, play.detail.pick(squares));
    else if (play.level.body_at(stairs) == nullptr) make_monster(play, rank, stairs);
}

void avenge_leader(Play& play) {
    play.game.saga.feats.add(Feat::leader_slain);
    if (play.rules.leader_death_anger > 0) play.say("You have struck down your own leader, and your god has seen it.");
    play.you.divine_anger += play.rules.leader_death_anger;
    change_luck(play, -play.rules.leader_death_luck);
}

void judge_killing_of_notables(Play& play, const Body& monster) {
    const int limit = 10 + play.game.turn / 200;
    const Quest& quest = play.game.role().quest;
    if (monster.form == quest.leader) change_alignment_record(play, -play.you.alignment_record - limit / 2);
    if (monster.form == quest.leader) avenge_leader(play);
    if (monster.form == quest.nemesis || monster.form == Species::high_priest) change_alignment_record(play, limit / 4);
    if (monster.species().voice == Voice::guardian) change_alignment_record(play, -limit / 8);
    const std::optional<Alignment> god = god_of(play.level, monster);
    if (!god || monster.post == nowhere) return;
    const bool own = god == play.you.alignment;
    change_alignment_record(play, own ? -2 : 2);
    if (own) play.you.lose_protection();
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
    if (monster.species().voice == Voice::leader) return -20;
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
        play.hero().lose(Property::telepathy);
        change_luck(play, -2);
    }
    if (!monster.hostile()) change_luck(play, monster.tame() || play.dice.chance(1, 2) ? -1 : 0, -1);
    if (species.is_unicorn() && alignment_of(species.alignment) == play.you.alignment) {
        play.say("You feel guilty...");
        change_luck(play, -5);
    }
    judge_killing_of_notables(play, monster);
    if (monster.tame()) play.hear("Thunder rolls, far away.");
    if (!monster.hostile()) change_alignment_record(play, monster.tame() ? -15 : -5);
    change_alignment_record(play, standing_for_killing(play.you, monster));
}

}  // namespace

void leave_remains(Play& play, Body& monster, const Cause& cause) {
    const bool by_hero = cause.by != nullptr && cause.by->is_hero();
    const bool stone = cause.fate == Fate::petrified || monster.form == Species::stone_golem;
    const int experience = experience_value(play.game, monster);
    if (monster.true_form) monster.set_form(*monster.true_form);
    if (monster.is(Trait::were) && !monster.is(Trait::human)) monster.set_form(other_were_form(monster.form));
    const bool leaves_more = !stone && !cause.leaves_no_corpse && &monster != play.engulfer() &&
                             play.level.site != Site::rogue_level && !is_rock(play.level.terrain(monster.at));
    if (leaves_more && turns_to_dust(monster)) play.tell_of(monster, "Nothing is left of {the} but dust.");
    play.level.set_stuck(monster, 0);  // or a boulder of its own would crush it a second time
    if (stone) leave_statue(play, monster);
    for (Item& item : play.level.pack(monster)) land_item(play, item, monster.at);
    dismiss(play, monster);
    play.level.memory.set_mark(monster.at, false);
    if (play.game.census.died[monster.form] < UINT8_MAX) ++play.game.census.died.change()[monster.form];

    note_death_in_annals(play.game, monster);
    if (monster.form == Species::wizard_of_yendor) vex_wizard(play);
    if (monster.form == play.game.role().quest.nemesis) tell_of_downfall(play);
    if (monster.species().family == Family::kop) replace_kop(play, monster.form);
    if (leaves_more && !(by_hero && crumbles_away(play, monster))) {
        if (by_hero && !monster.is(Mood::cloned)) maybe_leave_treasure(play, monster);
        if (leaves_corpse(play, monster)) {
            leave_parts(play, monster);
            leave_corpse(play, monster, cause);
        }
    }
    for (const Attack& attack : monster.species().attacks) {
        if (attack.strike == Strike::explode_on_death) burst(play, monster, attack);
    }
    if (!by_hero) return;
    ++play.you.deeds[Deed::killed];
    play.note("monster.killed");
    judge_killing(play, monster);
    gain_experience(play, experience);
}

bool leaves_corpse(Play& play, const Body& monster) {
    const SpeciesInfo& species = monster.species();
    if (crumbles_away(play, monster)) return false;
    if (species.is_golem() || species.is_rider() || species.id == Species::shopkeeper ||
        species.casting.has(Casting::adventurer))
        return true;
    if ((species.size >= Size::large || species.id == Species::lizard) && !monster.is(Mood::cloned)) return true;
    if (play.species(corpse_species(species.id)).generation.has(Generation::no_corpse) && !glob_of(species.id))
        return false;
    return play.dice.chance(1, 2 + (species.frequency < 2 ? 1 : 0) + (species.size == Size::tiny ? 1 : 0));
}

}  // namespace naiad
