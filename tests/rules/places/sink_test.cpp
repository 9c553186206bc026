#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

std::string kick(const std::string& rest = "", const std::string& sink = "sink") {
    return "do = 'kick east'\nplace = [{at = [1, 0], feature = '" + sink + "'}]\n" + rest;
}

/// Toxic waste and the potion of polymorph must find no purchase, as they call for rules of their own.
std::string drink_from_tap(const std::string& has = "", const std::string& rest = "",
                           const std::string& sink = "sink") {
    return "do = 'quaff'\nhere = '" + sink + "'\nhero.has = ['unchanging', " + has + "]\n" + rest;
}

std::string drop(const std::string& ring, const std::string& rest = "") {
    return "do = 'drop a'\nhere = 'sink'\nhero.carrying = '" + ring + "'\n" + rest;
}

constexpr const char* blind = "hero.has = 'blindness'\n";
constexpr const char* bouncing = "You hear the ring bouncing down the drain pipe";

bool lies_on_sink(const SceneRun& run) { return !pile_at(run).empty(); }
bool is_buried(const SceneRun& run) { return !run.game.level.buried().empty(); }
bool asked_for_name(const SceneRun& run) { return run.asked.size() == 1 && run.asked[0].topic == Topic::call; }

TEST(SinkKick, HasItsOdds) {
    const std::pair<std::string, double> fresh[] = {{"Klunk! The pipes vibrate noisily.", 4.0 / 5},
                                                    {"A black ooze gushes up from the drain!", 1.0 / 15},
                                                    {"The dishwasher returns!", 2.0 / 45},
                                                    {"Flupp! Muddy waste pops up from the drain.", 4.0 / 135},
                                                    {"Ouch! That hurts!", 8.0 / 135}};
    for (const auto& [message, odds] : fresh)
        EXPECT_NEAR(share_of(kick(), 2500, saying(message)), odds, 0.02) << message;
    EXPECT_NEAR(share_of(kick("", "looted sink"), 2500, saying("Flupp!")), 1.0 / 15, 0.02);
    EXPECT_NEAR(share_of(kick("", "looted sink"), 2500, saying("Ouch!")), 2.0 / 15, 0.02);
}

TEST(SinkKick, BringsEachThingOutOnce) {
    const SceneRun pudding = first_run_with(kick(), "sink.kick.pudding");
    EXPECT_EQ(count_monsters(pudding.game, Species::black_pudding), 1);
    EXPECT_EQ(tile_at(pudding, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::pudding_gone});

    const SceneRun washer = first_run_with(kick(), "sink.kick.dish_washer");
    EXPECT_EQ(count_monsters(washer.game, Species::succubus), 1);
    EXPECT_EQ(tile_at(washer, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::washer_gone});
    EXPECT_EQ(
        count_monsters(first_run_with(kick("hero.gender = 'female'"), "sink.kick.dish_washer").game, Species::incubus),
        1);

    const SceneRun ring = first_run_where(kick(), saying("You see a ring shining in its midst."));
    EXPECT_EQ(pile_at(ring, {1, 0}).at(0).item_class(), ItemClass::ring);
    EXPECT_EQ(tile_at(ring, {1, 0}).flags, EnumSet<TileFlag>{TileFlag::looted});

    for_runs(kick("", "looted sink"), 300, [](const SceneRun& run) {
        EXPECT_EQ(body_at(run, {1, 0}), nullptr);
        EXPECT_TRUE(pile_at(run, {1, 0}).empty());
    });
    EXPECT_EQ(share_of(kick("genocided = 'black pudding'"), 300, saying("ooze")), 0);
}

TEST(SinkKick, OuchHurtsLessWithAGoodConstitution) {
    EXPECT_EQ(values_of(kick("hero.con = 15"), 1000, saying("Ouch!"), hit_points_lost), range_of(1, 5));
    EXPECT_EQ(values_of(kick("hero.con = 16"), 1000, saying("Ouch!"), hit_points_lost), range_of(1, 3));
    const Measure lameness = [](const SceneRun& run) {
        return run.game.hero_body().turns_left[Property::wounded_legs];
    };
    EXPECT_EQ(values_of(kick(), 3000, saying("Ouch!"), lameness), (std::set{0, 6, 7, 8, 9, 10}));
    EXPECT_EQ(first_run_with(kick("hero.hp = 1"), "hero.dies").game.ending->cause, "killed by kicking a sink");
    EXPECT_TRUE(said(run_text(kick("hero.has = 'wounded legs'")), "no shape for kicking"));
}

TEST(SinkKick, WakesSleepersNearby) {
    const SceneRun run = run_text(R"(do = 'kick east'
place = [{at = [1, 0], feature = 'sink'}, {at = [-4, 0], monster = 'asleep newt'}, {at = [-5, 0], monster = 'asleep newt'}])");
    EXPECT_TRUE(body_at(run, {-4, 0})->can_act());
    EXPECT_FALSE(body_at(run, {-5, 0})->can_act());
}

TEST(SinkKick, TellsTheBlindAndTheDeafLess) {
    EXPECT_EQ(transcript(first_run_with(kick("hero.has = 'deaf'"), "sink.kick.klunk")), "Klunk!\n");
    EXPECT_TRUE(said(first_run_with(kick(blind), "sink.kick.dish_washer"), "Something returns!"));
    EXPECT_TRUE(said(first_run_with(kick(blind), "sink.kick.pudding"), "You hear"));
    EXPECT_FALSE(said(first_run_with(kick(blind), "sink.ring.found"), "shining"));
}

TEST(Sink, WetsTheRump) {
    EXPECT_EQ(transcript(run_text("here = 'sink'\ndo = 'sit'")), "You sit on the sink.\nYour rump gets wet.\n");
}

TEST(Sink, IsHeardOnceInThreeHundredTurns) {
    const std::string wait = "here = 'sink'\ndo = 'wait 101'\n";
    EXPECT_NEAR(share_of(wait, 1000, saying("You hear a slow drip.")), 0.154, 0.04);
    EXPECT_NEAR(share_of(wait, 1000, saying("You hear a gurgling noise.")), 0.154, 0.04);
    EXPECT_EQ(share_of(wait + "hero.has = 'hallucination'", 200, saying("drip")), 0);
}

TEST(SinkQuaff, EachOutcomeHasItsMessage) {
    for (const char* message :
         {"You take a sip of very cold water.", "You take a sip of very warm water.", "You take a sip of hot water.",
          "You hear clanking from the pipes...", "You hear snatches of song from among the sewers...",
          "You take a sip of scalding hot water.", "Eek! There's a sewer rat in the sink!",
          "liquid flows from the faucet.", "You find a ring in the sink!", "The pipes break! Water spurts out!",
          "The water moves as though of its own will!", "Yuk, this water tastes awful.",
          "Gaggg... this tastes like sewage! You vomit.", "This water contains toxic wastes!"})
        EXPECT_GT(share_of(drink_from_tap(), 200, saying(message)), 0) << message;

    const std::pair<std::string, std::string> forms[] = {
        {drink_from_tap("'hallucination'"), "From the murky drain, a hand reaches up... --oops--"},
        {drink_from_tap("'fire resistance'"), "It seems quite tasty."},
        {drink_from_tap("'blindness'"), "Eek! There's something squirmy in the sink!"},
        {drink_from_tap("'blindness'"), "Some odd liquid flows from the faucet."},
        {drink_from_tap("", "genocided = 'sewer rat'"), "The sink seems quite dirty."},
        {drink_from_tap("", "genocided = 'water elemental'"), "But it quiets down."},
        {drink_from_tap("", "", "looted sink"), "Some dirty water backs up in the drain."}};
    for (const auto& [scene, message] : forms) EXPECT_GT(share_of(scene, 200, saying(message)), 0) << message;
}

TEST(SinkQuaff, EachOutcomeHasItsEffect) {
    EXPECT_EQ(values_of(drink_from_tap(), 1500, saying("scalding"), hit_points_lost), range_of(1, 6));
    EXPECT_EQ(values_of(drink_from_tap(), 4000, having("sink.quaff.sewage"), nutrition_gained), range_of(-28, -11));
    EXPECT_EQ(first_run_with(drink_from_tap(), "sink.quaff.hard_water").game.hero.experience, 1);
    EXPECT_EQ(count_monsters(first_run_with(drink_from_tap(), "sink.quaff.rat").game, Species::sewer_rat), 1);
    EXPECT_EQ(count_monsters(first_run_with(drink_from_tap(), "sink.quaff.elemental").game, Species::water_elemental),
              1);
    EXPECT_TRUE(tile_at(first_run_with(drink_from_tap(), "sink.quaff.ring")).is(TileFlag::looted));
    EXPECT_FALSE(first_run_with(drink_from_tap(), "sink.quaff.potion").game.hero_body().pack);
    const Tile broken = tile_at(first_run_with(drink_from_tap(), "sink.quaff.pipes_break"));
    EXPECT_TRUE(broken.terrain == Terrain::fountain && broken.is(TileFlag::looted) && !broken.is(TileFlag::magic));
}

TEST(SinkFall, HurtsByConstitutionAndEndsLevitation) {
    const std::string over = "do = 'move east'\nplace = {at = [1, 0], feature = 'sink'}\n";
    EXPECT_EQ(values_of(over + "hero = {con = 18, has = 'levitation'}", 100, hit_points_lost), range_of(7, 14));
    EXPECT_EQ(values_of(over + "hero = {con = 3, has = 'levitation'}", 100, hit_points_lost), range_of(22, 29));
    EXPECT_EQ(hit_points_lost(run_text(over + "hero.has = 'flying'")), 0);

    const SceneRun ringed = run_text(over + "hero.carrying = 'worn cursed ring of levitation'");
    EXPECT_TRUE(said(ringed, "You crash to the floor!"));
    EXPECT_FALSE(ringed.game.hero_body().has(Property::levitation) || carried(ringed.game, 'a')->worn());
    EXPECT_TRUE(
        happened(run_text("here = 'sink'\ndo = 'quaff a'\nhero.carrying = 'potion of levitation'"), "sink.fall"));
}

TEST(SinkFall, OntoWeaponsHurtsMore) {
    EXPECT_EQ(values_of("do = 'move east'\nplace = {at = [1, 0], feature = 'sink', items = ['5 daggers', 'apple']}\n"
                        "hero = {con = 18, has = 'levitation'}",
                        300, hit_points_lost),
              range_of(8, 17));
}

using Clue = std::pair<std::string, std::string>;

void expect_clue(const std::string& scene, const std::string& message) {
    const SceneRun run = run_text(scene);
    EXPECT_TRUE(said(run, "down the drain.\n" + message)) << scene << transcript(run);
    EXPECT_EQ(carried(run.game, 'a'), nullptr);
    const bool has_a_look = scene.find("meat ring") == std::string::npos;
    EXPECT_EQ(asked_for_name(run), message != bouncing && has_a_look) << scene;
}

TEST(SinkRings, SomeCluesNeedNoEyes) {
    const Clue clues[] = {{"ring of searching", "You thought your "},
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
    const Clue clues[] = {{"ring of adornment", "The faucets flash brightly for a moment."},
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
