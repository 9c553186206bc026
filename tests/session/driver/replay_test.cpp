#include "session/driver/replay.hpp"

#include <gmock/gmock.h>

#include <fmt/format.h>
#include "base/text.hpp"
#include "support/playout.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

std::string account_of(const View& view) {
    std::string text = fmt::format("{} {} {}/{} {},{}", view.status.place, view.status.turn, view.status.hit_points,
                                   view.status.max_hit_points, view.hero.x, view.hero.y);
    for (const Cell& cell : view.map.squares) text += {cell.symbol, static_cast<char>('a' + index_of(cell.colour))};
    for (const PackEntry& item : view.pack) text += item.letter + item.text;
    for (const Sighting& monster : view.monsters) text += monster.name;
    return text;
}

/// A game as it is filmed, with an account of every picture.
struct Filming {
    explicit Filming(const Session& first) : start(first), session(first) {}

    void give(const Input& input) {
        Chronicle chronicle{.steps_in_a_stride = 3};
        entries.push_back(record(session, input, &chronicle));
        entries.back().footage = film(camera, session, chronicle.moments);
        for (const Moment& moment : chronicle.moments)
            pictures.push_back(account_of(moment.view ? *moment.view : session.view()));
        pictures.push_back(account_of(session.view()));
    }
    void play_at_random(int inputs) {
        for (RandomPlayer player(start.game().seed); inputs > 0 && !session.over(); --inputs)
            std::visit([this](const auto& move) { give(move); }, player.next_move(session));
    }
    void wait(int times) {
        for (; times > 0; --times) give(Command{.verb = Verb::wait});
    }
    std::string file() const {
        std::string bytes = journal_head(start.save());
        for (const JournalEntry& entry : entries) bytes += encode(entry);
        return bytes;
    }

    Session start;
    Session session;
    Camera camera;
    std::vector<JournalEntry> entries;
    std::vector<std::string> pictures;
};

int turn_shown(const Replay& replay) { return replay.picture().view().status.turn; }

TEST(Replay, ShowsAllThatWasSeenWhateverTheRulesNowSay) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Filming game(playground(seed));
        game.play_at_random(60);
        for (JournalEntry& entry : game.entries) ++entry.check;
        Replay replay(game.file());
        EXPECT_FALSE(replay.depends_on_rules());
        for (const std::string& picture : game.pictures) {
            ASSERT_TRUE(replay.advance());
            ASSERT_EQ(account_of(replay.picture().view()), picture) << seed;
        }
        EXPECT_FALSE(replay.advance());
        EXPECT_FALSE(replay.broke_off());
    }
}

TEST(Replay, KeepsMessagesPromptsAndWhatMoves) {
    Filming game(session_of("room = [5, 3]\nhero.carrying = 'wand of cold'"));
    game.give(Command{.verb = Verb::zap, .item = 'a'});
    game.give(Answer{.direction = Direction::east});
    Replay replay(game.file());
    replay.step();
    EXPECT_EQ(replay.picture().prompt(), "In what direction?");
    replay.advance();
    EXPECT_EQ(replay.picture().motion(), Motion::ray);
    ASSERT_EQ(replay.picture().effects().size(), 1);
    EXPECT_EQ(replay.picture().effects()[0].at, (scene_centre + Point{1, 0}));
    replay.step();
    EXPECT_THAT(replay.news(), testing::Contains(testing::HasSubstr("bounces")));
}

TEST(Replay, SeeksAcrossReelsAndTakesFewBytes) {
    Filming game(session_of("room = [3, 3]\nhero.nutrition = 2000"));
    game.wait(Camera::inputs_in_a_reel + 10);
    EXPECT_TRUE(begins_reel(game.entries[Camera::inputs_in_a_reel].footage));
    EXPECT_LT(game.entries[500].footage.size(), 16);
    Replay replay(game.start, game.entries);
    for (const int position : {1005, 3, 1000, 1001, 0, 1010}) {
        replay.seek(static_cast<std::size_t>(position));
        EXPECT_EQ(turn_shown(replay), position + 1);
    }
    for (const int turn : {1001, 1002, 7, 1, 1008}) {
        replay.seek_turn(turn);
        EXPECT_EQ(replay.position(), turn - 1);
    }
}

TEST(Replay, WithoutFootageItGoesAsFarAsTheRulesAgree) {
    Filming game(session_of(""));
    game.wait(4);
    for (JournalEntry& entry : game.entries) entry.footage.clear();
    ++game.entries[2].check;
    Replay replay(game.file());
    replay.seek(4);
    EXPECT_TRUE(replay.depends_on_rules());
    EXPECT_TRUE(replay.broke_off());
    EXPECT_EQ(replay.position(), 2);
    EXPECT_EQ(turn_shown(replay), 3);
}

TEST(Replay, AGameBegunWithoutFootageSkipsToWhereThatBegins) {
    Filming game(session_of(""));
    game.wait(4);
    for (JournalEntry& entry : game.entries) entry.footage.clear();
    ++game.entries[1].check;
    game.camera = {};
    game.wait(2);
    Replay replay(game.file());
    replay.seek(2);
    EXPECT_THAT(joined(replay.news(), ""), testing::HasSubstr("left out"));
    replay.seek(replay.length());
    EXPECT_EQ(turn_shown(replay), 7);
}

TEST(Replay, EndsWhereItsFootageDoes) {
    Filming game(session_of(""));
    game.wait(4);
    game.entries.back().footage.clear();
    const Replay replay(game.file());
    EXPECT_EQ(replay.length(), 3);
    EXPECT_TRUE(replay.broke_off());
}

TEST(Replay, KnowsThatItsFileIsCutShort) {
    Filming game(session_of(""));
    game.wait(4);
    const Replay replay(game.file().substr(0, game.file().size() - 2));
    EXPECT_EQ(replay.length(), 3);
    EXPECT_TRUE(replay.broke_off());
}

TEST(Replay, KeepsTheLookOfWhatIsThrown) {
    Filming game(session_of("room = [7, 3]\nhero.carrying = 'apple'"));
    game.give(Command{.verb = Verb::throw_item, .item = 'a'});
    game.give(Answer{.direction = Direction::east});
    Replay replay(game.file());
    while (replay.picture().effects().empty()) ASSERT_TRUE(replay.advance());
    EXPECT_EQ(replay.picture().effects()[0].what, Glimpsed::item);
    EXPECT_EQ(replay.picture().effects()[0].look, ItemKind::apple);
}

TEST(Replay, GarbledFootageEndsItAndDoesNoHarm) {
    Filming game(playground(3));
    game.play_at_random(10);
    Stream stream{1};
    int broken = 0;
    for (int count = 0; count < 150; ++count) {
        std::vector<JournalEntry> entries = game.entries;
        std::string& footage = entries[stream.next() % entries.size()].footage;
        const std::size_t place = stream.next() % footage.size();
        footage[place] = static_cast<char>(stream.next());
        Replay replay(game.start, entries);
        replay.seek(replay.length());
        ASSERT_EQ(replay.position(), replay.length());
        broken += replay.broke_off() ? 1 : 0;
    }
    EXPECT_GT(broken, 30);
}

}  // namespace
}  // namespace naiad
