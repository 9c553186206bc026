#include "rules/gods/temple.hpp"
#include <algorithm>
#include "rules/body/vigour.hpp"
#include "rules/gods/favours.hpp"
#include "rules/shops/shop.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int sinful = -4;

bool is_coaligned(Play& play, const Body& priest) {
    return play.level.tile(priest.post).alignment == play.you.alignment;
}

bool earns_protection(Play& play) {
    const int had = play.you.protection;
    return had < 9 || (had < 20 && play.dice.chance(1, had));
}

void reward_donation(Play& play, const Body& priest, int amount) {
    const int tithes = amount / (200 * play.hero().level);
    const bool generous = gold_of(play.level, play.hero()) < 2 * amount;
    if (tithes == 0) {
        play.say("\"{}\"", generous ? "It is little, but it is welcome." : "Cheapskate.");
        if (generous) exercise(play, Attribute::wisdom);
    } else if (tithes == 1) {
        play.say("\"Few give so freely.  It will be remembered.\"");
        if (generous) play.hero().extend_timer(Property::clairvoyance, play.detail.between(500, 999));
        if (generous && is_coaligned(play, priest) && play.you.alignment_record <= sinful)
            change_alignment_record(play, 1);
    } else if (tithes == 2 && earns_protection(play)) {
        play.say("\"Thy devotion has been rewarded.\"");
        grant_protection(play);
    } else {
        play.say("\"Thy generosity shall not be forgotten.\"");
        if (generous && is_coaligned(play, priest))
            change_alignment_record(play, std::max(2, -play.you.alignment_record));
    }
}

void answer_beggar(Play& play, Body& priest) {
    Item* gold = play.level.pack(priest).find(ItemKind::gold_piece);
    if (gold == nullptr || !is_coaligned(play, priest) || play.you.alignment_record < 0)
        return play.say("{The} assures you that an empty purse is a light burden.", priest);
    play.say("{The} spares you the price of an ale.", priest);
    give(play, play.hero(), play.level.split(*gold, std::min(2, gold->count)));
    exercise(play, Attribute::wisdom);
}

void enter_deserted_temple(Play& play) {
    play.say("Nobody tends this temple, and yet you are not alone...");
    if (!play.dice.chance(1, 5) || summon_near(play, Species::ghost, play.hero().at) == nullptr) return;
    play.say("A ghost rises from the flagstones, and you are too frightened to move!");
    paralyse(play, play.hero(), 3, Incapacity::terrified);
}

}  // namespace

void enter_temple(Play& play, const Room& temple) {
    const Body* priest = priest_of(play.level, temple);
    if (priest == nullptr) return enter_deserted_temple(play);
    if (play.level.site == Site::sanctum) {
        play.level.bodies[priest->id].attitude = Attitude::hostile;
        play.level.bodies[priest->id].moods.remove(Mood::born_peaceful);
    }
    if (priest->can_act() && !temple.entered)
        play.hear("A voice intones: \"{}\"",
                  priest->hostile() ? "Thou art not welcome here." : "Tread softly, pilgrim, for this is holy ground.");
    play.say("You {}.", is_sanctuary(play.game, temple.floor.first) ? "experience a strange sense of peace"
                                                                    : "have a forbidding feeling");
}

void chat_with_priest(Play& play, Body& priest) {
    ++play.you.deeds[Deed::prayed];
    if (priest.hostile() || room_at(play.level, priest.at, RoomKind::temple) == nullptr)
        return play.say("{The} has no blessing for you.", priest);
    if (gold_of(play.level, play.hero()) == 0) return answer_beggar(play, priest);
    play.say("{The} holds out the collection plate.", priest);
    const int amount = ask_for_gold(play);
    hand_gold_to(play, priest, amount);
    if (amount > 0) return reward_donation(play, priest, amount);
    play.say("\"Thou shalt regret thy meanness!\"");
    if (is_coaligned(play, priest)) change_alignment_record(play, -1);
}

}  // namespace naiad
