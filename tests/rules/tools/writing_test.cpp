#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment writing(const std::string& marker, const std::string& answers) {
    return Experiment("apply a; answer b; " + answers, marker + "; scroll of blank paper; cursed scroll of charging");
}

TEST(Writing, CostsInkAndTakesTheBlessingOfItsMakings) {
    const Experiment known =
        writing("blessed magic marker (0:50)", "answer qqq; answer charging").with("hero.known = true");
    EXPECT_TRUE(known.spans(35, 42, charges('a')));
    EXPECT_TRUE(known.always(carries('d', scroll_of_charging) && blessed('d') && !amount('b')));
    EXPECT_TRUE(writing("magic marker (0:7)", "answer charging").always(charges('a') == 7 && amount('b')));
}

TEST(Writing, AnUnknownScrollIsEasierForWizards) {
    const Experiment unknown = writing("magic marker (0:50)", "answer taming");
    EXPECT_TRUE(unknown.always(in_pack(scroll_of_taming) || says("You do not know how")));
    EXPECT_TRUE(unknown.has_odds(1.0 / 15, in_pack(scroll_of_taming)));
    EXPECT_TRUE(unknown.with("hero.role = 'wizard'").has_odds(1.0 / 5, in_pack(scroll_of_taming)));
}

}  // namespace
}  // namespace naiad
