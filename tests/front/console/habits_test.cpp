// What a player of NetHack expects of the keys, and what Naiad adds for one.
#include <gmock/gmock.h>

#include <fmt/format.h>
#include "front/agent/keypad.hpp"
#include "front/console/player.hpp"
#include "front/plain/orders.hpp"
#include "support/shopping.hpp"

namespace naiad::habits {
namespace {

using namespace facts;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

int turn_of(const Player& player) { return player.console.view().status.turn; }
Point offset_of_hero(const Player& player) { return hero_offset(player.console.session()); }

std::string beside(std::string_view monster) {
    return fmt::format(
        "hero = {{carrying = 'food ration', nutrition = 100}}\nplace = [{{at = [1, 0], monster = '{}'}}]\n", monster);
}

TEST(Interruption, AMonsterWithoutAnAttackSpoilsNoMealOrSearch) {
    for (const std::string_view monster : {"floating eye", "gas spore", "acid blob"}) {
        Player player(beside(monster));
        player.type(U"ea");
        EXPECT_THAT(player.told(), AllOf(HasSubstr("You finish eating"), Not(HasSubstr("You stop")))) << monster;
        const int turn = turn_of(player);
        player.type(U"20s");
        EXPECT_EQ(turn_of(player), turn + 20) << monster;
    }
    Player player(beside("jackal"));
    player.type(U"ea");
    EXPECT_THAT(player.told(), HasSubstr("You stop eating."));
}

TEST(Interruption, AHallucinatingHeroCannotTellThatItIsHarmless) {
    Player player("hero.has = 'hallucination'\nplace = [{at = [1, 0], monster = 'floating eye'}]");
    player.type(U"20s");
    EXPECT_EQ(turn_of(player), 2);
}

TEST(Interruption, ACountedRestEndsAtFullHealth) {
    for (const std::u32string_view keys : {U"500s", U"500."}) {
        Player player("hero = {hp = 48, max_hp = 50}");
        player.type(keys);
        EXPECT_EQ(player.console.view().status.hit_points, 50);
        EXPECT_EQ(turn_of(player), 30);  // a point every 15 turns
    }
}

TEST(LowHealth, IsAnnouncedAndWaitsForAKeyOnlyWhenItGetsWorse) {
    const std::string scene = "hero = {hp = 101, max_hp = 300}\nplace = [{at = [1, 0], feature = 'wall'}]";
    Player player(Experiment("look").with("hero.hp = 101; hero.max_hp = 300").feature(east, "wall").run().game, "");
    for (const Key key : std::u32string_view(U"\x04l")) player.console.press(key);
    EXPECT_THAT(player.console.messages().line(), testing::ContainsRegex("Low hit points: (9[6-9]|100) of 300!"));
    EXPECT_TRUE(player.console.messages().at_more());

    Player low("hero = {hp = 90, max_hp = 300}\nplace = [{at = [1, 0], feature = 'wall'}]");
    for (const Key key : std::u32string_view(U"\x04l")) low.console.press(key);
    EXPECT_THAT(low.console.messages().line(), HasSubstr("Low hit points"));
    EXPECT_FALSE(low.console.messages().at_more());

    for (const std::string_view options : {"OPTIONS=classic", "MSGTYPE=hide \"Low hit points.*\""})
        EXPECT_THAT(Player(scene, options).type(U"\x04l\x10"), Not(HasSubstr("Low hit"))) << options;
}

constexpr std::string_view stairs =
    "place = [{at = [4, 1], feature = 'down stairs'}, {at = [-6, 0], feature = 'down stairs'}, "
    "{at = [0, -3], feature = 'up stairs'}]\ndepth = 2";

TEST(Stairs, TheirKeyGoesToTheNearestAndThenTakesThem) {
    Player player(stairs);
    player.type(U"<");
    EXPECT_EQ(offset_of_hero(player), (Point{0, -3}));
    player.type(U">");
    EXPECT_EQ(offset_of_hero(player), (Point{4, 1}));
    EXPECT_EQ(player.console.view().status.depth, 2);
    player.type(U">");
    EXPECT_EQ(player.console.view().status.depth, 3);
}

TEST(Stairs, AreNotSoughtIfUnknownOrUnwantedOrByAProgram) {
    constexpr std::string_view refusal = "Nothing leads down from here.";
    EXPECT_THAT(Player("hero.has = 'blindness'\n" + std::string(stairs)).type(U">"), HasSubstr(refusal));
    EXPECT_THAT(Player(stairs).type(U"m>"), HasSubstr(refusal));
    EXPECT_THAT(Player(stairs, "OPTIONS=classic").type(U">"), HasSubstr(refusal));
    EXPECT_THAT(Player(stairs, "OPTIONS=!seek_stairs").type(U">"), HasSubstr(refusal));
    Keypad keypad(session_of(stairs));
    keypad.press('>');
    EXPECT_EQ(keypad.news().at(0).text, refusal);
}

TEST(Exploring, SaysWhereTheLockedDoorIs) {
    Player player(
        "map = ['-------', '|>@...+#', '|.....|', '-------']\nplace = [{at = [4, 0], feature = 'locked door'}]");
    player.type(U"\x05");
    EXPECT_THAT(player.told(), HasSubstr("The door is to the east."));
    EXPECT_THAT(player.type(U"bh\x05"), HasSubstr("Explored, up to the locked door 3 east 1 north."));
}

TEST(Exploring, DoesNotStopForWhatAPetHasFetched) {
    int fetches = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Player player("place = [{items = ['dagger', 'mace']}, {at = [1, 1], monster = 'tame kitten'}]", "", seed);
        player.type(U":\033hh");
        for (int round = 0; round < 8; ++round) {
            player.type(U"\0339s");
            const std::size_t before = player.told().size();
            player.type(U"\x05");
            EXPECT_THAT(player.told().substr(before),
                        Not(testing::ContainsRegex("You see here|kitten (drops|picks up)")));
            EXPECT_TRUE(player.console.idle());
        }
        fetches += player.told().find("kitten drops") != std::string::npos ? 1 : 0;
    }
    EXPECT_GE(fetches, 3);
}

TEST(Prefix, PassesOverTheFloor) {
    const std::string scene =
        "hero.carrying = ['newt corpse', 'tinning kit', 'potion of water']\n"
        "place = [{feature = 'neutral altar', items = ['jackal corpse', 'chest']}]";
    for (const auto& [keys, asked] : {std::pair{U"e", "What do you want to eat?"},
                                      {U"ab", "What do you want to tin?"},
                                      {U"#offer\r", "What do you want to sacrifice?"},
                                      {U"#loot\r", "In what direction?"}}) {
        EXPECT_THAT(Player(scene).type(keys), HasSubstr("There is a"));
        EXPECT_THAT(Player(scene).type(U"m" + std::u32string(keys)), HasSubstr(asked));
    }
    const std::string fountain = "here = 'fountain'\nhero.carrying = ['dagger', 'potion of water']";
    EXPECT_THAT(Player(fountain).type(U"mq"), HasSubstr("What do you want to drink?"));
    EXPECT_THAT(Player(fountain).type(U"m#dip\ra"), HasSubstr("dip the dagger into?"));
    EXPECT_THAT(Player(fountain, "OPTIONS=classic").type(U"mq"), HasSubstr("After m comes a direction."));
    EXPECT_THAT(Player(fountain).type(U"m#pray\r"), HasSubstr("m means nothing before #pray."));
    EXPECT_EQ(std::get<Command>(read_order("m eat", session_of(scene))),
              (Command{.verb = Verb::eat, .prefixed = true}));
}

TEST(Prefix, AsksForAMenu) {
    const std::string boxes = "place = [{items = ['chest', 'sack']}, {at = [3, 2], feature = 'fountain'}]";
    EXPECT_THAT(Player(boxes, "OPTIONS=menustyle:traditional").type(U","), HasSubstr("[ynaq]"));
    EXPECT_THAT(Player(boxes, "OPTIONS=menustyle:traditional").type(U"m,"), HasSubstr("Pick up what?"));
    EXPECT_THAT(Player(boxes).type(U"m#tip\r"), AllOf(HasSubstr("Tip which container?"), HasSubstr("chest")));
    Player traveller(boxes);
    EXPECT_THAT(traveller.type(U"m_"), HasSubstr("a - fountain"));
    traveller.type(U"a");
    EXPECT_EQ(offset_of_hero(traveller), (Point{3, 2}));
    EXPECT_THAT(Player("").type(U"m_"), HasSubstr("Where do you want to travel to?"));
}

TEST(Prefix, IsKeptInASaveAndLeftOutOfTheNextCommand) {
    Keypad keypad(session_of("hero.carrying = 'apple'\nplace = [{items = ['pear']}]"));
    for (const Key key : std::u32string_view(U"me")) keypad.press(key);
    Keypad loaded = Keypad::load(keypad.save());
    EXPECT_EQ(loaded.session().question()->form, Form::item);
    for (const Key key : std::u32string_view(U"\033m#\033#eat\r")) loaded.press(key);
    EXPECT_EQ(loaded.session().question()->form, Form::key);
}

TEST(Names, OfNetHacksCommandsAreKnown) {
    EXPECT_THAT(Player("").type(U"#call\r"), HasSubstr("What do you want to name?"));
    EXPECT_THAT(Player("").type(U"#seegold\r"), HasSubstr("Your purse is empty."));
}

TEST(ExploreMode, IsEnteredForGoodAfterAYes) {
    Player player(Session(NewGame{}).game(), "");
    const auto mode = [&] { return player.console.session().game().settings.mode; };
    player.type(U"#exploremode\rn");
    EXPECT_EQ(mode(), Mode::normal);
    player.type(U"#exploremode\ry");
    EXPECT_EQ(mode(), Mode::explore);
    EXPECT_THAT(player.type(U"#exploremode\r"), HasSubstr("already"));
    player.type(U"#quit\ry");
    EXPECT_FALSE(player.console.view().epilogue->scored);
}

TEST(Money, TheBillHasItsTotal) {
    const Game game = shopping("pickup; look", "food ration; long sword").run().game;
    EXPECT_THAT(Player(game, "").type(U"Iu"),
                AllOf(HasSubstr("45 zorkmids"), HasSubstr("15 zorkmids"), HasSubstr("Total: 60 zorkmids")));
    Player player(game, "");
    player.type(U"$");
    EXPECT_THAT(player.told(), HasSubstr("Your purse holds 5000 zorkmids.\nYou owe 60 zorkmids"));
    EXPECT_THAT(Player(beside("newt")).type(U"Iu"), HasSubstr("You carry nothing unpaid."));
}

TEST(Money, GoldInAContainerCountsOnceItIsKnown) {
    for (const bool known : {false, true}) {
        const auto stow = [known](Play& play) {
            Item& sack = *play.pack().find(ItemKind::sack);
            play.level.put_in_container(play.level.split(*play.pack().find(ItemKind::gold_piece), 30), sack);
            sack.known.set(Known::contents, known);
        };
        EXPECT_THAT(Player(Experiment("look", "sack").with("hero.gold = 100").prepared(stow).run().game, "").type(U"$"),
                    HasSubstr(known ? "70 zorkmids; with 30 in containers, you have 100." : "holds 70 zorkmids."));
    }
}

TEST(Notebook, ClosesWithTheDiscoveriesAtOneEsc) {
    Player tester("hero.carrying = ['wand of sleep']");
    tester.type(U"Eax\r");
    EXPECT_THAT(tester.type(U"\\"), AllOf(HasSubstr("Notebook"), testing::ContainsRegex("[Dd]iscoveries")));
    tester.console.press(keys::escape);
    EXPECT_TRUE(tester.console.idle());
}

TEST(Encyclopedia, KnowsTopicsAndEachMonstersFigures) {
    EXPECT_THAT(Player("").type(U"/?elbereth\r"), HasSubstr("most monsters flee"));
    EXPECT_THAT(Player("").type(U"/?Prayer\r"), HasSubstr("Gehennom"));
    EXPECT_THAT(Player("").type(U"/?soldier ants\r"),
                AllOf(HasSubstr("Level 3, difficulty 6, speed 18, AC 3"), HasSubstr("bite 2d4, sting 3d4"),
                      HasSubstr("poisonous; may give poison resistance")));
    EXPECT_THAT(Player("").type(U"/?floating eye\r"),
                AllOf(HasSubstr("passive 3d70"), HasSubstr("may give telepathy")));
    EXPECT_THAT(Player(beside("peaceful gnome lord")).type(U"//l."), HasSubstr("Level 3, difficulty 4, speed 8"));
    EXPECT_THAT(Player("").type(U"/?e\r"), HasSubstr("floating eye: level 2, speed 1, AC 9"));
    EXPECT_THAT(Player("").type(U"/?displacer beast\r"), HasSubstr("These rules have no such monster."));
    EXPECT_THAT(Player(beside("newt")).type(U"/ia"), HasSubstr("Rations keep."));
}

}  // namespace
}  // namespace naiad::habits
