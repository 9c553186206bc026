#include "session/driver/chronicler.hpp"

#include <gmock/gmock.h>

#include "session/driver/recording.hpp"
#include "support/playout.hpp"
#include "support/sessions.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;

std::vector<Moment> moments_of(Session& session, const Input& input, int steps_in_a_stride = 0) {
    Chronicle chronicle{.steps_in_a_stride = steps_in_a_stride};
    record(session, input, &chronicle);
    return chronicle.moments;
}

/// Of each picture of that motion, the symbols that are drawn, each with its place east of the scene's centre.
std::vector<std::string> pictures_of(std::span<const Moment> moments, Motion motion) {
    std::vector<std::string> pictures;
    for (const Moment& moment : moments) {
        if (const auto* own = std::get_if<Motion>(&moment.event); own == nullptr || *own != motion) continue;
        std::string& picture = pictures.emplace_back();
        for (const Glimpse& effect : moment.effects)
            picture += effect.symbol + std::to_string(effect.at.x - scene_centre.x);
    }
    return pictures;
}

std::vector<std::string> texts_among(std::span<const Moment> moments) {
    std::vector<std::string> texts;
    for (const Moment& moment : moments) {
        if (const auto* message = std::get_if<Message>(&moment.event)) texts.push_back(message->text);
    }
    return texts;
}

constexpr Direction eastwards = Direction::east;

TEST(Chronicler, AMissileIsOnOneSquareAtATime) {
    Session session = session_of("room = [7, 3]\nhero.carrying = 'dagger'");
    const auto moments = moments_of(session, Command{.verb = Verb::throw_item, .direction = eastwards, .item = 'a'});
    EXPECT_THAT(pictures_of(moments, Motion::flight), ElementsAre(")1", ")2", ")3"));
    EXPECT_TRUE(moments.front().view->pack.empty());
}

TEST(Chronicler, ARayLeavesItsTrailAndBouncesBetweenItsMessages) {
    Session session = session_of("room = [5, 3]\nhero.carrying = 'wand of cold'");
    const auto moments = moments_of(session, Command{.verb = Verb::zap, .direction = eastwards, .item = 'a'});
    ASSERT_GT(moments.size(), 4);
    EXPECT_THAT(pictures_of(std::span(moments).first(5), Motion::ray), ElementsAre("-1", "-1-2", "-1-2-3", "-1-2-3-2"));
    EXPECT_THAT(std::get<Message>(moments[3].event).text, testing::HasSubstr("bounces"));
    EXPECT_EQ(moments[3].effects.size(), 3);
}

TEST(Chronicler, ABlastIsOnePicture) {
    std::vector<std::string> pictures;
    first_session_where("place = [{at = [1, 0], monster = 'gas spore'}]\nhero.carrying = 'wielded +7 long sword'",
                        [&](Session& session) {
                            const Command blow{.verb = Verb::fight, .direction = eastwards};
                            pictures = pictures_of(moments_of(session, blow), Motion::blast);
                            return !pictures.empty();
                        });
    EXPECT_THAT(pictures, ElementsAre(R"(/0-1\2|0*1|2\0-1/2)"));
}

TEST(Chronicler, ABlindHeroSeesNothingMove) {
    Session session = session_of("room = [5, 3]\nhero.carrying = 'wand of cold'\nhero.has = 'blindness'");
    for (const Moment& moment : moments_of(session, Command{.verb = Verb::zap, .direction = eastwards, .item = 'a'})) {
        EXPECT_TRUE(std::holds_alternative<Message>(moment.event));
        EXPECT_TRUE(moment.effects.empty());
    }
    EXPECT_FALSE(session.messages().empty());
}

TEST(Chronicler, AJourneyHasAMomentAfterSoManySteps) {
    const Session start = session_of("room = [61, 3]");
    for (const auto& [steps, strides] : {std::pair{0, 0}, {7, 4}, {1, 30}}) {
        Session session = start;
        const auto moments = moments_of(session, Command{.verb = Verb::run, .direction = eastwards}, steps);
        ASSERT_EQ(std::ssize(moments), strides);
        if (strides > 0) {
            EXPECT_EQ(moments.front().view->hero, (scene_centre + Point{steps, 0}));
        }
    }
}

TEST(Chronicler, ALongSearchInSilenceHasNoMoments) {
    Session session = session_of("");
    EXPECT_TRUE(moments_of(session, Command{.verb = Verb::search, .count = 300}, 1).empty());
    EXPECT_GT(session.game().turn, 300);
}

TEST(Chronicler, AVeryLongCommandKeepsItsMessagesButNotAllItsViews) {
    Game game = session_of("").game();
    Chronicle chronicle;
    Chronicler chronicler(chronicle, game);
    chronicler.start();
    chronicle.moments.resize(Chronicler::most_with_a_view - 1, {Motion::stride});
    Play play(game, nullptr, nullptr, &chronicler);
    play.say("One.");
    play.say("Two.");
    Spectacle(play, {.motion = Motion::ray}).reach(scene_centre, {1, 0});
    chronicler.finish(game);
    const auto added = std::span(chronicle.moments).subspan(Chronicler::most_with_a_view - 1);
    ASSERT_EQ(added.size(), 2);
    EXPECT_THAT(texts_among(added), ElementsAre("One.", "Two."));
    EXPECT_NE(added[0].view, nullptr);
    EXPECT_EQ(added[1].view, nullptr);
}

TEST(Chronicler, TellsEachMessageOnceAndChangesNothing) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Session watched = playground(seed);
        Session unwatched = watched;
        RandomPlayer player(seed);
        for (int count = 0; count < 80 && !watched.over(); ++count) {
            const Move move = player.next_move(watched);
            const std::uint64_t said = unwatched.game().messages_said;
            make_move(unwatched, move);
            std::vector<std::string> texts;
            for (const Message& message : unwatched.messages(said)) texts.push_back(message.text);
            const auto moments = std::visit([&](const auto& input) { return moments_of(watched, input, 1); }, move);
            ASSERT_EQ(texts_among(moments), texts) << seed;
        }
        EXPECT_EQ(watched.hash(), unwatched.hash()) << seed;
    }
}

}  // namespace
}  // namespace naiad
