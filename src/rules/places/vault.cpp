#include "rules/places/vault.hpp"
#include "base/text.hpp"
#include "rules/body/vigour.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int turns_between_rounds = 30;
constexpr int turns_of_patience = 8;

Body* guard_on_duty(Level& level) {
    for (Body& body : level.bodies) {
        if (body.form == Species::guard && body.post != nowhere) return &body;
    }
    return nullptr;
}

/// In the pack, or in a bag that is.
bool is_on_hero(const Play& play, const Item& item) {
    return item.place == Place::container ? is_on_hero(play, play.level.items[item.container]) : is_carried(play, item);
}

bool carries_gold(Play& play) {
    return play.level.items.any(
        [&](const Item& item) { return item.kind == ItemKind::gold_piece && is_on_hero(play, item); });
}

void give_up_on_intruder(Play& play, Body& guard) {
    if (carries_gold(play)) play.hear("A guard's whistle shrills somewhere.");
    dismiss(play, guard);
}

void question_intruder(Play& play) {
    Body* guard = summon_near(play, Species::guard, play.hero().at);
    if (guard == nullptr) return;
    guard->attitude = Attitude::peaceful;
    guard->post = guard->at;
    interrupt(play);
    play.say("Suddenly one of the vault's guards enters!");
    const std::string name = folded(play.ask_text("\"Hello stranger, who are you?\"", Topic::text).value_or(""));
    if (play.you.alignment == Alignment::lawful && name != folded(play.you.name)) change_alignment_record(play, -1);
    if (is_any_of(name, "croesus", "kroisos", "creosote") && play.game.census.died[Species::croesus] == 0) {
        play.say("\"I beg your pardon, my lord.\"  The guard withdraws.");
        play.you.turns_in_vault = 0;
        return dismiss(play, *guard);
    }
    play.say("\"I don't know you.  {}\"",
             carries_gold(play) ? "Drop that gold, and I will show you out." : "Come along.");
}

void escort_out(Play& play, Body& guard) {
    dismiss(play, guard);
    std::optional<Point> exit;
    const Point vault = play.hero().at;
    free_squares(play.level, walker).for_each([&](Point at) {
        if (play.level.terrain(at) == Terrain::corridor &&
            (!exit || squared_distance(at, vault) < squared_distance(*exit, vault)))
            exit = at;
    });
    play.say("The guard leads you out through a passage, which closes behind you.");
    exit ? teleport_to(play, play.hero(), *exit) : teleport_at_random(play, play.hero());
}

}  // namespace

void guard_vault(Play& play) {
    const bool inside = room_at(play.level, play.hero().at, RoomKind::vault) != nullptr;
    if (!inside && play.you.turns_in_vault == 0) return;
    Body* guard = guard_on_duty(play.level);
    const int turns = play.you.turns_in_vault = inside ? play.you.turns_in_vault + 1 : 0;
    if (guard == nullptr) {
        if (inside && turns % turns_between_rounds == 0 && play.hero().can_act()) question_intruder(play);
    } else if (!guard->hostile() && guard->can_act()) {
        if (!inside) give_up_on_intruder(play, *guard);
        else if (!carries_gold(play)) escort_out(play, *guard);
        else if (turns % turns_between_rounds == turns_of_patience / 2) play.hear("\"I said, drop that gold!\"");
        else if (turns % turns_between_rounds == turns_of_patience) provoke(play, *guard);
    }
}

void alert_vault_guard(Play& play) {
    if (play.you.turns_in_vault > 0 && guard_on_duty(play.level) == nullptr)
        play.you.turns_in_vault = turns_between_rounds - 1;
}

}  // namespace naiad
