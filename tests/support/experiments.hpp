// A short way to write a scene, and to say what must hold however the dice fall in it.
#pragma once

#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "world/play/play.hpp"

namespace naiad {

using Preparation = std::function<void(Play&)>;
using Values = std::set<int>;
using ItemTest = std::function<bool(const Item&)>;

/// Lists are written with semicolons: `Experiment("wield a; fight east", "long sword; worn helmet")`.
class Experiment {
public:
    explicit Experiment(std::string_view commands, std::string_view carrying = "");

    // Each gives a copy with something more.
    /// Keys of the scene: "depth = 5; hero.luck = 3".
    Experiment with(std::string_view keys) const;
    Experiment has(std::string_view properties) const;
    /// It carries nothing, so that no lucky find of its own upsets a test.
    Experiment monster(Point at, std::string_view name) const;
    Experiment feature(Point at, std::string_view name) const;
    Experiment trap(Point at, std::string_view name) const;
    Experiment items(Point at, std::string_view names) const;
    /// What no key of a scene can say, done before its commands.
    Experiment prepared(const Preparation& preparation) const;
    /// A monster with exactly these things in its pack.
    Experiment monster(Point at, std::string_view name, std::string_view carrying) const;
    /// Changes the monster that is placed there.
    Experiment altered(Point at, const std::function<void(Body&)>& change) const;
    /// Only the runs that pass the test count.
    Experiment given(const RunTest& test) const;

    std::string text() const;
    /// The first run that counts.
    SceneRun run() const;
    /// A session that waits for the player after the scene's commands.
    Session session() const { return session_of(text()); }

    testing::AssertionResult always(const RunTest& test, int runs = 12) const;
    testing::AssertionResult sometimes(const RunTest& test) const;
    /// Passes within four standard deviations, so that hardly any set of seeds could fail a right rule.
    testing::AssertionResult has_odds(double odds, const RunTest& test, int runs = 300) const;
    testing::AssertionResult averages(double mean, const Measure& measure, int runs = 150) const;
    /// No value is outside the range, and some are in each of its outer quarters.
    testing::AssertionResult spans(int low, int high, const Measure& measure) const;
    /// There are enough runs for any value with a chance of one in six.
    Values values(const Measure& measure, int runs = 70) const;

private:
    Experiment placing(Point at, std::string_view key, const std::string& value) const;
    void visit(int runs, const std::function<bool(const SceneRun&)>& goes_on) const;

    std::string keys_;
    std::string places_;
    std::vector<Preparation> preparations_;
    RunTest counts_ = [](const SceneRun&) { return true; };
};

/// A test or a measure that can be joined to others, as in `carries('a', dagger) && !dead`.
struct Fact {
    Measure measure;

    int operator()(const SceneRun& run) const { return measure(run); }
};

Fact operator!(const Fact& fact);
Fact operator&&(const Fact& one, const Fact& other);
Fact operator||(const Fact& one, const Fact& other);
Fact operator==(const Fact& fact, int value);
Fact operator>(const Fact& fact, int value);
Fact operator<(const Fact& fact, int value);

namespace facts {

inline constexpr Point here{0, 0};
inline constexpr Point east{1, 0};

Fact says(std::string_view text);
Fact noted(std::string_view event);
Fact asked(Topic topic);

Fact dead();
Fact died_of(std::string_view cause);
Fact wounds();
Fact most_hit_points();
Fact power();
Fact nutrition();
Fact natural_luck();
Fact experience_level();
Fact hero_armor();
Fact turn();
/// Counting a journey that the last command has begun.
Fact depth();
Fact stands_at(Point at);
Fact takes_form(Species form);
Fact punished();
Fact stuck();
Fact is(Property property);
Fact turns_of(Property property);
Fact score_in(Attribute which);
Fact knows(ItemKind kind);

// Of the item under a letter. They are 0 if there is none.
Fact amount(char letter);
Fact carries(char letter, ItemKind kind);
Fact enchantment(char letter);
Fact charges(char letter);
Fact erosion(char letter);
Fact marked(char letter, ItemFlag flag);
Fact blessed(char letter);
Fact cursed(char letter);
Fact in_use(char letter);
Fact item_is(char letter, const ItemTest& test);

/// How many the pack holds, under any letters.
Fact in_pack(ItemKind kind);
Fact lying(Point at, ItemKind kind);
Fact on_level(ItemKind kind);
Fact terrain_is(Point at, Terrain terrain);
Fact trap_is(Point at, TrapKind kind);
Fact engraved(std::string_view text);

// Of the first monster of a species, wherever it has gone. They are 0 if there is none.
Fact number_of(Species species);
Fact wounds_of(Species species);
Fact monster_has(Species species, Property property);
Fact monster_is(Species species, Mood mood);
Fact monster_is(Species species, Attitude attitude);

}  // namespace facts
}  // namespace naiad
