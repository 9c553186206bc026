#include "rules/magic/artifact_powers.hpp"
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/items/disarming.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/charging.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/spell.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int power_to_hurry = 25;

/// Pestering it makes the wait longer.
bool is_resting(Play& play, Item& item) {
    if (item.rests_until <= play.game.turn) return false;
    if (item.legend().traits.has(ArtifactTrait::can_be_hurried) && play.you.power >= power_to_hurry) {
        play.say("{The} draws on your own power.", item);
        play.you.power -= power_to_hurry;
        return false;
    }
    play.say("You feel that {the} is ignoring you.", item);
    item.rests_until += play.detail.roll(3, 10);
    return true;
}

void switch_power(Play& play, Item& item) {
    const bool was_on = item.is(ItemFlag::invoked);
    if (!was_on && is_resting(play, item)) return;
    if (was_on) rest_artifact(play, item);
    const PropertySet before = play.hero().properties();
    item.flags.set(ItemFlag::invoked, !was_on);
    play.level.refresh_granted(play.hero());
    if (!react_to_change(play, play.hero(), before))
        play.say("You feel {the} {1}.", item, was_on ? "grow quiet" : "stir");
}

void heal_half(Play& play) {
    Body& hero = play.hero();
    play.say("You feel better.");
    mend(play, hero, (hero.max_hit_points + 1 - hero.hit_points) / 2, 0, true);
    cure_sickness(play);
    end_condition(play, hero, Property::sliming);
}

void restore_power(Play& play) {
    const int missing = play.you.max_power - play.you.power;
    play.say("You feel re-energized.");
    play.you.power += missing < 24 ? missing : std::min(120, (missing + 1) / 2);
}

void conjure_arrows(Play& play, const Item& bow) {
    Item& arrows = make_plain_item(play, ItemKind::arrow, play.detail.between(6, 11));
    arrows.count += play.detail.roll(1, bow.by_beatitude(0, 5, 10));
    arrows.beatitude = bow.beatitude;
    hand_over(play, arrows);
}

/// Its entry, if it begins no higher than the hero is. Else the deepest level of it that the hero has reached.
Address portal_end(const Game& game, Branch branch) {
    Address end = game.atlas->entry_of(branch);
    if (game.atlas->branches[branch].top >= game.level.depth) return end;
    for (const auto& level : game.other_levels) {
        if (level->branch == branch && level->depth > end.depth) end = level->address();
    }
    return end;
}

/// To a branch that the hero has been to.
void open_portal(Play& play) {
    Question question{.form = Form::pick_one, .topic = Topic::level, .prompt = "Open a portal to which dungeon?"};
    std::vector<Branch> branches;
    for (const auto& level : play.game.other_levels) {
        if (level->branch == play.level.branch || std::ranges::count(branches, level->branch) > 0) continue;
        branches.push_back(level->branch);
        question.options.push_back({.text = std::string(info(level->branch).name)});
    }
    if (branches.empty() || has_amulet(play.game) || play.level.branch == Branch::planes)
        return play.say("A portal flickers, and has nowhere to lead.");
    const Answer answer = play.ask(question);
    if (!answer.cancelled)
        play.game.journey = {.to = portal_end(play.game, branches[answer.picks.front().option]),
                             .arrival = Arrival::anywhere};
}

int resistance_to_banishment(const Game& game, const Body& demon) {
    const bool quest_is_open = game.level.branch == Branch::quest && !game.has(Feat::nemesis_slain);
    return (quest_is_open ? 11 : 1) + (demon.is(Trait::lord) ? 1 : 0) + (demon.is(Trait::prince) ? 2 : 0);
}

void banish_demons(Play& play) {
    const BranchPlan& hell = play.game.atlas->branches[Branch::gehennom];
    play.say("The mace rings like a bell.");
    for (Body& demon : play.level.bodies) {
        const bool is_fiend = demon.is(Trait::demon) || demon.species().family == Family::imp;
        if (demon.is_hero() || !is_fiend || demon.species().voice == Voice::nemesis || !play.in_line(demon.at) ||
            !play.dice.chance(1, resistance_to_banishment(play.game, demon)))
            continue;
        if (is_in_gehennom(play.level) || holds_the_indestructible(play.level, demon)) {
            displace(play, demon);
            continue;
        }
        play.tell_of(demon, "{The} is cast out!");
        if (hell.bottom == 0) dismiss(play, demon);
        else send_away(play, demon, {Branch::gehennom, play.detail.between(hell.top, hell.bottom - 1)});
    }
}

void shine(Play& play, Direction direction) {
    play.say("The blade blazes!");
    if (is_compass(direction)) flash_towards(play, direction);
    else play.level.set_lit(play.hero().at, true);
}

void fling_venom(Play& play, Direction direction) {
    constexpr int reach = 8;
    Item& venom = make_plain_item(play, play.dice.chance(1, 2) ? ItemKind::blinding_venom : ItemKind::acid_venom);
    play.say("Venom flies from the blade.");
    launch(play, venom, play.hero().at, offset_of(direction), is_compass(direction) ? reach : 0);
}

bool aim_power(Play& play, const Command& command, void (*power)(Play&, Direction)) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (direction) power(play, *direction);
    return direction.has_value();
}

/// Returns false if the hero backs out.
bool use_power(Play& play, Item& item, const Command& command) {
    switch (item.legend().invocation) {
        case Invocation::healing: heal_half(play); break;
        case Invocation::energy: restore_power(play); break;
        case Invocation::arrows: conjure_arrows(play, item); break;
        case Invocation::untrapping: {
            const std::optional<Direction> direction = choose_aim(play, command);
            return direction && inspect_lock(play, play.hero().at + offset_of(*direction), true);
        }
        case Invocation::charging:
            return charge_something(
                play, item.blessed() && play.you.role != Role::tourist ? Beatitude::uncursed : item.beatitude);
        case Invocation::level_teleport: teleport_to_other_level(play, play.hero()); break;
        case Invocation::portal: open_portal(play); break;
        case Invocation::enlightenment: enlighten(play); break;
        case Invocation::banishment: banish_demons(play); break;
        case Invocation::fire_storm: bombard(play, ItemKind::book_of_fireball); break;
        case Invocation::snow_storm: bombard(play, ItemKind::book_of_cone_of_cold); break;
        case Invocation::flash: return aim_power(play, command, shine);
        case Invocation::venom: return aim_power(play, command, fling_venom);
        case Invocation::none:
        case Invocation::invisibility:
        case Invocation::levitation:
        case Invocation::conflict: break;
    }
    return true;
}

}  // namespace

bool invoke(Play& play, Item& item, const Command& command) {
    if (!can_handle(play, item)) return true;
    const Invocation power = item.legend().invocation;
    if (power == Invocation::none) {
        if (item.kind == ItemKind::crystal_ball) return use_crystal_ball(play, item);
        play.say(MessageKind::uneventful, "Nothing happens.");
    } else if (is_any_of(power, Invocation::invisibility, Invocation::levitation, Invocation::conflict)) {
        switch_power(play, item);
    } else if (!is_resting(play, item)) {
        if (!use_power(play, item, command)) return false;
        rest_artifact(play, item);
    }
    return true;
}

}  // namespace naiad
