#include "session/fair/restocking.hpp"

#include <algorithm>
#include <map>

#include "session/fair/acquaintance.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/level_maker.hpp"
#include "world/make/level_stock.hpp"
#include "world/make/room_plan.hpp"
#include "world/make/trap_layer.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

Stream new_stream(Play& play) { return Stream{play.game.streams.detail.next()}; }

bool is_made_of_rooms(const Level& level) {
    return is_any_of(level.site, Site::ordinary, Site::oracle, Site::rogue_level);
}

/// The level's own rooms, stocked once more.
void draft_rooms(Play& play, const Level& level) {
    Passages passages;
    std::vector<Point> graves;
    whole_map.for_each([&](Point at) {
        const Tile& tile = level.tile(at);
        if (tile.terrain == Terrain::stone) return;
        play.level.set_tile(at, tile);
        passages.dug.add(at);
        if (tile.terrain == Terrain::grave) graves.push_back(at);
    });
    play.level.rooms = level.rooms;
    for (Room& room : play.level.rooms) {
        // Only a scene has such a room, and the makers have no space for it.
        if (room.floor.width() > widest_room || room.floor.height() > tallest_room) room.kind = RoomKind::drawn;
    }
    scatter_items(play, new_stream(play), passages, graves);
    lay_traps(play, new_stream(play), passages);
    settle_monsters(play, new_stream(play));
    play.level.shops = level.shops;
    rig_doors(play, play.detail);
}

/// The map shows something that has since been taken away, or the top of a pile whose rest is forgotten.
void make_up_pile(Game& game, Level& level, Point at, Workshop& workshop) {
    const Memory& memory = level.memory[at];
    if (is_examined(level, at) || !is_ground(level.terrain(at)) || is_set_piece(level, at)) return;
    Play play = workshop.play();
    // A corpse would have rotted, and a boulder would change what is in sight.
    const bool can_be_made =
        !has_species(memory.item) && memory.item != ItemKind::boulder && !info(memory.item).is(ItemTrait::unique);
    if (level.pile(at).empty() && can_be_made) {
        Item& top = memory.item == ItemKind::gold_piece ? make_gold(play, random_gold_amount(play))
                                                        : make_item(play, memory.item);
        level.put_on_floor(workshop.deliver(game, level, top), at);
    }
    if (!memory.recalled.has(Recalled::pile) || level.pile(at).size() != 1) return;
    Item& top = *level.pile(at).begin();
    Item* beneath = &make_random_item(play);
    while (beneath->kind == top.kind) beneath = &make_random_item(play);
    level.put_on_floor(workshop.deliver(game, level, *beneath), at);
    level.put_on_floor(top, at);
}

class Transplanter {
public:
    Transplanter(Game& game, Level& level, Workshop& workshop)
        : game_(game), level_(level), workshop_(workshop), draft_(workshop.level()), dice_(workshop.play().detail) {
        if (is_made_of_rooms(level)) return;
        whole_map.for_each([&](Point at) { ground_.set(at, is_bare_ground(level, at)); });
    }

    void lay_traps() {
        for (Trap trap : draft_.traps()) {
            const Point at = square_for(trap.at);
            if (at == nowhere || is_fixed(trap.kind) || !could_hide_trap(at)) continue;
            // The hero would have seen a hole, a statue or a victim.
            if (is_explored(level_, at) && (trap.seen || !draft_.pile(trap.at).empty())) continue;
            if (at != trap.at) trap.run = {0, 0};
            trap.at = at;
            level_.add_trap(trap);
        }
    }

    void put_down_items() {
        for (Item& item : draft_.items) {
            if (item.place == Place::buried) bury(item);
            else if (item.place == Place::floor && draft_.pile(item.at).first == item.id) put_down_pile(item.at);
        }
    }

    void settle_monsters() {
        for (Body& model : draft_.bodies) {
            const Point at = model.is_hero() ? nowhere : square_for(model.at);
            if (at != nowhere && !is_personage(model) && level_.body_at(at) == nullptr && could_lurk(model, at))
                level_.move(workshop_.deliver(game_, level_, model), at);
        }
    }

private:
    bool is_here() const { return &level_ == &game_.level; }

    /// A draft of a cave or a maze has another shape, so each square of its ground goes to a random one, with all that
    /// is on it. `nowhere` if there is no place for what is there.
    Point square_for(Point drafted) {
        if (is_set_piece(draft_, drafted)) return nowhere;
        Point at = drafted;
        if (!ground_.empty() && is_bare_ground(draft_, drafted)) {
            const auto [entry, is_new] = moved_.try_emplace({drafted.x, drafted.y});
            if (is_new) entry->second = dice_.pick(ground_);
            at = entry->second;
        } else if (draft_.terrain(drafted) != level_.terrain(drafted)) {
            return nowhere;
        }
        return is_set_piece(level_, at) ? nowhere : at;
    }

    bool was_trodden(Point at) const {
        if (is_examined(level_, at)) return true;
        const Hero& hero = game_.hero;
        const auto trail =
            std::span(hero.footprints).first(std::min<std::size_t>(hero.footprint_count, hero.footprints.size()));
        return is_here() && std::ranges::count(trail, at) > 0;
    }

    bool could_hide_trap(Point at) const {
        return is_bare_ground(level_, at) && level_.trap_at(at) == nullptr && level_.body_at(at) == nullptr &&
               !was_trodden(at);
    }

    bool could_hide_pile(Point at) const {
        if (!level_.pile(at).empty() || level_.memory[at].recalled.has(Recalled::item)) return false;
        if (is_rock(level_.terrain(at))) return true;
        if (is_here() && (game_.sight.visible.has(at) || at == game_.hero_body().at)) return false;
        return !is_explored(level_, at) || is_liquid(level_.terrain(at));
    }

    void bury(Item& item) {
        if (const Point at = square_for(item.at); at != nowhere)
            level_.bury(workshop_.deliver(game_, level_, item), at);
    }

    void put_down_pile(Point drafted) {
        const Point at = square_for(drafted);
        if (at == nowhere || !could_hide_pile(at)) return;
        for (Item& item : draft_.pile(drafted)) {
            if (is_irreplaceable(draft_, item) || lights_the_view(game_, level_, item, at)) continue;
            Item& placed = level_.put_on_floor(workshop_.deliver(game_, level_, item), at);
            if (placed.kind == ItemKind::boulder && lines_of_sight(game_, level_) != lines_) level_.destroy(placed);
        }
    }

    bool could_lurk(Body& model, Point at) {
        Body placed = model;
        placed.id = {};
        placed.pack = {};
        placed.at = at;
        const auto shines = [&](const Item& item) { return lights_the_view(game_, level_, item, at); };
        return suits(level_, model.species(), at) && !is_noticeable(game_, level_, placed) &&
               draft_.pack(model).find(shines) == nullptr;
    }

    Game& game_;
    Level& level_;
    Workshop& workshop_;
    Level& draft_;
    Dice dice_;
    SquareSet lines_ = lines_of_sight(game_, level_);
    SquareSet ground_;  // of the level, if the draft has another shape
    std::map<std::pair<int, int>, Point> moved_;
};

}  // namespace

void restock(Game& game, Level& level, Workshop& workshop) {
    if (!is_stocked_by_chance(level)) return;
    for_each_remembered_item(level, [&](Point at) { make_up_pile(game, level, at, workshop); });
    Play play = workshop.play();
    if (is_made_of_rooms(level)) draft_rooms(play, level);
    else make_level(play);
    if (level.site == Site::ordinary) level.rigged = play.level.rigged;
    Transplanter transplanter(game, level, workshop);
    transplanter.lay_traps();
    transplanter.put_down_items();
    transplanter.settle_monsters();
}

}  // namespace naiad
