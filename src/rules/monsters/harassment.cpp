#include "rules/monsters/harassment.hpp"
#include "rules/body/vigour.hpp"
#include "rules/magic/curses.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/outcome.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

void put_off(Play& play) { play.game.saga.harassment_turn = play.game.turn + play.detail.between(50, 299); }

void unsettle(Play& play) { play.say("You feel vaguely nervous."); }

void send_curse(Play& play) {
    play.say("A black glow gathers around you.");
    curse_some_items(play);
}

void send_nasties(Play& play) { summon_nasties(play, Body{.form = Species::wizard_of_yendor}); }

constexpr Outcome<> harassments[] = {{2, "wizard.unsettles", unsettle},
                                     {1, "wizard.curses", send_curse},
                                     {1, "wizard.aggravates", aggravate},
                                     {1, "wizard.summons", send_nasties},
                                     {1, "wizard.returns", revive_wizard}};

}  // namespace

void vex_wizard(Play& play) {
    if (play.game.saga.harassment_turn == 0) put_off(play);
}

void harass(Play& play) {
    put_off(play);
    resolve(play, harassments);
}

int wizards_alive(const Game& game) {
    return game.census.born[Species::wizard_of_yendor] - game.census.died[Species::wizard_of_yendor];
}

Body* raise_wizard(Play& play) {
    const std::optional<Point> at = free_square_near(play, Species::wizard_of_yendor, play.hero().at);
    if (!at) return nullptr;
    Body& wizard = make_monster(play, Species::wizard_of_yendor, *at);
    wizard.moods.remove(Mood::unencountered);
    interrupt(play);
    return &wizard;
}

void revive_wizard(Play& play) {
    if (wizards_alive(play.game) == 0 && raise_wizard(play) != nullptr)
        play.hear("A dry voice says: \"So thou thought thou couldst be rid of me.  Death does not last.\"");
}

}  // namespace naiad
