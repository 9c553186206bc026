#include "session/fair/acquaintance.hpp"

#include <algorithm>

#include "world/query/accounts.hpp"
#include "world/query/perception.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

bool is_current(const Game& game, const Level& level) { return &level == &game.level; }

bool could_light_the_view(const Game& game, Point source) {
    constexpr int widest_light = 4;
    bool could = false;
    game.sight.in_line.for_each_in(around(source, widest_light), [&](Point) { could = true; });
    return could;
}

bool gives_light(const Item& item) { return item.is(ItemFlag::lit) || item.artifact == Artifact::sunsword; }

}  // namespace

bool is_examined(const Level& level, Point at) {
    const Body* body = level.body_at(at);
    return level.memory[at].recalled.has(Recalled::examined) || (body != nullptr && body->is_hero());
}

bool is_remembered_on_top(const Level& level, const Item& item) {
    const Memory& memory = level.memory[item.at];
    if (!memory.recalled.has(Recalled::item)) return false;
    // Something may have been dropped on it since.
    return level.pile(item.at).find(memory.item) == &item;
}

bool is_met(const Level& level, const Item& item) {
    if (is_familiar(item)) return true;
    if (item.place == Place::container) return level.items[item.container].known.has(Known::contents);
    return item.place == Place::floor && (is_examined(level, item.at) || is_remembered_on_top(level, item));
}

bool is_seen_closely(const Game& game, const Level& level, const Item& item) {
    if (!is_met(level, item)) return false;
    if (is_familiar(item) || item.place != Place::floor) return true;
    return is_examined(level, item.at) || (is_current(game, level) && steps_between(item.at, game.hero_body().at) <= 1);
}

bool is_irreplaceable(const Level& level, const Item& item) {
    return is_familiar(item) || item.type().is(ItemTrait::unique) ||
           item.flags.has_any({ItemFlag::prize, ItemFlag::attached}) ||
           (item.artifact != Artifact::none && !item.legend().found_at_random) ||
           level.contents(item).find([&](const Item& inside) { return is_irreplaceable(level, inside); }) != nullptr;
}

bool is_personage(const Body& monster) {
    return monster.is_hero() || monster.tame() || monster.name || monster.post != nowhere || monster.pursuit ||
           monster.god || monster.form == Species::guard ||
           info(monster.edition, monster.true_form.value_or(monster.form)).is_unique();
}

bool is_set_piece(const Level& level, Point at) {
    return !is_stocked_by_chance(level) || std::ranges::any_of(level.rooms, [at](const Room& room) {
        return room.kind != RoomKind::ordinary && room.floor.contains(at);
    });
}

bool is_noticeable(const Game& game, const Level& level, const Body& monster) {
    if (level.memory.is_marked(monster.at)) return true;
    if (monster.is_disguised() && is_explored(level, monster.at)) return true;
    if (!is_current(game, level)) return false;
    if (can_spot(game, monster) || danger_of(game, monster) > 0 || (monster.id && monster.id == game.hero.held_by))
        return true;
    if (monster.blocks_sight()) return true;
    if (std::ranges::any_of(level.tail_of(monster), [&](Point at) { return game.sight.visible.has(at); })) return true;
    return (monster.species().shines() || level.pack(monster).find(gives_light) != nullptr) &&
           could_light_the_view(game, monster.at);
}

bool lights_the_view(const Game& game, const Level& level, const Item& item, Point at) {
    return is_current(game, level) && gives_light(item) && could_light_the_view(game, at);
}

SquareSet lines_of_sight(const Game& game, const Level& level) {
    Sight sight;
    if (is_current(game, level)) work_out_sight(sight, level, game.hero_body().at, false);
    sight.visible.for_each([&](Point at) { sight.in_line.add(at); });
    return sight.in_line;
}

bool stays_inside(const Level& level, const Item& container, const Item& inside) {
    if (container.known.has(Known::contents) || container.is(ItemFlag::undecided)) return true;
    if (is_irreplaceable(level, inside) || price_with_contents(level, container) > 0) return true;
    const Item& holder = outermost(level, container);
    if (holder.place == Place::floor) return is_set_piece(level, holder.at);
    // The score counts it.
    return inside.kind == ItemKind::gold_piece && is_in_hero_pack(level, holder);
}

bool is_worked_on(const Game& game, const Level& level, const Item& item) {
    return is_current(game, level) && is_any_of(item.id, game.hero.activity.item, game.hero.broken_off.item);
}

}  // namespace naiad
