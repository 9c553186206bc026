#include "world/make/requested_item.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "protocol/character.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

constexpr int plain_charges = 4;
constexpr int plain_fuel = 1000;

void apply_flags(Item& item, const EnumSet<Asked>& asked) {
    const ItemInfo& row = item.type();
    const auto add_if = [&](Asked word, ItemFlag flag, bool possible) {
        if (asked.has(word) && possible) item.flags.add(flag);
    };
    const bool lockable = has_lock(item.kind);
    add_if(Asked::proof, ItemFlag::proof, row.can_erode());
    add_if(Asked::greased, ItemFlag::greased, true);
    add_if(Asked::diluted, ItemFlag::diluted,
           row.item_class == ItemClass::potion && item.kind != ItemKind::potion_of_water);
    add_if(Asked::poisoned, ItemFlag::poisoned, takes_poison(item.kind));
    add_if(Asked::lit, ItemFlag::lit, burns_fuel(item.kind) || item.kind == ItemKind::magic_lamp);
    add_if(Asked::locked, ItemFlag::locked, lockable);
    add_if(Asked::broken, ItemFlag::broken, lockable);
    add_if(Asked::trapped, ItemFlag::trapped, lockable || item.kind == ItemKind::tin);
    if (asked.has_any({Asked::unlocked, Asked::broken})) item.flags.remove(ItemFlag::locked);
    if (asked.has(Asked::wet) && item.kind == ItemKind::towel) item.wetness = 3;
    if (asked.has(Asked::partly_eaten) && row.item_class == ItemClass::food) item.nutrition_eaten = row.nutrition / 2;
}

void apply_filling(Item& item, const ItemRequest& request) {
    const std::optional<Species> species = catalogues[item.edition].species_for(request.species);
    if (species && has_species(item.kind)) item.species = species;
    if (item.kind != ItemKind::tin) return;
    const bool meatless = request.asked.has_any({Asked::spinach, Asked::empty});
    if (meatless || species) item.flags.set(ItemFlag::spinach, request.asked.has(Asked::spinach));
    if (meatless) item.species.reset();
}

/// Each colour of dragon scale mail is a way to ask for it.
bool is_in(const Catalogue& catalogue, ItemKind kind) { return catalogue.has(kind) || catalogue.has_mail(kind); }

}  // namespace

ItemKind requested_kind(Play& play, const ItemRequest& request) {
    const Catalogue& catalogue = play.game.catalogue();
    if (request.artifact != Artifact::none) return catalogue.artifacts[request.artifact].kind;
    return play.detail.weighted(request.kinds, [&](ItemKind kind) {
        return is_in(catalogue, kind) ? std::max(1, catalogue.items[kind].probability) : 0;
    });
}

bool can_be_had(const Game& game, const ItemRequest& request) {
    if (request.artifact != Artifact::none)
        return !game.catalogue().artifacts[request.artifact].traits.has(ArtifactTrait::absent);
    return std::ranges::any_of(request.kinds, [&](ItemKind kind) { return is_in(game.catalogue(), kind); });
}

void apply_request(Play& play, Item& item, const ItemRequest& request) {
    const ItemInfo& row = item.type();
    if (request.count && row.is(ItemTrait::stacks)) item.count = std::max(1, *request.count);
    if (request.beatitude && item.kind != ItemKind::gold_piece) item.beatitude = *request.beatitude;
    if (request.enchantment && row.is_enchantable()) item.enchantment = std::clamp(*request.enchantment, -99, 99);
    if (request.charges && row.has_charges()) item.charges = std::clamp(*request.charges, -1, 99);
    if (row.has_charges()) item.recharges = std::min(request.recharges, 7);
    if (row.can_erode()) {
        item.erosion = request.erosion;
        item.corrosion = request.corrosion;
    }
    apply_flags(item, request.asked);
    apply_filling(item, request);
    if (item.kind == ItemKind::corpse) item.known.add(Known::age);
    start_hatching(play, item);
    item.name = play.game.texts.keep(printable(request.name, longest_name));
    if (request.artifact != Artifact::none) make_artifact(play, item, request.artifact);
}

Item& make_described_item(Play& play, const ItemRequest& request) {
    Item& item = make_plain_item(play, requested_kind(play, request));
    if (item.type().has_charges()) item.charges = plain_charges;
    if (burns_fuel(item.kind)) item.fuel = item.kind == ItemKind::potion_of_oil ? fuel_of_oil : plain_fuel;
    if (has_species(item.kind) && item.kind != ItemKind::egg) item.species = random_corpse_species(play);
    apply_request(play, item, request);
    if (item.kind == ItemKind::corpse) item.due_turn = roll_revival_turn(play, *item.species);
    return item;
}

}  // namespace naiad
