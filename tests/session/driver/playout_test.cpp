#include "support/playout.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "base/text.hpp"
#include "session/driver/playout_signature.hpp"
#include "session/save/state_hash.hpp"
#include "support/dungeons.hpp"
#include "world/state/game.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

constexpr int moves_in_a_game = 300;
constexpr int moves_between_hashes = 20;

std::string heard(const Session& session) {
    std::string lines;
    for (const Message& message : session.messages()) lines += message.text + '\n';
    return lines;
}

void disturb(Session& session, Dice& dice) {
    if (dice.chance(1, 10)) session = Session(session);
    if (dice.chance(1, session.question() ? 60 : 120)) session = Session::load(session.save());
}

void expect_same_game_despite_disturbance(std::uint64_t seed) {
    Session calm = playground(seed, known_rulesets()[seed % known_rulesets().size()]);
    Session disturbed = calm;
    RandomPlayer player(seed);
    Stream stream{seed};
    Dice dice(stream);
    for (int count = 1; count <= moves_in_a_game && !calm.over(); ++count) {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", move " << count);
        const Move move = player.next_move(calm);
        make_move(calm, move);
        make_move(disturbed, move);
        ASSERT_EQ(heard(disturbed), heard(calm));
        if (!calm.question()) {
            ASSERT_EQ(find_fault(calm.game()).value_or(""), "") << heard(calm);
        }
        disturb(disturbed, dice);
        // Hashing is most of the cost, and games that have parted do not meet again.
        if (count % moves_between_hashes == 0) {
            ASSERT_EQ(disturbed.hash(), calm.hash()) << heard(calm);
        }
    }
    const Session last = Session::load(disturbed.save());
    EXPECT_EQ(last.hash(), calm.hash()) << "seed " << seed;
    EXPECT_TRUE(last.view().map.squares == calm.view().map.squares) << "seed " << seed;
}

TEST(Playout, CopyingSavingAndLoadingChangeNothing) {
    for (int seed = 1; seed <= setting("NAIAD_PLAYOUTS", 26); ++seed) {
        EXPECT_NO_THROW(expect_same_game_despite_disturbance(seed)) << "seed " << seed;
    }
}

class RandomKeys : public testing::TestWithParam<std::size_t> {};

TEST_P(RandomKeys, LeaveTheStateSound) {
    int keys_left = setting("NAIAD_KEYS", 12'000);
    const int first_seed = setting("NAIAD_FIRST_SEED", 1000) + 1'000'000 * static_cast<int>(GetParam());
    for (int seed = first_seed; keys_left > 0; ++seed) {
        Session session = playground(seed, known_rulesets()[GetParam()]);
        RandomPlayer player(seed);
        for (int count = 1; count <= moves_in_a_game && !session.over(); ++count) {
            make_move(session, player.next_move(session));
            const std::optional<std::string> fault = session.question() ? std::nullopt : find_fault(session.game());
            if (!fault) continue;
            ADD_FAILURE() << "seed " << seed << ", move " << count << ": " << *fault << '\n' << heard(session);
            break;
        }
        keys_left -= player.keys_pressed();
    }
}

INSTANTIATE_TEST_SUITE_P(Under, RandomKeys, testing::Range(std::size_t{0}, known_rulesets().size()),
                         [](const testing::TestParamInfo<std::size_t>& rules) {
                             return replaced(known_rulesets()[rules.param].name, '.', '_');
                         });

TEST(Playout, SignatureIsUnchanged) {
    const std::uint64_t signature = work_out_signature();
    EXPECT_TRUE(signature == playout_signature)
        << "The signature is now 0x" << std::hex << signature
        << ".\nIf you meant to change a rule, a key or what is saved, put it in "
           "tests/session/driver/playout_signature.hpp.\n"
           "If you did not, or if compilers disagree, it is a bug: look for two rolls in one expression.";
}

}  // namespace
}  // namespace naiad
