#include "rules/monsters/harassment.hpp"
#include "rules/body/vigour.hpp"
#include "rules/magic/curses.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/play/outcome.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

void put_off(Play& play) { play.game.saga.harassment_turn = play.game.turn + play.detail.between(50, 299); }

void unsettle(Play& play) { play.say("You feel vaguely nervous."); }

void send_curse(Play& play) {
    play.say("A black glow gathers around you.");
    curse_some_items(play);
}

void send_nasties(Play& play) { summon_nasties(play, Body(Species::wizard_of_yendor)); }

constexpr Outcome<> harassments[] = {{2, "wizard.unsettles", unsettle},
                                     {1, "wizard.curses", send_curse},
                                     {1, "wizard.aggravates", aggravate},
                                     {1, "wizard.summons", send_nasties},
                                     {1, "wizard.returns", revive_wizard}};

constexpr Outcome<> astral_harassments[] = {{1, "wizard.unsettles", unsettle},
                                            {1, "wizard.curses", send_curse},
                                            {1, "wizard.aggravates", aggravate},
                                            {1, "wizard.summons", send_nasties}};

bool can_be_recalled(const Level& level, const Body& body) {
    return body.form == Species::wizard_of_yendor && level.pack(body).find(ItemKind::amulet_of_yendor) == nullptr;
}

/// Returns him, off the map, if he was on another level or on his way to one.
Body* recall_wizard(Play& play) {
    for (auto& stored : play.game.other_levels) {
        for (const Body& body : stored->bodies) {
            if (!can_be_recalled(*stored, body)) continue;
            auto level = std::make_shared<Level>(*stored);
            Body& wizard = play.level.adopt(*level, level->bodies[body.id]);
            level->bodies.reclaim();
            level->items.reclaim();
            catch_up(play, wizard, play.game.turn - level->left_on_turn);
            stored = std::move(level);
            return &wizard;
        }
    }
    const auto stray = std::ranges::find_if(
        play.game.strays, [](const Stray& one) { return one.body && one.body->form == Species::wizard_of_yendor; });
    if (stray == play.game.strays.end()) return nullptr;
    Body* wizard = unpack_stray(play, *stray, nowhere);
    play.game.strays.erase(stray);
    return wizard;
}

/// Beside the hero. Null if there is no room.
Body* raise_wizard(Play& play) {
    const std::optional<Point> at = free_square_near(play, Species::wizard_of_yendor, play.hero().at);
    if (!at) return nullptr;
    Body& wizard = make_monster(play, Species::wizard_of_yendor, *at);
    wizard.moods.remove(Mood::unencountered);
    interrupt(play);
    return &wizard;
}

}  // namespace

void vex_wizard(Play& play) {
    if (play.game.saga.harassment_turn == 0) put_off(play);
}

void harass(Play& play) {
    put_off(play);
    if (play.level.site == Site::astral) resolve(play, astral_harassments);
    else resolve(play, harassments);
}

int wizards_alive(const Game& game) {
    return game.census.born[Species::wizard_of_yendor] - game.census.died[Species::wizard_of_yendor];
}

void double_wizard(Play& play) {
    using enum Species;
    constexpr Species guises[] = {human, water_demon, vampire,    red_dragon,   troll,         umber_hulk,
                                  xorn,  xan,         cockatrice, floating_eye, guardian_naga, trapper};
    Body* twin = raise_wizard(play);
    if (twin == nullptr) return;
    play.say("Double trouble: there are two of him!");
    if (!has_amulet(play.game) && play.detail.chance(1, 2))
        give(play, *twin, make_plain_item(play, ItemKind::imitation_amulet));
    if (!play.hero().has(Property::protection_from_shape_changers)) twin->likeness = play.detail.pick(guises);
}

void revive_wizard(Play& play) {
    const std::optional<Point> at = free_square_near(play, Species::wizard_of_yendor, play.hero().at);
    if (!at) return;
    const bool was_dead = wizards_alive(play.game) == 0;
    Body* wizard = was_dead ? raise_wizard(play) : recall_wizard(play);
    if (wizard == nullptr) return;
    if (!was_dead) play.level.move(*wizard, *at);
    wizard->moods -= {Mood::asleep, Mood::unencountered};
    interrupt(play);
    play.hear("A dry voice says: \"So thou thought thou couldst {}.\"",
              was_dead ? "be rid of me.  Death does not last" : "outrun me");
}

}  // namespace naiad
