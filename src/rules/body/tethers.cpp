#include "rules/body/tethers.hpp"
#include <utility>
#include "world/make/monster_maker.hpp"

namespace naiad {
namespace {

/// The hero feels it leave its old square, even in the dark.
void drag(Play& play, Item& item, Point to) {
    const Point from = item.at;
    const bool lay_on_floor = item.place == Place::floor;
    play.level.put_on_floor(item, to);
    if (lay_on_floor) play.remember(from);
}

}  // namespace

Item* fetter(Play& play, ItemKind which) {
    if (!play.you.punished) return nullptr;
    for (Item& item : play.level.items) {
        if (item.kind == which && item.is(ItemFlag::attached)) return &item;
    }
    return nullptr;
}

void end_punishment(Play& play) {
    if (Item* ball = fetter(play, ItemKind::heavy_iron_ball)) ball->flags.remove(ItemFlag::attached);
    if (Item* chain = fetter(play, ItemKind::iron_chain)) play.level.destroy(*chain);
    if (std::exchange(play.you.punished, false)) play.say("The chain falls away.");
}

bool drag_ball(Play& play, Point from) {
    Item* ball = fetter(play, ItemKind::heavy_iron_ball);
    Item* chain = fetter(play, ItemKind::iron_chain);
    if (ball == nullptr || chain == nullptr) return false;
    const Point hero = play.hero().at;
    const Point chain_was = chain->at;
    if (steps_between(chain_was, hero) > 1) drag(play, *chain, from);
    if (ball->place != Place::floor || steps_between(ball->at, chain->at) <= 1) return false;
    drag(play, *ball, chain_was);
    return true;
}

void pull_ball_to(Play& play, Point at) {
    for (const ItemKind kind : {ItemKind::iron_chain, ItemKind::heavy_iron_ball}) {
        if (Item* item = fetter(play, kind); item != nullptr && item->place != Place::pack) drag(play, *item, at);
    }
}

Item* leash_of(Play& play, const Body& pet) {
    return play.pack().find([&](const Item& item) {
        return item.kind == ItemKind::leash && item.is(ItemFlag::attached) && item.tie == pet.tie;
    });
}

bool may_leave_pets(Play& play) {
    for (Body& pet : play.level.bodies) {
        if (!pet.is(Mood::leashed) || steps_between(pet.at, play.hero().at) <= 1) continue;
        const std::optional<Point> at = free_square_near(play, pet.form, play.hero().at);
        const Item* leash = leash_of(play, pet);
        if (at && adjacent(*at, play.hero().at)) {
            play.level.move(pet, *at);
        } else if (leash != nullptr && leash->cursed()) {
            return false;
        } else {
            play.say("You feel the leash go slack.");
            unleash(play, pet);
        }
    }
    return true;
}

void unleash(Play& play, Body& pet) {
    if (!pet.is(Mood::leashed)) return;
    pet.moods.remove(Mood::leashed);
    if (Item* leash = leash_of(play, pet)) leash->flags.remove(ItemFlag::attached);
}

void detach(Play& play, Item& item) {
    if (item.kind != ItemKind::leash) return end_punishment(play);
    item.flags.remove(ItemFlag::attached);
    for (Body& pet : play.level.bodies) {
        if (pet.is(Mood::leashed) && pet.tie == item.tie) return pet.moods.remove(Mood::leashed);
    }
}

}  // namespace naiad
