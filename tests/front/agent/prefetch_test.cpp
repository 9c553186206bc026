#include <gtest/gtest.h>

#include "front/agent/environment.hpp"
#include "support/playout.hpp"

namespace naiad {
namespace {

/// Under the sanitizers an index beyond the map would end the test.
TEST(Prefetch, ChangesNothingEvenAtTheEdgeOfTheMap) {
    for (const Point corner : {Point{1, 0}, Point{map_width - 1, map_height - 1}}) {
        Game game = playground(1).game();
        game.level.move(game.hero_body(), corner);
        const Assignment assignment;
        BasicArrays arrays;
        Environment environment(assignment, arrays.pointers());
        environment.take_up(Keypad(Session(game), assignment.skipping));
        const std::string saved = environment.keypad()->save();
        const BasicArrays shown = arrays;
        for (const Layer layer : all_of<Layer>) environment.prefetch(layer);
        EXPECT_TRUE(environment.keypad()->save() == saved);
        EXPECT_TRUE(arrays == shown);
    }
}

}  // namespace
}  // namespace naiad
