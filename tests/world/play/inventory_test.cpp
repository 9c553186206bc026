#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(KnownFault, AVeryLongCallNameIsCutShort) {
    Session session = Experiment("", "2 scrolls of destroy armor").session();
    session.submit({.verb = Verb::read, .item = 'a'});
    ASSERT_TRUE(asks_about(session, Topic::call));
    session.answer({.text = std::string(100'000, 'x')});
    const std::string line = pack_line(Session::load(session.save()), 'a');
    EXPECT_NE(line.find("called xxx"), std::string::npos);
    EXPECT_LT(line.size(), 120U);
}

TEST(KnownFault, IdentifyingForgetsNothing) {
    EXPECT_TRUE(
        Experiment("tip a; read b; answer a", "sack; scroll of identify").always(item_is('a', [](const Item& bag) {
            return bag.known.has(Known::beatitude) && bag.known.has(Known::contents);
        })));
}

}  // namespace
}  // namespace naiad
