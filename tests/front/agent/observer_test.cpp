#include <gmock/gmock.h>

#include <naiad/simulator.hpp>

#include "front/agent/environment.hpp"
#include "front/agent/glyphs.hpp"
#include "support/monsters.hpp"
#include "support/playout.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

void expect_the_same_as_a_fresh_look(const BasicArrays& kept, const Keypad& keypad) {
    BasicArrays fresh;
    Observer observer(fresh.pointers());
    keypad.show_to(observer);
    ASSERT_EQ(kept.blstats, fresh.blstats);
    ASSERT_EQ(kept.inv_strs, fresh.inv_strs);
    ASSERT_TRUE(kept == fresh);
}

TEST(Observer, WritingOnlyTheChangesGivesWhatTheViewHas) {
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        const Assignment assignment{.skipping = all_of<Skipping>[seed % 3]};
        BasicArrays arrays;
        Environment environment(assignment, arrays.pointers());
        environment.take_up(Keypad(playground(seed), assignment.skipping));
        Stream stream{seed};
        for (int step = 0; step < 200 && environment.standing() == Standing::running && !HasFailure(); ++step) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
            environment.step(key_of_byte(all_actions[stream.next() % (step % 3 == 0 ? all_actions.size() : 8)]));
            expect_the_same_as_a_fresh_look(arrays, *environment.keypad());
        }
        const View view = environment.keypad()->session().view();
        whole_map.for_each(
            [&](Point at) { ASSERT_EQ(arrays.chars[at.y * array_columns + at.x - 1], view.map[at].symbol) << seed; });
    }
}

struct AllArrays {
    BasicArrays basic;
    std::vector<std::uint8_t> descriptions = std::vector<std::uint8_t>(std::size_t{array_squares} * line_length);
    std::array<std::uint8_t, std::size_t{tty_rows} * line_length> tty_chars{};
    std::array<std::int8_t, std::size_t{tty_rows} * line_length> tty_colors{};
    std::array<std::uint8_t, 2> tty_cursor{};

    Arrays pointers() {
        Arrays arrays = basic.pointers();
        arrays.screen_descriptions = descriptions.data();
        arrays.tty_chars = tty_chars.data();
        arrays.tty_colors = tty_colors.data();
        arrays.tty_cursor = tty_cursor.data();
        return arrays;
    }
};

TEST(Observer, TheDescriptionsAndTheScreenKeepUpToo) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Assignment assignment{.skipping = all_of<Skipping>[seed % 3]};
        AllArrays kept;
        Environment environment(assignment, kept.pointers());
        environment.take_up(Keypad(playground(seed), assignment.skipping));
        Stream stream{seed};
        for (int step = 0; step < 150 && environment.standing() == Standing::running; ++step) {
            environment.step(key_of_byte(all_actions[stream.next() % (step % 3 == 0 ? all_actions.size() : 8)]));
            AllArrays fresh;
            Observer observer(fresh.pointers());
            environment.keypad()->show_to(observer);
            ASSERT_TRUE(kept.descriptions == fresh.descriptions) << "seed " << seed << ", step " << step;
            ASSERT_TRUE(kept.tty_chars == fresh.tty_chars && kept.tty_colors == fresh.tty_colors)
                << "seed " << seed << ", step " << step;
        }
    }
}

TEST(Observer, ShowsAStomachAndThenTheRoomAgain) {
    const Session inside = first_session_where("place = [{at = [1, 0], monster = 'fog cloud'}]\ndo = 'wait 13'",
                                               [](const Session& tried) { return tried.game().hero.engulfed(); });
    const Assignment assignment;
    BasicArrays arrays;
    Environment environment(assignment, arrays.pointers());
    environment.take_up(Keypad(inside));
    const int hero = scene_centre.y * array_columns + scene_centre.x - 1;
    const int first_part = glyphs::stomach + 8 * number_of(Species::fog_cloud);
    EXPECT_EQ(arrays.glyphs[hero - array_columns - 1], first_part);
    EXPECT_EQ(arrays.glyphs[hero + 1], first_part + 4);
    EXPECT_EQ(arrays.glyphs[hero + array_columns + 1], first_part + 7);
    EXPECT_EQ(arrays.glyphs[hero + 2], glyphs::ground);
    while (environment.keypad()->session().game().hero.engulfed()) environment.step('l');
    EXPECT_EQ(arrays.chars[hero - 3], '.');
    expect_the_same_as_a_fresh_look(arrays, *environment.keypad());
}

TEST(Observer, TheRoomGoesDarkForOneWhoSinksOnTheSpot) {
    const Assignment assignment{.skipping = Skipping::nothing};
    BasicArrays arrays;
    Environment environment(assignment, arrays.pointers());
    environment.take_up(Keypad(
        session_of("here = 'pool'\nhero.carrying = ['worn ring of levitation', 'worn amulet of magical breathing']")));
    for (const char key : std::string_view("sRa")) environment.step(key);
    ASSERT_TRUE(environment.keypad()->session().game().hero.knacks.has(Knack::submerged));
    expect_the_same_as_a_fresh_look(arrays, *environment.keypad());
}

BasicArrays arrays_of(const Session& session) {
    BasicArrays arrays;
    Observer observer(arrays.pointers());
    Keypad(session).show_to(observer);
    return arrays;
}

TEST(Observer, ShowsARiderAsTheSteed) {
    const BasicArrays arrays = arrays_of(Session(astride("wait", "", "pony").run().game));
    const int hero = scene_centre.y * array_columns + scene_centre.x;
    EXPECT_EQ(arrays.glyphs[hero], glyphs::ridden + number_of(Species::pony));
    EXPECT_EQ(arrays.chars[hero], 'u');
    EXPECT_EQ(arrays.specials[hero], 16);
}

TEST(Observer, TellsALitCorridor) {
    const BasicArrays arrays = arrays_of(session_of("place = [{at = [1, 0], feature = 'corridor'}]"));
    EXPECT_EQ(arrays.glyphs[scene_centre.y * array_columns + scene_centre.x], glyphs::ground + 22);
}

TEST(Observer, NoticesWhatChangesWithoutAWord) {
    Game game = session_of("hero.carrying = 'worn ring mail'\nhero.known = true").game();
    BasicArrays arrays;
    Observer observer(arrays.pointers());
    const std::function<void()> changes[] = {
        [] {},
        [&] { ++game.level.pack(game.hero_body()).find(ItemKind::ring_mail)->enchantment; },
        [&] { ++game.hero.attributes[Attribute::wisdom]; },
        [&] { ++game.hero.protection; },
        [&] { ++game.hero.ward.points; },
        [&] { game.hero.add_points(10); },
        [&] { game.hero.hunger = Hunger::weak; }};
    for (const std::function<void()>& change : changes) {
        const BasicArrays before = arrays;
        change();
        observer.observe(Knowledge(game), {});
        EXPECT_NE(arrays.blstats, before.blstats);
        BasicArrays fresh;
        Observer(fresh.pointers()).observe(Knowledge(game), {});
        EXPECT_TRUE(arrays == fresh);
    }
}

TEST(Glyphs, FillTheirRanges) {
    EXPECT_EQ(number_of(Species::apprentice), glyphs::pet - 1);
    for (const Species species : all_of<Species>) EXPECT_LT(number_of(species), glyphs::pet) << name_of(species);
    EXPECT_EQ(glyphs::object + number_of(all_of<ItemKind>.back()), glyphs::ground - 1);
    EXPECT_EQ(glyph_of({.ground = Ground::lava}), glyphs::ground + 34);
    EXPECT_EQ(glyph_of({.shown = Shown::trap, .trap = TrapKind::vibrating_square}), glyphs::ground + 64);
}

TEST(Session, AReflexIsAsGoodAsAnAnswer) {
    Session slow = session_of("here = 'fountain'");
    Session quick = slow;
    slow.submit({.verb = Verb::quaff});
    slow.answer({.key = 'y'});
    quick.submit({.verb = Verb::quaff}, [](const Question& /*question*/) { return std::optional(Answer{.key = 'y'}); });
    for (Session* session : {&slow, &quick}) {
        session->submit({.verb = Verb::engrave});
        session->answer({.cancelled = true});
    }
    EXPECT_EQ(quick.hash(), slow.hash());
}

TEST(Session, ReseedingChangesTheLevelsToCome) {
    Session one = session_of("here = 'down stairs'");
    Session other = one;
    other.reseed(5);
    for (Session* session : {&one, &other}) session->submit({.verb = Verb::go_down});
    EXPECT_NE(one.game().level.lit(), other.game().level.lit());
}

TEST(Simulator, PlaysCopiesAndSaves) {
    Simulator game(1, "role = 'valkyrie'");
    game.press("d");
    Simulator copy = Simulator::load(game.save());
    EXPECT_THAT(copy.knowledge(), HasSubstr("What do you want to drop?"));
    EXPECT_THROW(copy.command("north"), std::invalid_argument);
    copy.command("b");
    game.press("b");
    EXPECT_EQ(copy.text(), game.text());
}

}  // namespace
}  // namespace naiad
