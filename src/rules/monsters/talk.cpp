#include "rules/monsters/talk.hpp"

#include "rules/body/vigour.hpp"
#include "rules/monsters/temper.hpp"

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

/// What ails it, or else empty.
std::string_view complaint_of(Play& play, const Body& speaker) {
    if (speaker.is(Mood::fleeing)) return "begs you to keep away";
    if (4 * speaker.hit_points < speaker.max_hit_points) return "can only moan";
    if (speaker.has(Property::confusion) || speaker.has(Property::stunned)) return "does not know where it is";
    if (speaker.has(Property::blindness)) return "asks who put out the lights";
    if (Trap* trap = speaker.stuck_turns > 0 ? play.level.trap_at(speaker.at) : nullptr) {
        trap->seen = true;
        return "complains of being trapped";
    }
    if (2 * speaker.hit_points < speaker.max_hit_points) return "asks if you have a potion of healing to spare";
    return speaker.tame() && speaker.hungry_on_turn != 0 && play.game.turn > speaker.hungry_on_turn
               ? "asks when dinner is"
               : "";
}

std::string_view conversation_of(Play& play, const Body& speaker) {
    if (speaker.hostile()) return "threatens you";
    if (const std::string_view complaint = complaint_of(play, speaker); !complaint.empty()) return complaint;
    if (speaker.is(Trait::elf)) return "has nothing good to say of orcs";
    if (speaker.is(Trait::dwarf)) return "goes on about seams and shafts";
    if (speaker.is(Trait::likes_magic)) return "argues a fine point of spellcraft";
    if (speaker.species().family == Family::centaur) return "tells a long story of a hunt";
    return speaker.form == Species::hobbit ? "wonders whether you have come across a plain gold ring"
                                           : "passes the time of day";
}

std::string_view advice_of_nurse(Play& play) {
    if (play.in_use(Slot::weapon) != nullptr) return "asks you to put down your weapon";
    const bool dressed = play.pack().find([](const Item& item) {
        return item.worn() && item.item_class() == ItemClass::armor && item.slot != Slot::shirt;
    }) != nullptr;
    if (dressed) return "asks you to take off your armor";
    return play.in_use(Slot::shirt) != nullptr ? "asks you to take off your shirt"
                                               : "tells you that this will not hurt";
}

std::string_view call_of_dog(Play& play, const Body& dog) {
    if (dog.tame()) return pet_call(play, dog);
    if (dog.hostile()) return "growls";
    return dog.form == Species::dingo ? "makes no sound" : "barks";
}

/// Of those who have been shut up, in a lamp, a fountain or a cell.
std::string_view plea_of_captive(const Body& captive) {
    if (captive.hostile()) return "swears never to go back in";
    return captive.form == Species::djinni ? "has no wishes left, and is glad of it" : "is glad to be free";
}

std::string_view call_of(Play& play, const Body& monster) {
    const auto by_temper = [&](std::string_view hostile, std::string_view peaceful) {
        return monster.hostile() ? hostile : peaceful;
    };
    switch (monster.species().voice) {
        case Voice::silent: return "makes no sound";
        case Voice::bark: return call_of_dog(play, monster);
        case Voice::mew: return monster.tame() ? pet_call(play, monster) : by_temper("growls", "snarls");
        case Voice::neigh: return monster.tame() ? pet_call(play, monster) : "neighs";
        case Voice::growl: return by_temper("growls", "snarls");
        case Voice::roar: return by_temper("roars", "snarls");
        case Voice::were:
            return play.game.omens.has(Omen::full_moon) ? "throws back its head and howls"
                                                        : "whispers something about the moon";
        case Voice::squeak: return "squeaks";
        case Voice::squawk:
            return monster.form == Species::raven && monster.hostile() ? "croaks one word, and it is not yes"
                                                                       : "squawks";
        case Voice::hiss: return by_temper("hisses", "makes no sound");
        case Voice::buzz: return by_temper("buzzes", "drones");
        case Voice::grunt: return "grunts";
        case Voice::wail: return "wails";
        case Voice::bellow: return "bellows";
        case Voice::chirp: return "chirps";
        case Voice::groan: return "groans";
        case Voice::moo: return by_temper("bellows", "moos");
        case Voice::trumpet: return "trumpets";
        case Voice::gurgle:
        case Voice::burble: return "gurgles";
        case Voice::shriek: return "shrieks";
        case Voice::rattle: return "rattles so that your own bones freeze";
        case Voice::laugh: return "giggles";
        case Voice::mumble:
        case Voice::spell: return "mutters something";
        case Voice::guardian: return by_temper("calls you a traitor", "says that your leader is waiting");
        case Voice::imitate: return "repeats your words";
        case Voice::nurse: return advice_of_nurse(play);
        case Voice::arrest: return by_temper("reads out a long list of charges", "only wants the facts");
        case Voice::soldier: return by_temper("orders you to surrender", "grumbles about the food and the pay");
        case Voice::guard: return by_temper("orders you to surrender", "tells you to move along");
        case Voice::vampire: return by_temper("admires your throat", "regrets that you will not stay for a drink");
        case Voice::djinni: return plea_of_captive(monster);
        case Voice::boast:
            return monster.hostile() ? "bellows what it will do with your bones" : conversation_of(play, monster);
        case Voice::seduce:
            return by_temper("calls you closer, and looks at your pack", "smiles, and looks at your pack");
        case Voice::cuss: return by_temper("calls you several things", "thinks that it is not too late for you");
        case Voice::rider:
            return monster.form == Species::death ? "knows you, and can wait" : "says that there is room for a fourth";
        case Voice::speech:
        case Voice::bribe:
        case Voice::leader:
        case Voice::nemesis:
        case Voice::oracle:
        case Voice::priest:
        case Voice::shopkeeper: break;
    }
    return conversation_of(play, monster);
}

}  // namespace

void make_small_talk(Play& play, Body& monster) {
    play.say("{The} {1}.", monster, call_of(play, monster));
    const Voice voice = monster.species().voice;
    const Omens& omens = play.game.omens;
    if (voice == Voice::shriek) aggravate(play);
    if (voice == Voice::rattle) paralyse(play, play.hero(), 2, Incapacity::terrified);
    if (voice == Voice::boast && monster.hostile() && play.dice.chance(1, 2)) make_noise(play, monster.at, 7 * 7);
    if (voice == Voice::were && omens.has(Omen::full_moon) && omens.has(Omen::night))
        make_noise(play, monster.at, 11 * 11);
}

void taunt(Play& play, const Body& monster) {
    constexpr std::string_view of_wizard[] = {"It was never going to be yours.", "I have buried better than you.",
                                              "Run, by all means.  I like the exercise.",
                                              "You are only carrying it for me."};
    constexpr std::string_view of_angels[] = {"Repent, while there is breath in you!", "You have been weighed.",
                                              "Your god has looked away."};
    constexpr std::string_view of_demons[] = {"We have kept a place warm for you.", "Is that a weapon?  How sweet.",
                                              "I have scraped better off my hoof.", "Your mother warned you about me."};
    std::span<const std::string_view> lines = of_demons;
    if (monster.form == Species::wizard_of_yendor) lines = of_wizard;
    else if (monster.is(Trait::minion)) lines = of_angels;
    play.hear("{The} says: \"{1}\"", monster, play.cosmetic.pick(lines));
}

}  // namespace naiad
