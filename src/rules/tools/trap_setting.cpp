#include "rules/tools/trap_setting.hpp"

#include "rules/ground/traps.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {

bool begin_setting_trap(Play& play, const Item& trap) {
    const Point at = play.hero().at;
    if (!is_any_of(play.level.terrain(at), Terrain::floor, Terrain::corridor) || play.level.trap_at(at) != nullptr ||
        play.hero().has(Property::levitation)) {
        return play.refuse("You can't set a trap here.");
    }
    int moves = 2;
    for (const int step : {18, 13, 8}) moves += attribute(play.game, Attribute::dexterity) < step ? 1 : 0;
    play.say("You begin setting {your}.", trap);
    play.you.activity = {.task = Task::set_trap, .moves_left = play.blind() ? 2 * moves : moves, .item = trap.id};
    return true;
}

void finish_setting_trap(Play& play, Item& trap) {
    const bool clumsy = trap.cursed() || play.hero().has(Property::fumbling);
    play.level.add_trap({.at = play.hero().at,
                         .kind = trap.kind == ItemKind::land_mine ? TrapKind::land_mine : TrapKind::bear,
                         .seen = true,
                         .own = true});
    play.say("You finish arming {the}.", trap);
    use_up_one(play, trap);
    if (clumsy && lucky_roll(play, 10) > 5) spring_trap(play, play.hero());
}

}  // namespace naiad
