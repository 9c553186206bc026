// The lines on which players' options stop the game, each on its occasion.
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Doom, StrangulationIsToldInStages) {
    const Experiment strangled("wear a; wait 7", "amulet of strangulation");
    EXPECT_TRUE(strangled.always(says("It constricts your throat!") && says("You find it hard to breathe.") &&
                                     says("You're gasping for air.") && says("You can no longer breathe.") &&
                                     says("You're turning blue") && dead(),
                                 1));
    EXPECT_TRUE(
        strangled.has("magical breathing")
            .always(says("Your blood is having trouble reaching your brain.") && says("Your consciousness is fading."),
                    1));
}

TEST(Doom, StoningIsToldInStages) {
    EXPECT_TRUE(Experiment("eat a; wait 8", "cockatrice egg")
                    .given(dead())
                    .always(says("You are slowing down.") && says("Your limbs are stiffening.") &&
                                says("Your limbs have turned to stone.") && says("You have turned to stone.") &&
                                says("You are a statue."),
                            1));
}

TEST(Doom, SlimingIsToldInStages) {
    EXPECT_TRUE(Experiment("eat a; wait 12", "glob of green slime")
                    .given(dead())
                    .always(says("You don't feel very well.") && says("You are turning a little green") &&
                                says("Your limbs are getting oozy.") && says("Your skin begins to peel away.") &&
                                says("You are turning into"),
                            1));
}

TEST(Doom, HungerIsToldAsTheHeroHearsIt) {
    const Experiment weakening = Experiment("wait 3").with("hero.nutrition = 52");
    EXPECT_TRUE(weakening.always(says("You are beginning to feel weak"), 1));
    EXPECT_TRUE(weakening.with("hero.role = 'valkyrie'").always(says("Valkyrie needs food, badly!"), 1));
    EXPECT_TRUE(weakening.has("hallucination").always(says("The munchies are interfering"), 1));
    EXPECT_TRUE(Experiment("wait 3")
                    .with("hero.nutrition = 152")
                    .has("hallucination")
                    .always(says("You are getting the munchies."), 1));
    EXPECT_TRUE(Experiment("wait 5").with("hero.nutrition = 2").always(says("You regain consciousness."), 1));
}

TEST(Doom, AHeroNearDeathIsWarnedOnceInFiftyTurns) {
    const Experiment hurt = Experiment("wait 60; kick east; kick east")
                                .with("hero.hp = 20; hero.max_hp = 500")
                                .feature(east, "wall")
                                .given(!dead());
    EXPECT_TRUE(hurt.always([](const SceneRun& run) {
        const std::string all = transcript(run);
        return said(run, "howling of the CwnAnnwn...") && all.find("CwnAnnwn") == all.rfind("CwnAnnwn");
    }));
    EXPECT_TRUE(hurt.with("hero.role = 'wizard'").always(says("Wizard, your life force is running out")));
}

TEST(Doom, AnEelsHoldIsNamed) {
    EXPECT_TRUE(Experiment("wait 20")
                    .with("hero.hp = 900")
                    .feature(east, "pool")
                    .monster(east, "giant eel")
                    .sometimes(says("swings itself around you!")));
}

}  // namespace
}  // namespace naiad
