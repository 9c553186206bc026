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
#include "world/query/measures.hpp"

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
    while (burden_with(play.game) > Burden::burdened) {
        std::vector<Item*> loose;
        for (Item& item : play.level.pack(play.hero())) {
            const bool stuck = item.worn() || (item.cursed() && (item.slot == Slot::weapon || item.kind == loadstone));
            if (!stuck) loose.push_back(&item);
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

void hero_falls_in(Play& play) {
    Body& hero = play.hero();
    const bool at_home = hero.species().traits.has_any({Trait::swims, Trait::amphibious});
    if (!at_home) play.say("You fall into the water, and go under!");
    interrupt(play);
    for (Item& item : play.level.pack(hero)) soak(play, item);
    if (hero.form == Species::gremlin && play.dice.chance(2, 3)) divide(play, hero);
    if (hero.form == Species::iron_golem)
        hurt(play, hero, softened(hero, play.dice.roll(2, 6)), {.what = "rusting away"});
    if (at_home || hero.has(Property::magical_breathing) || hero.is(Trait::breathless)) return;
    if (hero.has(Property::teleportitis) && hero.can_act() && !play.level.is(SiteTrait::no_teleport)) {
        teleport(play, hero);
        if (!is_water(play.level.terrain(hero.at))) return;
    }
    if (hero.is(Mood::asleep)) end_condition(play, hero, Property::helpless);
    if (scramble_out(play)) return;
    play.say("You drown.");
    kill(play, hero,
         {.what = play.level.terrain(hero.at) == Terrain::moat ? "a moat" : "a pool of water", .fate = Fate::drowned});
    teleport_at_random(play, hero);
}

}  // namespace

bool wet(Play& play, Item& item) { return wet_unless_spared(play, item, {0, 1}); }

void soak(Play& play, Item& item) { wet_unless_spared(play, item, {luck(play.game) + 5, 20}); }

void meet_water(Play& play, Body& body, const Body* flooder) {
    const bool has_surface = play.level.terrain(body.at) != Terrain::deep_water;
    if (has_surface && (is_airborne(body) || body.has(Property::water_walking) || body.is(Trait::clings))) return;

    if (body.is_hero()) return hero_falls_in(play);
    if (body.species().traits.has_any({Trait::swims, Trait::amphibious, Trait::breathless})) return;
    if (body.has(Property::teleportitis)) return teleport_at_random(play, body);
    if (play.sees(body.at)) {
        if (flooder != nullptr) play.say("{The} {~drown} {1:the}.", *flooder, body);
        else play.say("{The} drowns.", body);
    }
    kill(play, body, {.by = flooder, .fate = Fate::drowned, .told = true});
    if (body.exists()) teleport_at_random(play, body);
}

bool survives_lava(const Game& game, const Item& item) {
    return material_of(game, item) > Material::bone || item.is(ItemFlag::proof) || is_indestructible(item) ||
           item.type().confers.has(Property::fire_resistance);
}

void meet_lava(Play& play, Body& body) {
    if (is_airborne(body) || body.is(Trait::clings) || body.species().likes_lava()) return;
    const Cause cause{.what = "molten lava", .fate = Fate::burnt, .told = true, .leaves_no_corpse = true};
    if (Item* boots = play.level.equipped(body, Slot::boots); boots != nullptr && !survives_lava(play.game, *boots)) {
        play.tell_of(body, "{The's} boots burst into flame!");
        play.level.destroy(*boots);
    }
    if (body.has(Property::fire_resistance)) {
        if (!body.has(Property::water_walking)) play.tell_of(body, "{The} {~sink} into the lava, and it burns!");
        if (!body.has(Property::water_walking) && body.is_hero()) play.level.set_stuck(body, play.detail.between(4, 7));
        if (!body.is_hero()) hurt(play, body, 1, cause);
        if (!body.is_hero() && body.exists()) teleport_at_random(play, body);
    } else if (body.has(Property::water_walking)) {
        play.tell_of(body, "The lava burns {the}!");
        hurt(play, body, play.dice.roll(6, 6), cause);
    } else {
        play.tell_of(body, "{The} {~fall} into the lava and {~burn} to a crisp.");
        kill(play, body, cause);
        if (body.exists()) teleport_at_random(play, body);
    }
    if (body.exists()) scorch_pack(play, body);
}

}  // namespace naiad
