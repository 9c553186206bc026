#include "rules/monsters/strays.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "world/make/guises.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/footing.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void wrap(const Level& level, const Item& item, std::vector<Item>& parcel) {
    parcel.push_back(item);
    for (const Item& inside : level.contents(item)) wrap(level, inside, parcel);
}

/// Returns the items that are in no container, loose and with their old slots beside them.
std::vector<std::pair<Item*, Slot>> unwrap(Level& level, const std::vector<Item>& parcel) {
    std::vector<std::pair<Item*, Slot>> outermost;
    std::vector<Item*> made;
    for (Item model : parcel) {
        const auto holder =
            static_cast<std::size_t>(std::ranges::find(parcel, model.container, &Item::id) - parcel.begin());
        const Slot slot = std::exchange(model.slot, Slot::none);
        model.place = Place::loose;
        model.next = model.contents = model.container = {};
        model.carrier = {};
        Item& item = level.items.add(model);
        if (holder < made.size()) level.put_in_container(item, *made[holder]);
        else outermost.emplace_back(&item, slot);
        made.push_back(&item);
    }
    return outermost;
}

void neglect(Play& play, Body& pet, int turns) {
    if (const int patience = play.rules.turns_until_pet_is_wild; patience > 0) {
        if (turns > patience) pet.attitude = Attitude::hostile;
        return;
    }
    const int estrangement = (turns + 75) / 150;
    const bool famished = pet.species().traits.has_any({Trait::carnivore, Trait::herbivore}) &&
                          pet.hungry_on_turn != 0 && play.game.turn > pet.hungry_on_turn + turns_until_pet_starves;
    if (pet.tameness > estrangement && !famished) {
        pet.tameness -= estrangement;
        return;
    }
    pet.attitude = !famished && play.detail.chance(pet.tameness, estrangement) ? Attitude::peaceful : Attitude::hostile;
    pet.tameness = 0;
}

std::optional<Point> landing_of(Play& play, const Stray& stray) {
    if (stray.with_hero) return play.hero().at;
    if (const Point stairs = stray.from ? way_back(play.level, *stray.from) : nowhere; stairs != nowhere)
        return !stray.body || play.level.body_at(stairs) == nullptr ? stairs
                                                                    : free_square_near(play, stray.body->form, stairs);
    SquareSet squares = landing_squares(play.level);
    for (const Body& body : play.level.bodies) squares.remove(body.at);
    for (const Segment& segment : play.level.segments()) squares.remove(segment.at);
    return squares.empty() ? std::nullopt : std::optional(play.detail.pick(squares));
}

Stray take_off_map(Play& play, Body& monster) {
    unleash(play, monster);
    Stray stray{.body = monster, .left_on_turn = play.game.turn};
    for (const Item& item : play.level.pack(monster)) wrap(play.level, item, stray.items);
    dismiss(play, monster);
    return stray;
}

}  // namespace

void send_away(Play& play, Body& monster, Address to) {
    monster.post = nowhere;
    monster.moods.remove(Mood::anchored);
    unmask(play, monster);
    play.game.strays.push_back(take_off_map(play, monster));
    play.game.strays.back().to = to;
}

void send_away(Play& play, Item& item, Address to) {
    play.level.make_loose(item);
    Stray stray{.to = to};
    wrap(play.level, item, stray.items);
    play.game.strays.push_back(std::move(stray));
    play.level.destroy(item);
}

void catch_up(Play& play, Body& monster, int absence) {
    if (monster.tame()) neglect(play, monster, absence);
    heal(monster, monster.has(Property::regeneration) ? absence : absence / 20);
    monster.timed().for_each([&](Property property) { monster.extend_timer(property, -absence); });
    const auto outlasts = [&](int turns) { return play.detail.chance(absence - turns, absence + 1); };
    if (monster.stuck_turns > 0 && outlasts(20)) play.level.set_stuck(monster, 0);
    if (monster.has(Property::confusion) && outlasts(25)) monster.lose(Property::confusion);
    if (monster.has(Property::stunned) && outlasts(5)) monster.lose(Property::stunned);
    if (monster.flee_turns > 0) monster.flee_turns = std::max(1, monster.flee_turns - absence);
    monster.meal_turns = std::max(0, monster.meal_turns - absence);
    monster.cooldown = std::max(0, monster.cooldown - absence);
}

void receive_strays(Play& play) {
    std::vector<Stray> waiting;
    for (Stray& stray : play.game.strays) {
        if (stray.body && play.game.census.genocided.has(stray.body->true_form.value_or(stray.body->form))) continue;
        const std::optional<Point> at = stray.to == play.level.address() ? landing_of(play, stray) : std::nullopt;
        if (!at) waiting.push_back(std::move(stray));
        else if (Body* monster = unpack_stray(play, stray, *at); monster != nullptr && stray.left_on_turn > 0)
            catch_up(play, *monster, play.game.turn - stray.left_on_turn);
    }
    play.game.strays = std::move(waiting);
}

Body* unpack_stray(Play& play, const Stray& stray, Point at) {
    const auto items = unwrap(play.level, stray.items);
    if (!stray.body) {
        for (const auto& [item, slot] : items) play.level.put_on_floor(*item, at);
        return nullptr;
    }
    Body& monster = play.level.add_bare(*stray.body);
    play.level.move(monster, at);
    for (const auto& [item, slot] : items) play.level.set_slot(play.level.append_to_pack(*item, monster), slot);
    play.level.refresh_granted(monster);
    return &monster;
}

void dismiss(Play& play, Body& monster) {
    if (play.you.held_by == monster.id) play.you.held_by = {};
    unleash(play, monster);
    play.level.destroy(monster);
}

}  // namespace naiad
