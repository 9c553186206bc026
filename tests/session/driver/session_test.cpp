// Questions in the middle of rules, life saving and death: all that leaves a rule by the back door.
#include <gmock/gmock.h>

#include "support/sessions.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using testing::Contains;
using testing::HasSubstr;

Answer yes() { return {.key = 'y'}; }

bool drinks(Session& session) {
    session.submit({.verb = Verb::quaff});
    session.answer(yes());
    return true;
}

Session at_demons_wish() {
    return first_session_where("here = 'fountain'",
                               [](Session& session) { return drinks(session) && asks_about(session, Topic::wish); });
}

bool carries(const Session& session, ItemKind kind) {
    return session.game().level.pack(session.game().hero_body()).find(kind) != nullptr;
}

TEST(Wish, IsAskedInTheMiddleOfTheDrink) {
    Session session = at_demons_wish();
    EXPECT_TRUE(said(session, "You unleash a water demon!"));
    EXPECT_TRUE(said(session, "grants you a wish!"));
    EXPECT_EQ(session.game().turn, 1);
    EXPECT_THROW(session.submit({}), std::logic_error);

    session.answer({.text = "blessed greased gray dragon scale mail"});
    ASSERT_EQ(session.question(), nullptr);
    EXPECT_TRUE(carries(session, ItemKind::gray_dragon_scale_mail));
    EXPECT_TRUE(carried(session.game(), 'a')->blessed());
    EXPECT_EQ(count_monsters(session.game(), Species::water_demon), 0);
    EXPECT_EQ(session.game().turn, 2);
    EXPECT_THROW(session.answer(yes()), std::logic_error);
}

TEST(Wish, MessagesKeepTheirNumbersAfterTheRewind) {
    Session session = at_demons_wish();
    const std::vector<Message> before = session.messages();
    session.answer({.text = "apple"});
    const std::vector<Message> after = session.messages();
    ASSERT_GT(after.size(), before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        EXPECT_EQ(after[index].number, before[index].number);
        EXPECT_EQ(after[index].text, before[index].text);
    }
    EXPECT_EQ(session.messages(before.back().number).front().text, "a - an apple.");
}

TEST(Wish, NotUnderstoodIsAskedAgain) {
    Session session = at_demons_wish();
    session.answer({.text = "world peace"});
    EXPECT_TRUE(said(session, "Nothing fitting that description"));
    ASSERT_TRUE(asks_about(session, Topic::wish));
    session.answer({.text = "apple"});
    EXPECT_TRUE(carries(session, ItemKind::apple));
    EXPECT_EQ(session.game().hero.deeds[Deed::wished], 1);
}

TEST(Wish, GivingUpNeedsAYes) {
    Session session = at_demons_wish();
    for (const Answer& second_thought : {Answer{.key = 'n'}, Answer{.cancelled = true}}) {
        session.answer({.cancelled = true});
        ASSERT_TRUE(asks_about(session, Topic::confirm));
        session.answer(second_thought);
        ASSERT_TRUE(asks_about(session, Topic::wish));
    }
    session.answer({.text = "  "});
    session.answer(yes());
    EXPECT_EQ(session.question(), nullptr);
    EXPECT_TRUE(session.view().pack.empty());
}

TEST(Wish, CopiesAndSavesAtThePromptGoTheirOwnWays) {
    Session original = at_demons_wish();
    Session copy = original;
    Session loaded = Session::load(original.save());
    Session twin = Session::load(original.save());
    EXPECT_EQ(copy.hash(), original.hash());
    EXPECT_EQ(loaded.hash(), original.hash());
    EXPECT_TRUE(said(loaded, "grants you a wish!"));

    copy.answer({.text = "pear"});
    loaded.answer({.text = "orange"});
    ASSERT_TRUE(asks_about(original, Topic::wish));
    original.answer({.text = "apple"});
    twin.answer({.text = "apple"});
    EXPECT_TRUE(carries(copy, ItemKind::pear) && !carries(copy, ItemKind::apple));
    EXPECT_TRUE(carries(loaded, ItemKind::orange) && !carries(loaded, ItemKind::pear));
    EXPECT_TRUE(carries(original, ItemKind::apple) && !carries(original, ItemKind::orange));
    EXPECT_NE(copy.hash(), original.hash());
    EXPECT_EQ(twin.hash(), original.hash());
}

TEST(Session, RewindsAcrossItsCheckpoints) {
    Session asked = session_of("hero.carrying = 'apple'");
    Session told = asked;
    for (int count = 0; count < 250; ++count) {
        asked.submit({});
        told.submit({});
    }
    asked.submit({.verb = Verb::drop});
    asked.answer({.key = 'a'});
    told.submit({.verb = Verb::drop, .item = 'a'});
    EXPECT_EQ(asked.hash(), told.hash());
}

TEST(Session, AnAnswerThatDoesNotFitCountsAsCancelled) {
    Session session = session_of("");
    session.submit({.verb = Verb::quit});
    session.answer({.key = 'x', .text = "y"});
    EXPECT_FALSE(session.over());
    EXPECT_EQ(session.question(), nullptr);
}

TEST(Session, AsksInAMonstersTurn) {
    Session session = first_session_where(
        "place = {at = [1, 0], monster = 'unarmed quantum mechanic'}\nhero.has = 'teleport control'",
        [](Session& trying) {
            trying.submit({.verb = Verb::wait});
            return asks_about(trying, Topic::teleport);
        });
    EXPECT_TRUE(said(session, "The quantum mechanic hits"));
    EXPECT_EQ(session.view().status.hit_points, 100) << "the blow has yet to do its damage";

    const Point start = hero_square(session);
    Session loaded = Session::load(session.save());
    session.answer({.at = start + Point{-6, -3}});
    loaded.answer({.cancelled = true});
    EXPECT_EQ(hero_square(session), (start + Point{-6, -3}));
    EXPECT_EQ(hero_square(loaded), start);
    EXPECT_LT(session.view().status.hit_points, 100);
    EXPECT_EQ(session.game().turn, 2);
    EXPECT_EQ(find_fault(session.game()), std::nullopt);
}

TEST(LifeSaving, TheHeroLivesAndTheRuleGoesOn) {
    const SceneRun run = first_run_where(
        "here = 'fountain'\ndo = 'quaff'\nhero = {hp = 1, max_hp = 40, carrying = 'worn amulet of life saving'}",
        [](const SceneRun& tried) { return said(tried, "contaminated") && happened(tried, "fountain.dries_up"); });
    EXPECT_THAT(transcript(run), testing::ContainsRegex("You die.*\n.*amulet.*\nThe fountain dries up!"));
    EXPECT_FALSE(run.game.ending);
    EXPECT_EQ(run.game.hero_body().hit_points, 40);
    EXPECT_EQ(run.game.hero.attributes[Attribute::constitution], 11);
    EXPECT_EQ(carried(run.game, 'a'), nullptr);
    EXPECT_FALSE(run.game.hero_body().has(Property::life_saving));
    EXPECT_TRUE(run.game.discoveries.identified.has(ItemKind::amulet_of_life_saving));
}

TEST(LifeSaving, AnAmuletInThePackSavesNobody) {
    const SceneRun run = first_run_with(
        "here = 'fountain'\ndo = 'quaff'\nhero = {hp = 1, carrying = 'amulet of life saving'}", "hero.dies");
    EXPECT_EQ(run.game.ending->cause, "killed by contaminated water");
}

TEST(LifeSaving, AMonsterMustBeKilledTwice) {
    Game game = run_text(
                    "place = {at = [1, 0], monster = 'unarmed gnome'}\n"
                    "hero = {level = 30, carrying = ['wielded +99 dagger', 'amulet of life saving']}")
                    .game;
    Body& gnome = *game.level.body_at(scene_centre + Point{1, 0});
    game.level.set_slot(game.level.append_to_pack(game.level.items[carried(game, 'b')->id], gnome), Slot::amulet);
    Session session(game);

    session.submit({.verb = Verb::fight, .direction = Direction::east});
    EXPECT_TRUE(said(session, "But wait"));
    EXPECT_EQ(count_monsters(session.game(), Species::gnome), 1);
    EXPECT_EQ(session.game().census.died[Species::gnome], 0);
    EXPECT_EQ(find_fault(session.game()), std::nullopt);
    for (int blow = 0; blow < 5; ++blow) session.submit({.verb = Verb::fight, .direction = Direction::east});
    EXPECT_EQ(session.game().census.died[Species::gnome], 1);
}

TEST(Death, EndsTheGameWithAnEpilogue) {
    Session session = first_session_where(
        "place = {at = [1, 0], monster = 'jackal'}\nhero = {hp = 1, gold = 100, carrying = 'cursed ring of warning'}",
        [](Session& trying) {
            trying.submit({.verb = Verb::wait});
            return trying.over();
        });
    EXPECT_EQ(session.messages().back().text, "You die...");
    EXPECT_THROW(session.submit({}), std::logic_error);

    const Epilogue epilogue = Session::load(session.save()).view().epilogue.value();
    EXPECT_TRUE(epilogue.died);
    EXPECT_EQ(epilogue.cause, "killed by a jackal");
    EXPECT_EQ(epilogue.score, 90) << "the dead lose a tenth of their gold";
    EXPECT_THAT(epilogue.disclosures.front().lines, Contains(HasSubstr("a cursed ring of warning")));
}

TEST(Death, QuittingIsNone) {
    Session session = session_of("");
    session.submit({.verb = Verb::quit});
    session.answer(yes());
    ASSERT_TRUE(session.over());
    EXPECT_FALSE(session.view().epilogue->died);
}

TEST(Session, CopiesThatShareALongLogRewindEachOnItsOwn) {
    Session original = session_of("here = 'fountain'");
    for (int commands = 0; commands < 35; ++commands) original.submit({.verb = Verb::search});
    Session copy = original;
    Session reloaded = Session::load(original.save());
    for (int commands = 0; commands < 12; ++commands) original.submit({.verb = Verb::wait});
    for (Session* session : {&original, &copy, &reloaded}) {
        session->submit({.verb = Verb::quaff});
        session->answer(yes());
    }
    EXPECT_EQ(copy.hash(), reloaded.hash());
    EXPECT_GE(original.game().turn, copy.game().turn + 9);
}

TEST(Session, ARewindRepeatsEveryPartOfEarlierCommands) {
    // The log keeps only the verb and the direction of a bare one, so a new field must make a command elaborate.
    const Command whole{.item = 'a',
                        .other = 'b',
                        .count = 2,
                        .target = Point{1, 1},
                        .level = Address{},
                        .look = ItemKind::apple,
                        .text = "x",
                        .prefixed = true};
    int fields = 0;
    Command::fields(whole, [&](std::string_view name, const auto& value) {
        Command one;
        Command::fields(one, [&](std::string_view own, auto& field) {
            if constexpr (std::is_same_v<std::decay_t<decltype(field)>, std::decay_t<decltype(value)>>) {
                if (own == name) field = value;
            }
        });
        EXPECT_EQ(one.is_bare(), is_any_of(name, "verb", "direction")) << name;
        ++fields;
    });
    EXPECT_EQ(fields, 10);
}

}  // namespace
}  // namespace naiad
