#include "rules/ground/water.hpp"

#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/revival.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int wettest_towel = 7;

bool wet_container(Play& play, Item& container) {
    if (is_box(container.kind)) return false;
    if (container.kind == oilskin_sack && !(container.cursed() && play.dice.chance(1, 3))) {
        if (!is_carried(play, container)) return true;
        play.say("The water beads on {your} and runs off.", container);
        play.game.discoveries.identified.add(oilskin_sack);
        return true;
    }
    if (is_carried(play, container)) play.say("Water seeps into {your}!", container);
    for (Item& inside : play.level.contents(container)) soak(play, inside);
    return true;
}

bool wet_paper(Play& play, Item& item) {
    if (item.kind == book_of_the_dead && is_carried(play, item)) play.say("{The} steams.", item);
    if (item.item_class() == ItemClass::spellbook && !play.game.catalogue().has(book_of_blank_paper)) return false;
    if (is_any_of(item.kind, scroll_of_blank_paper, book_of_blank_paper, scroll_of_mail, book_of_the_dead))
        return false;
    if (is_carried(play, item)) play.say("{Your} {~fade}.", item);
    forfeit(item);
    item.kind = item.item_class() == ItemClass::scroll ? scroll_of_blank_paper : book_of_blank_paper;
    return true;
}

bool wet_potion(Play& play, Item& potion) {
    if (potion.kind == potion_of_water) return false;
    const bool carried = is_carried(play, potion);
    forfeit(potion);
    if (potion.kind == potion_of_acid) {
        if (carried) play.say("{Your} {~boil} up and {~burst}!", potion);
        play.level.destroy(potion);
    } else if (potion.is(ItemFlag::diluted)) {
        if (carried) play.say(MessageKind::uneventful, "{Your} {~dilute} further.", potion);
        potion.kind = potion_of_water;
        potion.beatitude = Beatitude::uncursed;
        potion.fuel = 0;
        potion.flags.remove(ItemFlag::diluted);
    } else {
        if (carried) play.say(MessageKind::uneventful, "{Your} {~dilute}.", potion);
        potion.flags.add(ItemFlag::diluted);
    }
    return true;
}

/// What water does once it is past flame and grease.
bool drench(Play& play, Item& item) {
    if (is_container(item.kind)) return wet_container(play, item);
    switch (item.item_class()) {
        case ItemClass::scroll:
        case ItemClass::spellbook: return wet_paper(play, item);
        case ItemClass::potion: return wet_potion(play, item);
        default: return erode(play, item, Erosion::rust);
    }
}

bool wet_unless_spared(Play& play, Item& item, Chance spared) {
    if (snuff(play, item)) return true;
    if (item.kind == can_of_grease && item.charges > 0) return false;
    if (item.kind == towel && item.wetness < wettest_towel) {
        item.wetness += play.detail.die(wettest_towel - item.wetness);
        if (is_carried(play, item)) play.say(MessageKind::uneventful, "{Your} gets wet.", item);
        return false;
    }
    if (grease_protects(play, item)) return true;
    if (!is_container(item.kind) && play.detail.chance(spared)) return false;
    const bool changed = drench(play, item);
    play.level.touch(item);
    return changed;
}

/// Drops things until the hero is light enough to climb. Returns whether that worked.
bool shed_load(Play& play) {
    while (burden_with(play.game) > (play.you.punished ? Burden::unburdened : Burden::burdened)) {
        std::vector<Item*> loose;
        for (Item& item : play.level.pack(play.hero())) {
            const bool strapped_on = item.worn() && (item.cursed() || !is_any_of(item.slot, Slot::helm, Slot::shield));
            if (!strapped_on && !(item.cursed() && (item.slot == Slot::weapon || item.kind == loadstone)))
                loose.push_back(&item);
        }
        if (loose.empty()) return false;
        Item& dropped = *play.dice.pick(loose);
        play.say("You let go of {your}.", dropped);
        let_fall(play, dropped);
    }
    return true;
}

bool scramble_out(Play& play) {
    Body& hero = play.hero();
    SmallList<Point, 8> shores;
    for (const Point offset : compass_points) {
        const Point at = hero.at + offset;
        const bool free = is_ground(play.level.terrain(at)) && !play.level.body_at(at) && !play.level.has_boulder(at);
        if (free && !doorway_bars_step(play.level, hero.at, at)) shores.push_back(at);
    }
    if (shores.empty() || !hero.can_act() || !shed_load(play)) return false;
    play.say("You haul yourself out, dripping.");
    const Point shore = play.dice.pick(shores);
    pull_ball_to(play, shore);
    arrive(play, hero, shore);
    return true;
}

void get_soaked(Play& play) {
    Body& hero = play.hero();
    for (Item& item : play.level.pack(hero)) soak(play, item);
    if (hero.form == Species::gremlin && play.dice.chance(2, 3)) divide(play, hero);
    if (hero.form != Species::iron_golem) return;
    play.say("The water eats into your iron!");
    const int rust = softened(hero, play.dice.roll(2, 6));
    hero.max_hit_points = std::max(1, hero.max_hit_points - rust);
    hurt(play, hero, std::max(rust, hero.hit_points - hero.max_hit_points), {.what = "rusting away"});
}

/// Returns whether that has got the hero out.
bool teleports_out(Play& play) {
    Body& hero = play.hero();
    if (!hero.has(Property::teleportitis) || !hero.can_act() || is_teleport_barred(play.game, hero) ||
        (!hero.has(Property::teleport_control) && !play.dice.chance(luck(play.game) + 2, 3)))
        return false;
    if (teleports_at_will(play) && pay_for_teleport(play)) teleport(play, hero);
    return !is_under_water(play.level, hero);
}

void fight_for_air(Play& play) {
    Body& hero = play.hero();
    for (Body& pet : play.level.bodies) unleash(play, pet);
    if (teleports_out(play)) return;
    if (hero.is(Mood::asleep)) end_condition(play, hero, Property::helpless);
    if (play.rules.can_crawl_out && scramble_out(play)) return;
    play.say("You drown.");
    kill(play, hero,
         {.what = play.level.terrain(hero.at) == Terrain::moat ? "a moat" : "a pool of water", .fate = Fate::drowned});
    displace(play, hero);
}

void set_submerged(Play& play, bool submerged) {
    if (play.you.knacks.has(Knack::submerged) == submerged) return;
    play.you.knacks.set(Knack::submerged, submerged);
    play.game.sight.from = nowhere;
    if (submerged)
        around(play.hero().at, 1).for_each([&](Point at) {
            if (on_map(at)) play.level.unremembered.add(at);
        });
}

void hero_goes_under(Play& play) {
    Body& hero = play.hero();
    const bool was_under = play.you.knacks.has(Knack::submerged);
    if (!was_under && !hero.species().traits.has_any({Trait::swims, Trait::amphibious}))
        play.say("You fall into the water, and go under!");
    if (was_under && !can_live_under_water(hero)) play.say("All at once you cannot breathe!");
    if (!was_under || !can_live_under_water(hero)) interrupt(play);
    set_submerged(play, true);
    if (!was_under || play.detail.chance(1, 5)) get_soaked(play);
    if (is_under_water(play.level, hero) && !can_live_under_water(hero)) fight_for_air(play);
}

}  // namespace

bool wet(Play& play, Item& item) { return wet_unless_spared(play, item, {0, 1}); }

void soak(Play& play, Item& item) { wet_unless_spared(play, item, {luck(play.game) + 5, 20}); }

void meet_water(Play& play, Body& body, const Body* flooder) {
    if (!is_under_water(play.level, body)) return;
    if (body.is_hero()) return hero_goes_under(play);
    if (can_live_under_water(body)) return;
    if (body.has(Property::teleportitis)) return teleport_at_random(play, body);
    if (play.sees(body.at)) {
        if (flooder != nullptr) play.say("{The} {~drown} {1:the}.", *flooder, body);
        else play.say("{The} drowns.", body);
    }
    kill(play, body, {.by = flooder, .fate = Fate::drowned, .told = true});
    if (body.exists()) teleport_at_random(play, body);
}

void come_up_for_air(Play& play) {
    if (is_under_water(play.level, play.hero())) return;
    // One who was drowning has been told how they got out.
    if (can_live_under_water(play.hero()) && play.level.site != Site::water) play.say("You are out of the water.");
    set_submerged(play, false);
}

}  // namespace naiad
