#include "web/page_engine.hpp"

#include <gmock/gmock.h>

#include "session/driver/replay.hpp"

namespace naiad {
namespace {

class InThePage : public testing::Test {
protected:
    /// Gathers the replay, as the page does.
    Json ask(const Json& request, std::string_view bytes = {}) {
        const Reply reply = engine.answer(as_line(request), bytes);
        EXPECT_FALSE(reply.json.contains("error")) << reply.json;
        if (reply.json.contains("journalSize"))
            replay += reply.bytes.substr(reply.json["journalSize"].get<std::size_t>());
        return reply.json;
    }
    Json begin_scene(std::string_view scene, std::string_view options_file = "") {
        return ask(
            {{"do", "begin"}, {"game", {{"scene", scene}}}, {"seed", "1"}, {"options", {{"file", options_file}}}});
    }
    Json press(std::string_view keys) {
        return ask({{"do", "keys"}, {"keys", std::vector<int>(keys.begin(), keys.end())}});
    }

    PageEngine engine{[](double /*done*/) {}};
    std::string replay;
};

TEST_F(InThePage, AReplayGoesOnThroughSittingsAndNeedsNoRules) {
    ask({{"do", "begin"}, {"game", {{"role", "valkyrie"}}}, {"seed", "1"}});
    press("ss");
    const std::string save = engine.answer(R"({"do": "save"})", "").bytes;
    ask({{"do", "resume"}, {"saveSize", save.size()}, {"replaySize", replay.size()}}, save);
    press("s");
    Replay watched(replay);
    watched.seek(watched.length());
    EXPECT_FALSE(watched.depends_on_rules());
    EXPECT_FALSE(watched.broke_off());
    EXPECT_EQ(watched.picture().view().status.turn, 4);
}

TEST_F(InThePage, AQuestionComesWithWhatLedToItAndNoMore) {
    begin_scene(R"(hero = {carrying = "wand of wishing"})");
    const Json screen = press("za");
    EXPECT_EQ(screen["more"], false);
    EXPECT_EQ(screen["line"], "You may wish for an object.");
    EXPECT_EQ(screen["prompt"]["kind"], "text");
    EXPECT_EQ(screen["prompt"]["title"], "For what do you wish?");
}

TEST_F(InThePage, NoButtonInvitesABlowAtAFloatingEye) {
    const Json deeds =
        begin_scene(R"(place = [{at = [1, 0], monster = "floating eye"}, {at = [-3, 0], monster = "newt"}])")["deeds"];
    ASSERT_EQ(deeds.size(), 1U);
    EXPECT_EQ(deeds[0]["text"], "approach newt");
}

TEST_F(InThePage, TypingDoesNothingWhereNoTextIsWanted) {
    begin_scene("");
    EXPECT_EQ(ask({{"do", "text"}, {"text", "sss"}})["status"]["turn"], 1);
}

TEST_F(InThePage, TheLastQuestionsAreAskedOnlyOfOneWhoHasSetDisclose) {
    begin_scene(R"(hero = {carrying = "apple"})");
    EXPECT_EQ(press("#quit\ry")["ending"]["pages"][0]["title"], "Your possessions");
    begin_scene(R"(hero = {carrying = "apple"})", "OPTIONS=disclose:yi");
    EXPECT_EQ(press("#quit\ry")["prompt"]["title"], "Do you want your possessions identified?");
}

TEST_F(InThePage, ADamagedGhostLevelIsNamedAndPassedOver) {
    const Json screen =
        ask({{"do", "begin"}, {"game", Json::object()}, {"seed", "1"}, {"localTime", 0}, {"bones", Json::array({4})}},
            "junk");
    EXPECT_THAT(screen["line"].get<std::string>(), testing::StartsWith("A ghost level is damaged"));
}

TEST_F(InThePage, AnOptionsFileBeyondTheLimitIsRefused) {
    EXPECT_EQ(engine.answer(R"({"do": "decode"})", std::string((1U << 20U) + 1, '#')).json["error"],
              "The options file is larger than 1 MiB");
}

}  // namespace
}  // namespace naiad
