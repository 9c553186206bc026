// One function for each verb. Each returns whether it took a move.
#pragma once

#include "protocol/command.hpp"
#include "world/play/needs.hpp"
#include "world/play/play.hpp"

namespace naiad {

// Moving
bool do_move(Play& play, const Command& command);
bool do_fight(Play& play, const Command& command);
bool do_run(Play& play, const Command& command);
bool do_travel(Play& play, const Command& command);
bool do_explore(Play& play);
bool do_call(Play& play, const Command& command);
bool do_go_up(Play& play, const Command& command);
bool do_go_down(Play& play, const Command& command);

// The surroundings
bool do_search(Play& play, const Command& command);
bool do_open(Play& play, const Command& command);
bool do_close(Play& play, const Command& command);
bool do_kick(Play& play, const Command& command);
bool do_sit(Play& play, const Command& command);
bool do_look_here(Play& play, const Command& command);
bool do_offer(Play& play, const Command& command);
bool do_chat(Play& play, const Command& command);
bool do_untrap(Play& play, const Command& command);
bool do_ride(Play& play, const Command& command);

// Items
bool do_pick_up(Play& play, const Command& command);
bool do_drop(Play& play, const Command& command);
bool do_drop_many(Play& play, const Command& command);
bool do_wield(Play& play, const Command& command);
bool do_wear(Play& play, const Command& command);
bool do_take_off(Play& play, const Command& command);
bool do_eat(Play& play, const Command& command);
bool do_quaff(Play& play, const Command& command);
bool do_dip(Play& play, const Command& command);

bool do_apply(Play& play, const Command& command);
bool do_read(Play& play, const Command& command);
bool do_zap(Play& play, const Command& command);
bool do_engrave(Play& play, const Command& command);
bool do_throw(Play& play, const Command& command);
bool do_fire(Play& play, const Command& command);
bool do_quiver(Play& play, const Command& command);
bool do_take_off_all(Play& play, const Command& command);
bool do_invoke(Play& play, const Command& command);
bool do_rub(Play& play, const Command& command);
bool do_loot(Play& play, const Command& command);
bool do_tip(Play& play, const Command& command);
bool do_adjust(Play& play, const Command& command);

// The hero's own powers
bool do_cast(Play& play, const Command& command);
bool do_list_spells(Play& play, const Command& command);
bool do_enhance(Play& play, const Command& command);
bool do_jump(Play& play, const Command& command);
bool do_teleport(Play& play, const Command& command);
bool do_turn_undead(Play& play, const Command& command);
bool do_monster_ability(Play& play, const Command& command);

// Knowledge
bool do_name(Play& play, const Command& command);
bool do_name_item(Play& play, const Command& command);
bool do_list_discoveries(Play& play, const Command& command);

bool do_list_class(Play& play);
bool do_annotate(Play& play);

// Menus of what can be done on a square
bool do_here_menu(Play& play);
bool do_there_menu(Play& play, const Command& command);

/// Any of the commands of wizard mode.
bool do_wizardry(Play& play, Verb verb);

}  // namespace naiad
