#include "rules/items/disarming.hpp"

#include "rules/body/experience.hpp"
#include "rules/ground/door_traps.hpp"
#include "rules/items/box_traps.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool is_muddled(Play& play) { return play.confused() || play.hallucinating(); }

/// A muddled hero finds only what is imagined.
bool seems_trapped(Play& play, bool trapped, int odds, bool sure) {
    if (sure) return trapped;
    if (is_muddled(play)) return play.dice.chance(1, 3);
    return trapped && play.dice.chance(10, odds - play.hero().level);
}

/// Programs that say yes to every plain yes or no expect to be asked these with a third choice.
bool agrees(Play& play, std::string prompt) { return play.ask_key(std::move(prompt), "ynq", 'q') == 'y'; }

bool agrees_to_disarm(Play& play, std::string_view what) {
    play.say("The {} is rigged with a trap!", what);
    return agrees(play, "Disarm it?");
}

bool disarms(Play& play, int skill, bool sure) {
    if (sure) return true;
    return !is_muddled(play) && !play.hero().has(Property::fumbling) &&
           play.dice.chance(skill, 75 + difficulty(play.game) / 2);
}

void take_credit(Play& play) {
    play.say("You disarm it!");
    if (play.rules.disarming_experience > 0) gain_experience(play, play.rules.disarming_experience);
}

void inspect_box(Play& play, Item& box, bool sure) {
    const std::string name = kind_name(perceive(play.game, box));
    if (!seems_trapped(play, box.is(ItemFlag::trapped), highest_level + 1, sure))
        return play.say("You find no traps on the {}.", name);
    if (!agrees_to_disarm(play, name)) return;
    if (!box.is(ItemFlag::trapped)) return play.say("There was nothing there after all.");
    const int skill =
        (attribute(play.game, Attribute::dexterity) + play.hero().level) * (play.you.role == Role::rogue ? 2 : 1);
    if (!disarms(play, skill, sure)) return static_cast<void>(brave_box_trap(play, box));
    take_credit(play);
    box.flags.remove(ItemFlag::trapped);
}

void inspect_door(Play& play, Point at, bool sure) {
    if (!seems_trapped(play, play.level.has_rigged_door(at), highest_level + 11, sure))
        return play.say("You find no traps on the door.");
    if (!agrees_to_disarm(play, "door")) return;
    if (!play.level.has_rigged_door(at)) return play.say("There was nothing there after all.");
    const int skill = 15 + play.hero().level * (play.you.role == Role::rogue ? 3 : 1);
    if (!disarms(play, skill, sure)) return static_cast<void>(spring_door_trap(play, at, &play.hero()));
    take_credit(play);
    play.level.rigged.change().remove(at);
}

}  // namespace

bool inspect_lock(Play& play, Point at, bool sure) {
    Item* box =
        at == play.hero().at ? play.level.pile(at).find([](const Item& item) { return has_lock(item.kind); }) : nullptr;
    if (box != nullptr && !sure && !agrees(play, play.words("There is {a} here.  Check it for traps?", *box)))
        return false;
    if (box != nullptr) inspect_box(play, *box, sure);
    else if (play.level.terrain(at) == Terrain::closed_door) inspect_door(play, at, sure);
    else return play.refuse("You know of no traps there.");
    return true;
}

bool has_master_key(const Game& game) {
    const Item* key = carried_artifact(game, Artifact::master_key_of_thievery);
    return key != nullptr && (game.hero.role == Role::rogue ? !key->cursed() : key->blessed());
}

}  // namespace naiad
