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
    if (play.hero().has(Property::stunned)) return play.refuse("Your hands are too unsteady for that.");
    if (const Activity& work = play.you.broken_off;
        work.task == Task::set_trap && work.item == trap.id && work.target == at) {
        play.say("You go on setting {your}.", trap);
        play.you.activity = std::exchange(play.you.broken_off, {});
        return true;
    }
    int moves = 2;
    for (const int step : {18, 13, 8}) moves += attribute(play.game, Attribute::dexterity) < step ? 1 : 0;
    if (play.blind()) moves *= 2;
    if (const int strength = attribute(play.game, Attribute::strength); trap.kind == ItemKind::beartrap)
        moves += (strength < 18 ? 1 : 0) + (strength < 13 ? 1 : 0) + (strength < 8 ? 2 : 0);
    play.say("You begin setting {your}.", trap);
    play.you.activity = {.task = Task::set_trap, .moves_left = moves, .item = trap.id, .target = at};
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
