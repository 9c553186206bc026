// One function for each verb. Each returns whether it took a move.
#pragma once

#include "rules/commands/commands.hpp"
#include "world/play/needs.hpp"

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
/// Returns false, and says nothing, if the hero is not in a form to.
bool lay_egg(Play& play);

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

// Shared by several verbs

enum class Gait : std::uint8_t { walking, careful, running };

/// One step of the hero, with whatever is in the way.
bool step_hero(Play& play, Point offset, Gait gait);
/// For all that the hero can tell. A floating eye or a gas spore only answers a blow.
bool may_attack(Play& play, const Body& monster);
/// Returns whether the hero is free to move.
bool break_hold(Play& play);
bool continue_running(Play& play);
bool continue_travel(Play& play);
/// So that a way can be found round them.
void note_monsters_beside(Play& play);
/// One step of travelling or exploring. It opens a door, and waits a while for a peaceful monster to move on.
bool follow_way(Play& play, Point step);
bool continue_exploring(Play& play);
bool continue_seeking_hidden_way(Play& play);
bool open_door(Play& play, Point at);
/// The same, and if it is locked, what the options offer.
bool open_or_unlock(Play& play, Point at);
/// A locked door beside the hero, or on the hero's own square a locked box.
bool offer_to_unlock(Play& play, Point at);
/// Whether `fire` with an empty quiver would use it.
bool is_fired_from_hand(const Item& weapon);
bool fire_from_hand(Play& play, const Item& weapon, const Command& command);
/// Takes up the launcher for what is in the quiver, if there is one to take, and shoots.
bool fire_with_launcher(Play& play, const Item& missiles, const Command& command);

}  // namespace naiad
