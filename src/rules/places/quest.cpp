#include "rules/places/quest.hpp"
#include "lore/dungeon/quest_tale.hpp"
#include "rules/body/vigour.hpp"
#include "world/play/inventory.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

constexpr int least_level = 14;
constexpr int least_record = 20;

const Quest& quest_of(const Play& play) { return play.game.role().quest; }

Item* quest_artifact(Play& play) {
    return play.pack().find([&](const Item& item) { return item.artifact == quest_of(play).artifact; });
}

void speak(Play& play, const Body& speaker, std::string_view words) {
    play.show_page(play.words("{The} speaks:", speaker), {std::string(words)});
    interrupt(play);
}

/// Why the hero is not to be sent. Empty if there is no reason.
std::string_view shortcoming(Play& play) {
    if (play.you.knacks.has(Knack::converted) || play.you.alignment_under_helm)
        return "You have left the god of your people.  I cannot send you in that name.";
    if (play.hero().level < least_level)
        return "You would only die, and we have lost enough.  Come back when you have reached the fourteenth level of "
               "experience.";
    return play.you.alignment_record < least_record
               ? "Your arm is ready, but your god is not sure of you.  Live so as to be called pious, and come again."
               : "";
}

/// Some editions have no such artifact, and there the nemesis's death is enough.
bool has_succeeded(Play& play) {
    const bool exists = !play.game.catalogue().artifacts[quest_of(play).artifact].traits.has(ArtifactTrait::absent);
    return play.game.census.died[quest_of(play).nemesis] > 0
               ? !exists || quest_artifact(play) != nullptr
               : play.game.has(Feat::quest_given) && quest_artifact(play) != nullptr;
}

void thank(Play& play, const Body& leader) {
    play.note("quest.done");
    play.game.saga.feats.add(Feat::quest_done);
    speak(play, leader, quest_tale(play.you.role).thanks);
    if (Item* artifact = quest_artifact(play)) identify(play, *artifact);
    if (play.pack().find(ItemKind::bell_of_opening) == nullptr)
        play.say("\"But do not leave without the silver bell.  You will need it at the very bottom.\"");
}

}  // namespace

void talk_with_leader(Play& play, const Body& leader) {
    Saga& saga = play.game.saga;
    saga.leader_has_spoken = true;
    if (play.game.has(Feat::quest_done)) return play.say("{The} asks how the search for the Amulet goes.", leader);
    if (has_succeeded(play)) return thank(play, leader);
    if (play.game.has(Feat::quest_given)) return play.say("{The} points you to the stairs.", leader);
    if (const std::string_view reason = shortcoming(play); !reason.empty()) {
        play.note("quest.refused");
        speak(play, leader, reason);
        if (play.level.branch == Branch::quest)
            play.game.journey = {.to = play.game.atlas.branches[Branch::quest].entrance, .arrival = Arrival::by_portal};
        return;
    }
    play.note("quest.given");
    saga.feats.add(Feat::quest_given);
    speak(play, leader, quest_tale(play.you.role).charge);
}

void follow_quest(Play& play) {
    Saga& saga = play.game.saga;
    for (const Body& monster : play.level.bodies) {
        if (monster.is_hero() || !monster.can_act()) continue;
        if (monster.form == quest_of(play).leader && !monster.hostile() && !saga.leader_has_spoken &&
            adjacent(monster.at, play.hero().at))
            talk_with_leader(play, monster);
        if (monster.form != quest_of(play).nemesis || play.game.has(Feat::nemesis_met) || !play.spots(monster) ||
            !play.in_line(monster.at))
            continue;
        saga.feats.add(Feat::nemesis_met);
        speak(play, monster, quest_tale(play.you.role).threat);
    }
    if (play.game.has(Feat::quest_artifact) || quest_artifact(play) == nullptr) return;
    saga.feats.add(Feat::quest_artifact);
    play.say("It knows your hand.  Your leader will want to see it.");
}

void hear_summons(Play& play) {
    if (may_go_questing(play.game)) return;
    play.say("A voice from home speaks in your mind: \"We need you.  There is a portal on this level.\"");
}

}  // namespace naiad
