#include "rules/commands/commands.hpp"

#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/commands/encounters.hpp"
#include "rules/commands/explore.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/commands/move.hpp"
#include "rules/commands/run.hpp"
#include "rules/commands/search.hpp"
#include "rules/commands/travel.hpp"
#include "rules/food/food.hpp"
#include "rules/gods/prayer.hpp"
#include "rules/ground/engraving.hpp"
#include "rules/ground/excavation.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/locks.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/study.hpp"
#include "rules/magic/wish.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop_counter.hpp"
#include "rules/tools/tools.hpp"
#include "rules/tools/trap_setting.hpp"
#include "world/play/inventory.hpp"
#include "world/query/recap.hpp"

namespace naiad {
namespace {

struct Threats {
    int in_view = 0;
    bool beside = false;
    const Body* newest = nullptr;  // one beside the hero, or else the farthest
};

/// A journey stops beside a monster that cannot attack too, since the next step might be into it.
bool matters_to(Play& play, Task task, const Body& monster) {
    return is_any_of(task, Task::walk, Task::run, Task::rush, Task::travel) || may_attack(play, monster);
}

bool is_menace(Play& play, const Body& monster) {
    return monster.hostile() && monster.can_act() && play.spots(monster) &&
           !is_scared_of(play, monster, play.hero().at);
}

/// Those that are far off, behind walls or hardly able to move would stop the hero at every other step.
bool is_threat(Play& play, const Body& monster, int distance) {
    constexpr int alarming_range = 8;
    return distance <= alarming_range && monster.species().speed > (distance == 1 ? 0 : 1) &&
           play.in_line(monster.at) && is_menace(play, monster) && matters_to(play, play.you.activity.task, monster);
}

Threats count_threats(Play& play) {
    Threats threats;
    int farthest = 0;
    for (const Body& monster : play.level.bodies) {
        const int distance = steps_between(monster.at, play.hero().at);
        if (!is_threat(play, monster, distance)) continue;
        ++threats.in_view;
        if (distance == 1 || (!threats.beside && distance > farthest)) threats.newest = &monster;
        threats.beside = threats.beside || distance == 1;
        farthest = std::max(farthest, distance);
    }
    return threats;
}

/// A meal is worth finishing until the monster is upon the hero. Anything else stops when one more comes into view.
void watch_for_threats(Play& play) {
    Activity& activity = play.you.activity;
    const Threats threats = count_threats(play);
    const bool at_table = is_any_of(activity.task, Task::eat, Task::open_tin);
    const bool alarmed = threats.beside || (!at_table && threats.in_view > activity.threats);
    activity.threats = threats.in_view;
    if (!alarmed) return;
    if (finds_own_way(activity.task) && threats.newest != nullptr) play.say("You stop for {a}.", *threats.newest);
    interrupt(play);
}

void repeat(Play& play, const Command& command, Task task) {
    if (command.count > 1) play.you.activity = {.task = task, .moves_left = std::min(command.count, largest_count) - 1};
}

/// Returns false, and says why, if the player would be sorry to have let a move go by.
bool may_idle(Play& play, const Command& command) {
    using enum Property;
    if (!play.game.settings.safe_wait || command.count > 0) return true;
    for (const Body& monster : play.level.bodies) {
        if (adjacent(monster.at, play.hero().at) && is_menace(play, monster))
            return play.refuse("{The} is upon you!  To let the move go by, press m first.", monster);
    }
    return !play.hero().timed().has_any({stoning, sliming, strangulation, sick}) ||
           play.refuse("You are dying!  To let the move go by, press m first.");
}

bool show_list(Play& play, std::string_view title, std::vector<std::string> lines, std::string_view if_empty) {
    if (lines.empty()) play.say("{}", if_empty);
    else play.show_page(title, std::move(lines));
    return false;
}

bool quit(Play& play) {
    if (play.confirm(QuestionId::quit, "Really quit?")) end_game(play, {.fate = Fate::quit, .cause = "quit"});
    return false;
}

bool enter_explore_mode(Play& play) {
    Mode& mode = play.game.settings.mode;
    if (mode != Mode::normal) return play.refuse("This game is in {} mode already.", name_of(mode));
    play.say("In explore mode you need not die, but the game is never scored again.");
    if (!play.confirm(QuestionId::quit, "Do you want to enter explore mode?")) return false;
    mode = Mode::explore;
    play.say("This is explore mode, which is not scored.");
    return false;
}

bool dispatch(Play& play, const Command& command) {
    switch (command.verb) {
        case Verb::wait: repeat(play, command, Task::wait); return may_idle(play, command);
        case Verb::search:
            repeat(play, command, Task::search);
            return may_idle(play, command) && do_search(play, command);
        case Verb::move:
        case Verb::step: return do_move(play, command);
        case Verb::fight: return do_fight(play, command);
        case Verb::run:
        case Verb::rush: return do_run(play, command);
        case Verb::travel: return do_travel(play, command);
        case Verb::go_up: return do_go_up(play, command);
        case Verb::go_down: return do_go_down(play, command);
        case Verb::open: return do_open(play, command);
        case Verb::close: return do_close(play, command);
        case Verb::kick: return do_kick(play, command);
        case Verb::pick_up: return do_pick_up(play, command);
        case Verb::drop: return do_drop(play, command);
        case Verb::drop_many: return do_drop_many(play, command);
        case Verb::wield: return do_wield(play, command);
        case Verb::swap_weapons: return swap_weapons(play);
        case Verb::wear:
        case Verb::put_on: return do_wear(play, command);
        case Verb::take_off:
        case Verb::remove: return do_take_off(play, command);
        case Verb::eat: return do_eat(play, command);
        case Verb::quaff: return do_quaff(play, command);
        case Verb::dip: return do_dip(play, command);
        case Verb::sit: return do_sit(play, command);
        case Verb::look_here: return do_look_here(play, command);
        case Verb::name: return do_name(play, command);
        case Verb::name_item: return do_name_item(play, command);
        case Verb::list_discoveries: return do_list_discoveries(play, command);
        case Verb::list_class: return do_list_class(play);
        case Verb::here_menu: return do_here_menu(play);
        case Verb::there_menu: return do_there_menu(play, command);
        case Verb::list_attributes: play.show_page(play.you.name, known_attributes(play.game)); return false;
        case Verb::toggle_autopickup:
            play.game.settings.autopickup = !play.game.settings.autopickup;
            play.say("Autopickup: {}.", play.game.settings.autopickup ? "ON" : "OFF");
            return false;
        case Verb::apply: return do_apply(play, command);
        case Verb::engrave: return do_engrave(play, command);
        case Verb::throw_item: return do_throw(play, command);
        case Verb::fire: return do_fire(play, command);
        case Verb::quiver: return do_quiver(play, command);
        case Verb::read: return do_read(play, command);
        case Verb::zap: return do_zap(play, command);
        case Verb::cast: return do_cast(play, command);
        case Verb::list_spells: return do_list_spells(play, command);
        case Verb::take_off_all: return do_take_off_all(play, command);
        case Verb::enhance: return do_enhance(play, command);
        case Verb::invoke: return do_invoke(play, command);
        case Verb::jump: return do_jump(play, command);
        case Verb::loot: return do_loot(play, command);
        case Verb::monster_ability: return do_monster_ability(play, command);
        case Verb::rub: return do_rub(play, command);
        case Verb::tip: return do_tip(play, command);
        case Verb::teleport: return do_teleport(play, command);
        case Verb::turn_undead: return do_turn_undead(play, command);
        case Verb::adjust: return do_adjust(play, command);
        case Verb::two_weapons: return toggle_two_weapons(play);
        case Verb::force: return begin_forcing_lock(play);
        case Verb::pray: return begin_prayer(play);
        case Verb::offer: return do_offer(play, command);
        case Verb::chat: return do_chat(play, command);
        case Verb::pay: return pay_shopkeeper(play);
        case Verb::untrap: return do_untrap(play, command);
        case Verb::ride: return do_ride(play, command);
        case Verb::wipe: return wipe_face(play);
        case Verb::consult_odds: ++play.you.deeds[Deed::consulted_odds]; return false;
        case Verb::wish: fulfil_wish(play, command.text); return false;
        case Verb::quit: return quit(play);
        case Verb::enter_explore_mode: return enter_explore_mode(play);
        case Verb::overview: play.show_page("The dungeon as you know it", overview(play.game)); return false;
        case Verb::list_conduct: play.show_page("Conduct so far", conduct(play.game)); return false;
        case Verb::list_vanquished:
            return show_list(play, "Vanquished creatures", vanquished(play.game), "No creature has died yet.");
        case Verb::list_genocided:
            return show_list(play, "Genocided and extinct species", wiped_out(play.game), "No species is gone yet.");
        case Verb::list_chronicle:
            return show_list(
                play, "The chronicle, by turn", annal_lines(play.game),
                play.rules.keeps_chronicle ? "The chronicle is still blank." : "These rules keep no chronicle.");
        case Verb::explore: return do_explore(play);
        case Verb::call: return do_call(play, command);
        case Verb::annotate: return do_annotate(play);
        case Verb::wizard_wish:
        case Verb::wizard_level_teleport:
        case Verb::wizard_create:
        case Verb::wizard_map:
        case Verb::wizard_identify:
        case Verb::wizard_level_change: return do_wizardry(play, command.verb);
    }
    return false;
}

/// Counts a move off the activity. Returns true, and ends it, if that was the last.
bool is_last_move(Activity& activity) {
    if (--activity.moves_left > 0) return false;
    activity = {};
    return true;
}

void finish_with_item(Play& play, Task task, Item& item) {
    if (task == Task::open_tin) eat_from_tin(play, item);
    if (task == Task::dress) finish_dressing(play, item);
    if (task == Task::undress) finish_undressing(play, item);

    if (task == Task::set_trap) finish_setting_trap(play, item);
}

bool continue_with_item(Play& play) {
    Activity& activity = play.you.activity;
    const Task task = activity.task;
    Item* item = play.level.items.find(activity.item);
    const bool at_hand = item != nullptr && (item->carrier == play.you.body || item->at == play.hero().at);
    if (!at_hand || (task == Task::undress && !item->worn()) || (task == Task::dress && !is_carried(play, *item))) {
        activity = {};
        return false;
    }
    if (task == Task::eat) continue_meal(play, *item);
    else if (task == Task::dig) continue_digging(play, *item);
    else if (task == Task::study) continue_study(play, *item);
    else if (task == Task::pick_lock) continue_picking_lock(play, *item);
    else if (task == Task::force_lock) continue_forcing_lock(play, *item);
    else if (is_last_move(activity)) finish_with_item(play, task, *item);
    return true;
}

}  // namespace

bool begin_command(Play& play, const Command& command) {
    const bool took_move = can_attempt(play, command.verb) && dispatch(play, command);
    if (!took_move) play.you.activity = {};
    if (play.you.activity.task != Task::none) play.you.activity.threats = count_threats(play).in_view;
    return took_move;
}

bool continue_activity(Play& play) {
    watch_for_threats(play);
    Activity& activity = play.you.activity;
    bool took_move = true;
    switch (activity.task) {
        case Task::none: return false;
        case Task::wait: is_last_move(activity); break;
        case Task::search:
            is_last_move(activity);
            search_around(play);
            break;
        case Task::walk: {
            const Point offset = activity.target;
            is_last_move(activity);
            took_move = step_hero(play, offset, Gait::running);
            break;
        }
        case Task::run:
        case Task::rush: took_move = continue_running(play); break;
        case Task::wipe: wipe_face(play); break;
        case Task::engrave: took_move = continue_engraving(play); break;
        case Task::pray: took_move = continue_prayer(play); break;
        case Task::travel: took_move = continue_travel(play); break;
        case Task::explore: took_move = continue_exploring(play); break;
        case Task::seek_hidden_way: took_move = continue_seeking_hidden_way(play); break;
        case Task::eat:
        case Task::open_tin:
        case Task::dress:
        case Task::undress:
        case Task::dig:
        case Task::pick_lock:
        case Task::force_lock:
        case Task::study:
        case Task::set_trap: took_move = continue_with_item(play);
    }
    if (!took_move) activity = {};
    return took_move;
}

}  // namespace naiad
