#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Powers, SpellsCanBeSwappedAndSorted) {
    for (const bool sorts : {false, true}) {
        Session session = Experiment("").with("hero.spells = ['sleep', 'light']").session();
        session.submit({.verb = Verb::list_spells});
        session.answer({.picks = {{.option = sorts ? 2 : 0}}});
        session.answer({.picks = {{.option = sorts ? 0 : 1}}});
        if (sorts) session.answer({.key = 'y'});
        EXPECT_EQ(session.game().hero.spells.front().book, ItemKind::book_of_light);
    }
}

TEST(Powers, TurningUndeadNeedsAGodWhoListens) {
    const Experiment priest =
        Experiment("turn").with("hero.role = 'priest'; hero.level = 12").monster({5, 0}, "asleep kobold zombie");
    EXPECT_TRUE(priest.always(company() == 0 && deeds_of(Deed::prayed) == 1));
    EXPECT_TRUE(priest.prepared(in_branch(Branch::gehennom)).always(company() == 1, 2));
    EXPECT_TRUE(priest.with("hero.form = 'vampire'").always(company() == 1, 2));
    EXPECT_TRUE(priest.prepared([](Play& play) { play.you.divine_anger = 7; }).always(company() == 1, 2));
}

TEST(Powers, TeleportingAtWillNeedsStrength) {
    EXPECT_TRUE(
        Experiment("teleport").has("teleportitis").with("hero.level = 14; hero.str = 3").always(says("too feeble"), 1));
}

}  // namespace
}  // namespace naiad
