// Talking to monsters, and riding them.
#include "rules/combat/seduction.hpp"
#include "rules/combat/special_attacks.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/gods/temple.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/places/oracle.hpp"
#include "rules/places/quest.hpp"
#include "rules/shops/shop.hpp"
#include "world/play/arguments.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

/// What a pet's call tells of its stomach.
std::string_view pet_call(Play& play, const Body& pet) {
    const int fed_for = pet.hungry_on_turn == 0 ? 1000 : pet.hungry_on_turn - play.game.turn;
    const bool unhappy =
        pet.has(Property::confusion) || pet.is(Mood::fleeing) || pet.stuck_turns > 0 || pet.tameness < 5;
    const std::size_t mood = unhappy ? 0 : 1 + (fed_for >= 0 ? 1 : 0) + (fed_for > 1000 ? 1 : 0);
    // Unhappy, hungry, content, and full.
    constexpr std::string_view barks[] = {"whines", "whines", "barks", "yips"};
    constexpr std::string_view mews[] = {"yowls", "meows", "mews", "purrs"};
    constexpr std::string_view neighs[] = {"neighs", "whinnies", "whickers", "whickers"};
    const Voice voice = pet.species().voice;
    if (voice == Voice::bark) return barks[mood];
    return voice == Voice::mew ? mews[mood] : neighs[mood];
}

std::string_view call_of(const Body& monster) {
    switch (monster.species().voice) {
        case Voice::silent: return "makes no sound";
        case Voice::bark:
        case Voice::mew:
        case Voice::growl: return monster.hostile() ? "growls" : "snuffles";
        case Voice::roar:
        case Voice::were: return "roars";
        case Voice::squeak: return "squeaks";
        case Voice::squawk: return "squawks";
        case Voice::hiss: return "hisses";
        case Voice::buzz: return "buzzes";
        case Voice::grunt: return "grunts";
        case Voice::neigh: return "neighs";
        case Voice::wail: return "wails";
        case Voice::gurgle:
        case Voice::burble: return "gurgles";
        case Voice::shriek: return "shrieks";
        case Voice::rattle: return "rattles";
        case Voice::laugh: return "giggles";
        case Voice::mumble:
        case Voice::spell: return "mutters something";
        case Voice::guardian: return monster.hostile() ? "calls you a traitor" : "says that your leader is waiting";
        case Voice::imitate: return "repeats your words";
        case Voice::nurse: return "asks you to put down your weapon and undress";
        case Voice::arrest:
        case Voice::soldier:
        case Voice::guard: return monster.hostile() ? "orders you to surrender" : "tells you to move along";
        default: return monster.hostile() ? "threatens you" : "passes the time of day";
    }
}

}  // namespace

bool do_chat(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    Body* monster = play.level.body_at(play.hero().at + *offset);
    if (monster == nullptr || monster->is(Mood::hidden)) return play.refuse("Nobody answers.");
    if (!monster->can_act() || play.deaf()) return play.refuse("You hear no reply from {the}.", *monster);
    const Voice voice = monster->species().voice;
    if (monster->tame() && monster->meal_turns > 0) play.say("{The} is eating noisily.", *monster);
    else if (voice == Voice::shopkeeper) chat_with_shopkeeper(play, *monster);
    else if (voice == Voice::oracle) consult_oracle(play, *monster);
    else if (monster->form == play.game.role().quest.leader && !monster->hostile()) talk_with_leader(play, *monster);
    else if (voice == Voice::priest) chat_with_priest(play, *monster);
    else if (voice == Voice::seduce && monster->species().does(Harm::seduce)) seduce(play, *monster);
    else if (monster->tame() && is_any_of(voice, Voice::bark, Voice::mew, Voice::neigh))
        play.say("{The} {1}.", *monster, pet_call(play, *monster));
    else play.say("{The} {1}.", *monster, call_of(*monster));
    return true;
}

bool do_ride(Play& play, const Command& command) {
    if (play.game.steed) return dismount(play);
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    Body* steed = play.level.body_at(play.hero().at + *offset);
    if (steed == nullptr || !play.spots(*steed) || doorway_bars_step(play.level, play.hero().at, steed->at))
        return play.refuse("You see nobody there to ride.");
    return mount(play, *steed);
}

}  // namespace naiad
