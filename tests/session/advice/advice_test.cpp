#include "session/advice/advice.hpp"

#include <gmock/gmock.h>

#include "protocol/usage.hpp"
#include "session/queries/advice_report.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Advised {
    explicit Advised(const AdviceRequest& request)
        : consultation(consultation_of(request)), advice(advise(consultation.dilemma)) {}

    std::vector<std::string> lines() const { return plan_lines(consultation, advice.plan); }
    double death() const { return advice.forecast.hazards[Hazard::death]; }

    /// Four standard deviations.
    testing::AssertionResult keeps_its_promise() const {
        constexpr int games = 10'000;
        const double promised = advice.chance.value;
        const double found = try_out(consultation.dilemma, advice.plan, games).value;
        if (std::abs(found - promised) <= 4 * std::sqrt(promised * (1 - promised) / games))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << promised << " was promised, and " << found << " found";
    }

    Consultation consultation;
    Advice advice;
};

AdviceRequest wanting(std::string feature, std::string want, OddsRequest flags = {},
                      std::optional<std::string> risk = {}) {
    flags.words = {std::move(feature)};
    return {flags, std::move(want), std::move(risk)};
}

TEST(Advice, FindsThePagesChanceOfAWishAndTheSaferWayToIt) {
    const Advised wish(wanting("fountain", "wish"));
    EXPECT_EQ(wish.advice.chance.exact, Fraction(57, 3038));
    EXPECT_EQ(wish.lines().front(), "Dip something that water does not harm, again and again.");
    const Forecast& drinking = wish.advice.alternatives.at(0).forecast;
    EXPECT_NEAR(drinking.success, 57.0 / 3038, 1e-9);
    EXPECT_GT(drinking.hazards[Hazard::harm], wish.advice.forecast.hazards[Hazard::harm] + 0.05);
    EXPECT_GT(wish.death(), 0.05);
    EXPECT_GT(wish.advice.forecast.hazards[Hazard::theft], 0.01);
    EXPECT_TRUE(wish.keeps_its_promise());
}

TEST(Advice, BeatsThePageWhereBadLuckKeepsAMagicFountainRunning) {
    const Advised unlucky(wanting("fountain", "wish", {.luck = -1}));
    EXPECT_GT(unlucky.advice.chance.exact, Fraction(57, 3038));
    EXPECT_THAT(unlucky.lines().front(), HasSubstr("Drink"));
    EXPECT_TRUE(unlucky.keeps_its_promise());
}

TEST(Advice, LearnsFromEachDraughtWhenHuntingMagic) {
    const Advised hunt(wanting("fountain", "attributes"));
    EXPECT_EQ(hunt.advice.chance.exact, Fraction(1, 7));
    EXPECT_EQ(hunt.lines().front(), R"(Drink.  After "The cool draught refreshes you." do so again.  Otherwise stop.)");
    EXPECT_LT(hunt.death() * 1.5, hunt.advice.alternatives.at(0).forecast.hazards[Hazard::death]);
    EXPECT_TRUE(hunt.keeps_its_promise());
}

TEST(Advice, DipsForExcalibur) {
    const Advised sword(wanting("fountain", "excalibur"));
    EXPECT_EQ(sword.advice.chance.exact, Fraction(60761, 124416));
    EXPECT_GT(sword.advice.forecast.hazards[Hazard::rust], 0.5);
    EXPECT_TRUE(sword.keeps_its_promise());
}

TEST(Advice, KicksForARingAndDropsOneToLearnIt) {
    const Advised ring(wanting("sink", "ring"));
    EXPECT_EQ(ring.advice.chance.exact, 1);
    EXPECT_EQ(ring.lines().front(), "Kick it, again and again.");
    EXPECT_TRUE(ring.keeps_its_promise());
    const Advised blind(wanting("sink", "identify", {.blind = true}));
    EXPECT_THAT(blind.advice.chance.value, testing::AllOf(testing::Gt(0.2), testing::Lt(0.8)));
    EXPECT_TRUE(blind.keeps_its_promise());
}

TEST(Advice, StaysWithinTheRiskThatIsAccepted) {
    const Advised careful(wanting("fountain", "wish", {}, "10%"));
    EXPECT_LE(careful.death(), 0.1);
    EXPECT_EQ(careful.advice.plan.most_tries, 2);
    EXPECT_LT(careful.advice.chance.exact, Fraction(57, 3038));
    EXPECT_TRUE(careful.keeps_its_promise());
    const Advised timid(wanting("fountain", "wish", {}, "0"));
    EXPECT_THAT(headline(timid.consultation, timid.advice), HasSubstr("even one try is more risk than you accept"));
}

TEST(Advice, SaysSoWhereThereIsNoWay) {
    const Advised deep(wanting("fountain", "wish", {.depth = 20}));
    EXPECT_TRUE(deep.advice.plan.steps.empty());
    EXPECT_THAT(headline(deep.consultation, deep.advice), HasSubstr("there is no way here that you get a wish"));
}

TEST(Advice, OrdersTheCommandsOfAScene) {
    const Scene lamps = read_scene(
        "do = ['rub a', 'rub b']\nhero.carrying = ['cursed magic lamp', 'blessed magic lamp']", "lamps.toml");
    const Advised rubbing({{.scene = lamps}, "wish", {}});
    // The cursed one mostly brings a foe, so it comes last.
    EXPECT_EQ(rubbing.advice.chance.exact, Fraction(4, 5) + Fraction(1, 5) * Fraction(1, 20));
    EXPECT_THAT(rubbing.lines(),
                ElementsAre(HasSubstr("1. Rub b."), HasSubstr("2. Rub a"), HasSubstr("Stop when you get a wish")));
    EXPECT_TRUE(rubbing.keeps_its_promise());
}

TEST(Advice, RefusesWhatItCannotWeigh) {
    EXPECT_THROW(consultation_of(wanting("fountain", "wish", {}, "50")), UsageError);
    EXPECT_THROW(consultation_of(wanting("fountain", "identify")), UsageError);
    EXPECT_THROW(consultation_of(wanting("fountain", "wihs")), UsageError);
    const Scene fight = read_scene("do = ['fight east']\nplace = [{at = [1, 0], monster = 'newt'}]", "fight.toml");
    EXPECT_THROW(Advised({{.scene = fight}, "monster.killed", {}}), SceneError);
}

}  // namespace
}  // namespace naiad
