#include "rules/turn/timers.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/items/equipment.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/buried_dead.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/turn/ageing.hpp"
#include "rules/turn/clouds.hpp"
#include "rules/turn/stumbling.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void glow_with_warning(Play& play) {
    constexpr std::string_view colours[] = {"pink", "red", "ruby", "purple", "black"};
    int worst = 0;
    for (const Body& body : play.level.bodies) worst = std::max(worst, danger_of(play.game, body));
    if (worst > 0 && !play.blind()) play.say("A {} glow warns you of danger.", colours[worst - 1]);
}

void melt_ice(Play& play) {
    for (const Thaw& ice : std::vector(play.level.thaws)) {
        if (ice.turn <= play.game.turn) thaw(play, ice.at);
        else if (ice.at == play.hero().at && ice.turn - play.game.turn < 15 && play.hero().has(Property::warning))
            play.say("The ice under you will not last long.");
    }
}

void weaken_ward(Play& play) {
    Ward& ward = play.you.ward;
    if (ward.points == 0 || --ward.turns_left > 0) return;
    ward.turns_left = --ward.points > 0 ? ward.turns_a_point : 0;
    if (ward.points == 0) play.say("The haze around you is gone.");
}

bool is_beast_held_back(Play& play) {
    return play.rules.foes_hold_back_the_beast &&
           play.level.bodies.any([&](const Body& body) { return body.hostile() && adjacent(body.at, play.hero().at); });
}

/// A change that falls due while the hero is helpless waits.
void shift_shape(Play& play) {
    Body& hero = play.hero();
    EnumSet<Knack>& knacks = play.you.knacks;
    if (hero.has(Property::unchanging)) return;
    if (play.you.own_shape && --play.you.own_shape->turns_away <= 0) return return_to_own_shape(play);
    if (hero.has(Property::polymorphitis) && play.dice.chance(1, 100)) knacks.add(Knack::polymorph_due);
    else if (play.you.lycanthropy && !play.game.polymorphed() && !is_beast_held_back(play) &&
             play.dice.chance(1, play.game.omens.has(Omen::night) ? 60 : 80))
        knacks.add(Knack::beast_due);
    if (!knacks.has_any({Knack::polymorph_due, Knack::beast_due}) || !hero.can_act()) return;
    const bool jolted = knacks.has(Knack::polymorph_due);
    knacks -= {Knack::polymorph_due, Knack::beast_due};
    interrupt(play);
    if (jolted) polymorph_hero(play);
    else if (play.you.lycanthropy &&
             (!hero.has(Property::polymorph_control) || play.confirm("Do you want to change into your beast?")))
        take_form(play, hero, *play.you.lycanthropy);
}

/// Worn or wielded, it warms near a portal.
void feel_amulet(Play& play) {
    const auto portal = std::ranges::find(play.level.traps(), TrapKind::magic_portal, &Trap::kind);
    const Item* amulet = portal == play.level.traps().end()
                             ? nullptr
                             : std::as_const(play.level).pack(play.hero()).find(ItemKind::amulet_of_yendor);
    if (amulet == nullptr || amulet->slot == Slot::none || !play.detail.chance(1, 15)) return;
    const int distance = squared_distance(portal->at, play.hero().at);
    constexpr std::pair<int, std::string_view> warmths[] = {{9, "hot"}, {64, "very warm"}, {144, "warm"}};
    for (const auto& [within, warmth] : warmths) {
        if (distance <= within) return play.say("The Amulet of Yendor feels {}.", warmth);
    }
}

bool is_clairvoyant(Play& play) {
    return play.hero().has(Property::clairvoyance) ||
           (play.level.branch != Branch::planes && !play.hero().blocked().has(Property::clairvoyance) &&
            has_amulet(play.game));
}

}  // namespace

void run_timers(Play& play) {
    if (play.level.traits.has(SiteTrait::haunted)) stir_buried_dead(play);
    let_items_age(play);
    if (play.level.may_have_flames) burn_fuel(play);
    if (!play.level.thaws.empty()) melt_ice(play);
    if (!play.level.clouds.empty()) drift_clouds(play);
    weaken_ward(play);
    if (play.rules.warning_glows && play.game.turn % 5 == 0) glow_with_warning(play);
    if (play.game.turn % 15 == 0 && is_clairvoyant(play) && play.dice.chance(1, 2)) see_vicinity(play, false);
    if (!play.level.exits.empty()) feel_amulet(play);
    shift_shape(play);
    if (play.you.moved_this_turn) stumble(play);

    if (play.hero().timed().has(Property::slippery_fingers)) slip_from_fingers(play);
    if (!play.level.engravings.empty() && play.dice.chance(1, 40 + 3 * attribute(play.game, Attribute::dexterity)))
        scuff(play, play.hero().at, play.detail.die(3));
}

}  // namespace naiad
