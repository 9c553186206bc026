#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "support/short_scenes.hpp"

namespace naiad {
namespace {

std::string drop(const std::string& ring, const std::string& rest = "") {
    return "do = 'drop a'\nhere = 'sink'\nhero.carrying = '" + ring + "'\n" + rest;
}

constexpr const char* bouncing = "You hear the ring bouncing down the drain pipe";

bool lies_on_sink(const SceneRun& run) { return !pile_at(run).empty(); }

bool is_buried(const SceneRun& run) { return !run.game.level.buried().empty(); }

bool asked_for_name(const SceneRun& run) { return run.asked.size() == 1 && run.asked[0].topic == Topic::call; }

using RingAndMessage = std::pair<std::string, std::string>;

void expect_clue(const std::string& scene, const std::string& message) {
    const SceneRun run = run_text(scene);
    EXPECT_TRUE(said(run, "down the drain.\n" + message)) << scene << transcript(run);
    EXPECT_EQ(carried(run.game, 'a'), nullptr);
    const bool has_a_look = scene.find("meat ring") == std::string::npos;
    EXPECT_EQ(asked_for_name(run), message != bouncing && has_a_look) << scene;
}

TEST(SinkRings, SomeCluesNeedNoEyes) {
    const RingAndMessage clues[] = {{"ring of searching", "You thought your "},
                                    {"ring of slow digestion", "The ring is regurgitated!"},
                                    {"ring of levitation", "The sink quivers upward for a moment."},
                                    {"ring of poison resistance", "You smell rotten slime molds."},
                                    {"ring of shock resistance", "Static electricity surrounds the sink."},
                                    {"ring of conflict", "You hear loud noises coming from the drain."},
                                    {"ring of sustain ability", "The water flow seems fixed."},
                                    {"+0 ring of gain strength", "The water flow seems stronger now."},
                                    {"-1 ring of gain strength", "The water flow seems weaker now."},
                                    {"+0 ring of gain constitution", "The water flow seems greater now."},
                                    {"-1 ring of gain constitution", "The water flow seems lesser now."},
                                    {"+0 ring of increase accuracy", "The water flow hits the drain."},
                                    {"-1 ring of increase accuracy", "The water flow misses the drain."},
                                    {"+0 ring of increase damage", "The water's force seems greater now."},
                                    {"-1 ring of increase damage", "The water's force seems smaller now."},
                                    {"meat ring", "Several flies buzz around the sink."},
                                    {"ring of aggravate monster", "Several flies buzz angrily around the sink."}};
    for (const auto& [ring, message] : clues) {
        expect_clue(drop(ring), message);
        expect_clue(drop(ring, blind), message);
    }
}

TEST(SinkRings, TheOthersOnlyBounceForTheBlind) {
    const RingAndMessage clues[] = {
        {"ring of adornment", "The faucets flash brightly for a moment."},
        {"-2 ring of adornment", "The faucets flash brightly for a moment."},
        {"ring of regeneration", "The sink looks as good as new."},
        {"ring of invisibility", "You don't see anything happen to the sink."},
        {"ring of free action", "You see the ring slide right down the drain!"},
        {"ring of see invisible", "You see some air in the sink."},
        {"ring of stealth", "The sink seems to blend into the floor for a moment."},
        {"ring of fire resistance", "The hot water faucet flashes brightly for a moment."},
        {"ring of cold resistance", "The cold water faucet flashes brightly for a moment."},
        {"ring of protection from shape changers", "The sink looks nothing like a fountain."},
        {"+0 ring of protection", "The sink glows silver for a moment."},
        {"-1 ring of protection", "The sink glows black for a moment."},
        {"ring of warning", "The sink glows white for a moment."},
        {"ring of teleportation", "The sink momentarily vanishes."},
        {"ring of teleport control", "The sink looks like it is being beamed aboard somewhere."},
        {"ring of polymorph", "The sink transforms into a"},
        {"ring of polymorph control", "The sink momentarily looks like a regularly erupting geyser."},
        {"ring of hunger", bouncing}};
    for (const auto& [ring, message] : clues) {
        expect_clue(drop(ring), message);
        expect_clue(drop(ring, blind), bouncing);
    }
}

TEST(SinkRings, AreReturnedBuriedOrLost) {
    EXPECT_NEAR(share_of(drop("ring of warning"), 2000, lies_on_sink), 0.05, 0.015);
    EXPECT_NEAR(share_of(drop("ring of warning"), 2000, is_buried), 0.19, 0.03);
    EXPECT_EQ(share_of(drop("ring of searching"), 50, lies_on_sink), 1);
    EXPECT_EQ(share_of(drop("ring of slow digestion"), 50, lies_on_sink), 1);
    EXPECT_EQ(share_of(drop("ring of polymorph"), 200, lies_on_sink), 0);
    EXPECT_NEAR(share_of(drop("ring of polymorph"), 1000, is_buried), 0.2, 0.04);
    EXPECT_EQ(share_of(drop("dagger"), 10, lies_on_sink), 1);
}

TEST(SinkRings, HungerEatsWhatLiesThereButNotTheAmulet) {
    const std::string pile = "place.items = ['2 apples', 'Amulet of Yendor', 'Excalibur']\n";
    expect_clue(drop("ring of hunger", "place.items = '2 apples'"), "Suddenly, 2 apples vanish from the sink!");
    expect_clue(drop("ring of hunger", pile + blind), bouncing);
    const SceneRun run = first_run_with(drop("ring of hunger", pile + blind), "sink.ring.lost");
    EXPECT_EQ(pile_at(run).size(), 2);
    EXPECT_EQ(run.game.level.pile(run.origin).find(ItemKind::apple), nullptr);
}

TEST(SinkRings, TeleportationMovesTheSinkOutOfSightWithItsFlags) {
    const std::string scene =
        "do = 'drop a'\nhere = 'looted sink'\nmap = '.@.|..'\nhero.carrying = 'ring of teleportation'";
    for_runs(scene, 60, [](const SceneRun& run) {
        const Point sink = run.game.level.find(Terrain::sink) - run.origin;
        EXPECT_TRUE(said(run, "The sink vanishes."));
        EXPECT_GT(sink.x, 2);
        EXPECT_TRUE(tile_at(run, sink).is(TileFlag::pudding_gone));
        EXPECT_EQ(run.game.level.squares_of(Terrain::sink), 1);
        EXPECT_FALSE(lies_on_sink(run));
    });
    EXPECT_EQ(tile_at(run_text(drop("ring of teleportation"))).terrain, Terrain::sink);
}

TEST(SinkRings, PolymorphMakesOneOfFourFeatures) {
    for (const Terrain feature : {Terrain::fountain, Terrain::throne, Terrain::altar, Terrain::grave}) {
        EXPECT_NEAR(share_of(drop("ring of polymorph", blind), 600,
                             [&](const SceneRun& run) { return tile_at(run).terrain == feature; }),
                    0.25, 0.06);
    }
}

TEST(SinkRings, ANameIsAskedForOnlyOnce) {
    Session session = session_of("here = 'sink'\nhero.carrying = ['ring of warning', 'ring of warning']");
    session.submit({.verb = Verb::drop, .item = 'a'});
    session.answer({.key = 'y'});
    ASSERT_TRUE(asks_about(session, Topic::call));
    session.answer({.text = "white glow"});
    EXPECT_EQ(session.view().pack.at(0).text, "a ring called white glow");
    session.submit({.verb = Verb::drop, .item = 'b'});
    session.answer({.key = 'y'});
    EXPECT_EQ(session.question(), nullptr);
    EXPECT_FALSE(asked_for_name(run_text(drop("ring of warning", "hero.known = true"))));
}

}  // namespace
}  // namespace naiad
