#include "rules/combat/hero_kicks.hpp"

#include "rules/body/skills.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

enum class Poise : std::uint8_t { sure, clumsy, lost };

/// A load near the limit spoils a kick, and so do fumbling and a bulky suit.
Poise roll_poise(Play& play) {
    const int capacity = carrying_capacity(play.game);
    const int tenths_free = 10 * std::max(0, capacity - carried_weight(play.level, play.hero())) / capacity;
    if (tenths_free < 3 && play.dice.chance(1, tenths_free + 2)) return Poise::lost;
    if (tenths_free < 3 && play.dice.chance(1, tenths_free + 1)) return Poise::clumsy;
    const Item* suit = play.in_use(Slot::suit);
    const bool hampered = suit != nullptr && suit->type().is(ItemTrait::bulky) &&
                          play.dice.chance(25 - attribute(play.game, Attribute::dexterity), 25);
    return hampered || play.hero().has(Property::fumbling) ? Poise::clumsy : Poise::sure;
}

bool is_nimble(const Body& monster) {
    return monster.species().size < Size::large && monster.species().speed >= normal_speed && monster.can_act() &&
           monster.can_see() && !monster.is(Trait::thick_hide) && monster.stuck_turns == 0 &&
           !monster.properties().has_any({Property::stunned, Property::confusion});
}

/// Returns whether it has got out of the way.
bool dodges_kick(Play& play, Body& monster) {
    if (!is_nimble(monster) || !play.dice.chance(1, 4)) return false;
    const std::optional<Point> aside = free_square_near(play, monster.form, monster.at);
    if (!aside || !adjacent(*aside, monster.at)) return false;
    play.say("{The} evades your kick.", monster);
    retaliate(play, monster, play.hero(), false, nullptr);
    if (monster.exists() && play.level.body_at(*aside) == nullptr) arrive(play, monster, *aside);
    return true;
}

int roll_kick_damage(Play& play, const Body& monster, bool clumsy) {
    const int dexterity = attribute(play.game, Attribute::dexterity);
    int force = (plain_strength(play.game) + dexterity + attribute(play.game, Attribute::constitution)) / 15;
    const Item* boots = play.level.equipped(play.hero(), Slot::boots);
    const bool kicking_boots = boots != nullptr && boots->kind == ItemKind::kicking_boots;
    if (kicking_boots) force += 5;
    if (clumsy) force /= 2;
    if (monster.is(Trait::thick_hide)) force = 0;
    int damage = play.dice.roll(1, force);

    if (damage > 0 && (knows_martial_arts(play.game) || kicking_boots || play.game.role().kicks_hard))
        damage += play.dice.between(0, dexterity / 2);
    return damage + (boots == nullptr ? 0 : boots->enchantment) + ring_damage(play);
}

void knock_back(Play& play, Body& monster) {
    const Point to = monster.at + (monster.at - play.hero().at);
    if (monster.species().size >= Size::large || monster.stuck_turns > 0 || play.you.held_by == monster.id ||
        !adjacent(to, monster.at) || play.level.body_at(to) != nullptr || !suits(play.level, monster.species(), to) ||
        !play.dice.chance(1, 3))
        return;
    play.tell_of(monster, "{The} is sent reeling.");
    arrive(play, monster, to);
}

}  // namespace

void hero_kicks(Play& play, Body& monster) {
    digest(play);
    keep_code_of_honour(play, monster);
    provoke(play, monster);
    if (play.game.polymorphed() && play.hero().species().attack(Strike::kick) != nullptr)
        return kick_in_form(play, monster);
    const Poise poise = roll_poise(play);
    if (poise == Poise::lost) {
        play.say("Your load swings you off balance, and the kick does nothing.");
        return retaliate(play, monster, play.hero(), false, nullptr);
    }
    if (dodges_kick(play, monster)) return;
    play.say("You kick {the}{1}.", monster, poise == Poise::clumsy ? " clumsily" : "");
    exercise(play, Attribute::dexterity);
    const int damage = roll_kick_damage(play, monster, poise == Poise::clumsy);
    if (damage > 0) wound_monster(play, monster, damage);
    touch_with(play, monster, Slot::boots);
    retaliate(play, monster, play.hero(), true, play.in_slot(Slot::boots));
    if (!knows_martial_arts(play.game) || damage <= 0) return;
    practise(play, Skill::bare_hands);
    if (monster.exists()) knock_back(play, monster);
}

}  // namespace naiad
