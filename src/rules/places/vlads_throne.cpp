#include "rules/places/vlads_throne.hpp"

#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/wish.hpp"
#include "rules/monsters/summoning.hpp"
#include "world/play/outcome.hpp"

namespace naiad {
namespace {

void feel_watched(Play& play) { play.say("The seat is very cold."); }

void spend_throne(Play& play) {
    grant_wish(play);
    play.note("throne.vanishes");
    play.say("The throne falls to ash under you.");
    play.level.set_terrain(play.hero().at, Terrain::floor);
}

void drain_for_good(Play& play) {
    play.say("Something in the throne feeds on you.");
    if (play.hero().has(Property::drain_resistance)) return;
    const int restorable = play.you.lost_levels;
    lose_level(play, play.hero(), {.what = "a hungry throne"});
    play.you.lost_levels = restorable;
}

void grease_everything(Play& play) {
    play.say("Tallow pours over you and all that you carry.");
    for (Item& item : play.pack()) item.flags.set(ItemFlag::greased, item.kind != ItemKind::gold_piece);
    extend_condition(play, play.hero(), Property::slippery_fingers, play.detail.between(100, 200));
}

void take_intrinsic(Play& play) {
    play.say("The throne sighs with pleasure.");
    lose_some_intrinsic(play);
}

void send_to_the_depths(Play& play) {
    play.say("The seat drops away beneath you!");
    if (play.game.atlas->depths[Site::vibrating_square] != 0)
        play.game.journey = {.to = play.game.atlas->address_of(Site::vibrating_square), .arrival = Arrival::anywhere};
}

void call_servants(Play& play) {
    play.say("A bell rings for the servants.");
    for (int left = 3; left > 0; --left) summon_demon_for_nobody(play);
}

void upset_blessings(Play& play) {
    play.say("Your pack grows hot and cold by turns.");
    muddle_blessings(play, true);
}

void reshape_sitter(Play& play) {
    play.say("The throne was not made for your shape.");
    polymorph_hero(play);
}

void drench_in_acid(Play& play) {
    play.say("The cushion is soaked with acid!");
    hurt(play, play.hero(), play.detail.die(play.hero().has(Property::acid_resistance) ? 16 : 80),
         {.what = "an acid throne"});
}

void shuffle_attributes(Play& play) {
    play.say("You feel taken apart, and put together again.");
    for (const Attribute which : all_of<Attribute>) change_attribute(play, which, play.detail.between(-2, 2));
}

constexpr Outcome<> dark_sittings[] = {
    {26, "throne.nothing", feel_watched},      {4, "throne.wish", spend_throne},
    {1, "throne.drain", drain_for_good},       {1, "throne.grease", grease_everything},
    {1, "throne.intrinsic", take_intrinsic},   {1, "throne.banish", send_to_the_depths},
    {1, "throne.demons", call_servants},       {1, "throne.muddle", upset_blessings},
    {1, "throne.polymorph", reshape_sitter},   {1, "throne.acid", drench_in_acid},
    {1, "throne.shuffle", shuffle_attributes},
};
static_assert(total_weight(dark_sittings) == 39);

}  // namespace

void sit_on_vlads_throne(Play& play) { resolve(play, dark_sittings); }

}  // namespace naiad
