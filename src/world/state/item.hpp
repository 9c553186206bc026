#pragma once

#include <optional>

#include "base/point.hpp"
#include "base/pool.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/items/artifact.hpp"
#include "lore/items/item_info.hpp"
#include "lore/monsters/species.hpp"
#include "protocol/view.hpp"
#include "world/state/texts.hpp"

namespace naiad {

struct Item;
class Body;
using ItemId = Id<Item>;
using BodyId = Id<Body>;
template <>
inline constexpr bool counts_loans<Item> = true;

// `loose` is in no list: just made, or on its way somewhere.
NAIAD_ENUM(Place, std::uint8_t, loose, floor, buried, pack, container)

// `rotten` food has been found to be so; `spinach` is a tin's filling.
// `attached` is a leash in use, or the hero's ball and chain. A scroll of scare monster is `handled` once picked up.
// An `own` egg was laid by the hero. A `frozen` corpse does not age.
// A `prize` lies at the end of a branch, and has not been picked up yet. The cat in an `undecided` box
// is neither dead nor alive. A `zombifying` corpse rises as a zombie when it is due.
NAIAD_ENUM(ItemFlag, std::uint8_t, proof, greased, diluted, poisoned, lit, locked, broken, trapped, spinach, rotten,
           homemade, attached, handled, own, invoked, frozen, no_charge, was_pet, prize, undecided, zombifying)

// What the hero has learnt about one item. `looks` is having seen it; `number` its enchantment, charges or filling.
// A pet has been seen to find it `shunned` or `harmless`. What the hero has `thrown` is picked up again in passing.
// A meal that has been `tasted` does not do its first harm again when it is taken up after a break.
// The hero knows the `age` of a corpse whose death was seen.
// Autopickup may take back what was `stolen` from the hero, and leave what the hero has `dropped`.
// A pet has `fetched` it, or a thing from its pile, since the hero looked at it, so exploring does not stop for it
// again.
NAIAD_ENUM(Known, std::uint8_t, looks, beatitude, number, proof, lock, contents, shunned, harmless, thrown, tasted,
           stolen, dropped, fetched, age)

/// What a corpse or a statue keeps of the monster that it was.
struct Soul {
    std::int16_t max_hit_points = 1;
    std::uint8_t level = 0;
    std::uint8_t tameness = 0;
    std::uint8_t abuses = 0;
    Attitude attitude = Attitude::hostile;
    Gender gender = Gender::male;
    bool cancelled = false;
    bool betrayed = false;  // the hero killed it
    bool served = false;    // as a guard, a priest or an Angel, which comes back only as a zombie

    bool operator==(const Soul&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("max_hit_points", self.max_hit_points);
        visit("level", self.level);
        visit("tameness", self.tameness);
        visit("abuses", self.abuses);
        visit("attitude", self.attitude);
        visit("gender", self.gender);
        visit("cancelled", self.cancelled);
        visit("betrayed", self.betrayed);
        visit("served", self.served);
    }
};

/// A stack of things that are alike. Only `Level` changes where it is.
/// What most rules read comes first, as in `Body`.
struct Item {
    ItemId id;
    Presence presence = Presence::vacant;

    Place place = Place::loose;
    char letter = 0;  // in the hero's pack; remembered after it leaves
    Slot slot = Slot::none;
    Point at;          // on the floor, or buried
    BodyId carrier;    // in a pack
    ItemId container;  // in a container
    ItemId next;       // in the list of its place
    ItemId contents;

    ItemKind kind{};
    Edition edition = Edition::nethack_3_6;  // whose figures it has
    Beatitude beatitude = Beatitude::uncursed;
    int count = 1;
    EnumSet<ItemFlag> flags;
    EnumSet<Known> known;
    Artifact artifact = Artifact::none;
    std::optional<Species> species;
    TextId name;

    int enchantment = 0;
    int charges = 0;
    int recharges = 0;
    int erosion = 0;       // rust or burns, 0 to 3
    int corrosion = 0;     // corrosion or rot, 0 to 3
    int fuel = 0;          // turns of light left
    int wetness = 0;       // of a towel
    int made_on_turn = 0;  // put off by the time that it has spent frozen
    int frozen_on_turn = 0;
    int due_turn = 0;      // when an egg, a corpse or a figurine comes alive
    int rests_until = 0;   // the turn from which an artifact can be invoked again
    int rots_on_turn = 0;  // while it is buried
    int tie = 0;           // tells two leashes in use apart; the pet has the same
    int readings = 0;      // of a spellbook
    int extra_weight = 0;  // of an iron ball or a glob, in the units that the tables of monsters use
    int nutrition_eaten = 0;
    int shape = 0;  // of a key, or of a keyhole
    int price = 0;  // of one, while it belongs to a shop
    std::optional<Soul> soul;

    const ItemInfo& type() const { return catalogues[edition].items[kind]; }
    const ArtifactInfo& legend() const { return catalogues[edition].artifacts[artifact]; }
    /// It must have a species.
    const SpeciesInfo& creature() const { return info(edition, *species); }
    ItemClass item_class() const { return type().item_class; }
    bool exists() const { return presence == Presence::present; }
    bool is(ItemFlag flag) const { return flags.has(flag); }
    bool blessed() const { return beatitude == Beatitude::blessed; }
    bool cursed() const { return beatitude == Beatitude::cursed; }
    bool is_petrifying_corpse() const { return kind == ItemKind::corpse && petrifies(*species); }
    /// The turns for which it has been rotting.
    int age(int turn) const { return (is(ItemFlag::frozen) ? frozen_on_turn : turn) - made_on_turn; }
    int worst_erosion() const { return erosion > corrosion ? erosion : corrosion; }

    /// Worn on the body, as opposed to wielded, at the ready or just carried.
    bool worn() const { return slot >= Slot::suit; }

    /// -1 if cursed, 1 if blessed.
    int blessing() const { return by_beatitude(-1, 0, 1); }

    /// One of three values, by the item's blessing.
    int by_beatitude(int if_cursed, int if_uncursed, int if_blessed) const {
        if (cursed()) return if_cursed;
        return blessed() ? if_blessed : if_uncursed;
    }

    bool operator==(const Item&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("id", self.id);
        visit("presence", self.presence);
        visit("place", self.place);
        visit("at", self.at);
        visit("carrier", self.carrier);
        visit("container", self.container);
        visit("next", self.next);
        visit("contents", self.contents);
        visit("letter", self.letter);
        visit("slot", self.slot);
        visit("kind", self.kind);
        visit("edition", self.edition);
        visit("shape", self.shape);
        visit("count", self.count);
        visit("beatitude", self.beatitude);
        visit("enchantment", self.enchantment);
        visit("charges", self.charges);
        visit("recharges", self.recharges);
        visit("erosion", self.erosion);
        visit("corrosion", self.corrosion);
        visit("fuel", self.fuel);
        visit("wetness", self.wetness);
        visit("made_on_turn", self.made_on_turn);
        visit("due_turn", self.due_turn);
        visit("frozen_on_turn", self.frozen_on_turn);
        visit("rests_until", self.rests_until);
        visit("readings", self.readings);
        visit("rots_on_turn", self.rots_on_turn);
        visit("tie", self.tie);
        visit("extra_weight", self.extra_weight);
        visit("nutrition_eaten", self.nutrition_eaten);
        visit("price", self.price);
        visit("flags", self.flags);
        visit("known", self.known);
        visit("species", self.species);
        visit("soul", self.soul);
        visit("artifact", self.artifact);
        visit("name", self.name);
    }
};

inline bool is_a_pick(const Item& item) { return is_pick(item.kind); }
inline bool has_edge(const Item& item) {
    return item.item_class() == ItemClass::weapon && item.type().skill >= Skill::dagger &&
           item.type().skill <= Skill::saber;
}
inline bool is_blade(const Item& item) { return has_edge(item) && item.type().skill != Skill::pick_axe; }

/// Of two items of one kind.
bool are_alike(const Item& one, const Item& other);
/// Whether two items may become one stack.
inline bool can_merge(const Item& one, const Item& other) { return one.kind == other.kind && are_alike(one, other); }

}  // namespace naiad
