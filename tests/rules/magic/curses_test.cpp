#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(RemoveCurse, ReachesWhatIsInUseOrEverythingIfBlessed) {
    const std::string pack = "scroll of remove curse; worn cursed helmet; cursed dagger; cursed loadstone";
    EXPECT_TRUE(reading(pack).always(!cursed('b') && cursed('c') && !cursed('d')));
    EXPECT_TRUE(reading("blessed " + pack).always(!cursed('b') && !cursed('c')));
    EXPECT_TRUE(reading("cursed " + pack).always(cursed('b')));
    EXPECT_TRUE(reading("blessed scroll of remove curse; dagger").has("confusion").has_odds(0.25, cursed('b')));
}

}  // namespace
}  // namespace naiad
