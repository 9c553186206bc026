#include "rules/places/throne.hpp"
#include <algorithm>
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/genocide.hpp"
#include "rules/magic/lore_scrolls.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/magic/wish.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/vlads_throne.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/luck.hpp"
#include "world/play/outcome.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void sap(Play& play) {
    const Attribute which = play.dice.pick(all_of<Attribute>);
    change_attribute(play, which, -play.dice.between(3, 6));
    hurt(play, play.hero(), play.detail.die(10), {.what = "a cursed throne"});
}

void ennoble(Play& play) { change_attribute(play, play.dice.pick(all_of<Attribute>), 1); }

void shock(Play& play) {
    play.say("An electric shock shoots through your body!");
    hurt(play, play.hero(), play.detail.die(play.hero().has(Property::shock_resistance) ? 6 : 30),
         {.what = "an electric chair"});
    abuse(play, Attribute::constitution);
}

void restore(Play& play) {
    Body& hero = play.hero();
    play.say("Every ache and ill leaves you!");
    if (hero.hit_points >= hero.max_hit_points - 5) hero.max_hit_points += 4;
    mend(play, hero, hero.max_hit_points, 0, true);
    cure_sickness(play);
    end_condition(play, hero, Property::wounded_legs);
}

void tax(Play& play) {
    Item* gold = play.pack().find(ItemKind::gold_piece);
    play.say("{}", gold == nullptr ? "Something rummages in your empty purse." : "Your gold is gone!");
    if (gold != nullptr) play.level.destroy(*gold);
}

void offer_wish(Play& play) {
    if (play.dice.chance(play.you.luck + 5, 5)) return grant_wish(play);
    play.say("Fortune turns your way.");
    change_luck(play, 1);
}

void summon_court(Play& play) {
    play.say("A voice echoes: \"Your court attends you!\"");
    for (int left = play.detail.die(10); left > 0; --left) {
        if (const std::optional<Species> courtier = random_courtier(play)) summon_near(play, *courtier, play.hero().at);
    }
}

void offer_genocide(Play& play) {
    play.say("A voice echoes: \"Name them, and it shall be done.\"");
    genocide_species(play, false);
}

void curse(Play& play) {
    play.say("A voice echoes: \"A curse on the usurper!\"");
    if (luck(play.game) <= 0) return curse_some_items(play);
    extend_condition(play, play.hero(), Property::blindness, play.detail.between(250, 349));
    change_luck(play, luck(play.game) > 1 ? -play.dice.die(2) : -1, -1);
}

void clear_vision(Play& play) {
    if (luck(play.game) >= 0 && !play.hero().intrinsics().has(Property::see_invisible))
        return gain_intrinsic(play, Property::see_invisible);
    play.say("The plan of the level unfolds in your head.");
    map_area(play, whole_map);
}

void banish(Play& play) {
    play.say("You feel {}.", luck(play.game) < 0 ? "threatened" : "a wrenching sensation");
    luck(play.game) < 0 ? aggravate(play) : teleport(play, play.hero());
}

void give_insight(Play& play) {
    play.say("Your belongings give up their secrets!");
    identify_items(play, {.kind = ItemKind::scroll_of_identify, .beatitude = Beatitude::blessed}, false);
}

void befuddle(Play& play) {
    play.say("Your thoughts tie themselves in knots!");
    extend_condition(play, play.hero(), Property::confusion, play.detail.between(16, 22));
}

void feel_out_of_place(Play& play) {
    play.say("You feel {}.", play.hero().is(Trait::prince) ? "at home here" : "somehow out of place");
}

constexpr Outcome<> sittings[] = {
    {26, "throne.nothing", feel_out_of_place},
    {1, "throne.sap", sap},
    {1, "throne.ennoble", ennoble},
    {1, "throne.shock", shock},
    {1, "throne.restore", restore},
    {1, "throne.tax", tax},
    {1, "throne.wish", offer_wish},
    {1, "throne.court", summon_court},
    {1, "throne.genocide", offer_genocide},
    {1, "throne.curse", curse},
    {1, "throne.vision", clear_vision},
    {1, "throne.banish", banish},
    {1, "throne.insight", give_insight},
    {1, "throne.confuse", befuddle},
};
static_assert(total_weight(sittings) == 39);

}  // namespace

void sit_on_throne(Play& play) {
    const Point at = play.hero().at;
    play.say("You sit on the opulent throne.");
    if (play.level.branch == Branch::vlads_tower && play.rules.vlad_has_his_own_throne)
        return sit_on_vlads_throne(play);
    resolve(play, sittings);
    if (play.hero().at != at || !play.dice.chance(1, 3)) return;
    play.note("throne.vanishes");
    play.say("The throne has had enough, and is gone.");
    play.level.set_terrain(at, Terrain::floor);
}

bool kick_throne(Play& play, Point at) {
    const int fortune = luck(play.game);
    const bool looted = play.level.tile(at).is(TileFlag::looted);
    if ((fortune < 0 || looted) && play.dice.chance(1, 3)) {
        play.say("The throne goes to splinters!");
        play.level.set_terrain(at, Terrain::floor);
        play.level.put_on_floor(make_gold(play, play.detail.die(200)), at);
    } else if (fortune > 0 && !looted && play.dice.chance(1, 3)) {
        play.say("Coins and gems shower from the carving!");
        play.level.set_flag(at, TileFlag::looted);
        play.level.put_on_floor(make_gold(play, play.detail.between(300, 500)), at);
        for (int left = std::min(fortune + 1, 6); left > 0; --left)
            play.level.put_on_floor(make_plain_item(play, random_gem(play)), at);
    } else if (play.dice.chance(1, 4)) {
        fall_through(play, play.hero(), rarely_large(play, 4));
    } else {
        return false;
    }
    return true;
}

}  // namespace naiad
