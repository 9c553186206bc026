#include "rules/gods/temple.hpp"
#include <algorithm>
#include "rules/body/vigour.hpp"
#include "rules/gods/favours.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/magic/ray.hpp"
#include "rules/shops/shop_counter.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

bool earns_protection(Play& play) {
    const int had = play.you.protection;
    return had < 9 || (had < 20 && play.dice.chance(1, had));
}

void note_stinginess(Hero& hero) { hero.stingy_offers = std::min(hero.stingy_offers + 1, 100); }

void absolve(Play& play) {
    constexpr int turns_between_cleansings = 5000;
    Hero& you = play.you;
    if (you.alignment_record >= 0 || play.game.turn - you.cleansed_on_turn <= turns_between_cleansings)
        return change_alignment_record(play, 2);
    you.set_alignment_record(0);
    you.cleansed_on_turn = play.game.turn;
}

std::string_view feeling_in_temple(Play& play, const Body& priest) {
    if (!serves_heros_god(play.game, priest)) return "have a forbidding feeling";
    if (play.you.alignment_record <= sinful_record) return "feel that you are no longer welcome here";
    return play.you.alignment_record >= devout ? "experience a deep sense of peace"
                                               : "experience a strange sense of peace";
}

/// From the altar if that is in line with the hero, and else from a wall.
Point source_of_lightning(Play& play, const Room& temple, Point altar) {
    const Point hero = play.hero().at;
    if (altar != hero && aligned(altar, hero)) return altar;
    const Area walls = temple.floor.grown(1);
    SmallList<Point, 4> sources;
    for (const Point at :
         {Point{walls.first.x, hero.y}, {walls.last.x, hero.y}, {hero.x, walls.first.y}, {hero.x, walls.last.y}}) {
        if (at != hero) sources.push_back(at);
    }
    return play.dice.pick(sources);
}

/// So many lots of the unit buy clairvoyance, and twice as many buy protection.
struct Tariff {
    int unit = 0;
    int lots = 1;
};

Tariff tariff_for(Play& play) {
    if (!play.rules.priests_name_prices) return {200 * play.hero().level};
    const int unit =
        (play.hero().level + play.you.lost_levels) * (play.detail.between(150, 250) + 40 * play.you.stingy_offers);
    return {unit, std::max(1, gold_of(play.level, play.hero()) / (3 * unit))};
}

/// Returns whether any of the chances came up.
bool sell_protection(Play& play, int chances) {
    const int had = play.you.protection;
    for (; chances > 0; --chances) {
        if (earns_protection(play)) grant_protection(play);
    }
    return play.you.protection > had;
}

void reward_donation(Play& play, const Body& priest, int amount, Tariff tariff) {
    const int units = amount / tariff.unit;
    const int tithes = units / tariff.lots;
    const bool generous = gold_of(play.level, play.hero()) / 2 < amount;
    if (tithes == 0) {
        play.say("\"{}\"", generous ? "It is little, but it is welcome." : "Cheapskate.");
        if (generous) exercise(play, Attribute::wisdom);
        else note_stinginess(play.you);
    } else if (tithes == 1) {
        play.say("\"Few give so freely.  It will be remembered.\"");
        if (generous || play.rules.priests_name_prices)
            play.hero().extend_timer(Property::clairvoyance, std::min(units, 100) * play.detail.between(500, 999));
        if (generous && serves_heros_god(play.game, priest) && play.you.alignment_record <= sinful_record)
            change_alignment_record(play, 1);
    } else if (tithes == 2 && sell_protection(play, std::min(units / 2, 1000))) {
        play.say("\"Thy devotion has been rewarded.\"");
    } else {
        play.say("\"Thy generosity shall not be forgotten.\"");
        if (generous && serves_heros_god(play.game, priest)) absolve(play);
    }
}

void answer_beggar(Play& play, Body& priest) {
    Item* gold = play.level.pack(priest).find(ItemKind::gold_piece);
    if (gold == nullptr || !serves_heros_god(play.game, priest) || play.you.alignment_record < 0)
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
    if (!play.level.has_high_altars()) play.say("You {}.", feeling_in_temple(play, *priest));
}

void chat_with_priest(Play& play, Body& priest) {
    ++play.you.deeds[Deed::prayed];
    const std::optional<Area> temple = home_of(play.level, priest);
    if (priest.hostile() || !priest.can_act() || priest.is(Mood::fleeing) || !temple || !temple->contains(priest.at)) {
        priest.moods.remove(Mood::asleep);
        priest.set_timer(Property::helpless, 0);
        if (!priest.tame()) priest.attitude = Attitude::hostile;
        return play.say("{The} has no blessing for you.", priest);
    }
    if (gold_of(play.level, play.hero()) == 0) return answer_beggar(play, priest);
    play.say("{The} holds out the collection plate.", priest);
    const Tariff tariff = tariff_for(play);
    const int price = tariff.unit * tariff.lots;
    if (play.rules.priests_name_prices) play.say("\"It is {} for the sight, and {1} for a ward.\"", price, 2 * price);
    const int amount = ask_for_gold(play);
    hand_gold_to(play, priest, amount);
    if (amount > 0) return reward_donation(play, priest, amount, tariff);
    note_stinginess(play.you);
    play.say("\"Thou shalt regret thy meanness!\"");
    if (serves_heros_god(play.game, priest)) change_alignment_record(play, -1);
}

void avenge_priest(Play& play) {
    play.you.knacks.remove(Knack::has_struck_priest);
    const Point hero = play.hero().at;
    for (const Room& room : play.level.rooms) {
        const Body* priest =
            room.kind == RoomKind::temple && room.floor.grown(1).contains(hero) ? priest_of(play.level, room) : nullptr;
        if (priest == nullptr) continue;
        const Point from = source_of_lightning(play, room, priest->post);
        god_speaks(play, play.level.tile(priest->post).alignment, "Lay no hand on my servant!");
        abuse(play, Attribute::wisdom);
        return fire_ray(play, {.harm = Harm::shock}, from, step_towards(from, hero));
    }
}

}  // namespace naiad
