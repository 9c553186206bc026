#include "rules/gods/troubles.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/tethers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

struct Trouble {
    Plight plight;
    bool (*afflicts)(Play&);
    void (*mend)(Play&);
};

template <Property Condition>
bool suffers(Play& play) {
    return play.hero().timed.has(Condition);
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

bool is_walled_in(Play& play) {
    return !play.hero().is(Trait::phases) && std::ranges::all_of(compass_points, [&](Point offset) {
        return is_rock(play.level.terrain(play.hero().at + offset));
    });
}

void carry_to_safety(Play& play) { teleport_at_random(play, play.hero()); }

/// It keeps the hero off the ground, in the dark, or without a free hand.
Item* crippling_curse(Play& play) {
    const Item* shield = play.in_slot(Slot::shield);
    return play.pack().find([&](const Item& item) {
        if (is_welded(item)) return item.type().is(ItemTrait::two_handed) || (shield != nullptr && shield->cursed());
        return item.cursed() && item.worn() &&
               (item.type().confers.has(Property::levitation) ||
                is_any_of(item.kind, ItemKind::blindfold, ItemKind::towel));
    });
}

Item* irksome_curse(Play& play) {
    return play.pack().find([](const Item& item) {
        return is_welded(item) ||
               (item.cursed() && (item.worn() || is_any_of(item.kind, ItemKind::luckstone, ItemKind::loadstone)));
    });
}

template <Item* (*Find)(Play&)>
bool bears(Play& play) {
    return Find(play) != nullptr;
}

template <Item* (*Find)(Play&)>
void uncurse(Play& play) {
    Item& item = *Find(play);
    play.say("{Your} softly {~glow} amber.", item);
    item.beatitude = Beatitude::uncursed;
    item.known.add(Known::beatitude);
}

bool is_diminished(Play& play) { return play.you.attributes != play.you.peak_attributes; }

void restore_attributes(Play& play) {
    play.say("Your strength and wits are whole once more.");
    for (const Attribute which : all_of<Attribute>) restore_attribute(play, which);
}

// The worst first.
constexpr Trouble troubles[] = {
    {Plight::major, suffers<Property::stoning>, relieve<Property::stoning>},
    {Plight::major, suffers<Property::sliming>, relieve<Property::sliming>},
    {Plight::major, suffers<Property::strangulation>, lift_strangler},
    {Plight::major, is_in_lava, carry_to_safety},
    {Plight::major, suffers<Property::sick>, cure_sickness},
    {Plight::major, is_hungry<Hunger::weak>, fill_stomach},
    {Plight::major, is_near_death, restore_health},
    {Plight::major, [](Play& play) { return play.you.lycanthropy.has_value(); }, cure_lycanthropy},
    {Plight::major, is_walled_in, carry_to_safety},
    {Plight::major, bears<crippling_curse>, uncurse<crippling_curse>},
    {Plight::minor, [](Play& play) { return play.you.punished; }, end_punishment},
    {Plight::minor, bears<irksome_curse>, uncurse<irksome_curse>},
    {Plight::minor, suffers<Property::blindness>, relieve<Property::blindness>},
    {Plight::minor, is_diminished, restore_attributes},
    {Plight::minor, suffers<Property::wounded_legs>, relieve<Property::wounded_legs>},
    {Plight::minor, is_hungry<Hunger::hungry>, fill_stomach},
    {Plight::minor, suffers<Property::stunned>, relieve<Property::stunned>},
    {Plight::minor, suffers<Property::confusion>, relieve<Property::confusion>},
    {Plight::minor, suffers<Property::hallucination>, relieve<Property::hallucination>},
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

void mend_worst_trouble(Play& play) {
    if (const Trouble* trouble = worst_trouble(play)) trouble->mend(play);
}

}  // namespace naiad
