#include "world/make/item_maker.hpp"

#include <algorithm>

#include "world/make/species_choice.hpp"
#include "world/query/frailty.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

struct ClassWeight {
    ItemClass item_class;
    int weight;
};

constexpr ClassWeight dungeon_classes[] = {{ItemClass::food, 20},   {ItemClass::potion, 16},   {ItemClass::scroll, 16},
                                           {ItemClass::weapon, 10}, {ItemClass::armor, 10},    {ItemClass::tool, 8},
                                           {ItemClass::gem, 8},     {ItemClass::spellbook, 4}, {ItemClass::wand, 4},
                                           {ItemClass::ring, 3},    {ItemClass::amulet, 1}};

constexpr ClassWeight gehennom_classes[] = {{ItemClass::weapon, 20}, {ItemClass::armor, 20}, {ItemClass::food, 16},
                                            {ItemClass::tool, 12},   {ItemClass::gem, 10},   {ItemClass::wand, 8},
                                            {ItemClass::ring, 8},    {ItemClass::amulet, 4}, {ItemClass::potion, 1},
                                            {ItemClass::scroll, 1}};

constexpr ClassWeight box_classes[] = {{ItemClass::gem, 18},    {ItemClass::food, 15},      {ItemClass::potion, 18},
                                       {ItemClass::scroll, 18}, {ItemClass::spellbook, 12}, {ItemClass::coin, 7},
                                       {ItemClass::wand, 6},    {ItemClass::ring, 5},       {ItemClass::amulet, 1}};

/// The valuable gems that can be found at this depth share 171 in 1000 evenly.
ItemKind gem_up_to(Play& play, ItemKind last) {
    const Catalogue& catalogue = play.game.catalogue();
    if (!catalogue.gems_go_by_depth)
        return play.detail.weighted(catalogue.between(dilithium_crystal, last), &ItemInfo::probability).id;
    constexpr int valuable_share = 171;
    const auto valuables = kinds_between(dilithium_crystal, jade).subspan(std::max(0, 9 - play.level.depth / 3));
    const auto others = kinds_between(white_glass, last);
    int total = valuable_share;
    for (const ItemInfo& other : others) total += other.probability;
    if (play.detail.chance(valuable_share, total)) return play.detail.pick(valuables).id;
    return play.detail.weighted(others, &ItemInfo::probability).id;
}

/// One time in `rarity` the item is blessed or cursed, evenly.
void roll_beatitude(Play& play, Item& item, int rarity) {
    if (!play.detail.chance(1, rarity)) return;
    item.beatitude = play.detail.chance(1, 2) ? Beatitude::cursed : Beatitude::blessed;
}

void enchant_well(Play& play, Item& item) {
    item.enchantment = rarely_large(play, 3);
    if (play.detail.chance(1, 2)) item.beatitude = Beatitude::blessed;
}

void enchant_badly(Play& play, Item& item) {
    item.enchantment = -rarely_large(play, 3);
    item.beatitude = Beatitude::cursed;
}

void roll_weapon(Play& play, Item& item) {
    const bool in_bundles = item.kind <= shuriken;
    if (in_bundles) item.count = play.detail.between(6, 11);
    if (play.detail.chance(1, 11)) enchant_well(play, item);
    else if (play.detail.chance(1, 10)) enchant_badly(play, item);
    else roll_beatitude(play, item, 10);
    if (in_bundles && play.detail.chance(1, 100)) item.flags.add(ItemFlag::poisoned);
}

void roll_armor(Play& play, Item& item) {
    const bool a_trap =
        is_any_of(item.kind, fumble_boots, levitation_boots, helm_of_opposite_alignment, gauntlets_of_fumbling);
    if (play.detail.chance(9, a_trap ? 10 : 110)) enchant_badly(play, item);
    else if (play.detail.chance(1, 10)) enchant_well(play, item);
    else roll_beatitude(play, item, 10);
}

void roll_enchanted_ring(Play& play, Item& item) {
    roll_beatitude(play, item, 3);
    if (play.detail.chance(9, 10)) {
        int direction = item.by_beatitude(-1, 0, 1);
        if (direction == 0 || play.detail.chance(1, 10)) direction = play.detail.chance(1, 2) ? 1 : -1;
        item.enchantment = direction * rarely_large(play, 3);
    } else {
        item.enchantment = play.detail.below(4);
        item.enchantment -= play.detail.below(3);
    }
    if (item.enchantment < 0 && play.detail.chance(4, 5)) item.beatitude = Beatitude::cursed;
}

void roll_ring(Play& play, Item& item) {
    if (item.type().is_enchantable()) return roll_enchanted_ring(play, item);
    const bool a_trap =
        is_any_of(item.kind, ring_of_teleportation, ring_of_polymorph, ring_of_aggravate_monster, ring_of_hunger);
    if (play.detail.chance(a_trap ? 9 : 1, 10)) item.beatitude = Beatitude::cursed;
}

void roll_amulet(Play& play, Item& item) {
    const bool a_trap = is_any_of(item.kind, amulet_of_strangulation, amulet_of_change, amulet_of_restful_sleep);
    if (a_trap && play.detail.chance(9, 10)) item.beatitude = Beatitude::cursed;
    else roll_beatitude(play, item, 10);
}

void roll_wand(Play& play, Item& item) {
    const int least = item.type().aim == Aim::self ? 11 : 4;
    if (item.kind == wand_of_wishing) item.charges = play.detail.die(play.rules.most_wishes_in_a_wand);
    else item.charges = item.kind == wand_of_stasis ? play.detail.between(3, 6) : play.detail.between(least, least + 4);
    roll_beatitude(play, item, 17);
}

void roll_food(Play& play, Item& item) {
    if (item.kind == corpse) item.species = random_corpse_species(play);
    if (item.kind == egg && play.detail.chance(1, 3)) item.species = random_egg_species(play);
    start_hatching(play, item);
    if (item.kind == tin) {
        if (play.detail.chance(1, 6)) item.flags.add(ItemFlag::spinach);
        else item.species = random_corpse_species(play);
        roll_beatitude(play, item, 10);
    }
    if (item.kind == kelp_frond) item.count = play.detail.die(2);
    else if (!is_any_of(item.kind, corpse, meat_ring) && play.detail.chance(1, 6)) item.count = 2;
}

void roll_gem(Play& play, Item& item) {
    if (item.kind == loadstone) item.beatitude = Beatitude::cursed;
    else if (item.kind == rock) item.count = play.detail.between(6, 11);
    else if (item.kind != luckstone && play.detail.chance(1, 6)) item.count = 2;
}

Item& make_boxed_item(Play& play, const Item& container) {
    if (container.kind == ice_box) {
        Item& frozen = make_item(play, corpse);
        frozen.flags.add(ItemFlag::frozen);
        frozen.frozen_on_turn = frozen.made_on_turn;
        return frozen;
    }
    const ItemClass item_class = play.detail.weighted(box_classes).item_class;
    if (item_class == ItemClass::coin) {
        const int handfuls = play.detail.die(difficulty(play.game) + 2);
        return make_gold(play, handfuls * play.detail.die(75));
    }
    if (item_class == ItemClass::gem) return make_item(play, gem_up_to(play, loadstone));
    const ItemKind kind = random_kind(play, item_class);
    // It would have blown the bag up.
    return make_item(play, container.kind == bag_of_holding && kind == wand_of_cancellation ? wand_of_striking : kind);
}

void roll_container(Play& play, Item& item) {
    int most = item.kind == ice_box ? 20 : 1;
    if (is_any_of(item.kind, chest, large_box)) {
        item.flags.set(ItemFlag::locked, play.detail.chance(4, 5));
        item.flags.set(ItemFlag::trapped, play.detail.chance(1, 10));
        most = (item.kind == chest ? 5 : 3) + (item.is(ItemFlag::locked) ? 2 : 0);
    }
    for (int left = play.detail.between(0, most); left > 0; --left) {
        play.level.put_in_container(make_boxed_item(play, item), item);
    }
}

int roll_tool_charges(Play& play, ItemKind kind) {
    switch (kind) {
        case expensive_camera:
        case tinning_kit:
        case magic_marker: return play.detail.between(30, 99);
        case can_of_grease: return play.detail.die(25);
        case crystal_ball: return play.detail.die(5) + (play.rules.crystal_balls_are_clearer ? 2 : 0);
        case horn_of_plenty:
        case bag_of_tricks: return play.detail.die(20);
        case bell_of_opening: return 3;
        default: return play.detail.between(4, 8);
    }
}

void roll_tool(Play& play, Item& item) {
    if (item.type().has_charges()) item.charges = roll_tool_charges(play, item.kind);
    else if (is_container(item.kind)) roll_container(play, item);
    if ((item.kind == shaped_key || has_lock(item.kind)) && play.game.catalogue().has(shaped_key))
        item.shape = play.detail.below(std::size(key_shapes));
    if (is_candle(item.kind)) {
        item.fuel = 20 * item.type().cost;
        if (play.detail.chance(1, 2)) item.count = play.detail.die(7);
    }
    if (is_any_of(item.kind, brass_lantern, oil_lamp) && !play.rules.lamps_have_charges)
        item.fuel = play.detail.between(1000, 1499);
    if (item.kind == candelabrum_of_invocation) {
        // Where there are no candles to find, it comes with its own.
        item.charges = play.game.catalogue().has(wax_candle) ? 0 : candles_in_candelabrum;
        item.fuel = item.charges == 0 ? 0 : 20 * info(wax_candle).cost;
    }
    if (item.kind == figurine) item.species = random_harder_species(play, play.rules.figurine_hardening);

    if (is_between(item.kind, tallow_candle, oil_lamp)) roll_beatitude(play, item, 5);
    if (is_any_of(item.kind, magic_lamp, crystal_ball)) roll_beatitude(play, item, 2);
    if (item.kind == can_of_grease) roll_beatitude(play, item, 10);
    if (item.kind == figurine) roll_beatitude(play, item, 4);
}

void roll_statue(Play& play, Item& item) {
    item.species = random_species(play).value_or(Species::newt);
    const int beyond_shallow = difficulty(play.game) / 2 - 1;
    if (item.creature().size > Size::tiny && play.detail.chance(beyond_shallow, beyond_shallow + 11)) {
        play.level.put_in_container(make_item(play, random_kind(play, ItemClass::spellbook)), item);
    }
}

void weather(Play& play, Item& item) {
    if (!play.rules.new_gear_varies || !item.type().can_erode() || item.artifact != Artifact::none) return;
    const auto is_prone = [&](Erosion erosion) { return is_prone_to(play.game, item, erosion); };
    const auto roll_degree = [&](std::initializer_list<Erosion> kinds) {
        if (std::ranges::none_of(kinds, is_prone) || !play.detail.chance(1, 80)) return 0;
        return std::min(worst_erosion, rarely_large(play, 9));
    };
    if (play.detail.chance(1, 100)) {
        item.flags.add(ItemFlag::proof);
    } else {
        item.erosion = roll_degree({Erosion::rust, Erosion::burn, Erosion::crack});
        item.corrosion = roll_degree({Erosion::corrosion, Erosion::rot});
    }
    if (play.detail.chance(1, 1000)) item.flags.add(ItemFlag::greased);
}

}  // namespace

[[gnu::flatten]] Item& make_plain_item(Play& play, ItemKind kind, int count) {
    const Catalogue& catalogue = play.game.catalogue();
    Item& item = play.level.items.add(
        {.kind = kind, .edition = play.rules.items, .count = count, .made_on_turn = play.game.turn});
    // Every edition has the things without which the game cannot be won.
    if (catalogue.has(kind) || info(kind).is(ItemTrait::unique)) return item;
    if (is_between(kind, gray_dragon_scale_mail, yellow_dragon_scale_mail)) {
        item.kind = dragon_scale_mail;
        item.species = dragon_of(kind);
    } else {
        item.kind = catalogue.stand_ins[kind] ? *catalogue.stand_ins[kind] : random_kind(play, item.item_class());
        if (!item.type().is(ItemTrait::stacks)) item.count = 1;
    }
    return item;
}

Item& make_gold(Play& play, int amount) { return make_plain_item(play, gold_piece, amount); }

Item& make_corpse(Play& play, Species species) {
    Item& item = make_plain_item(play, corpse);
    item.species = species;
    return item;
}

Item& make_item(Play& play, ItemKind kind) {
    Item& item = make_plain_item(play, kind);
    switch (item.item_class()) {
        case ItemClass::weapon: roll_weapon(play, item); break;
        case ItemClass::armor: roll_armor(play, item); break;
        case ItemClass::ring: roll_ring(play, item); break;
        case ItemClass::amulet: roll_amulet(play, item); break;
        case ItemClass::tool: roll_tool(play, item); break;
        case ItemClass::food: roll_food(play, item); break;
        case ItemClass::potion:
        case ItemClass::scroll: roll_beatitude(play, item, 4); break;
        case ItemClass::spellbook: roll_beatitude(play, item, 17); break;
        case ItemClass::wand: roll_wand(play, item); break;
        case ItemClass::gem: roll_gem(play, item); break;
        default: break;
    }
    if (item.kind == statue) roll_statue(play, item);
    if (item.kind == potion_of_oil) item.fuel = fuel_of_oil;
    return item;
}

ItemClass random_class(Play& play) {
    const auto weight_of = [&](const ClassWeight& row) {
        if (row.item_class == ItemClass::armor) return play.rules.armor_share;
        return row.item_class == ItemClass::gem ? play.rules.gem_share : row.weight;
    };
    return play.detail.weighted(dungeon_classes, weight_of).item_class;
}

ItemKind random_kind(Play& play, ItemClass item_class) {
    if (item_class == ItemClass::gem) return gem_up_to(play, rock);
    return play.detail.weighted(play.game.catalogue().of(item_class), odds_of).id;
}

ItemKind random_gem(Play& play) { return gem_up_to(play, violet_glass); }

Item& make_random_item(Play& play, ItemClass item_class) {
    Item& item = make_item(play, random_kind(play, item_class));
    const int rarity = 20 + play.rules.artifact_rarity_step * count_artifacts(play.game);
    if (item_class == ItemClass::weapon && play.detail.chance(1, rarity)) maybe_make_artifact(play, item);
    weather(play, item);
    return item;
}

Item& make_random_item(Play& play) {
    return make_random_item(
        play, is_in_gehennom(play.level) ? play.detail.weighted(gehennom_classes).item_class : random_class(play));
}

Item& make_weathered_item(Play& play, ItemKind kind) {
    Item& item = make_item(play, kind);
    weather(play, item);
    return item;
}

int count_artifacts(const Game& game) {
    int count = 0;
    game.artifacts_made.for_each([&](Artifact /*artifact*/) { ++count; });
    return count;
}

int random_gold_amount(Play& play) {
    const int handfuls = play.detail.die(difficulty(play.game) + 2);
    return 1 + handfuls * play.detail.die(30 / std::max(12 - play.level.depth, 2));
}

void make_artifact(Play& play, Item& item, Artifact artifact) {
    item.artifact = artifact;
    item.count = 1;
    item.name = {};
    play.game.artifacts_made.add(artifact);
}

int rarely_large(Play& play, int rarity) {
    const int most = std::max(5, play.hero().level / 3);
    int number = 1;
    while (number < most && play.detail.chance(1, rarity)) ++number;
    return number;
}

void start_hatching(Play& play, Item& item) {
    if (item.kind == ItemKind::egg && item.species) item.due_turn = play.game.turn + play.detail.between(151, 200);
}

int roll_revival_turn(Play& play, Species species) {
    const bool troll = play.species(species).family == Family::troll;
    if (!troll && !play.species(species).is_rider()) return 0;
    const int rider_from = species == Species::death ? play.rules.death_rises_from : 12;
    const int sure_by = troll ? 0 : play.rules.riders_rise_by;
    for (int age = troll ? 2 : rider_from; age <= std::max(50, sure_by); ++age) {
        if (age == sure_by || play.detail.chance(1, troll ? 37 : 3)) return play.game.turn + std::max(age, 1);
    }
    return 0;
}

void maybe_make_artifact(Play& play, Item& item) {
    SmallList<Artifact, count_of<Artifact>> possible;
    for (const ArtifactInfo& artifact : play.game.catalogue().artifacts) {
        if (artifact.found_at_random && artifact.kind == item.kind && play.game.can_make(artifact.id)) {
            possible.push_back(artifact.id);
        }
    }
    if (possible.empty()) return;
    make_artifact(play, item, play.detail.pick(possible));
    item.enchantment += item.legend().bonus;
}

}  // namespace naiad
