#include "cli/typing_bot.hpp"

#include <gtest/gtest.h>

#include "cli/mature_games.hpp"

namespace naiad {
namespace {

TEST(TypingBot, ItsKeysPlayTheSameGameAgain) {
    for (const std::uint64_t seed : {2, 3}) {
        const KeyRecording recording = record_bot(mature_assignment().recipe, seed);
        EXPECT_GT(recording.turns, 200);
        BasicArrays arrays;
        Environment environment(mature_assignment(), arrays.pointers());
        environment.reset(seed);
        for (const char key : recording.keys) environment.step(key_of_byte(static_cast<unsigned char>(key)));
        EXPECT_EQ(environment.standing(), Standing::over);
        EXPECT_EQ(environment.keypad()->session().game().turn, recording.turns);
    }
}

}  // namespace
}  // namespace naiad
