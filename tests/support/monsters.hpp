// Situations and facts for the tests of what monsters do.
#pragma once

#include "support/experiments.hpp"
#include "world/make/monster_gear.hpp"
#include "world/query/measures.hpp"
#include "world/state/invariants.hpp"

namespace naiad {

/// A hero who outlasts whatever the test does.
inline Experiment sturdy(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("hero.hp = 3000");
}
/// The same, under the rules of 5.0.
inline Experiment in_5_0(std::string_view commands, std::string_view carrying = "") {
    return sturdy(commands, carrying).with("rules = '5.0'");
}

/// One who hardly ever misses, too.
inline Experiment champion_who(std::string_view commands, std::string_view carrying = "") {
    return sturdy(commands, carrying).with("hero.level = 30; hero.dex = 25");
}
/// A passage from the hero to the monster at {6, 0}, with something in the way at {3, 0}.
inline Experiment beyond(std::string_view feature, std::string_view monster, std::string_view carrying = "rock") {
    return sturdy("wait 14")
        .with("map = ['---------', '|@......|', '---------']")
        .feature({3, 0}, feature)
        .monster({6, 0}, monster, carrying);
}
/// A knight who has mounted, and now stands one square to the east.
inline Experiment astride(const std::string& commands, const std::string& carrying = "",
                          const std::string& steed = "warhorse") {
    return sturdy("ride east; " + commands, carrying)
        .with("hero.role = 'knight'; hero.level = 20")
        .monster(facts::east, "tame " + steed, "saddle")
        .prepared([](Play& play) {
            const Body& mount = *play.level.body_at(play.hero().at + facts::east);
            play.level.set_slot(*play.level.pack(mount).begin(), Slot::saddle);
        });
}

inline void hurt_badly(Body& monster) { monster.hit_points = 1; }
inline void toughen(Body& monster) { monster.hit_points = monster.max_hit_points = 2000; }
inline void confuse_it(Body& monster) { monster.gain(Property::confusion); }
inline void scare_it(Body& monster) {
    monster.moods.add(Mood::fleeing);
    monster.flee_turns = 100;
}
inline Preparation dressing(Point at) {
    return [at](Play& play) { dress_monster(play.level, *play.level.body_at(play.hero().at + at)); };
}
inline Preparation under(Omens omens) {
    return [omens](Play& play) { play.game.omens = omens; };
}

namespace facts {

/// Of the first monster of the species, or 0 if there is none.
template <class Read>
Fact of_monster(Species species, Read read) {
    return {[=](const SceneRun& run) {
        for (const Body& body : run.game.level.bodies) {
            if (!body.is_hero() && body.form == species) return static_cast<int>(std::invoke(read, body));
        }
        return 0;
    }};
}
template <class Read>
Fact of_game(const Read& read) {
    return {[=](const SceneRun& run) { return static_cast<int>(read(run.game)); }};
}
inline Fact monster_stands(Species species, Point at) {
    return {[=](const SceneRun& run) { return body_at(run, at) != nullptr && body_at(run, at)->form == species; }};
}
/// Squares east of where the hero began.
inline Fact column_of(Species species) {
    return {[=](const SceneRun& run) {
        return of_monster(species, [](const Body& body) { return body.at.x; })(run) - run.origin.x;
    }};
}
/// In that slot, or anywhere in its pack.
inline Fact monster_holds(Species species, ItemKind kind, std::optional<Slot> slot = {}) {
    return {[=](const SceneRun& run) {
        const auto is_it = [&](const Item& item) { return item.kind == kind && slot.value_or(item.slot) == item.slot; };
        return of_monster(species,
                          [&](const Body& body) { return run.game.level.pack(body).find(is_it) != nullptr; })(run);
    }};
}
inline Fact standing() {
    return of_game([](const Game& game) { return game.hero.alignment_record; });
}
inline Fact mounted() {
    return of_game([](const Game& game) { return game.level.steed() != nullptr; });
}
inline Fact held() {
    return of_game([](const Game& game) { return static_cast<bool>(game.hero.held_by); });
}
inline Fact company() {
    return of_game([](const Game& game) {
        int count = -1;
        for ([[maybe_unused]] const Body& body : game.level.bodies) ++count;
        return count;
    });
}
inline Fact holds_together() {
    return of_game([](const Game& game) { return !find_fault(game); });
}

}  // namespace facts
}  // namespace naiad
