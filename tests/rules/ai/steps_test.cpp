#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

TEST(Monsters, ALongWormDragsATail) {
    const Session session = Experiment("wait 30").with("room = [41, 9]").monster({18, 0}, "long worm").session();
    EXPECT_GT(std::ranges::count(session.view().map.squares, '~', &Cell::symbol), 0);
}

}  // namespace
}  // namespace naiad
