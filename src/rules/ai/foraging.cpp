#include "rules/ai/foraging.hpp"
#include <algorithm>
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "world/make/monster_gear.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

constexpr EnumSet<Trait> acquisitive{Trait::likes_gold,    Trait::likes_gems,      Trait::likes_magic,
                                     Trait::collects_gear, Trait::throws_boulders, Trait::eats_metal};

bool would_devour(Play& play, const Body& monster, const Item& item) {
    if (is_indestructible(item) || item.flags.has_any({ItemFlag::attached, ItemFlag::prize}) ||
        item.artifact != Artifact::none)
        return false;
    const Material material = material_of(play.game, item);
    if (monster.form == Species::gelatinous_cube)
        return is_organic(material) && !(item.species && petrifies(*item.species));
    return monster.is(Trait::eats_metal) &&
           (monster.form == Species::rust_monster ? material == Material::iron : is_metal(material));
}

bool wants(Play& play, const Body& monster, const Item& item) {
    using enum ItemClass;
    // What is for sale is the shopkeeper's affair.
    if (item.price > 0 || item.kind == ItemKind::corpse || item.kind == ItemKind::rock) return false;
    const ItemClass kind = item.item_class();
    const bool clever = !monster.species().traits.has_any({Trait::animal, Trait::mindless});
    const bool liked =
        (kind == coin && monster.is(Trait::likes_gold)) || (kind == gem && monster.is(Trait::likes_gems)) ||
        (is_any_of(kind, weapon, armor, gem, food) && monster.is(Trait::collects_gear)) ||
        (is_any_of(kind, amulet, potion, scroll, wand, ring, spellbook) && monster.is(Trait::likes_magic)) ||
        (is_any_of(kind, potion, wand) && clever && monster.is(Trait::collects_gear)) ||
        (item.kind == ItemKind::boulder && monster.is(Trait::throws_boulders)) ||
        monster.form == Species::gelatinous_cube;
    return liked && can_carry(play, monster, item);
}

}  // namespace

bool can_carry(Play& play, const Body& monster, const Item& item) {
    const SpeciesInfo& species = monster.species();
    if (species.is(Trait::takes_nothing) || item.flags.has_any({ItemFlag::attached, ItemFlag::prize}) ||
        item.kind == ItemKind::scroll_of_scare_monster)
        return false;
    if (item.kind == ItemKind::boulder)
        return species.is(Trait::throws_boulders) && play.level.branch != Branch::sokoban;
    if (item.kind == ItemKind::corpse && (petrifies(*item.species) || is_indestructible(item))) return false;
    return species.family == Family::nymph ||
           weight_of(play.level, item) / item.count <= spare_capacity(play.level, monster);
}

void take_up(Play& play, Body& monster, Item& item) {
    item.price = 0;
    play.tell_of(monster, "{The} picks up {1:a}.", item);
    if (give(play, monster, item).item_class() == ItemClass::armor && !monster.tame())
        dress_monster(play.level, monster);
}

std::optional<Point> find_loot(Play& play, const Body& monster) {
    if (!monster.species().traits.has_any(acquisitive)) return std::nullopt;
    std::optional<Point> nearest;
    play.level.littered().for_each_in(around(monster.at, 5), [&](Point at) {
        if (at == monster.at ||
            (nearest && squared_distance(monster.at, at) >= squared_distance(monster.at, *nearest)) ||
            play.level.body_at(at) != nullptr)
            return;
        const auto tempts = [&](const Item& item) {
            return wants(play, monster, item) || would_devour(play, monster, item);
        };
        if (play.level.pile(at).find(tempts) != nullptr && clear_line(play.level, monster.at, at)) nearest = at;
    });
    return nearest;
}

void forage(Play& play, Body& monster) {
    if (monster.post != nowhere) return;
    for (Item& item : play.level.pile(monster.at)) {
        if (would_devour(play, monster, item)) {
            play.tell_of(monster, "{The} eats {1:a}!", item);
            monster.meal_turns = monster.is(Trait::eats_metal) ? weight_of(play.level, item) / 2 + 1 : 0;
            heal(monster, item.type().weight);
            return play.level.destroy(item);
        }
        if (wants(play, monster, item)) return take_up(play, monster, item);
    }
    if (monster.is(Trait::hides_under_items) && !play.level.pile(monster.at).empty() && play.dice.chance(4, 5))
        monster.moods.add(Mood::hidden);
}

}  // namespace naiad
