// Situations and facts for the tests of what items do.
#pragma once

#include <fmt/format.h>

#include "support/actions.hpp"
#include "support/monsters.hpp"

namespace naiad {

/// A wizard who never fails to cast.
inline Experiment caster_of(std::string_view spell, std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying)
        .with(fmt::format("hero.spells = ['{}']; hero.role = 'wizard'; hero.level = 30; hero.int = 25; hero.pw = 200",
                          spell));
}

/// The door is to the east.
inline Experiment at_trapped_door(std::string_view commands, std::string_view carrying = "",
                                  std::string_view door = "closed door") {
    return Experiment(commands, carrying).feature(facts::east, door).prepared([](Play& play) {
        play.level.rigged.change().add(play.hero().at + facts::east);
    });
}

/// The hero is caught in it.
inline Experiment caught_in(std::string_view trap, std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).trap(facts::here, trap).prepared([](Play& play) {
        play.level.trap_at(play.hero().at)->seen = true;
        play.level.set_stuck(play.hero(), 5);
    });
}

inline Experiment inside(std::string_view engulfer, std::string_view commands, std::string_view carrying = "") {
    return sturdy(commands, carrying)
        .monster(facts::east, engulfer)
        .altered(facts::east, toughen)
        .prepared([](Play& play) {
            play.you.be_held_by(*play.level.body_at(play.hero().at + facts::east));
            play.you.turns_engulfed = 50;
        });
}

inline Experiment under_3_0(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("rules = '3.0'");
}

inline Experiment sturdy_3_0(std::string_view commands, std::string_view carrying = "") {
    return under_3_0(commands, carrying).with("hero.hp = 3000");
}

inline void showing_traps(Play& play) {
    for (const Trap& trap : play.level.traps()) play.level.trap_at(trap.at)->seen = true;
}

/// Puts the second thing in the pack into the first.
inline void bagging(Play& play) {
    Item& bag = play.level.items[play.hero().pack];
    play.level.put_in_container(play.level.items[bag.next], bag);
}

inline Preparation suffering(Property trouble, int turns = 100) {
    return [=](Play& play) { play.hero().set_timer(trouble, turns); };
}

inline Preparation on_site(Site site) {
    return [site](Play& play) { play.level.site = site; };
}

inline Preparation in_branch(Branch branch) {
    return [branch](Play& play) { play.level.branch = branch; };
}

inline Preparation skilled_in(Skill skill, Proficiency rank) {
    return [=](Play& play) { play.you.skills[skill] = rank; };
}

namespace facts {

inline Fact remembers_item(Point at, ItemKind kind) {
    return {[=](const SceneRun& run) {
        const Memory& memory = run.game.level.memory[run.origin + at];
        return memory.recalled.has(Recalled::item) && memory.item == kind;
    }};
}

/// The sum of a measure over the items of the level.
template <class Read>
Fact over_items(const Read& read) {
    return of_game([=](const Game& game) {
        int sum = 0;
        for (const Item& item : game.level.items) sum += static_cast<int>(read(item));
        return sum;
    });
}

/// Whether a page that was shown has a line with the text.
inline Fact lists(std::string_view text) {
    return of_game([text](const Game& game) {
        return std::ranges::any_of(messages_of(game), [&](const Message& message) {
            return std::ranges::any_of(message.lines,
                                       [&](const std::string& line) { return line.find(text) != std::string::npos; });
        });
    });
}

inline Fact deeds_of(Deed deed) {
    return of_game([deed](const Game& game) { return game.hero.deeds[deed]; });
}

inline Fact knows_trap(Point at) {
    return {[at](const SceneRun& run) { return run.game.level.trap_at(run.origin + at)->seen; }};
}

}  // namespace facts
}  // namespace naiad
