#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/hero_kicks.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/digging.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/ground/traps.hpp"
#include "rules/items/breakage.hpp"
#include "rules/items/locks.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/fountain.hpp"
#include "rules/places/sink.hpp"
#include "rules/places/throne.hpp"
#include "rules/places/watch.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool wears_kicking_boots(Play& play) {
    const Item* boots = play.level.equipped(play.hero(), Slot::boots);
    return boots != nullptr && boots->kind == ItemKind::kicking_boots;
}

bool is_trained(Play& play) { return knows_martial_arts(play.game) || wears_kicking_boots(play); }

int kick_force(Play& play) { return wears_kicking_boots(play) ? 99 : bodily_force(play.game); }

void strain_leg(Play& play) { wound_legs(play, 5 + play.detail.die(5)); }

void hurt_foot(Play& play, std::string_view target) {
    play.note("kick.ouch");
    play.say("Ouch!  That hurts!");
    abuse(play, Attribute::dexterity);
    abuse(play, Attribute::strength);
    if (play.dice.chance(1, 3)) strain_leg(play);
    const int damage = play.dice.die(attribute(play.game, Attribute::constitution) > 15 ? 3 : 5);
    hurt(play, play.hero(), damage, {.what = "kicking " + with_article(target)});
}

void kick_nothing(Play& play) {
    abuse(play, Attribute::dexterity);
    if (is_trained(play) || attribute(play.game, Attribute::dexterity) >= 16 || play.dice.chance(2, 3)) {
        return play.say("Your foot meets nothing.");
    }
    play.say("Your foot meets nothing, and something in your leg gives.");
    abuse(play, Attribute::strength);
    strain_leg(play);
}

void kick_door(Play& play, Point at) {
    exercise(play, Attribute::dexterity);
    exercise(play, Attribute::strength);
    const int force = kick_force(play) + (is_trained(play) ? attribute(play.game, Attribute::dexterity) : 0);
    if (lucky_roll(play, 35) >= force) {
        play.say(MessageKind::uneventful, "WHAMM!!");
        return warn_if_seen(play, at);
    }
    if (spring_door_trap(play, at, &play.hero())) return arrest_if_seen(play);
    play.note("door.kicked_open");
    const bool shatters = attribute(play.game, Attribute::strength) > 18 && play.dice.chance(1, 5);
    play.say("As you kick the door, it {}!", shatters ? "shatters to pieces" : "crashes open");
    play.level.set_terrain(at, Terrain::doorway);
    play.level.set_flag(at, TileFlag::broken, !shatters);
    arrest_if_seen(play);
}

/// Returns whether the wall gives way.
bool kick_secret(Play& play, Point at) {
    if (!play.dice.chance(kick_force(play), 30)) return false;
    if (spring_door_trap(play, at, &play.hero())) return true;
    Tile found = play.level.tile(at);
    const bool door = found.terrain == Terrain::secret_door;
    found.terrain = Terrain::corridor;
    if (door) found.terrain = found.is(TileFlag::locked) ? Terrain::closed_door : Terrain::open_door;
    play.level.set_tile(at, found);
    play.say("Crash!  Your kick uncovers a secret {}!", door ? "door" : "passage");
    exercise(play, Attribute::dexterity);
    return true;
}

int kicking_range(Play& play, const Item& stack, Point at) {
    const Trap* trap = play.level.trap_at(at);
    if (stack.artifact == Artifact::mjollnir ||
        (trap != nullptr && (is_pit(trap->kind) || trap->kind == TrapKind::web)))
        return 1;
    int range = plain_strength(play.game) / 2 - weight_of(play.level, stack) / stack.count / 40;
    for (const bool help :
         {knows_martial_arts(play.game), play.level.terrain(at) == Terrain::ice, stack.is(ItemFlag::greased)})
        range += help ? play.detail.die(3) : 0;
    return range;
}

void scatter_gold(Play& play, Item& gold, Point at) {
    play.say("The coins fly in all directions!");
    while (gold.exists() && gold.place == Place::floor && gold.at == at && gold.count > 1) {
        const Point to = at + play.detail.pick(compass_points);
        if (blocks_way(play.level.terrain(to))) return;
        land_item(play, play.level.split(gold, play.detail.die(gold.count - 1)), to);
    }
}

/// For what is stuck in a wall or a door. Returns false if the kick hurts instead.
bool kick_loose(Play& play, Item& item) {
    if (!knows_martial_arts(play.game) && !play.dice.chance(attribute(play.game, Attribute::dexterity) + 1, 20))
        return false;
    play.say("{The} {~come} loose.", item);
    land_item(play, item, play.hero().at);
    return true;
}

/// Returns false if the kick hurts instead.
bool kick_item(Play& play, Item& stack, Point at, Point offset) {
    if (stack.kind == ItemKind::boulder || stack.is(ItemFlag::attached)) return false;
    if (stack.is_petrifying_corpse() && play.in_use(Slot::boots) == nullptr)
        petrify(play, play.hero(), {.what = "kicking a cockatrice corpse barefoot"});
    if (stack.kind == ItemKind::statue && wake_statue(play, at)) return true;
    if (blocks_way(play.level.terrain(at))) return kick_loose(play, stack);
    if (has_lock(stack.kind)) {
        kick_box(play, stack, is_trained(play));
        return true;
    }
    if (is_fragile(play.game, stack) && maybe_break(play, stack, at)) return true;
    const int range = kicking_range(play, stack, at);
    if (range < 2 || blocks_way(play.level.terrain(at + offset))) {
        play.say("Thump!");
        return is_trained(play) || play.dice.chance(1, 3);
    }
    if (stack.kind == ItemKind::gold_piece && stack.count > 1 && play.dice.chance(19, 20)) {
        scatter_gold(play, stack, at);
        return true;
    }
    play.say("You kick {a}.", stack);
    launch(play, stack.kind == ItemKind::gold_piece ? stack : play.level.split(stack, 1), at, offset, range - 1);
    return true;
}

/// Each of these returns false if the kick hurts instead.
bool kick_tree(Play& play, Point at) {
    const Tile& tree = play.level.tile(at);
    if (play.dice.chance(2, 3)) {
        if (!tree.is(TileFlag::swarmed) && play.dice.chance(1, 6)) play.hear("Something hums among the leaves.");
        return false;
    }
    if (!tree.is(TileFlag::looted) && play.dice.chance(14, 15)) {
        using enum ItemKind;
        const ItemKind fruit = play.detail.pick(std::array{apple, orange, pear, banana, eucalyptus_leaf});
        play.say("Fruit falls from the tree!");
        play.level.set_flag(at, TileFlag::looted);
        for (int left = 8 - lucky_roll(play, 7); left > 0; --left) {
            const Point below = at + play.detail.pick(compass_points);
            if (!blocks_way(play.level.terrain(below)) && play.detail.chance(2, 3))
                land_item(play, make_plain_item(play, fruit), below);
        }
        return true;
    }
    if (tree.is(TileFlag::swarmed)) return false;
    play.say("You have disturbed the tree's tenants!");
    play.level.set_flag(at, TileFlag::swarmed);
    for (int left = 2 + lucky_roll(play, 4); left > 0; --left) summon_near(play, Species::killer_bee, at);
    return true;
}

bool kick_headstone(Play& play, Point at) {
    if (play.dice.chance(3, 4)) return false;
    play.say("The headstone keels over and cracks in two!");
    desecrate_grave(play, at);
    play.level.set_terrain(at, Terrain::floor);
    play.level.put_on_floor(make_item(play, ItemKind::rock), at);
    return true;
}

bool kick_altar(Play& play, Point at) {
    play.say("You kick the altar.");
    profane_altar(play, at);
    return play.dice.chance(2, 3);
}

void kick_terrain(Play& play, Point at) {
    const Terrain terrain = play.level.terrain(at);
    const bool afloat = play.hero().has(Property::levitation);
    if (is_liquid(terrain)) return play.say("You only make a splash.");
    if (terrain == Terrain::closed_door && !afloat) return kick_door(play, at);
    if (is_any_of(terrain, Terrain::secret_door, Terrain::secret_corridor) && !afloat && kick_secret(play, at)) return;
    if (terrain == Terrain::tree && kick_tree(play, at)) return;
    if (blocks_way(terrain)) return hurt_foot(play, terrain == Terrain::closed_door ? "door" : "wall");
    if (!is_furniture(terrain) || afloat || terrain == Terrain::down_stairs) return kick_nothing(play);
    if (terrain == Terrain::fountain && kick_fountain(play)) return;
    if (terrain == Terrain::sink && kick_sink(play, at)) return;
    if (terrain == Terrain::throne && kick_throne(play, at)) return;
    if (terrain == Terrain::altar && kick_altar(play, at)) return;
    if (terrain == Terrain::grave && kick_headstone(play, at)) return;
    hurt_foot(play, info(ground_of(play.level, at)).name);
}

bool means_to_kick(Play& play, Point at) {
    if (const Body* monster = play.level.body_at(at))
        return means_to_attack(play, *monster) && dares_to_kick(play, *monster);
    return !on_map(at) || dares_to_kick_at(play, at);
}

}  // namespace

bool do_kick(Play& play, const Command& command) {
    if (play.steed() != nullptr) return play.confirm("Kick your steed?") && spur(play);
    Body& hero = play.hero();
    if (hero.species().traits.has_any({Trait::limbless, Trait::slithers}) || hero.species().size == Size::tiny ||
        hero.species().family == Family::lizard || hero.stuck_turns > 0)
        return play.refuse("You have no leg free to kick with.");
    if (hero.has(Property::wounded_legs) || play.you.burden > Burden::burdened) {
        play.say("{}", hero.has(Property::wounded_legs) ? "Your leg is in no shape for kicking."
                                                        : "Your load is too heavy to balance for a kick.");
        return false;
    }
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    const Terrain behind = play.level.terrain(hero.at - *offset);
    if (hero.has(Property::levitation) && !is_rock(behind) && !is_any_door(behind)) {
        play.say("With no ground under you, there is no force in a kick.");
        return false;
    }
    const Point at = hero.at + *offset;
    Body* monster = play.level.body_at(at);
    if (!means_to_kick(play, at)) return false;
    wake_nearby(play);
    scuff(play, hero.at, 2);

    if (monster != nullptr) {
        hero_kicks(play, *monster);
    } else if (on_map(at) && !is_liquid(play.level.terrain(at)) && !play.level.pile(at).empty() &&
               !hero.has(Property::levitation)) {
        Item& item = *play.level.pile(at).begin();
        if (!kick_item(play, item, at, *offset)) hurt_foot(play, full_name(item.kind));
    } else {
        kick_terrain(play, at);
    }
    if (on_map(at) && play.blind()) play.feel(at);
    if (is_weightless(play) && (monster != nullptr || blocks_way(play.level.terrain(at))) && !blocks_way(behind))
        recoil(play, {-offset->x, -offset->y}, 1);
    return true;
}

}  // namespace naiad
