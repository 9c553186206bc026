#include "rules/places/sites.hpp"
#include "rules/body/experience.hpp"
#include "rules/magic/detection.hpp"
#include "rules/monsters/harassment.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/places/quest.hpp"
#include "rules/places/raiders.hpp"
#include "world/make/adventurers.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// A god sends a guardian to the faithful, and avengers to one who spreads conflict.
void send_angels(Play& play) {
    constexpr int fervent = 9;
    if (play.hero().has(Property::conflict)) summon_avengers(play);
    else if (play.you.alignment_record >= fervent && make_guardian_angel(play) != nullptr)
        play.say("An angel has been sent to stand beside you.");
}

void gather_rivals(Play& play) {
    for (int left = play.detail.between(3, 6); left > 0; --left) {
        const SquareSet squares = free_squares(play.level, walker);
        if (!squares.empty()) make_rival(play, play.detail.pick(squares));
    }
}

void sound_alarm(Play& play) {
    play.hear("A gong booms through the fort, and boots hit the floor.");
    for (Body& monster : play.level.bodies) monster.moods.remove(Mood::asleep);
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
    const BranchPlan& quest = play.game.atlas->branches[Branch::quest];
    if (quest.bottom > 0 && quest.entrance == play.level.address()) come_to_quest_portal(play);
    if (play.level.branch == Branch::quest) greet_on_quest(play, first_time);
    if (site == Site::fort_ludios && play.game.census.died[Species::croesus] == 0) sound_alarm(play);
    if (!first_time) return;
    if (play.game.role().talents.has(Talent::sightseer)) gain_experience(play, difficulty(play.game));
    const std::string_view greeting = info(site).greeting;
    if (!greeting.empty()) play.say("{}", greeting);
    if (play.level.branch == Branch::gehennom || is_in_hell(site)) saga.feats.add(Feat::gehennom);
    if (play.level.branch == Branch::planes) saga.feats.add(site == Site::astral ? Feat::astral : Feat::planes);
    if (play.level.branch == Branch::sokoban) show_puzzle(play);
    if (play.level.is(SiteTrait::sacked)) disperse_raiders(play);
    if (site == Site::earth) revive_wizard(play);
    if (site != Site::astral) return;
    gather_rivals(play);
    send_angels(play);
}

}  // namespace naiad
