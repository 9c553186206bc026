#include "rules/ground/magic_traps.hpp"
#include <algorithm>
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/outcome.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

void roar(Play& play) {
    Body& hero = play.hero();
    dazzle(play, hero, play.detail.between(10, 14));
    play.say("A deafening roar shakes the air!");
    extend_condition(play, hero, Property::deaf, play.detail.between(30, 49));
    for (int left = play.dice.die(4); left > 0; --left) summon_random_near(play, hero.at);
    make_noise(play, hero.at, 49);
}

void give_shiver(Play& play) {
    constexpr std::string_view feelings[] = {"A chill crawls up your back.",       "Far away, something howls.",
                                             "You long for your distant home.",    "Your pack gives a sudden shake.",
                                             "There is a smell of scorched hair.", "You feel weary."};
    play.say("{}", play.dice.pick(feelings));
}

void charm_neighbours(Play& play) {
    change_attribute(play, Attribute::charisma, 1);
    for (const Point offset : compass_points) {
        if (Body* monster = play.level.body_at(play.hero().at + offset)) befriend(play, *monster);
    }
}

void burn_hero(Play& play) { spring_fire_trap(play, play.hero()); }
void lift_worn_curses(Play& play) { lift_curses(play, false); }

constexpr Outcome<> magic_traps[] = {
    {9, "trap.magic.roar", roar},
    {2, "trap.magic.nothing", nullptr},
    {1, "trap.magic.fire", burn_hero},
    {6, "trap.magic.shiver", give_shiver},
    {1, "trap.magic.charm", charm_neighbours},
    {1, "trap.magic.uncurse", lift_worn_curses},
};
static_assert(total_weight(magic_traps) == 20);

void toggle_invisibility(Play& play) {
    Body& hero = play.hero();
    const PropertySet before = hero.properties();
    hero.set_intrinsic(Property::invisibility, !hero.intrinsics().has(Property::invisibility));
    react_to_change(play, hero, before);
}

void work_magic_on_hero(Play& play) {
    const Outcome<>& outcome = play.dice.weighted(magic_traps);
    // It takes half of the times when nothing would happen.
    if (outcome.happen == nullptr && play.rules.magic_trap_toggles_invisibility && play.dice.chance(1, 2))
        bring_about(play, Outcome<>{.event = "trap.magic.invisibility", .happen = toggle_invisibility});
    else bring_about(play, outcome);
}

/// What a flame takes at the least from a golem that burns.
int tinder_of(const Body& body) {
    constexpr std::pair<Species, int> shares[] = {
        {Species::paper_golem, 1}, {Species::straw_golem, 2}, {Species::wood_golem, 4}, {Species::leather_golem, 8}};
    const auto* share = std::ranges::find(shares, body.form, &std::pair<Species, int>::first);
    return share == std::end(shares) ? 0 : body.max_hit_points / share->second;
}

void ride_level_teleporter(Play& play) {
    Body& hero = play.hero();
    play.say("You have set off a level teleporter!");
    play.level.remove_trap(hero.at);
    teleport_to_other_level(play, hero);
    if (play.rules.teleporter_confusion_turns == 0 || hero.has(Property::teleport_control)) return;
    play.say("You cannot tell up from down.");
    extend_condition(play, hero, Property::confusion, play.rules.teleporter_confusion_turns);
}

void sap_magic(Play& play) {
    const int drain = play.dice.roll(2, 6);
    const int for_good = play.you.max_power > drain ? play.dice.die(drain / 2) : 0;
    play.you.max_power -= for_good;
    play.you.power = std::min(play.you.power, play.you.max_power);
    drain_power(play, drain - for_good);
}

/// The more magic there is about a body, the more of it collapses.
int roll_implosion(Play& play, const Body& body) {
    const auto protects = [&](const Item& item) {
        return item.artifact != Artifact::none && item.legend().carried.has(Property::magic_resistance) &&
               !(body.is_hero() && item.artifact == play.game.role().quest.artifact);
    };
    const int dice =
        1 + (body.properties().has_any({Property::half_physical_damage, Property::half_spell_damage}) ? 1 : 0) +
        (wields(play.level, body, Artifact::magicbane) ? 1 : 0) +
        (play.level.pack(body).find(protects) != nullptr ? 1 : 0);
    const int damage = play.dice.roll(dice, 4);
    return phases(body) ? (damage + 3) / 4 : damage;
}

/// Where the teleporter under a body always leads, unless something is in the way.
std::optional<Point> open_outlet(Play& play, const Body& body) {
    const std::optional<Point> outlet = play.level.trap_at(body.at)->outlet;
    const bool open = outlet && is_ground(play.level.terrain(*outlet)) && play.level.body_at(*outlet) == nullptr &&
                      play.level.trap_at(*outlet) == nullptr && !play.level.has_boulder(*outlet);
    return open && !is_teleport_barred(play.game, body) ? outlet : std::nullopt;
}

}  // namespace

void spring_fire_trap(Play& play, Body& body) {
    play.tell_of(body, "A tower of flame erupts under {the}!");
    burn_in_tower_of_flame(play, body);
}

void burn_in_tower_of_flame(Play& play, Body& body) {
    const Point at = body.at;
    if (is_under_water(play.level, body))
        return hurt(play, body, body.has(Property::fire_resistance) ? 0 : play.dice.die(3), {.what = "boiling water"});
    int damage = body.is_hero() ? play.dice.below(2) : 0;
    if (!body.has(Property::fire_resistance)) {
        damage = std::max(play.dice.roll(2, 4), tinder_of(body));
        const int least = body.is_hero() && !play.game.polymorphed() ? body.level : 1;
        if (body.max_hit_points > least)
            body.max_hit_points = std::max(1, body.max_hit_points - play.dice.below(damage + 1));
    }
    hurt(play, body, damage, {.what = "a tower of flame"});
    body.hit_points = std::min(body.hit_points, body.max_hit_points);
    if (body.exists() && (erode_armor(play, body, Erosion::burn) || play.dice.chance(2, 3)))
        spoil_pack(play, body, Harm::fire, body.has(Property::fire_resistance) ? play.detail.roll(2, 4) : damage);
    strike_ground(play, at, Harm::fire, Doer::other);
}

void spring_magic_trap(Play& play, Body& body) {
    if (!body.is_hero()) {
        if (play.dice.chance(1, 21)) spring_fire_trap(play, body);
        return;
    }
    if (!play.dice.chance(1, 30)) return work_magic_on_hero(play);
    play.level.remove_trap(body.at);
    play.say("You are caught in a magical explosion, and soak some of it up!");
    hurt(play, body, play.dice.die(10), {.what = "a magical explosion"});
    play.you.power = play.you.max_power += 2;
}

void spring_anti_magic_field(Play& play, Body& body) {
    if (Item* boots = play.level.equipped(body, Slot::boots);
        foils_traps_by_footwear(play.game, body) && boots->enchantment > 0) {
        --boots->enchantment;
        return play.tell_of(body, "Some of the magic drains out of {the's} footwear.");
    }
    const bool saps = body.is_hero() && play.rules.anti_magic_saps_maximum;
    if (saps) sap_magic(play);
    if (body.has(Property::magic_resistance)) {
        play.tell_of(body, "{The} {~sag} for a moment.");
        return hurt(play, body, roll_implosion(play, body), {.what = "an anti-magic implosion"});
    }
    if (!body.is_hero()) body.cooldown += play.detail.roll(2, 2);
    else if (!saps) drain_power(play, play.dice.die(body.level + 1));
}

void spring_polymorph_trap(Play& play, Body& body) {
    if (foils_traps_by_footwear(play.game, body)) {
        Item& boots = *play.level.equipped(body, Slot::boots);
        boots.kind = boots.kind == ItemKind::iron_shoes ? ItemKind::kicking_boots : ItemKind::iron_shoes;
        play.tell_of(body, "{The's} footwear twists into another shape.");
        return play.level.remove_trap(body.at);
    }
    if (body.has(Property::magic_resistance) || body.has(Property::unchanging))
        return play.tell_of(body, "{The} {~waver} for a moment.");
    if (!body.is_hero()) {
        if (!resists(play, body, wand_potency)) polymorph_monster(play, body);
        return;
    }
    play.level.remove_trap(body.at);
    play.say("Your flesh begins to flow.");
    polymorph_hero(play);
}

void spring_teleporter(Play& play, Body& body, TrapKind kind) {
    if (body.is_hero() && body.has(Property::magic_resistance)) return play.say("Something tugs at your insides.");
    if (play.level.trap_at(body.at)->to_vault) return teleport_to_vault(play, body);
    if (const std::optional<Point> outlet = open_outlet(play, body)) return teleport_to(play, body, *outlet);
    if (kind == TrapKind::teleportation) return teleport_with_pets(play, body);
    if (body.is_hero()) ride_level_teleporter(play);
    else teleport_to_other_level(play, body);
}

bool takes_level_teleporter(Play& play) {
    const Trap* trap = play.level.trap_at(play.hero().at);
    if (!play.rules.teleporter_obeys_will || trap == nullptr || !trap->seen || trap->kind != TrapKind::level_teleporter)
        return false;
    ride_level_teleporter(play);
    return true;
}

void teleport_to_vault(Play& play, Body& body) {
    if (is_in_stasis(play.game)) return teleport(play, body);
    const auto vault = std::ranges::find(play.level.rooms, RoomKind::vault, &Room::kind);
    if (body.is_hero()) play.level.remove_trap(body.at);
    if (vault == play.level.rooms.end() || play.level.body_at(vault->floor.first) != nullptr)
        return teleport(play, body);
    teleport_to(play, body, vault->floor.first);
}

}  // namespace naiad
