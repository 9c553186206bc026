#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(SquareMenus, OfferWhatCanBeDoneAndDoIt) {
    Session session = Experiment("").with("here = 'down stairs'").feature(east, "open door").session();
    session.submit({.verb = Verb::there_menu, .direction = Direction::east});
    EXPECT_EQ(session.question()->options.front().text, "Close the door");
    session.answer({.cancelled = true});
    session.submit({.verb = Verb::here_menu});
    session.answer({.picks = {{.option = 0}}});
    EXPECT_EQ(session.game().level.depth, 2);
}

}  // namespace
}  // namespace naiad
