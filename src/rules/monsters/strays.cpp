#include "rules/monsters/strays.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/tethers.hpp"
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

}  // namespace

Stray take_off_map(Play& play, Body& monster) {
    unleash(play, monster);
    Stray stray{.body = monster};
    for (const Item& item : play.level.pack(monster)) wrap(play.level, item, stray.items);
    dismiss(play, monster);
    return stray;
}

void send_away(Play& play, Body& monster, Address to) {
    monster.post = nowhere;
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

void receive_strays(Play& play) {
    std::vector<Stray> waiting;
    for (Stray& stray : play.game.strays) {
        if (stray.body && play.game.census.genocided.has(stray.body->form)) continue;
        SquareSet squares = stray.to == play.level.address() ? landing_squares(play.level) : SquareSet{};
        for (const Body& body : play.level.bodies) squares.remove(body.at);
        if (squares.empty()) waiting.push_back(std::move(stray));
        else unpack_stray(play, stray, play.detail.pick(squares));
    }
    play.game.strays = std::move(waiting);
}

void unpack_stray(Play& play, const Stray& stray, Point at) {
    const auto items = unwrap(play.level, stray.items);
    if (!stray.body) {
        for (const auto& [item, slot] : items) play.level.put_on_floor(*item, at);
        return;
    }
    Body& monster = play.level.bodies.add(*stray.body);
    monster.at = nowhere;
    monster.pack = {};
    monster.equipment = {};
    play.level.move(monster, at);
    for (const auto& [item, slot] : items) play.level.set_slot(play.level.append_to_pack(*item, monster), slot);
}

void dismiss(Play& play, Body& monster) {
    if (play.you.held_by == monster.id) play.you.held_by = {};
    unleash(play, monster);
    play.level.destroy(monster);
}

}  // namespace naiad
