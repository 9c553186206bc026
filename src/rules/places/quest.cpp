#include "rules/places/quest.hpp"
#include <algorithm>
#include "lore/dungeon/quest_tale.hpp"
#include "rules/body/vigour.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/quest_standing.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

constexpr int least_level = 14;
constexpr int most_refusals = 7;

const Quest& quest_of(const Play& play) { return play.game.role().quest; }

Item* quest_artifact(Play& play) {
    return play.pack().find([&](const Item& item) { return item.artifact == quest_of(play).artifact; });
}

void speak(Play& play, const Body& speaker, std::string_view words) {
    play.show_page(play.words("{The} speaks:", speaker), {std::string(words)});
    interrupt(play);
}

void expel(Play& play) {
    if (play.level.branch == Branch::quest)
        play.game.journey = {.to = play.game.atlas->branches[Branch::quest].entrance, .arrival = Arrival::by_portal};
}

void turn_away(Play& play, const Body& leader, std::string_view words) {
    play.note("quest.refused");
    speak(play, leader, words);
    expel(play);
}

void pass_sentence(Play& play, const Body& leader, std::string_view words) {
    play.note("quest.banished");
    play.game.saga.feats.add(Feat::quest_barred);
    speak(play, leader, words);
}

void banish(Play& play, const Body& leader, std::string_view words) {
    pass_sentence(play, leader, words);
    expel(play);
}

/// An angry leader fights rather than casts the hero out, or nobody could win the Quest by killing one.
void disown(Play& play, const Body& leader) {
    pass_sentence(
        play, leader,
        "You are none of ours.  If you leave this place while I live, the portal closes behind you for ever.");
}

void turn_away_impious(Play& play, const Body& leader) {
    const int patience = most_refusals - play.game.saga.quest_refusals++;
    if (patience <= 0)
        return banish(play, leader, "Eight times you have come, and never once fit to be sent.  Do not come again.");
    std::string words =
        "Your arm is ready, but your god is not sure of you.  Live so as to be called pious, and come again.";
    if (patience == 1) words += "  If I must refuse you once more, I shall banish you for good.";
    else words += "  My patience will not last for ever.";
    turn_away(play, leader, words);
}

void hear_petition(Play& play, const Body& leader) {
    const std::optional<Failing> failing = failing_of(play.game);
    if (failing == Failing::converted)
        return banish(play, leader, "You have left the god of your people.  Now leave your people, and for good.");
    if (play.hero().level < least_level)
        return turn_away(play, leader,
                         "You would only die, and we have lost enough.  Come back when you have reached the fourteenth "
                         "level of experience.");
    if (failing == Failing::turned)
        return turn_away(play, leader, "That helm has turned your head.  Come back when your mind is your own.");
    if (failing == Failing::impious) return turn_away_impious(play, leader);
    play.note("quest.given");
    play.game.saga.feats.add(Feat::quest_given);
    speak(play, leader, quest_tale(play.you.role).charge);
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

/// Returns whether the hero has it.
bool vouch_for_amulet(Play& play, const Body& leader) {
    Item* amulet = play.pack().find(ItemKind::amulet_of_yendor);
    if (amulet == nullptr) return false;
    speak(play, leader, "That is the true Amulet, and no copy.  Carry it up, and do not stop until you reach our god.");
    identify(play, *amulet);
    return true;
}

void mind_leader(Play& play, const Body& leader) {
    if (leader.hostile()) {
        if (!play.game.has(Feat::quest_barred)) disown(play, leader);
    } else if (!play.game.saga.leader_has_spoken && adjacent(leader.at, play.hero().at)) {
        talk_with_leader(play, leader);
    }
}

void mind_nemesis(Play& play, const Body& nemesis) {
    if (play.game.has(Feat::nemesis_met) || !play.spots(nemesis) || !play.in_line(nemesis.at)) return;
    play.game.saga.feats.add(Feat::nemesis_met);
    speak(play, nemesis, quest_tale(play.you.role).threat);
}

/// A prisoner keeps to his post until somebody comes for him.
void mind_prisoner(Play& play, Body& prisoner) {
    if (prisoner.post == nowhere || prisoner.hostile() || !adjacent(prisoner.at, play.hero().at)) return;
    prisoner.post = nowhere;
    play.tell_of(prisoner, "{The} weeps for joy, and blesses your name.");
    change_alignment_record(play, 3);
    anger_watch(play);
}

void close_portal(Play& play) {
    const auto portal = std::ranges::find(play.level.exits, play.game.atlas->entry_of(Branch::quest), &Exit::to);
    if (portal == play.level.exits.end()) return;
    play.level.remove_trap(portal->at);
    play.level.exits.erase(portal);
    std::vector<std::string> lines{"The portal to your home shrinks to a spark, and goes out."};
    if (is_bell_left_on_quest(play.game) && play.game.catalogue().has(ItemKind::bell_of_opening))
        lines.emplace_back("The Bell of Opening lies beyond it, and the game cannot be won without the Bell.");
    play.show_page("You are banished.", std::move(lines));
}

/// An audience would cost the game, so nobody is left to walk into it.
void warn_convert(Play& play) {
    if (failing_of(play.game) != Failing::converted || play.game.has(Feat::quest_given) || is_leader_dead(play.game))
        return;
    play.say("You have changed your god.  If you come within reach of your leader, you will be banished for good.");
}

void sense_artifact(Play& play) {
    const Artifact artifact = quest_of(play).artifact;
    if (play.game.catalogue().artifacts[artifact].traits.has(ArtifactTrait::absent) || quest_artifact(play) != nullptr)
        return;
    if (play.level.items.any([&](const Item& item) { return item.artifact == artifact; }))
        play.say("What you were sent for is here.  You can feel it.");
    else play.say("What you were sent for is here no longer.");
}

}  // namespace

void talk_with_leader(Play& play, const Body& leader) {
    play.game.saga.leader_has_spoken = true;
    if (play.game.has(Feat::quest_barred)) return turn_away(play, leader, "I have said all that I have to say to you.");
    if (play.game.has(Feat::quest_done)) {
        if (!vouch_for_amulet(play, leader)) play.say("{The} asks how the search for the Amulet goes.", leader);
    } else if (has_succeeded(play)) {
        thank(play, leader);
        vouch_for_amulet(play, leader);
    } else if (!play.game.has(Feat::quest_given)) {
        hear_petition(play, leader);
    } else if (may_go_questing(play.game)) {
        play.say("{The} points you to the stairs.", leader);
    } else {
        play.say("{The} says that the stairs are barred to you {1}.", leader, term_of_bar(play.game));
    }
}

void follow_quest(Play& play) {
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || !monster.can_act()) continue;
        if (monster.form == quest_of(play).leader) mind_leader(play, monster);
        if (monster.form == quest_of(play).nemesis) mind_nemesis(play, monster);
        if (monster.form == Species::prisoner) mind_prisoner(play, monster);
    }
    if (play.game.has(Feat::quest_artifact) || quest_artifact(play) == nullptr) return;
    play.game.saga.feats.add(Feat::quest_artifact);
    play.say("It knows your hand.  Your leader will want to see it.");
}

void come_to_quest_portal(Play& play) {
    if (is_banished(play.game)) return close_portal(play);
    if (play.game.has(Feat::quest_given) || is_leader_dead(play.game)) return;
    play.say("A voice from home speaks in your mind: \"We need you.  There is a portal on this level.\"");
}

void greet_on_quest(Play& play, bool first_time) {
    const QuestTale& tale = quest_tale(play.you.role);
    const auto greet = [&](const Greeting& greeting) { play.say("{}", first_time ? greeting.first : greeting.later); };
    if (play.level.site == Site::quest_home) {
        greet(tale.home);
        warn_convert(play);
    } else if (play.level.site == Site::quest_halfway) {
        greet(tale.halfway);
    } else if (play.level.site == Site::quest_goal) {
        greet(tale.lair);
        sense_artifact(play);
    }
}

std::string_view term_of_bar(const Game& game) {
    const std::optional<Failing> failing = failing_of(game);
    if (failing == Failing::converted || is_banished(game)) return "for as long as your leader lives";
    if (!game.has(Feat::quest_given)) return "until your leader sends you";
    return failing == Failing::turned ? "while you wear that helm" : "until you are pious again";
}

void maybe_taunt_as_nemesis(Play& play, const Body& nemesis) {
    if (!nemesis.hostile() || !adjacent(nemesis.at, play.hero().at) || !play.cosmetic.chance(1, 5)) return;
    play.hear("{The} says: \"{1}\"", nemesis, play.cosmetic.pick(quest_tale(play.you.role).taunts));
}

void tell_of_downfall(Play& play) {
    if (play.game.has(Feat::nemesis_slain)) return;
    play.game.saga.feats.add(Feat::nemesis_slain);
    play.show_page("Your nemesis has fallen.", {std::string(quest_tale(play.you.role).downfall)});
}

}  // namespace naiad
