#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Flight, AMonstersDartPassesBarsAndItsDaggerDoesNot) {
    const auto shooting = [](std::string_view missiles) {
        return sturdy("wait 12")
            .with("map = ['-------', '|@...|', '-------']")
            .feature({2, 0}, "iron bars")
            .monster({3, 0}, "hill orc", missiles);
    };
    EXPECT_TRUE(shooting("9 darts").sometimes(says("hits you")));
    EXPECT_TRUE(shooting("9 daggers").always(says("throws") && !says("you!") && !lying({2, 0}, ItemKind::dagger), 4));
}

}  // namespace
}  // namespace naiad
