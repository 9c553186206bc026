#include "rules/combat/monster_spells.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/death_touch.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/decay.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/enchanting.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

// From `cure_self` on they need no target.
enum class Sorcery : std::uint8_t {
    psychic_bolt,
    daze,
    weaken,
    ruin_armor,
    curse_items,
    death_touch,
    wounds,
    confusing,
    freezing,
    blinding,
    lightning,
    fire_pillar,
    geyser,
    cure_self,
    haste_self,
    disappear,
    rouse,
    summon,
    insects,
    double_self,
};

using enum Sorcery;

// A caster knows as many of its list as it has levels.
constexpr Sorcery mage_spells[] = {psychic_bolt, cure_self,   haste_self,  daze,        disappear,   disappear,
                                   weaken,       weaken,      ruin_armor,  ruin_armor,  curse_items, curse_items,
                                   curse_items,  rouse,       rouse,       summon,      summon,      summon,
                                   double_self,  double_self, death_touch, death_touch, death_touch};
constexpr Sorcery cleric_spells[] = {wounds,   cure_self, confusing,   confusing,   freezing,  freezing,    blinding,
                                     blinding, insects,   curse_items, curse_items, lightning, fire_pillar, geyser};

bool anyone_sleeps(const Level& level) {
    return level.bodies.any([](const Body& body) { return !body.is_hero() && !body.can_act(); });
}

bool is_useless(Play& play, const Body& caster, Sorcery spell) {
    switch (spell) {
        case cure_self: return caster.hit_points == caster.max_hit_points;
        case haste_self: return caster.has(Property::speed);
        case disappear: return caster.has(Property::invisibility) || !caster.hostile();
        case blinding: return play.blind();
        case lightning: return knows_ray_is_futile(caster, Property::shock_resistance);
        case fire_pillar: return caster.known_defences.has(Property::fire_resistance);
        case double_self: return caster.form != Species::wizard_of_yendor || wizards_alive(play.game) > 1;
        case rouse: return !caster.hostile() || !anyone_sleeps(play.level);
        case summon:
        case insects: return !caster.hostile() || !play.in_line(caster.at);
        default: return false;
    }
}

/// Beyond the end of its list a caster mostly falls back on the lesser spells.
Sorcery draw_spell(Play& play, const Body& caster, std::span<const Sorcery> spells) {
    int rank = play.detail.below(caster.level);
    while (rank >= std::ssize(spells) + 2) rank = play.detail.below(rank);
    if (rank < std::ssize(spells)) return spells[rank];
    // The two ranks just beyond it go to the touch of death too, as long as that could work.
    if (spells.back() == geyser) return play.detail.chance(1, 3) ? geyser : wounds;
    const bool could_kill = !play.hero().has(Property::magic_resistance) && !play.hallucinating();
    return could_kill ? death_touch : spells.front();
}

std::optional<Sorcery> choose_spell(Play& play, const Body& caster, Harm school, bool at_hero) {
    for (int tries = at_hero ? 40 : 1; tries > 0; --tries) {
        const Sorcery spell = school == Harm::mage_spell ? draw_spell(play, caster, mage_spells)
                                                         : draw_spell(play, caster, cleric_spells);
        if ((at_hero || spell >= cure_self) && !is_useless(play, caster, spell)) return spell;
    }
    return std::nullopt;
}

void summon_insects(Play& play, const Body& caster) {
    play.tell_of(caster, "{The} summons insects!");
    for (int left = std::max(3, play.dice.die(std::max(1, caster.level / 2))) + 1; left > 0; --left) {
        const std::optional<Species> species = random_of_class(play, Family::ant);
        if (Body* insect = summon_near(play, species.value_or(Species::snake), caster.believed_hero))
            insect->attitude = Attitude::hostile;
    }
}

void work_on_self(Play& play, Body& caster, Sorcery spell) {
    switch (spell) {
        case cure_self: play.tell_of(caster, "{The} looks better."); return heal(caster, play.detail.roll(3, 6));
        case haste_self: hasten(play, caster); return;
        case disappear: play.tell_of(caster, "{The} suddenly disappears!"); return caster.gain(Property::invisibility);
        case summon: return summon_nasties(play, caster);
        case insects: return summon_insects(play, caster);
        case double_self: return double_wizard(play);
        case rouse: play.say("Every sleeper down here stirs, and knows where you are."); return aggravate(play);
        case psychic_bolt:
        case daze:
        case weaken:
        case ruin_armor:
        case curse_items:
        case death_touch:
        case wounds:
        case confusing:
        case freezing:
        case blinding:
        case lightning:
        case fire_pillar:
        case geyser: return;
    }
}

void call_down(Play& play, const Body& caster, Harm element) {
    Body& hero = play.hero();
    play.say("{} strikes down at you!", element == Harm::fire ? "A pillar of fire" : "A bolt of lightning");
    if (element == Harm::shock && reflects(play, hero)) return;
    put_to_the_test(play, hero, resistance_to(element));
    if (element == Harm::fire) erode_armor(play, hero, Erosion::burn);
    const int damage = play.detail.roll(8, 6);
    spoil_pack(play, hero, element, damage);
    if (element == Harm::fire) scorch_floor(play, hero.at);
    if (element == Harm::shock) dazzle(play, hero, play.detail.die(100));
    if (!hero.has(resistance_to(element))) hurt(play, hero, warded(hero, damage), {.by = &caster});
}

/// Those that magic resistance stops altogether.
void blight(Play& play, const Body& caster, Sorcery spell) {
    Body& hero = play.hero();
    if (hero.has(Property::magic_resistance)) return play.say("A spell breaks over you, and does nothing.");
    if (spell == confusing) {
        play.say("You feel confused!");
        extend_condition(play, hero, Property::confusion, warded(hero, caster.level));
    } else if (spell == weaken) {
        play.say("You suddenly feel weaker!");
        lose_strength(play, play.dice.die(warded(hero, std::max(1, caster.level - 6))), {.by = &caster});
    } else if (spell == death_touch) {
        play.say("Oh no, {the} is using the touch of death!", caster);
        const bool immune = hero.species().is_lifeless() || hero.is(Trait::demon) || play.hallucinating();
        if (!immune && play.dice.chance(caster.level - 13, caster.level)) suffer_death_touch(play);
    } else if (play.rules.destroy_armor_erodes) {
        if (!decay_worn_armor(play)) play.say("Your skin itches.");

    } else if (Item* armor = some_armor(play); armor != nullptr && !endures(play, *armor, 0, 90)) {
        play.say("{Your} {~crumble} to dust!", *armor);
        destroy_item(play, *armor);
    }
}

void work_on_hero(Play& play, const Body& caster, Sorcery spell, int damage) {
    Body& hero = play.hero();
    const bool shielded = hero.has(Property::magic_resistance);
    const bool steady = shielded || hero.has(Property::free_action);
    switch (spell) {
        case psychic_bolt:
        case wounds:
            play.say("{}", spell == wounds ? "Wounds open on your body!" : "Your head aches fiercely!");
            return hurt(play, hero, shielded ? (damage + 1) / 2 : damage, {.by = &caster});
        case daze:
            return stun(
                play, hero,
                steady ? 1
                       : warded(hero, play.detail.roll(attribute(play.game, Attribute::dexterity) < 12 ? 6 : 4, 4)));
        case freezing:
            play.say("Your limbs lock, and will not obey!");
            return paralyse(play, hero, steady ? 1 : warded(hero, 4 + caster.level));
        case blinding:
            play.say("Scales cover your eyes!");
            extend_condition(play, hero, Property::blindness, warded(hero, 200));
            return;
        case curse_items: return curse_some_items(play);
        case lightning: return call_down(play, caster, Harm::shock);
        case fire_pillar: return call_down(play, caster, Harm::fire);
        case geyser:
            play.say("A geyser slams into you from nowhere!");
            return hurt(play, hero, softened(hero, play.detail.roll(8, 6)), {.by = &caster});
        case confusing:
        case weaken:
        case death_touch:
        case ruin_armor: return blight(play, caster, spell);
        case cure_self:
        case haste_self:
        case disappear:
        case rouse:
        case summon:
        case insects:
        case double_self: return;
    }
}

void curse_in_vain(Play& play, const Body& caster) {
    if (play.sees(caster)) play.say("{The} jabs a finger your way, and swears.", caster);
    else if (play.game.turn % 4 == 0) play.hear("You hear someone swearing under their breath.");
}

}  // namespace

bool cast_monster_spell(Play& play, Body& caster, const Attack& attack, bool at_hero) {
    const bool has_list = is_any_of(attack.harm, Harm::mage_spell, Harm::cleric_spell);
    if (caster.level == 0 || (!has_list && (!at_hero || caster.known_defences.has(resistance_to(attack.harm)))))
        return false;
    if (caster.is(Mood::cancelled) || caster.cooldown > 0) {
        if (at_hero) curse_in_vain(play, caster);
        return false;
    }
    const std::optional<Sorcery> spell = has_list ? choose_spell(play, caster, attack.harm, at_hero) : psychic_bolt;
    if (!spell) return false;
    if (has_list) caster.cooldown = std::max(2, 10 - caster.level);
    if (play.dice.chance(caster.has(Property::confusion) ? 10 : 2, caster.level)) {
        play.tell_of(caster, "The air crackles around {the}.");
        return false;
    }
    Body& hero = play.hero();
    if (*spell >= cure_self || caster.believed_hero != hero.at) play.tell_of(caster, "{The} casts a spell!");
    else play.say("{The} casts a spell at you!", caster);
    const DiceRoll dice =
        attack.damage.sides > 0 && attack.harm != Harm::magic_missile ? attack.damage : DiceRoll{1, 6};
    const int damage = warded(hero, play.detail.roll(caster.level / 2 + dice.count, dice.sides));
    if (!has_list && caster.believed_hero == hero.at) put_to_the_test(play, hero, resistance_to(attack.harm));
    if (*spell >= cure_self) work_on_self(play, caster, *spell);
    else if (caster.believed_hero != hero.at) play.tell_of(caster, "{The's} spell strikes an empty spot.");
    else if (has_list) work_on_hero(play, caster, *spell, damage);
    else if (!hero.has(resistance_to(attack.harm))) hurt(play, hero, damage, {.by = &caster});
    return true;
}

}  // namespace naiad
