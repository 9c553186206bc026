#include "rules/turn/turn.hpp"

#include "rules/ai/monster_turn.hpp"
#include "rules/commands/commands.hpp"
#include "rules/commands/floor.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/food/hunger.hpp"
#include "rules/gods/temple.hpp"
#include "rules/ground/lava.hpp"
#include "rules/ground/standing.hpp"
#include "rules/items/artifact_senses.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/wish.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/places/hell.hpp"
#include "rules/places/quest.hpp"
#include "rules/places/rooms.hpp"
#include "rules/shops/shop.hpp"
#include "rules/turn/clock.hpp"
#include "rules/turn/journey.hpp"
#include "world/play/annals.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

void tell_of_burden(Play& play) {
    Weighing& last = play.you.weighing;
    if (const std::uint64_t loans = play.level.items.loans(); last.loans != loans)
        last = {loans, carried_weight(play.level, play.hero())};
    const Burden burden = burden_of(play.game, last.weight);
    if (burden == play.you.burden) return;
    constexpr EnumArray<Burden, std::string_view> feelings{
        {"You move freely again.", "Your load slows you a little.", "Your load makes every step an effort.",
         "You stagger under your load.", "You can barely move under your load.", "Your load pins you to the spot."}};
    play.say("{}", feelings[burden]);
    play.you.burden = burden;
}

/// What artifacts and silver judge a hand by.
struct Nature {
    Species form{};
    std::optional<Species> lycanthropy;
    Alignment alignment{};
};

Nature nature_of(Play& play) { return {play.hero().form, play.you.lycanthropy, play.you.alignment}; }

/// After anything that may have changed the hero, or what the hero holds.
void review_hero(Play& play, const Nature& was) {
    review_gear(play);
    const bool reshaped =
        play.hero().form != was.form || (play.you.lycanthropy && play.you.lycanthropy != was.lycanthropy);
    if (reshaped || play.you.alignment != was.alignment) touch_gear_again(play, reshaped);
    const Item* weapon = play.in_use(Slot::weapon);
    if (weapon != nullptr && weapon->artifact != Artifact::none) heed_artifact(play, *weapon);
    review_footing(play);
    review_hellfire(play);
}

/// One who has come down somewhere looks about as after a step.
void take_in_landing(Play& play) {
    play.you.knacks.remove(Knack::has_landed);
    if (!play.game.journey && play.hero().can_act()) survey_square(play, true);
}

Stance stance_of(Play& play) { return {play.hero().at, play.hero().stuck_turns}; }

void spend_move(Play& play, const Stance& was) {
    play.hero().movement -= normal_speed;
    if (play.level.tile(play.hero().at).terrain == Terrain::lava) linger_on_lava(play, was);
}

void heed_amulet(Play& play) {
    if (play.game.saga.amulet_has_granted_wish || !has_amulet(play.game)) return;
    play.game.saga.amulet_has_granted_wish = true;
    play.say("The Amulet stirs, and waits to hear what you want.");
    grant_wish(play);
}

/// Until the hero has a move in hand, able to use it or not.
void wait_for_move(Play& play) {
    do {
        const bool monsters_have_more = move_monsters(play);
        if (play.game.journey) make_journey(play);
        if (monsters_have_more || play.hero().movement >= normal_speed) continue;
        begin_turn(play);
        review_footing(play);
        while (play.game.journey) make_journey(play);
    } while (play.hero().movement < normal_speed);
}

/// `move` returns whether it took one.
void make_move(Play& play, auto&& move) {
    const Nature was = nature_of(play);
    const Stance stance = stance_of(play);
    if (move()) {
        spend_move(play, stance);
        play.you.awaits_world = true;
    }
    review_hero(play, was);
    settle(play);
}

}  // namespace

void settle(Play& play) {
    if (play.you.knacks.has(Knack::riding)) stay_in_saddle(play);
    if (play.you.knacks.has(Knack::has_struck_priest)) avenge_priest(play);
    if (play.rules.amulet_grants_a_wish) heed_amulet(play);
    if (play.level.branch == Branch::quest && !play.game.journey) follow_quest(play);
    if (!play.level.shops.empty()) mind_shops(play);
    if (play.you.knacks.has(Knack::has_landed)) take_in_landing(play);
    if (play.game.journey) make_journey(play);
    notice_rooms(play);
    // All that is worth a line comes with a message, or with a new level.
    if (play.rules.keeps_chronicle && play.game.saga.annals.messages != play.game.messages_said) keep_annals(play.game);
    if (play.you.activity.task != Task::eat && play.you.hunger != hunger_at(play.you.nutrition))
        change_nutrition(play, 0);
    tell_of_burden(play);
    play.look_around();
}

void perform(Play& play, const Command& command) {
    if (!play.level.shops.empty()) open_shops(play);
    make_move(play, [&] { return begin_command(play, command); });
    while (play.you.activity.task != Task::none) {
        pass_time(play);
        if (!play.level.shops.empty()) open_shops(play);
        if (play.you.activity.task != Task::none) make_move(play, [&] { return continue_activity(play); });
    }
}

void pass_time(Play& play) {
    if (!play.you.awaits_world) return;

    play.you.awaits_world = false;
    const Nature was = nature_of(play);
    if (!play.level.shops.empty()) open_shops(play);
    wait_for_move(play);
    while (!play.hero().can_act()) {
        spend_move(play, stance_of(play));
        wait_for_move(play);
    }
    review_hero(play, was);
    if (!play.level.shops.empty()) tend_shops(play);
    if (play.you.knacks.has(Knack::has_landed)) take_in_landing(play);
    tell_of_burden(play);
    play.look_around();
    // No rule is running now, so nothing refers to what was destroyed.
    play.level.bodies.reclaim();
    play.level.items.reclaim();
}

void play_command(Play& play, const Command& command) {
    perform(play, command);
    pass_time(play);
    if (!play.game.settings.keeps_letters) close_up_letters(play);
}

}  // namespace naiad
