#include "rules/magic/transmutation.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/items/gear.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/shops/shop_feud.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

bool is_polymorph_itself(ItemKind kind) {
    return is_any_of(kind, wand_of_polymorph, potion_of_polymorph, book_of_polymorph);
}

/// Magic tends to stay magic, and what is plain to stay plain: the best of three draws.
ItemKind draw_new_kind(Play& play, const Item& item) {
    if (play.rules.lossless_polymorph) return random_kind(play, item.item_class());
    const auto draw = [&] {
        if (is_any_of(item.item_class(), ItemClass::ring, ItemClass::gem)) return random_kind(play, item.item_class());
        return play.detail
            .weighted(play.game.catalogue().of(item.item_class()),
                      [](const ItemInfo& row) {
                          return is_polymorph_itself(row.id) || row.id == wand_of_wishing ? 0 : row.probability;
                      })
            .id;
    };
    ItemKind kind = draw();
    for (int left = 2; left > 0 && info(kind).is(ItemTrait::magical) != item.type().is(ItemTrait::magical); --left)
        kind = draw();
    return kind == magic_lamp ? oil_lamp : kind;
}

void change_kind(Play& play, Item& item, ItemKind kind) {
    Item& model = make_item(play, kind);
    for (Item& inside : play.level.contents(item)) play.level.destroy(inside);
    const ItemInfo& row = model.type();
    const bool keeps_number = play.rules.lossless_polymorph ||
                              is_any_of(item.item_class(), ItemClass::wand, ItemClass::weapon, ItemClass::armor);
    const Item& numbered = keeps_number ? item : model;
    const int number = numbered.type().has_charges() ? numbered.charges : numbered.enchantment;
    item.kind = model.kind;
    item.shape = model.shape;
    item.charges = row.has_charges() ? std::max(number, -1) : 0;
    item.enchantment = row.is_enchantable() ? number : 0;
    item.species = model.species;
    item.soul.reset();
    item.fuel = model.fuel;
    forfeit(item);
    item.due_turn = item.extra_weight = item.nutrition_eaten = item.wetness = 0;
    item.made_on_turn = play.game.turn;
    item.artifact = Artifact::none;
    item.name = {};
    item.known = {};
    const EnumSet<ItemFlag> old_flags = std::exchange(item.flags, model.flags);
    item.flags.set(ItemFlag::greased, old_flags.has(ItemFlag::greased));
    item.flags.set(ItemFlag::proof, old_flags.has(ItemFlag::proof) && row.can_erode());
    if (old_flags.has(ItemFlag::poisoned) && takes_poison(item.kind)) item.flags.add(ItemFlag::poisoned);
    if (old_flags.has(ItemFlag::trapped) && has_lock(item.kind)) item.flags.add(ItemFlag::trapped);
    if (!row.can_erode()) item.erosion = item.corrosion = 0;
    if (!row.is(ItemTrait::stacks) || (!play.rules.lossless_polymorph && play.detail.chance(item.count, 1000)))
        item.count = 1;
    play.level.destroy(model);
    if (is_carried(play, item)) glance_at(play, item);
    play.level.touch(item);
}

bool is_unchangeable(Play& play, const Item& item) {
    const bool has_class =
        item.item_class() >= ItemClass::weapon && item.item_class() <= ItemClass::rock && item.kind != gold_piece;
    return !has_class || is_polymorph_itself(item.kind) || endures(play, item, 5, 95);
}

/// What the hide of a corpse makes, if anything.
std::optional<ItemKind> made_of_hide(Play& play, const Item& item) {
    if (item.kind != corpse) return std::nullopt;
    if (item.species == Species::crocodile) return low_boots;
    const Catalogue& catalogue = play.game.catalogue();
    const bool makes_mail = item.creature().is_adult_dragon() && catalogue.has(dragon_scale_mail) &&
                            catalogue.has_mail(mail_of(*item.species));
    return makes_mail ? std::optional(mail_of(*item.species)) : std::nullopt;
}

/// What keeps polymorph from being a mint.
void take_toll_of_change(Play& play, Item& item, const Item& was) {
    if (item.item_class() == ItemClass::wand && play.detail.chance(6 - item.recharges, 7)) ++item.recharges;
    if (item.item_class() == ItemClass::spellbook && ++item.readings > 3) item.kind = book_of_blank_paper;
    const bool was_stone = was.kind == rock || is_gray_stone(was.kind);
    if (was_stone && (is_valuable_gem(item.kind) || is_glass_gem(item.kind)) && was.count > play.detail.die(4)) {
        item.kind = rock;
        item.count = std::max(1, item.count / 2);
    }
}

bool shudders(Play& play, const Item& item) {
    const int one_in = item.item_class() == ItemClass::wand ? 3 : item.by_beatitude(3, 8, 12);
    return play.detail.chance(1, item.count > 4 ? one_in / 2 : one_in);
}

Species golem_of(Material material) {
    switch (material) {
        case Material::flesh: return Species::flesh_golem;
        case Material::paper: return Species::paper_golem;
        case Material::cloth: return Species::rope_golem;
        case Material::leather: return Species::leather_golem;
        case Material::wood: return Species::wood_golem;
        case Material::bone: return Species::skeleton;
        case Material::gold: return Species::gold_golem;
        case Material::glass: return Species::glass_golem;
        case Material::gemstone:
        case Material::mineral: return Species::stone_golem;
        default: return is_metal(material) ? Species::iron_golem : Species::straw_golem;
    }
}

/// The golem takes in some of what is of its own stuff.
void raise_golem(Play& play, Point at, Material material) {
    if (play.level.pile(at).size() < 2) return;
    Body* golem = summon_near(play, golem_of(material), at);
    if (golem == nullptr) return;
    for (Item& item : play.level.pile(at)) {
        if (material_of(play.game, item) == material && !is_indestructible(item) && !item.is(ItemFlag::attached))
            play.level.destroy(item);
    }
    play.tell_of(*golem, "Things run together, and {a} rises from the pile!");
}

}  // namespace

void transmute(Play& play, Item& item) {
    ++play.you.deeds[Deed::polymorphed_item];
    // It comes off first, so that its new kind is never in use without having been put on.
    if (item.is(ItemFlag::attached)) detach(play, item);
    if (item.worn() || item.artifact != Artifact::none) unequip(play, item);
    if (!item.exists()) return;
    if (item.price > 0 && item.place == Place::floor) resent_meddling(play, item);
    const Item was = item;
    const std::optional<ItemKind> of_hide = made_of_hide(play, item);
    change_kind(play, item, of_hide ? *of_hide : draw_new_kind(play, item));
    if (of_hide == low_boots) {
        item.enchantment = 0;
        item.flags.add(ItemFlag::proof);
    }
    if (!play.rules.lossless_polymorph) take_toll_of_change(play, item, was);
    else if (item.count == 1 && play.detail.chance(1, 20)) maybe_make_artifact(play, item);
    if (item.kind == magic_marker) item.recharges = 1;
    if (was.kind == boulder) cheat_at_sokoban(play);
    if (item.place == Place::pack) play.level.refresh_granted(play.level.bodies[item.carrier]);
    // A boulder must be on top of its pile, and nothing else over one.
    if (item.place == Place::floor && item.item_class() == ItemClass::rock) play.level.put_on_floor(item, was.at);
}

bool polymorph_item(Play& play, Item& item) {
    if (is_unchangeable(play, item)) return false;
    transmute(play, item);
    return true;
}

bool polymorph_pile(Play& play, Point at) {
    bool changed = false;
    std::optional<Material> golem_stuff;
    for (Item* item : snapshot_of(play.level.pile(at))) {
        if (!item->exists() || item->is(ItemFlag::attached) || is_unchangeable(play, *item)) continue;
        if (play.rules.lossless_polymorph || !shudders(play, *item)) {
            transmute(play, *item);
            continue;
        }
        if (!golem_stuff && play.detail.chance(item->count, luck(play.game) + 45))
            golem_stuff = material_of(play.game, *item);
        if (item->kind == boulder) cheat_at_sokoban(play);
        play.level.destroy(play.level.split(*item, play.detail.die(std::max(1, item->count - 1))));
        changed = true;
    }
    if (changed) play.say("You feel shuddering vibrations.");
    if (golem_stuff) raise_golem(play, at, *golem_stuff);
    return changed;
}

void cancel_item(Play& play, Item& item) {
    forfeit(item);
    item.beatitude = Beatitude::uncursed;
    item.enchantment = 0;
    if (item.item_class() == ItemClass::wand && item.kind != wand_of_cancellation) item.charges = -1;
    if (item.item_class() == ItemClass::tool && item.type().is(ItemTrait::magical) &&
        item.kind != candelabrum_of_invocation)
        item.charges = 0;
    if (item.item_class() == ItemClass::scroll) item.kind = scroll_of_blank_paper;
    if (item.item_class() == ItemClass::spellbook &&
        !is_any_of(item.kind, book_of_cancellation, book_of_the_dead, novel) &&
        play.game.catalogue().has(book_of_blank_paper))
        item.kind = book_of_blank_paper;
    if (item.item_class() == ItemClass::potion &&
        (item.type().is(ItemTrait::magical) || is_any_of(item.kind, potion_of_acid, potion_of_sickness))) {
        item.kind =
            is_any_of(item.kind, potion_of_sickness, potion_of_see_invisible) ? potion_of_fruit_juice : potion_of_water;
        if (item.kind == potion_of_water) item.flags.remove(ItemFlag::diluted);
    }
    play.level.touch(item);
}

void drain_item(Play& play, Item& item) {
    int& number = item.type().has_charges() ? item.charges : item.enchantment;
    if (number <= 0 || item.legend().in_use.has(Property::drain_resistance) || endures(play, item, 10, 90)) return;
    --number;
    const bool shows = item.item_class() == ItemClass::armor || item.known.has(Known::number);
    if (shows && is_carried(play, item)) play.say("{Your} {~seem} less effective.", item);
}

void turn_to_flesh(Play& play, Item& item) {
    if (!is_any_of(material_of(play.game, item), Material::mineral, Material::gemstone) || endures(play, item, 2, 98))
        return;
    const bool likeness = is_any_of(item.kind, statue, figurine) && item.species;
    if (likeness && item.creature().is_golem()) item.species = Species::flesh_golem;
    if (likeness && item.creature().is_meat()) return static_cast<void>(bring_to_life(play, item));
    for (Item& inside : play.level.contents(item)) play.level.put_on_floor(inside, square_of(play.level, item));
    if (item.kind == boulder) cheat_at_sokoban(play);
    ItemKind meat = meatball;
    if (item.kind == boulder) meat = huge_chunk_of_meat;
    else if (item.item_class() == ItemClass::ring) meat = meat_ring;
    else if (item.item_class() == ItemClass::wand) meat = meat_stick;
    else if (item.item_class() != ItemClass::gem && !likeness) return;
    unequip(play, item);
    if (!item.exists()) return;
    change_kind(play, item, meat);
    play.say("You smell meat.");
}

}  // namespace naiad
