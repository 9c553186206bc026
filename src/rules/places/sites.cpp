#include "rules/places/sites.hpp"
#include "lore/dungeon/quest_tale.hpp"
#include "rules/magic/insight.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/places/quest.hpp"
#include "world/make/monster_maker.hpp"

namespace naiad {
namespace {

/// A god sends a guardian to the faithful, and up to four avengers to one who spreads conflict.
void send_angels(Play& play) {
    constexpr int fervent = 9;
    if (play.hero().has(Property::conflict)) {
        for (int left = play.dice.die(4); left > 0; --left) summon_foe(play, Species::angel);
        return;
    }
    Body* angel = play.you.alignment_record >= fervent ? summon_near(play, Species::angel, play.hero().at) : nullptr;
    if (angel == nullptr) return;
    tame(*angel);
    play.say("An angel has been sent to stand beside you.");
}

void show_puzzle(Play& play) {
    map_area(play, whole_map);
    play.level.littered().for_each([&](Point at) {
        if (play.level.has_boulder(at)) play.remember(at);
    });
}

}  // namespace

void greet_arrival(Play& play, bool first_time) {
    Saga& saga = play.game.saga;
    const Site site = play.level.site;
    saga.leader_has_spoken = false;
    const BranchPlan& quest = play.game.atlas.branches[Branch::quest];
    if (quest.bottom > 0 && quest.entrance == play.level.address()) hear_summons(play);
    if (!first_time) return;
    const std::string_view greeting =
        site == Site::quest_home ? quest_tale(play.you.role).arrival : info(site).greeting;
    if (!greeting.empty()) play.say("{}", greeting);
    if (play.level.branch == Branch::gehennom) saga.feats.add(Feat::gehennom);
    if (play.level.branch == Branch::planes) saga.feats.add(site == Site::astral ? Feat::astral : Feat::planes);
    if (play.level.branch == Branch::sokoban) show_puzzle(play);
    if (site == Site::earth) revive_wizard(play);
    if (site == Site::astral) send_angels(play);
}

}  // namespace naiad
