#include <gmock/gmock.h>

#include <fmt/format.h>
#include "front/console/player.hpp"
#include "support/item_scenes.hpp"

namespace naiad::blunders {
namespace {

using testing::HasSubstr;

struct Case {
    std::string hero;  // keys of the scene's table
    std::string place;
    std::u32string keys;
    std::string warning;  // empty if there must be none

    std::string scene() const { return fmt::format("hero = {{{}}}\nplace = [{}]", hero, place); }
};

std::string beside(std::string_view monster) { return fmt::format("{{at = [1, 0], monster = 'asleep {}'}}", monster); }

bool is_warned(const Player& player) {
    const Question* question = player.console.session().question();
    return question != nullptr && is_any_of(question->id, QuestionId::rash_blow, QuestionId::rash_deed);
}

/// A no must cost nothing, and without the option there is no question.
void check(const Game& game, const std::u32string& keys, const std::string& warning) {
    Player player(game, "");
    player.type(keys);
    ASSERT_EQ(is_warned(player), !warning.empty()) << player.told();
    if (warning.empty()) return;
    EXPECT_THAT(player.console.session().question()->prompt, HasSubstr(warning));
    const int turn = player.console.view().status.turn;
    player.type(U"n");
    EXPECT_EQ(player.console.view().status.turn, turn);
    EXPECT_TRUE(player.console.idle());
    for (const std::string_view options : {"OPTIONS=!extra_warnings", "OPTIONS=classic"}) {
        Player unwarned(game, options);
        unwarned.type(keys);
        EXPECT_FALSE(is_warned(unwarned));
    }
}

void check(std::initializer_list<Case> cases) {
    for (const Case& one : cases) {
        SCOPED_TRACE(one.scene());
        check(session_of(one.scene()).game(), one.keys, one.warning);
    }
}

TEST(Blunders, DeadlyMeals) {
    check({{"carrying = 'cockatrice corpse'", "", U"ea", "stone"},
           {"", "{items = ['chickatrice corpse']}", U"ey", "stone"},
           {"carrying = 'Medusa corpse'", "", U"ea", "stone"},
           {"carrying = 'cockatrice egg', known = true", "", U"ea", "stone"},
           {"carrying = 'cockatrice egg'", "", U"ea", ""},
           {"carrying = 'cockatrice corpse', form = 'gargoyle'", "", U"ea", ""},
           {"carrying = 'glob of green slime'", "", U"ea", "slime"},
           {"carrying = 'Famine corpse'", "", U"ea", "end of you"},
           {"carrying = 'apple', nutrition = 1990", "", U"ea", "choke"},
           {"carrying = 'apple', nutrition = 1000", "", U"ea", ""}});
}

TEST(Blunders, AYesGoesAhead) {
    Player player("hero.carrying = 'cockatrice corpse'");
    player.type(U"eay");
    EXPECT_TRUE(player.console.session().over());
}

TEST(Blunders, TheCureForStoningIsNotAskedAbout) {
    check(Experiment("look", "lizard corpse")
              .with("hero.nutrition = 1100")
              .prepared(suffering(Property::stoning, 5))
              .run()
              .game,
          U"ea", "");
}

TEST(Blunders, ACorpseAndBareSkin) {
    const std::string corpse = "{items = ['cockatrice corpse']}";
    const std::string carrying = "carrying = 'cockatrice corpse'";
    check({{"", corpse, U",", "bare hands"},
           {"carrying = 'worn leather gloves'", corpse, U",", ""},
           {carrying, "", U"wa", "bare hands"},
           {"carrying = ['cockatrice corpse', 'dagger']", "", U"tal", "bare hands"},
           {"carrying = 'tinning kit'", corpse, U"aay", "bare hands"},
           {"", corpse + ", {feature = 'neutral altar'}", U"#offer\ry", "bare hands"},
           {"carrying = ['worn leather gloves', 'wielded cockatrice corpse']", "", U"T", "take them off"},
           {"", "{at = [1, 0], items = ['cockatrice corpse']}", U"\x04l", "bare foot"},
           {"carrying = 'worn low boots'", "{at = [1, 0], items = ['cockatrice corpse']}", U"\x04l", ""},
           {"carrying = 'blindfold'", "{at = [1, 0], items = ['cockatrice corpse']}", U"Pal", "Groping"},
           {"has = 'blindness'", "{at = [1, 0], items = ['cockatrice corpse']}", U"l", ""}});
}

TEST(Blunders, AFallOntoAWieldedCorpse) {
    const std::string armed = "carrying = ['worn leather gloves', 'wielded cockatrice corpse'";
    check({{armed + ", 'plate mail', 'splint mail']", "{feature = 'down stairs'}", U">", "fall onto"},
           {armed + "]", "{feature = 'down stairs'}", U">", ""},
           {armed + "]", "{at = [1, 0], trap = 'pit'}", U"l", ""}});
    const Experiment pit =
        Experiment("look", "worn leather gloves; wielded cockatrice corpse").trap(facts::east, "pit");
    check(pit.prepared(showing_traps).run().game, U"l", "fall onto");
}

TEST(Blunders, OnlyKnownItemsAreWarnedOf) {
    check({{"carrying = 'amulet of strangulation', known = true", "", U"Pa", "strangle"},
           {"carrying = 'amulet of strangulation'", "", U"Pa", ""},
           {"carrying = 'wand of death', known = true", "", U"za.", "yourself"},
           {"carrying = 'wand of death'", "", U"za.", ""},
           {"carrying = 'wand of death', known = true", "", U"za>", ""},
           {"carrying = 'scroll of genocide', known = true, has = 'confusion'", "", U"ra", "own kind"},
           {"carrying = 'scroll of genocide', has = 'confusion'", "", U"ra", ""},
           {"carrying = 'scroll of genocide', known = true", "", U"ra", ""}});
}

TEST(Blunders, AFloatingEye) {
    const std::string eye = beside("floating eye");
    check({{"", eye, U"l", "gaze"},
           {"", eye, U"Fl", "gaze"},
           {"", eye, U"\x04l", "gaze"},
           {"has = ['blindness', 'telepathy']", eye, U"l", ""},
           {"has = 'hallucination'", eye, U"l", ""},
           {"carrying = 'worn ring of free action', known = true", eye, U"l", ""},
           {"carrying = 'worn ring of free action'", eye, U"l", "gaze"},
           {"carrying = 'worn amulet of reflection'", eye, U"l", "gaze"},
           {"carrying = 'dagger'", eye, U"tal", ""}});
}

TEST(Blunders, OtherBlows) {
    check({{"", beside("cockatrice"), U"l", "stone"},
           {"carrying = 'wielded dagger'", beside("cockatrice"), U"l", ""},
           {"carrying = 'wielded dagger'", beside("cockatrice"), U"\x04l", "stone"},
           {"carrying = 'worn leather gloves'", beside("cockatrice"), U"l", ""},
           {"form = 'jackal'", beside("cockatrice"), U"l", "stone"},
           {"hp = 24", beside("gas spore"), U"l", "blast"},
           {"hp = 25", beside("gas spore"), U"l", ""},
           {"hp = 1", beside("newt"), U"l", ""}});
}

TEST(Blunders, LavaAndSteeds) {
    const std::string ring = "carrying = 'worn ring of levitation', known = true";
    const std::string lava = "{at = [1, 0], feature = 'lava'}";
    check({{ring, lava, U"lR", "drop into"},
           {ring, lava, U"R", ""},
           {ring + ", form = 'vampire'", lava, U"lR", ""},
           {"has = 'confusion'", lava, U"h", "reel"},
           {"has = 'confusion'", lava, U"mh", ""}});
    for (const int health : {14, 15}) {
        const Experiment knight = Experiment("look")
                                      .with(fmt::format("hero.role = 'knight'; hero.hp = {}", health))
                                      .monster(facts::east, "tame pony", "saddle")
                                      .prepared([](Play& play) {
                                          const Body& pony = *play.level.body_at(play.hero().at + facts::east);
                                          play.level.set_slot(*play.level.pack(pony).begin(), Slot::saddle);
                                      });
        check(knight.run().game, U"#ride\rl", health == 14 ? "slip" : "");
    }
}

TEST(Blunders, ParanoiaWantsAWholeYes) {
    const Case eye{.place = beside("floating eye")};
    EXPECT_THAT(Player(eye.scene(), "OPTIONS=paranoid_confirmation:attack").type(U"l"), HasSubstr("[yes/no]"));
}

}  // namespace
}  // namespace naiad::blunders
