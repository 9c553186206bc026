#include "session/odds/enquiry.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "session/odds/branches.hpp"
#include "session/odds/chain.hpp"
#include "session/odds/events.hpp"
#include "support/scenes.hpp"
#include "world/play/outcome.hpp"

namespace naiad {
namespace {

Enquiry about(std::string_view scene, bool repeat = false) {
    return {.possibilities = {{read_scene(scene, "test.toml")}}, .repeat = repeat};
}

std::string chance_of(std::string_view scene, Condition goal, bool repeat = false) {
    Enquiry enquiry = about(scene, repeat);
    enquiry.goal = std::move(goal);
    const Odds odds = work_out(enquiry);
    return odds.goal->exact ? fraction_text(*odds.goal->exact) : "sampled";
}

std::string chance_in(const std::vector<OddsRow>& rows, std::string_view name) {
    const auto row = std::ranges::find(rows, name, &OddsRow::name);
    return row != rows.end() && row->chance.exact ? fraction_text(*row->chance.exact) : "none";
}

std::string dipping(std::string_view item, std::string_view hero = "") {
    return fmt::format("here = 'fountain'\ndo = ['dip a']\n[hero]\ncarrying = ['{}']\n{}", item, hero);
}

constexpr std::string_view quaffing = "here = 'fountain'\ndo = ['quaff']";
constexpr std::string_view kicking_sink = "do = ['kick east']\nplace = [{at = [1, 0], feature = 'sink'}]";

TEST(Branches, WalkEveryWayOnceAndAddUpToOne) {
    std::map<int, Fraction> sums;
    Stream stream;
    Branches branches;
    do {
        Dice dice(stream, &branches);
        const int sum = dice.chance(1, 4) ? 0 : dice.roll(2, 6);
        sums[sum] += branches.chance();
    } while (branches.advance());
    EXPECT_EQ(sums.size(), 12);
    EXPECT_EQ(sums[0], Fraction(1, 4));
    EXPECT_EQ(sums[2], Fraction(1, 48));
    EXPECT_EQ(sums[7], Fraction(1, 8));
}

Fraction chance_of_demon_in(std::span<const Outcome<>> table) {
    Fraction chance;
    Branches branches;
    do {
        Game game = stage({}, 1);
        Play play(game, nullptr, &branches);
        resolve(play, table);
        if (game.happenings.events.front() == "demon") chance += branches.chance();
    } while (branches.advance());
    return chance;
}

TEST(Odds, FollowAChangeOfOneWeightInARule) {
    std::array<Outcome<>, 3> table{{{0, "never"}, {29, "nothing"}, {1, "demon"}}};
    EXPECT_EQ(chance_of_demon_in(table), Fraction(1, 30));
    table[2].weight = 3;
    EXPECT_EQ(chance_of_demon_in(table), Fraction(3, 32));
}

TEST(Chain, SolvesALoopAndKnowsAnEndlessOne) {
    const Label win{LabelKind::event, "win"};
    const Chain coin{{{{.labels = {win}}, Fraction(1, 4)}, {{}, Fraction(1, 4)}, {{.to = 0}, Fraction(1, 2)}}};
    EXPECT_EQ(chances_of_labels(coin).at(win), Fraction(1, 2));
    EXPECT_EQ(expected_tries(coin), Fraction(2));

    const Chain trap{{{{.labels = {win}}, Fraction(1, 3)}, {{.to = 1}, Fraction(2, 3)}}, {{{.to = 1}, Fraction(1)}}};
    EXPECT_EQ(chances_of_labels(trap).at(win), Fraction(1, 3));
    EXPECT_FALSE(expected_tries(trap));
}

TEST(Odds, ListEveryOutcomeOfAQuaffWithItsMessageAndEffect) {
    const Odds odds = work_out(about(quaffing));
    EXPECT_TRUE(odds.exact());
    ASSERT_EQ(odds.outcomes.size(), 14);
    Fraction total;
    for (const OddsRow& row : odds.outcomes) total += *row.chance.exact;
    EXPECT_EQ(total, 1);
    const auto draught = std::ranges::find(odds.outcomes, "fountain.quaff.refresh", &OddsRow::name);
    EXPECT_EQ(draught->chance.exact, Fraction(3, 10));
    EXPECT_EQ(draught->message, "The cool draught refreshes you.");
    EXPECT_EQ(draught->effect, "nutrition +1 to +10");
    EXPECT_EQ(chance_in(odds.events, "fountain.dries_up"), "1/3");
    EXPECT_EQ(chance_in(odds.events, "wish"), "19/3000");
}

TEST(Odds, MatchThePagesFormulaForAWish) {
    for (const int depth : {1, 2, 10, 19, 20}) {
        const Fraction formula = 1 - Fraction(depth + 2980, 3040 - 2 * depth);
        EXPECT_EQ(chance_of(fmt::format("depth = {}\n{}", depth, quaffing), event_named("wish"), true),
                  fraction_text(formula));
    }
}

TEST(Odds, CarryTheFeatureAndTheDippedItemFromTryToTry) {
    EXPECT_EQ(chance_of(dipping("cursed luckstone"), message_contains("glows for a moment"), true), "6/19");
    EXPECT_EQ(chance_of(quaffing, message_contains("water nymph"), true), "57/578");
    const std::string knight = "alignment = 'lawful'\nlevel = 5";
    EXPECT_EQ(chance_of(dipping("rustproof long sword", knight), event_named("excalibur"), true), "3/8");
    EXPECT_EQ(chance_of(dipping("long sword", knight), event_named("excalibur"), true), "60761/124416");
}

TEST(Odds, GiveTheTriesAndTheMishapsOfARepeat) {
    const Odds odds = work_out(about(dipping("rock"), true));
    EXPECT_EQ(odds.tries->exact, Fraction(3));
    EXPECT_EQ(chance_in(odds.outcomes, "the fountain is gone"), "1");
    for (const char* mishap : {"fountain.dip.curse", "fountain.dip.demon", "fountain.dip.nymph"}) {
        EXPECT_EQ(chance_in(odds.events, mishap), "3/32") << mishap;
    }
}

TEST(Odds, AnswerForTriesThatNeverEnd) {
    const Odds odds = work_out(about(kicking_sink, true));
    EXPECT_TRUE(odds.exact());
    EXPECT_FALSE(odds.tries);
    EXPECT_EQ(chance_in(odds.events, "sink.kick.pudding"), "1");
}

TEST(Odds, ReadMessagesInAnyCaseAndSpacing) {
    EXPECT_EQ(chance_of(quaffing, message_contains("WATER IS FOUL! you gag")), "1/30");
}

TEST(Odds, RepeatAnyActionByPlayingOn) {
    Enquiry enquiry = about(
        "do = ['fight east']\nplace = [{at = [1, 0], monster = 'acid blob'}]\nhero.carrying = ['wielded +5 mace']",
        true);
    enquiry.goal = event_named("monster.killed");
    enquiry.effort = Effort::brief;
    const Odds odds = work_out(enquiry);
    EXPECT_TRUE(odds.plays_on);
    EXPECT_GT(odds.goal->value, 0.8);
    EXPECT_GT(odds.tries->value, 1.2);
}

TEST(Odds, RepeatASearchUntilTheDoorIsFound) {
    const Odds odds = work_out(about("do = ['search']\nplace = [{at = [1, 0], feature = 'secret door'}]", true));
    EXPECT_EQ(odds.tries->exact, Fraction(7));
    EXPECT_EQ(chance_in(odds.outcomes, "the secret door is found"), "1");
}

TEST(Odds, SampleWhatTurnsOnAMonstersMakeUp) {
    Enquiry enquiry = about("do = ['fight east']\nplace = [{at = [1, 0], monster = 'newt'}]");
    enquiry.goal = message_contains("You kill");
    const Odds odds = work_out(enquiry);
    EXPECT_FALSE(odds.exact());
    EXPECT_LT(odds.goal->low, odds.goal->value);
    EXPECT_GT(odds.goal->high, odds.goal->value);
    EXPECT_LT(odds.goal->high - odds.goal->low, 0.025);
}

TEST(Odds, RefuseASceneThatIsTooMuchWork) {
    std::string crowd;
    for (int x = -9; x <= 9; ++x) {
        for (const int y : {-4, -3, -2, 2, 3, 4})
            crowd += fmt::format("{{at = [{}, {}], monster = 'brown mold'}},", x, y);
    }
    const std::string scene =
        "room = [21, 11]\nhero.has = ['slow digestion']\ndo = ['wait 50000']\nplace = [" + crowd + "]";
    EXPECT_THROW(work_out(about(scene)), SceneError);
}

TEST(Odds, StopRepeatingWhenTheItemIsUsedUp) {
    const auto dropping = [](std::string_view ring) {
        return fmt::format("here = 'sink'\ndo = ['drop a']\nhero.carrying = ['{}']", ring);
    };
    EXPECT_EQ(chance_of(dropping("ring of conflict"), event_named("sink.ring.returned"), true), "1/20");
    // One that comes back is dropped again.
    EXPECT_EQ(chance_of(dropping("ring of conflict"), event_named("sink.ring.buried"), true), "1/5");
    const Odds drinking =
        work_out(about("here = 'sink'\ndo = ['quaff a']\nhero.carrying = ['3 potions of water']", true));
    EXPECT_EQ(drinking.tries->exact, Fraction(3));
    EXPECT_EQ(chance_in(drinking.outcomes, "the item is gone"), "1");
}

TEST(Odds, CountADeathThatOnlyACureCouldAvert) {
    const std::string strangled = "do = ['wear a']\nhero.carrying = ['amulet of strangulation']";
    EXPECT_EQ(chance_of(strangled, event_named("hero.dies")), "1");
    EXPECT_THAT(work_out(about(strangled)).outcomes.front().effect, testing::HasSubstr("death unless cured"));
    const std::string slimed = "do = ['eat a']\nhero.carrying = ['glob of green slime'";
    EXPECT_EQ(chance_of(slimed + "]", event_named("hero.dies")), "1");
    EXPECT_EQ(chance_of(slimed + ", 'worn amulet of life saving']", event_named("hero.dies")), "0");
}

TEST(Odds, TellWhatAWishBrings) {
    const Odds odds = work_out(about("do = ['wish blessed +3 gray dragon scale mail']"));
    ASSERT_EQ(odds.outcomes.size(), 2);
    // It is a little over 3 in 5, since one suit in a hundred comes as +3 by itself.
    EXPECT_EQ(chance_in(odds.outcomes, "you get a +3 gray dragon scale mail"), "14951/24750");
    EXPECT_EQ(odds.outcomes[1].name, "you get a +0 gray dragon scale mail");
    EXPECT_EQ(chance_in(odds.events, "wish.whole"), "14951/24750");
}

std::string generated_scene(Dice& dice) {
    const auto one_of = [&](std::initializer_list<const char*> words) { return dice.pick(std::span(words)); };
    const char* feature = one_of({"fountain", "magic fountain", "looted fountain", "sink", "looted sink"});
    const char* command = one_of({"quaff", "dip a", "kick east", "drop a"});
    const char* item =
        one_of({"long sword", "cursed ring of warning", "potion of acid", "greased scroll of light", "oilskin sack"});
    const char* town = one_of({"true", "false"});
    const char* condition = one_of({"blindness", "poison-resistance", "deaf"});
    const int depth = dice.die(20);
    const int level = dice.die(10);
    return fmt::format(
        "here = '{0}'\ndepth = {1}\ntown = {2}\ndo = ['{3}']\nplace = [{{at = [1, 0], feature = '{0}'}}]\n[hero]\n"
        "carrying = ['{4}']\nhas = ['{5}', 'unchanging']\nlevel = {6}\nluck = {7}",
        feature, depth, town, command, item, condition, level, dice.between(-2, 5));
}

TEST(Odds, AgreeWithRealRollsOverManyGeneratedScenes) {
    constexpr int runs = 500;
    Stream stream{5};
    Dice dice(stream);
    int compared = 0;
    for (int index = 0; index < 25; ++index) {
        const std::string scene = generated_scene(dice);
        Enquiry enquiry = about(scene);
        enquiry.goal = [](const SceneRun&) { return true; };
        std::map<std::string, int> hits;
        for_runs(scene, runs, [&](const SceneRun& run) {
            const auto& events = run.game.happenings.events;
            for (const std::string_view event : std::set(events.begin(), events.end())) ++hits[std::string(event)];
        });
        Odds odds = work_out(enquiry);
        std::ranges::copy_if(odds.outcomes, std::back_inserter(odds.events),
                             [](const OddsRow& row) { return tells_outcome(row.name); });
        for (const OddsRow& event : odds.events) {
            ASSERT_TRUE(event.chance.exact) << event.name << " in\n" << scene;
            const double expected = runs * event.chance.value;
            EXPECT_NEAR(hits[event.name], expected, 2 + 4 * std::sqrt(expected)) << event.name << " in\n" << scene;
            hits.erase(event.name);
            ++compared;
        }
        EXPECT_THAT(hits, testing::IsEmpty()) << scene;
    }
    EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace naiad
