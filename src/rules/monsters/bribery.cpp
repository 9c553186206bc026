#include "rules/monsters/bribery.hpp"

#include "lore/words/english.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop_counter.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// 0 if no gold would do.
int roll_toll(Play& play, const Body& demon) {
    const Body& hero = play.hero();
    if (wields(play.level, hero, Artifact::excalibur) || !hero.can_act() || play.deaf() ||
        demon.believed_hero != hero.at)
        return 0;
    const std::int64_t percent = play.detail.die(80) + (is_in_gehennom(play.level) ? 20 : 0);
    return static_cast<int>(gold_of(play.level, hero) * percent /
                            (alignment_of(demon.species().alignment) == play.you.alignment ? 200 : 100));
}

/// Returns whether it was enough.
bool haggle(Play& play, Body& demon, int toll) {
    play.say("{The} demands {1} for safe passage.", demon, counted(toll, "zorkmid"));
    const int offer = ask_for_gold(play);
    if (offer == 0) return false;
    hand_gold_to(play, demon, offer);
    return play.dice.die(5 * attribute(play.game, Attribute::charisma)) > toll - offer;
}

/// 0 if it is no soldier.
int price_of(Species rank) {
    constexpr std::pair<Species, int> prices[] = {
        {Species::soldier, 100}, {Species::sergeant, 250}, {Species::lieutenant, 500}, {Species::captain, 750}};
    const auto* found = std::ranges::find(prices, rank, &std::pair<Species, int>::first);
    return found == std::end(prices) ? 0 : found->second;
}

void weigh_bribe(Play& play, Body& soldier, int amount) {
    const int means = gold_of(play.level, play.hero()) + play.hero().level * play.detail.below(5);
    const bool enough = amount > price_of(soldier.form) + means / attribute(play.game, Attribute::charisma);
    if (enough && play.dice.chance(2, 3)) soldier.attitude = Attitude::peaceful;
    play.hear("\"{}\"", soldier.hostile() ? "You will have to do better than that!" : "I never saw you.  Move along.");
}

}  // namespace

void demand_toll(Play& play, Body& demon) {
    interrupt(play);
    if (demon.intrinsics().has(Property::invisibility)) {
        demon.lose(Property::invisibility);
        play.tell_of(demon, "{The} appears before you.");
    }
    if (play.hero().is(Trait::demon) && !wields(play.level, play.hero(), Artifact::excalibur)) {
        play.tell_of(demon, "{The} greets you as one of the family.");
        return teleport_at_random(play, demon);
    }
    if (const int toll = roll_toll(play, demon); toll > 0 && haggle(play, demon, toll)) {
        play.note("demon.bribed");
        play.say("{The} counts it, laughs, and is gone.", demon);
        for (Item& item : play.level.pack(demon)) {
            if (is_indestructible(item)) land_item(play, item, demon.at);
        }
        return dismiss(play, demon);
    }
    demon.attitude = Attitude::hostile;
    demon.moods.remove(Mood::born_peaceful);
    play.tell_of(demon, "{The} gets angry!");
}

bool catches_gold(Play& play, Body& monster, Item& gold) {
    const Voice voice = monster.species().voice;
    const bool wants_it = monster.species().traits.has_any({Trait::likes_gold, Trait::mercenary}) ||
                          is_any_of(voice, Voice::priest, Voice::shopkeeper);
    if (!wants_it || monster.has(Property::helpless)) return false;
    const int amount = gold.count;
    monster.moods.remove(Mood::asleep);
    monster.meal_turns = 0;
    if (voice != Voice::guard && !monster.tame() && play.dice.chance(1, 4)) provoke(play, monster);
    play.tell_of(monster, "{The} catches the gold.");
    give(play, monster, gold);
    if (price_of(monster.form) > 0) weigh_bribe(play, monster, amount);
    return true;
}

}  // namespace naiad
