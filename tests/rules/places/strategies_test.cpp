// The tricks that the spoilers recommend, each played through from its first step to its reward.
#include <gmock/gmock.h>

#include "support/dungeons.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

std::string repeated(std::string_view command, int times) {
    std::string commands(command);
    while (--times > 0) commands += "; " + std::string(command);
    return commands;
}

TEST(Strategy, TheFirstDraughtThatIsNotCoolTellsAMagicFountain) {
    const Experiment hunt = Experiment(repeated("quaff", 12)).with("hero.luck = 4");
    const RunTest magic_comes_first = [](const SceneRun& run) {
        const auto telling = std::ranges::find_if(run.game.happenings.events, [](std::string_view event) {
            return event.starts_with("fountain.quaff") && event != "fountain.quaff.refresh";
        });
        return telling != run.game.happenings.events.end() && *telling == "fountain.quaff.magic";
    };
    EXPECT_TRUE(hunt.with("here = 'magic fountain'").always(magic_comes_first));
    EXPECT_TRUE(hunt.with("here = 'fountain'").always(!noted("fountain.quaff.magic")));
}

TEST(Strategy, WhatLiesOnTheFountainIsSafeFromCursesAndPools) {
    const Experiment quaffing = Experiment("drop a; quaff; pickup", "blessed scroll of identify")
                                    .with("here = 'fountain'")
                                    .given(noted("fountain.quaff.curse") || noted("fountain.quaff.gush"));
    EXPECT_TRUE(quaffing.always(carries('a', scroll_of_identify) && blessed('a')));
}

TEST(Strategy, DippingAgainAndAgainGivesAKnightASoundExcalibur) {
    const Experiment dipping = Experiment(repeated("dip a", 8), "wielded cursed thoroughly rusty long sword")
                                   .with("here = 'fountain'; hero.level = 5; hero.alignment = 'lawful'")
                                   .given(noted("fountain.dip.excalibur") && amount('a'));
    EXPECT_TRUE(dipping.always(blessed('a') && erosion('a') == 0));
}

TEST(Strategy, ADugFountainGivesPoolsThatTurnPotionsIntoWaterForTheAltar) {
    const Experiment making = Experiment("zap a down; move southeast; dip b; dip b; move west; drop b; pray; pickup",
                                         "wand of digging; 5 potions of sickness; worn water walking boots")
                                  .with("here = 'fountain'; hero.prayer_timeout = 0")
                                  .feature({0, 1}, "neutral altar")
                                  .given(terrain_is({1, 1}, Terrain::pool));
    EXPECT_TRUE(making.always(carries('b', potion_of_water) && blessed('b') && amount('b') == 5));
}

TEST(Strategy, ASinkCanBeDugIntoAFountainAndThatIntoPools) {
    EXPECT_TRUE(Experiment("zap a down; zap a down", "wand of digging")
                    .with("here = 'sink'")
                    .always(says("Water gushes forth")));
}

TEST(Strategy, DippedWaterTurnsUnholyAndThenSpreads) {
    const Experiment cursing = Experiment("dip a; dip b a", "potion of water; 4 blessed potions of water")
                                   .with("here = 'fountain'")
                                   .given(noted("fountain.dip.curse"));
    EXPECT_TRUE(cursing.always(!blessed('b'), 4));
    EXPECT_TRUE(
        Experiment("dip b a", "cursed potion of water; 4 potions of water").always(cursed('b') && amount('b') == 4));
}

TEST(Strategy, ConfusedBlessedRemoveCurseMakesUnholyWater) {
    EXPECT_TRUE(Experiment("read a", "blessed scroll of remove curse; potion of water")
                    .has("confusion")
                    .has_odds(0.25, cursed('b')));
}

TEST(Strategy, AKickAtAFountainTellsKickingBootsByTheirRust) {
    const auto kicking = [](std::string_view boots) {
        return Experiment("kick east", boots).feature(east, "fountain");
    };
    EXPECT_TRUE(kicking("worn kicking boots").sometimes(erosion('a') == 1));
    EXPECT_TRUE(kicking("worn speed boots").always(erosion('a') == 0, 40));
}

TEST(Strategy, TheMinotaurScamBringsWandsOfDiggingThatBecomeWandsOfWishing) {
    const RunTest each_has_a_wand = [](const SceneRun& run) {
        const int minotaurs = count_monsters(run.game, Species::minotaur);
        int wands = 0;
        for (const Body& body : run.game.level.bodies)
            wands += run.game.level.pack(body).find(wand_of_digging) != nullptr ? 1 : 0;
        return minotaurs >= 4 && minotaurs <= 6 && wands == minotaurs;
    };
    EXPECT_TRUE(Experiment("read a; answer minotaur", "cursed scroll of genocide")
                    .with("rules = '3.0'")
                    .always(each_has_a_wand));

    const Experiment pile = Experiment("zap a east", "wand of polymorph").items(east, repeated("wand of digging", 20));
    EXPECT_TRUE(pile.with("rules = '3.0'").sometimes(lying(east, wand_of_wishing) > 0));
    EXPECT_TRUE(pile.always(lying(east, wand_of_wishing) == 0, 60));
}

TEST(Strategy, ABlindHeroKillsMedusaWithAMirror) {
    const Experiment facing = Experiment("apply a east", "mirror").has("blindness").monster({3, 0}, "Medusa");
    for (const std::string rules : {"3.6", "3.0"})
        EXPECT_TRUE(
            facing.with("rules = '" + rules + "'").always(!number_of(Species::medusa) && on_level(statue) == 1));
}

TEST(Strategy, ADragonLaysEggsThatHatchTame) {
    const Experiment laying =
        Experiment("sit; pickup; wait 210").with("hero.form = 'red dragon'; hero.gender = 'female'");
    EXPECT_TRUE(laying.given(number_of(Species::baby_red_dragon))
                    .always(monster_is(Species::baby_red_dragon, Attitude::tame), 3));
}

TEST(Strategy, AWieldedCockatriceIsDeadlyOnTheStairsToTheHeavilyLoaded) {
    for (const std::string rules : {"3.6", "3.0"}) {
        const auto descending = [&](std::string_view load) {
            return Experiment("wield a; move down", "cockatrice corpse; worn leather gloves" + std::string(load))
                .with("here = 'down stairs'; rules = '" + rules + "'");
        };
        EXPECT_TRUE(descending("; 2 loadstones").always(says("You fall down the stairs.") && dead()));
        EXPECT_TRUE(descending("").always(!dead()));
    }
}

TEST(Strategy, NymphsTakeCursedArmorOff) {
    EXPECT_TRUE(Experiment("wait 40", "worn cursed helmet").monster(east, "wood nymph").sometimes(!amount('a')));
}

TEST(Strategy, AWhistleCallsThePetAndAMagicOneFetchesIt) {
    const Fact near{[](const SceneRun& run) {
        return steps_between(monster_of(run.game, Species::dog)->at, run.game.hero_body().at) <= 3;
    }};
    EXPECT_TRUE(Experiment("apply a; wait 6", "tin whistle")
                    .monster({7, 4}, "tame dog")
                    .always(says("high whistling sound") && near));
    EXPECT_TRUE(Experiment("apply a", "magic whistle")
                    .monster({7, 4}, "tame dog")
                    .always(says("strange whistling sound") && near));
}

TEST(PotionMessages, AreThoseOfTheList) {
    struct Row {
        std::string potion, state, message;
    };
    const Row rows[] = {{"blessed potion of restore ability", "", "Wow! This makes you feel great!"},
                        {"potion of gain energy", "", "Magical energies course through your body."},
                        {"potion of booze", "", "Ooph! This tastes like liquid fire!"},
                        {"potion of invisibility", "", "Gee! All of a sudden, you can't see yourself."},
                        {"potion of invisibility", "blindness", "You feel rather airy."},
                        {"potion of fruit juice", "", "This tastes like fruit juice."},
                        {"potion of healing", "", "You begin to feel better."},
                        {"potion of paralysis", "", "Your feet are frozen to the floor!"},
                        {"potion of paralysis", "levitation", "You are motionlessly suspended."},
                        {"potion of sickness", "", "Yech! This stuff tastes like poison."},
                        {"potion of confusion", "", "Huh, What? Where am I?"},
                        {"potion of confusion", "hallucination", "What a trippy feeling"},
                        {"potion of speed", "", "You are suddenly moving much faster."},
                        {"potion of blindness", "", "A cloud of darkness falls upon you."},
                        {"potion of blindness", "hallucination", "Bummer! Everything is dark! Help!"},
                        {"potion of gain level", "", "You feel more experienced."},
                        {"potion of extra healing", "", "You feel much better."},
                        {"potion of levitation", "", "You start to float in the air!"},
                        {"potion of levitation", "hallucination", "You're floating in the air!"},
                        {"potion of hallucination", "", "Oh wow! Everything looks so cosmic!"},
                        {"holy water", "", "You feel full of awe."}};
    for (const auto& [potion, state, message] : rows) {
        const Experiment quaffing = Experiment("quaff a", potion).with("rules = '3.0'; hero.alignment = 'lawful'");
        EXPECT_TRUE((state.empty() ? quaffing : quaffing.has(state)).sometimes(says(message))) << message;
    }
    const Experiment detecting("quaff a", "potion of object detection");
    EXPECT_TRUE(detecting.items(here, "rock").always(says("You sense the presence of objects close nearby."), 1));
    EXPECT_TRUE(detecting.items({3, 0}, "rock").always(says("You sense the presence of objects."), 1));
}

}  // namespace
}  // namespace naiad
