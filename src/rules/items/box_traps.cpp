#include "rules/items/box_traps.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/magic_traps.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void explode_box(Play& play, Item& box) {
    const Point at = square_of(play.level, box);
    play.say("{The} explodes!", box);
    destroy_item(play, box);
    destroy_pile(play, at);
    make_noise(play, at, 20 * play.hero().level);
    bruise(play, play.detail.roll(6, 6), "an exploding " + std::string(box.type().name));
}

void spring_box_trap(Play& play, Item& box, int severity) {
    Body& hero = play.hero();
    if (severity > 20) return explode_box(play, box);
    if (severity > 12) {
        play.say("{}", severity > 16 ? "A cloud of foul gas billows from under the lid."
                                     : "You feel a needle prick your arm.");
        const std::string_view source = severity > 16 ? "gas cloud" : "needle";
        return poison(play, hero,
                      {source, severity > 16 ? Attribute::strength : Attribute::constitution, severity > 16 ? 15 : 10},
                      {.what = with_article(source)});
    }
    if (severity > 8) {
        play.say("A tower of flame bursts from {the}!", box);
        return burn_in_tower_of_flame(play, hero);
    }
    if (severity > 5) {
        play.say("You are jolted by a surge of electricity!");
        const int damage = play.detail.roll(4, 4);
        spoil_pack(play, hero, Harm::shock, damage);
        if (!hero.has(Property::shock_resistance)) hurt(play, hero, damage, {.what = "an electric shock"});
    } else if (severity > 2) {
        play.say("Suddenly you are frozen in place!");
        if (!hero.has(Property::free_action))
            paralyse(play, hero, play.detail.roll(5, 6), Incapacity::frozen_by_a_trap);
    } else {
        play.say("A cloud of shimmering gas billows from under the lid.");
        extend_condition(play, hero, Property::stunned, play.detail.between(16, 22));
        extend_condition(play, hero, Property::hallucination, play.detail.between(16, 20));
    }
}

}  // namespace

bool brave_box_trap(Play& play, Item& box) {
    if (!box.is(ItemFlag::trapped)) return true;
    box.flags.remove(ItemFlag::trapped);
    play.say("You trigger a trap!");
    const int fortune = std::clamp(luck(play.game), -12, 12);
    if (play.dice.chance(5 + fortune, 13 + fortune)) play.say("But luckily it fizzles out.");
    else spring_box_trap(play, box, play.dice.below(play.dice.chance(1, 20) ? 26 : 13 - fortune));
    return box.exists() && play.hero().can_act();
}

}  // namespace naiad
