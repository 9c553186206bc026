#include "rules/gods/troubles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/tethers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/gas.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

struct Trouble {
    Plight plight;
    std::string_view name;
    bool (*afflicts)(Play&);
    void (*mend)(Play&);
};

template <Property Condition>
bool suffers(Play& play) {
    return play.hero().timed().has(Condition);
}
template <Property Condition>
void relieve(Play& play) {
    end_condition(play, play.hero(), Condition);
}
template <Hunger Least>
bool is_hungry(Play& play) {
    return play.you.hunger >= Least;
}

void fill_stomach(Play& play) {
    play.say("Your stomach feels content.");
    change_nutrition(play, starting_nutrition - play.you.nutrition);
}

bool is_near_death(Play& play) {
    const Body& hero = play.hero();
    if (play.game.polymorphed() && !play.rules.prayer_heals_any_form && !hero.has(Property::unchanging)) return false;
    const int divisor = 5 + (hero.level >= 6 ? 1 : 0) + (hero.level >= 14 ? 1 : 0) + (hero.level >= 22 ? 1 : 0) +
                        (hero.level >= 30 ? 1 : 0);
    return hero.hit_points <= 5 || hero.hit_points * divisor <= std::min(hero.max_hit_points, 15 * hero.level);
}

void restore_health(Play& play) {
    Body& hero = play.hero();
    play.say("You feel much better.");
    if (hero.max_hit_points < 5 * hero.level + 11) hero.max_hit_points += play.detail.die(5);
    hero.hit_points = hero.max_hit_points = std::max(hero.max_hit_points, 6);
}

void lift_strangler(Play& play) {
    if (wears(play.level, play.hero(), Slot::amulet, ItemKind::amulet_of_strangulation)) {
        play.say("Your amulet vanishes!");
        destroy_item(play, *play.in_slot(Slot::amulet));
    }
    relieve<Property::strangulation>(play);
}

bool is_in_lava(Play& play) {
    return play.level.terrain(play.hero().at) == Terrain::lava && play.hero().stuck_turns > 0;
}

bool blocks_hero(Play& play, Point offset) {
    const Point at = play.hero().at + offset;
    const Terrain terrain = play.level.terrain(at);
    if (on_map(at) && play.level.has_boulder(at))
        return !play.hero().is(Trait::throws_boulders) && !can_roll(play.level, at, at + offset);
    return is_rock(terrain) && !is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor);
}

bool is_walled_in(Play& play) {
    return !phases(play.hero()) &&
           std::ranges::all_of(compass_points, [&](Point offset) { return blocks_hero(play, offset); });
}

void carry_to_safety(Play& play) { teleport_at_random(play, play.hero()); }

void lift_out_of_lava(Play& play) {
    play.say("You are lifted out of the lava.");
    carry_to_safety(play);
}

void free_from_walls(Play& play) {
    const Point from = play.hero().at;
    carry_to_safety(play);
    if (play.hero().at != from) return;
    play.say("The rock seems less solid than it was.");
    play.hero().set_timer(Property::phasing, play.detail.roll(4, 4) + 4);
}

bool chokes_hero(Play& play, const GasCloud& cloud) {
    const Body& hero = play.hero();
    return cloud.strength > 0 && cloud.covers(hero.at) && !hero.species().is_lifeless() &&
           !hero.is(Trait::breathless) &&
           !hero.properties().has_any({Property::poison_resistance, Property::magical_breathing});
}

bool is_in_gas(Play& play) {
    return std::ranges::any_of(play.level.clouds, [&](const GasCloud& cloud) { return chokes_hero(play, cloud); });
}

void clear_the_air(Play& play) {
    play.say("A fresh wind scatters the gas.");
    std::erase_if(play.level.clouds, [&](const GasCloud& cloud) { return cloud.covers(play.hero().at); });
    review_clouds(play);
}

bool is_collapsing(Play& play) {
    return play.you.burden >= Burden::overtaxed &&
           play.you.peak_attributes[Attribute::strength] - play.you.attributes[Attribute::strength] > 3;
}

void restore_strength(Play& play) {
    play.say("Your strength comes back.");
    restore_attribute(play, Attribute::strength);
}

/// A sound amulet of unchanging shows that the form is wanted.
bool lacks_hands(Play& play) {
    const Item* amulet = play.in_use(Slot::amulet);
    return play.game.polymorphed() && play.hero().is(Trait::handless) &&
           (!play.hero().has(Property::unchanging) || (amulet != nullptr && amulet->cursed()));
}

Item* worn_amulet(Play& play) { return play.in_slot(Slot::amulet); }

Item* if_cursed(Item* item) { return item != nullptr && item->cursed() ? item : nullptr; }

Item* cursed_in_pack(Play& play, auto&& test) {
    return play.pack().find([&](const Item& item) { return item.cursed() && test(item); });
}

Item* cursed_armor(Play& play) {
    using enum Slot;
    for (const Slot slot : {gloves, shield, cloak, suit, helm, boots, shirt, amulet, left_ring, right_ring}) {
        Item* item = if_cursed(play.in_slot(slot));
        if (item != nullptr && item->kind != ItemKind::helm_of_opposite_alignment) return item;
    }
    return nullptr;
}

/// It keeps the hero off the ground, in the dark, or without a free hand.
Item* crippling_curse(Play& play) {
    const Item* shield = play.in_use(Slot::shield);
    return play.pack().find([&](const Item& item) {
        if (is_welded(item)) return item.type().is(ItemTrait::two_handed) || (shield != nullptr && shield->cursed());
        return item.cursed() && item.worn() &&
               (item.type().confers.has(Property::levitation) ||
                is_any_of(item.kind, ItemKind::blindfold, ItemKind::towel));
    });
}

Item* irksome_curse(Play& play) {
    const auto is_loadstone = [](const Item& item) { return item.kind == ItemKind::loadstone; };
    Item* weapon = play.in_slot(Slot::weapon);
    if (weapon != nullptr && !is_welded(*weapon)) weapon = nullptr;
    const bool in_the_way =
        weapon != nullptr && (weapon->type().is(ItemTrait::two_handed) || play.in_use(Slot::right_ring) != nullptr);
    Item* const worst_first[] = {
        cursed_in_pack(play,
                       [](const Item& item) { return item.worn() && item.type().confers.has(Property::fumbling); }),
        play.you.burden >= Burden::strained ? cursed_in_pack(play, is_loadstone) : nullptr,
        in_the_way ? weapon : nullptr,
        cursed_armor(play),
        weapon,
        play.you.two_weapons ? if_cursed(play.in_slot(Slot::spare_weapon)) : nullptr,
        cursed_in_pack(play, [&](const Item& item) { return is_loadstone(item) || brings_luck(item); }),
        play.steed() == nullptr ? nullptr : if_cursed(play.level.equipped(*play.steed(), Slot::saddle))};
    const auto* found = std::ranges::find_if(worst_first, [](const Item* item) { return item != nullptr; });
    return found == std::end(worst_first) ? nullptr : *found;
}

template <Item* (*Find)(Play&)>
bool bears(Play& play) {
    return Find(play) != nullptr;
}

template <Item* (*Find)(Play&)>
void uncurse(Play& play) {
    Item& item = *Find(play);
    item.beatitude = Beatitude::uncursed;
    // A blindfold's glow is the one thing that its wearer can see.
    if (play.blind() && item.slot != Slot::eyes) return;
    play.say("{Your} softly {~glow} amber.", item);
    item.known.add(Known::beatitude);
}

void give_hands_back(Play& play) {
    if (play.hero().has(Property::unchanging)) uncurse<worn_amulet>(play);
    else return_to_own_shape(play);
}

bool is_blind_or_deaf(Play& play) { return play.hero().timed().has_any({Property::blindness, Property::deaf}); }

void restore_senses(Play& play) {
    relieve<Property::blindness>(play);
    relieve<Property::deaf>(play);
}

bool is_diminished(Play& play) { return play.you.attributes != play.you.peak_attributes; }

void restore_attributes(Play& play) {
    play.say("Your strength and wits are whole once more.");
    for (const Attribute which : all_of<Attribute>) restore_attribute(play, which);
}

// The worst first.
constexpr Trouble troubles[] = {
    {Plight::major, "turning to stone", suffers<Property::stoning>, relieve<Property::stoning>},
    {Plight::major, "turning to slime", suffers<Property::sliming>, relieve<Property::sliming>},
    {Plight::major, "being strangled", suffers<Property::strangulation>, lift_strangler},
    {Plight::major, "sinking in lava", is_in_lava, lift_out_of_lava},
    {Plight::major, "deadly sickness", suffers<Property::sick>, cure_sickness},
    {Plight::major, "being weak or fainting from hunger", is_hungry<Hunger::weak>, fill_stomach},
    {Plight::major, "choking in gas", is_in_gas, clear_the_air},
    {Plight::major, "very low hit points", is_near_death, restore_health},
    {Plight::major, "lycanthropy", [](Play& play) { return play.you.lycanthropy.has_value(); }, cure_lycanthropy},
    {Plight::major, "collapsing under a load, with strength lost", is_collapsing, restore_strength},
    {Plight::major, "being walled in", is_walled_in, free_from_walls},
    {Plight::major, "a curse that leaves no hand free, blinds or levitates", bears<crippling_curse>,
     uncurse<crippling_curse>},
    {Plight::major, "being stuck in a form without hands", lacks_hands, give_hands_back},
    {Plight::minor, "punishment", [](Play& play) { return play.you.punished; }, end_punishment},
    {Plight::minor, "other cursed gear in use, or a cursed stone", bears<irksome_curse>, uncurse<irksome_curse>},
    {Plight::minor, "blindness or deafness", is_blind_or_deaf, restore_senses},
    {Plight::minor, "a lowered attribute", is_diminished, restore_attributes},
    {Plight::minor, "wounded legs", suffers<Property::wounded_legs>, relieve<Property::wounded_legs>},
    {Plight::minor, "being hungry", is_hungry<Hunger::hungry>, fill_stomach},
    {Plight::minor, "being stunned", suffers<Property::stunned>, relieve<Property::stunned>},
    {Plight::minor, "confusion", suffers<Property::confusion>, relieve<Property::confusion>},
    {Plight::minor, "hallucination", suffers<Property::hallucination>, relieve<Property::hallucination>},
};

const Trouble* worst_trouble(Play& play) {
    const Trouble* found =
        std::ranges::find_if(troubles, [&](const Trouble& trouble) { return trouble.afflicts(play); });
    return found == std::end(troubles) ? nullptr : found;
}

}  // namespace

Plight plight_of(Play& play) {
    const Trouble* trouble = worst_trouble(play);
    return trouble == nullptr ? Plight::none : trouble->plight;
}

std::vector<std::string> troubles_that_are(Plight plight) {
    std::vector<std::string> names;
    for (const Trouble& trouble : troubles) {
        if (trouble.plight == plight) names.emplace_back(trouble.name);
    }
    return names;
}

void mend_worst_trouble(Play& play) {
    if (const Trouble* trouble = worst_trouble(play)) trouble->mend(play);
}

}  // namespace naiad
