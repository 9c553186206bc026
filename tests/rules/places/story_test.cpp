// The people and the rites that lie between the first level and the last.
#include <gmock/gmock.h>

#include <fmt/format.h>
#include "base/text.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/route.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

/// Next to the only monster that is left on its level.
Game beside(Species species, Site site, const Game& start = strong_game()) {
    Game game = taken_to(start, site);
    clear_monsters(game, species);
    put_hero(game, square_beside(game.level, monster_of(game, species)->at));
    return game;
}

Game alone_at(Site site, const Game& start = strong_game()) {
    Game game = taken_to(start, site);
    clear_monsters(game);
    return game;
}

Session after(const Game& game, std::initializer_list<Command> commands) {
    Session session(game);
    for (const Command& command : commands) session.submit(command);
    return session;
}

Command towards(Verb verb, const Game& game, Species species) {
    return {.verb = verb, .direction = direction_to(game.hero_body().at, monster_of(game, species)->at)};
}

int gold(const Session& session) { return session.view().status.gold; }

TEST(Oracle, SellsAMinorConsultationForFiftyAndAMajorOneByLevel) {
    Game game = beside(Species::oracle, Site::oracle);
    hand_over(game, "3000 gold pieces");
    const Session asked = after(game, {towards(Verb::chat, game, Species::oracle)});
    Session minor = asked;
    minor.answer({.key = 'y'});
    EXPECT_EQ(gold(minor), 2950);
    EXPECT_EQ(minor.game().hero.experience, game.hero.experience + 5);
    Session major = asked;
    major.answer({.key = 'n'});
    major.answer({.key = 'y'});
    EXPECT_EQ(gold(major), 3000 - 500 - 50 * 30);
    EXPECT_TRUE(major.game().has(Feat::major_oracle));
}

Game before_the_leader(int level, int record) {
    Game game = beside(Species::norn, Site::quest_home);
    game.hero_body().level = level;
    game.hero.alignment_record = record;
    return game;
}

TEST(Quest, IsGivenToAPiousHeroOfTheFourteenthLevel) {
    EXPECT_TRUE(after(before_the_leader(14, 20), {{}}).game().has(Feat::quest_given));
    for (const Game& unworthy : {before_the_leader(13, 20), before_the_leader(14, 19)}) {
        const Game sent_back = after(unworthy, {{}}).game();
        EXPECT_FALSE(sent_back.has(Feat::quest_given));
        EXPECT_EQ(sent_back.level.address(), sent_back.atlas.branches[Branch::quest].entrance);
    }
}

TEST(Quest, IsBarredUntilThen) {
    Game game = alone_at(Site::quest_home);
    put_hero(game, game.level.find(Terrain::down_stairs));
    EXPECT_EQ(after(game, {{.verb = Verb::go_down}}).view().status.place, "Home 1");
    EXPECT_EQ(level_at_depth(game, 40), game.level.address());
    game.saga.feats.add(Feat::quest_given);
    EXPECT_EQ(after(game, {{.verb = Verb::go_down}}).view().status.place, "Home 2");
}

TEST(Quest, EachNemesisHoldsTheBellAndStandsOnTheArtifact) {
    for (const Role role : all_of<Role>) {
        const Game game = taken_to(strong_game(1, role), Site::quest_goal);
        const Body& nemesis = *monster_of(game, role_table[role].quest.nemesis);
        EXPECT_NE(game.level.pack(nemesis).find(ItemKind::bell_of_opening), nullptr);
        EXPECT_NE(game.level.pile(nemesis.at).find([&](const Item& item) {
            return item.artifact == role_table[role].quest.artifact;
        }),
                  nullptr);
    }
}

TEST(Quest, EndsWhenTheLeaderIsShownTheArtifact) {
    Game game = before_the_leader(14, 20);
    game.saga.feats.add(Feat::quest_given);
    EXPECT_FALSE(after(game, {{}}).game().has(Feat::quest_done));
    hand_over(game, "Orb of Fate");
    EXPECT_TRUE(after(game, {{}}).game().has(Feat::quest_done));
}

TEST(Mirror, TellsABlindHeroOfTheOldEditionWhereMedusaIsOrElseTheWizard) {
    Game game = strong_game(1, Role::wizard, *ruleset_named("3.0"));
    game.hero_body().set_timer(Property::blindness, 10);
    const Command look{.verb = Verb::apply, .direction = Direction::self, .item = hand_over(game, "mirror")};
    EXPECT_TRUE(said(after(game, {look}), fmt::format("Medusa is on level {}.", game.atlas.depths[Site::medusa])));
    game.census.died[Species::medusa] = 1;
    EXPECT_TRUE(said(after(game, {look}), fmt::format("gate is on level {}.", game.atlas.depths[Site::gatehouse])));
}

class AtTheCastle : public testing::Test {
protected:
    AtTheCastle() {
        game_.atlas.tune = "ABCDE";
        put_hero(game_, span_ + span_ - gate_);
    }

    Session playing(const std::string& tune) {
        Session session = after(game_, {{.verb = Verb::apply, .item = hand_over(game_, "bugle")}});
        while (session.question() != nullptr) session.answer({.key = 'n', .text = tune});
        return session;
    }

    Session zapping(std::string_view wand) {
        return after(game_,
                     {{.verb = Verb::zap, .direction = direction_to(span_, gate_), .item = hand_over(game_, wand)}});
    }

    std::pair<Terrain, Terrain> gate_and_span(const Session& session) const {
        return {session.game().level.terrain(gate_), session.game().level.terrain(span_)};
    }

    Game game_ = alone_at(Site::castle);
    Point gate_ = game_.level.find(Terrain::raised_drawbridge);
    Point span_ = gate_ + Point{game_.level.terrain(gate_ + Point{1, 0}) == Terrain::moat ? 1 : -1, 0};
};

TEST_F(AtTheCastle, AWrongTuneGivesHints) {
    EXPECT_TRUE(said(playing("ABDCG"), "You hear 2 tumblers click and 2 gears turn."));
    EXPECT_TRUE(said(playing("a a a a a"), "You hear 1 gear turn."));
    EXPECT_FALSE(said(playing("GGGGG"), "You hear"));
}

TEST_F(AtTheCastle, TheRightTuneLowersTheBridgeAndRaisesItAgain) {
    const Session lowered = playing("abcde");
    EXPECT_EQ(gate_and_span(lowered), std::pair(Terrain::doorway, Terrain::drawbridge));
    game_ = lowered.game();
    EXPECT_EQ(gate_and_span(playing("ABCDE")), std::pair(Terrain::raised_drawbridge, Terrain::moat));
}

TEST_F(AtTheCastle, OpeningLowersTheBridgeAndStrikingWrecksIt) {
    EXPECT_EQ(gate_and_span(zapping("wand of opening (0:3)")), std::pair(Terrain::doorway, Terrain::drawbridge));
    EXPECT_EQ(gate_and_span(zapping("wand of striking (0:3)")), std::pair(Terrain::doorway, Terrain::moat));
}

TEST(DemonPrince, WhoTakesBribesIsInvisibleUntilHeAsks) {
    EXPECT_TRUE(monster_of(taken_to(strong_game(), Site::baalzebub), Species::baalzebub)->has(Property::invisibility));
}

TEST(Rider, OnlyStunsWithASecondTouchInARow) {
    const Experiment famine =
        Experiment("wait 2").with("hero.hp = 900; hero.level = 12").monster(facts::east, "Famine");
    EXPECT_TRUE(famine.always(facts::nutrition() > 900 - 81));
    EXPECT_TRUE(famine.sometimes(facts::is(Property::stunned)));
}

TEST(Tombstone, GivesANamedKillerNoArticle) {
    Session session(beside(Species::juiblex, Site::juiblex));
    while (!session.over() && session.game().turn < 500) session.submit({});
    EXPECT_EQ(session.view().epilogue.value().cause, "poisoned by Juiblex");
}

TEST(DemonPrince, LeavesForHisTollAndTurnsOnOneWhoWillNotPay) {
    Game game = beside(Species::asmodeus, Site::asmodeus);
    hand_over(game, "1000 gold pieces");
    Session paying(game);
    while (paying.question() == nullptr && paying.game().turn < 20) paying.submit({});
    Session refusing = paying;
    paying.answer({.text = "1000"});
    EXPECT_EQ(gold(paying), 0);
    EXPECT_EQ(count_monsters(paying.game(), Species::asmodeus), 0);
    refusing.answer({.cancelled = true});
    EXPECT_TRUE(monster_of(refusing.game(), Species::asmodeus)->hostile());
}

/// On the vibrating square, with the three things under a, b and c.
Game ready_to_invoke(const std::string& book = "uncursed") {
    Game game = alone_at(Site::vibrating_square);
    put_hero(game, square_of(game.level, TrapKind::vibrating_square));
    game.hero.last_letter = 0;
    for (const std::string& item :
         {std::string("Candelabrum of Invocation"), std::string("Bell of Opening"), book + " Book of the Dead"})
        hand_over(game, item);
    game.level.pack(game.hero_body()).find(ItemKind::candelabrum_of_invocation)->charges = 7;
    game.level.pack(game.hero_body()).find(ItemKind::candelabrum_of_invocation)->fuel = 400;
    game.level.pack(game.hero_body()).find(ItemKind::bell_of_opening)->charges = 3;
    return game;
}

TEST(Invocation, NeedsTheCandlesTheBellAndTheBookOnTheVibratingSquare) {
    const Command light{.verb = Verb::apply, .item = 'a'};
    const Command ring{.verb = Verb::apply, .item = 'b'};
    const Command read{.verb = Verb::read, .item = 'c'};
    const auto opens = [](const Session& session) {
        return session.game().level.squares_of(Terrain::down_stairs) == 1;
    };
    Game game = ready_to_invoke();
    EXPECT_TRUE(opens(after(game, {light, ring, read})));
    EXPECT_FALSE(opens(after(game, {light, read})));
    EXPECT_FALSE(opens(after(game, {ring, read})));
    EXPECT_FALSE(opens(after(game, {light, ring, {.count = 10}, read})));
    EXPECT_FALSE(opens(after(ready_to_invoke("cursed"), {light, ring, read})));
    put_hero(game, square_beside(game.level, game.hero_body().at));
    EXPECT_FALSE(opens(after(game, {light, ring, read})));
}

TEST(Sanctum, ItsHighPriestAttacksAndHisDeathIsNoMurder) {
    Session session = after(beside(Species::high_priest, Site::sanctum), {{}});
    ASSERT_TRUE(monster_of(session.game(), Species::high_priest)->hostile());
    while (count_monsters(session.game(), Species::high_priest) > 0)
        session.submit(towards(Verb::fight, session.game(), Species::high_priest));
    EXPECT_EQ(session.game().hero.luck, 0);
}

TEST(Sanctum, CannotBeReachedWithoutTheInvocation) {
    const Game game = alone_at(Site::vibrating_square);
    EXPECT_EQ(level_below(game), std::nullopt);
    EXPECT_EQ(level_at_depth(game, 90), game.level.address());
}

TEST(Amulet, IsPulledBackOneTimeInFourInGehennom) {
    Game game = alone_at(Site::asmodeus);
    hand_over(game, "Amulet of Yendor");
    game = taken_to(taken_to(game, Address{Branch::gehennom, game.level.depth - 1}), Site::asmodeus);
    put_hero(game, game.level.find(Terrain::up_stairs));
    int pulled = 0;
    for (std::uint64_t trial = 0; trial < 120; ++trial) {
        game.streams.main = Stream{trial};
        pulled += said(after(game, {{.verb = Verb::go_up}}), "stairs twist") ? 1 : 0;
    }
    EXPECT_NEAR(pulled, 30, 17);
}

TEST(Wizard, ReturnsSoonerOrLaterOnceHeHasBeenKilled) {
    const Game study = beside(Species::wizard_of_yendor, Site::wizard_3);
    Session session(study);
    while (count_monsters(session.game(), Species::wizard_of_yendor) > 0)
        session.submit(towards(Verb::fight, session.game(), Species::wizard_of_yendor));
    Game game = session.game();
    EXPECT_THAT(game.saga.harassment_turn - game.turn, testing::AllOf(testing::Ge(49), testing::Le(299)));
    int returns = 0;
    for (std::uint64_t trial = 0; trial < 120; ++trial) {
        game.streams.main = Stream{trial};
        game.saga.harassment_turn = game.turn + 1;
        returns += count_monsters(after(game, {{}, {}}).game(), Species::wizard_of_yendor);
    }
    EXPECT_NEAR(returns, 20, 15);
}

TEST(FirstStairs, LeadToThePlanesOnlyWithTheAmulet) {
    Game game = strong_game();
    Session without = after(game, {{.verb = Verb::go_up}});
    without.answer({.key = 'y'});
    EXPECT_EQ(without.view().epilogue->cause, "escaped the dungeon");
    hand_over(game, "Amulet of Yendor");
    Session with = after(game, {{.verb = Verb::go_up}});
    with.answer({.key = 'y'});
    EXPECT_EQ(with.view().status.place, "Earth");
    EXPECT_EQ(count_monsters(with.game(), Species::wizard_of_yendor), 1);
}

Session offering(std::string_view amulet, Alignment god) {
    Game game = alone_at(Site::astral);
    game.hero.alignment = Alignment::lawful;
    whole_map.for_each([&](Point at) {
        if (game.level.terrain(at) == Terrain::altar && game.level.tile(at).alignment == god) put_hero(game, at);
    });
    return after(game, {{.verb = Verb::offer, .item = hand_over(game, amulet)}});
}

TEST(HighAltar, TakesTheRealAmuletAndRaisesOnlyItsOwnFollower) {
    EXPECT_EQ(offering("Amulet of Yendor", Alignment::lawful).view().epilogue->cause, "ascended");
    EXPECT_THAT(offering("Amulet of Yendor", Alignment::chaotic).view().epilogue->cause, HasSubstr("disgrace"));
    const Session fooled = offering("cheap plastic imitation of the Amulet of Yendor", Alignment::lawful);
    EXPECT_FALSE(fooled.over());
    EXPECT_EQ(fooled.game().hero.luck, -1);
}

TEST(Overview, ListsTheBranchesAndPlacesThatHaveBeenSeen) {
    const Session session = after(taken_to(strong_game(), Site::minetown), {{.verb = Verb::overview}});
    const std::string page = joined(session.messages().back().lines, "\n");
    EXPECT_THAT(
        page, testing::AllOf(HasSubstr("The Dungeons of Doom"), HasSubstr("The Gnomish Mines"), HasSubstr("Minetown")));
    EXPECT_THAT(page, testing::Not(HasSubstr("Sokoban")));
}

TEST(Overview, SaysWhereStairsLeadOnlyOnceTheHeroHasBeenThere) {
    const auto overview_of = [](const Game& game) {
        return joined(after(game, {{.verb = Verb::overview}}).messages().back().lines, "\n");
    };
    const auto is_to_mines = [](const Exit& exit) { return exit.to.branch == Branch::mines; };
    Game game = strong_game();
    for (int depth = 2; std::ranges::none_of(game.level.exits, is_to_mines); ++depth)
        game = taken_to(game, Address{Branch::dungeons, depth});
    const Exit stairs = *std::ranges::find_if(game.level.exits, is_to_mines);
    clear_monsters(game);
    put_hero(game, stairs.at);
    game = after(game, {{.verb = Verb::search}}).game();
    EXPECT_THAT(overview_of(game), testing::Not(HasSubstr("Mines")));
    EXPECT_THAT(overview_of(taken_to(game, stairs.to)), HasSubstr("stairs to The Gnomish Mines"));
}

TEST(WizardMode, HasCommandsThatAnOrdinaryGameRefusesAndIsNotScored) {
    Game game = strong_game();
    EXPECT_EQ(after(game, {{.verb = Verb::wizard_wish}}).question(), nullptr);
    game.settings.mode = Mode::wizard;
    EXPECT_TRUE(asks_about(after(game, {{.verb = Verb::wizard_wish}}), Topic::wish));
    Session session = after(game, {{.verb = Verb::quit}});
    session.answer({.key = 'y'});
    EXPECT_FALSE(session.view().epilogue->scored);
}

TEST(Sokoban, IsMappedWithItsBouldersOnArrival) {
    const Game start = strong_game();
    const Game game = taken_to(start, Address{Branch::sokoban, start.atlas.branches[Branch::sokoban].bottom});
    whole_map.for_each([&](Point at) {
        if (is_ground(game.level.terrain(at))) {
            EXPECT_NE(game.level.memory[at].ground, Ground::unexplored);
        }
        EXPECT_EQ(game.level.has_boulder(at), game.level.memory[at].item == ItemKind::boulder);
    });
}

TEST(WizardMode, GrantsWishesWithoutLimits) {
    const Game game = Session(NewGame{.mode = Mode::wizard}).game();
    EXPECT_TRUE(said(after(game, {{.verb = Verb::wish, .text = "9 potions of holy water"}}), "9 "));
    EXPECT_TRUE(said(after(game, {{.verb = Verb::wish, .text = "Bell of Opening"}}), "silver bell"));
}

TEST(ExploreMode, BeginsWithAWandOfWishingAndLetsTheHeroRefuseToDie) {
    Game game = Session(NewGame{.mode = Mode::explore}).game();
    EXPECT_NE(game.level.pack(game.hero_body()).find(ItemKind::wand_of_wishing), nullptr);
    Session session = after(
        game, {{.verb = Verb::zap, .direction = Direction::self, .item = hand_over(game, "wand of death (0:1)")}});
    session.answer({.key = 'n'});
    EXPECT_FALSE(session.over());
    EXPECT_EQ(session.game().hero.deaths, 1);
}

TEST(HighAltar, CannotBeConvertedOrStained) {
    for (const std::string_view corpse : {"lizard corpse", "human corpse"}) {
        const Session session = offering(corpse, Alignment::neutral);
        EXPECT_TRUE(said(session, "A bolt of lightning")) << corpse;
        EXPECT_EQ(session.game().level.tile(hero_square(session)).alignment, Alignment::neutral);
    }
}

}  // namespace
}  // namespace naiad
