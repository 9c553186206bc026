#include "rules/magic/chain_lightning.hpp"

#include <algorithm>
#include <deque>

#include "rules/monsters/temper.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

constexpr int free_run = 2;
constexpr std::size_t most_squares = 100;

struct Fork {
    Point from;
    std::size_t heading = 0;  // among the compass points
    int run = free_run;       // at 0 it can still jump to a monster
};

bool can_enter(const Level& level, Point at, int run) {
    if (!on_map(at) || blocks_way(level.terrain(at))) return false;
    const Body* body = level.body_at(at);
    return body == nullptr ? run > 0 : body->hostile();
}

/// Returns whether the victim passes it on.
bool electrify(Play& play, const Ray& bolt, Body& victim) {
    const bool conducts = !victim.has(Property::shock_resistance);
    play.tell_of(victim, "Lightning leaps to {the}!");
    strike_with_ray(play, bolt, victim);
    if (victim.exists()) provoke(play, victim);
    if (!conducts || play.you.power == 0) return false;
    --play.you.power;
    return true;
}

}  // namespace

void cast_chain_lightning(Play& play, const Ray& bolt) {
    if (Body* engulfer = play.engulfer()) return strike_with_ray(play, bolt, *engulfer);
    const Spectacle arcs(play, {.motion = Motion::ray, .harm = bolt.harm});
    std::deque<Fork> forks;
    for (std::size_t heading = 0; heading < compass_points.size(); ++heading)
        forks.push_back({play.hero().at, heading});
    std::vector<Point> covered;
    for (; !forks.empty() && covered.size() < most_squares; forks.pop_front()) {
        const Fork fork = forks.front();
        const Point at = fork.from + compass_points[fork.heading];
        if (!can_enter(play.level, at, fork.run) || std::ranges::count(covered, at) > 0) continue;
        covered.push_back(at);
        arcs.reach(at, compass_points[fork.heading]);
        Body* victim = play.level.body_at(at);
        if (victim == nullptr) forks.push_back({at, fork.heading, fork.run - 1});
        if (victim == nullptr || !electrify(play, bolt, *victim)) continue;
        for (const std::size_t turn : {0U, 1U, 7U})
            forks.push_back({at, (fork.heading + turn) % compass_points.size()});
    }
}

}  // namespace naiad
