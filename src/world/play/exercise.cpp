#include "world/play/exercise.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

bool can_train(Play& play, Attribute which) {
    if (!play.rules.has_exercise || (play.game.polymorphed() && which != Attribute::wisdom)) return false;
    return !is_any_of(which, Attribute::intelligence, Attribute::charisma) &&
           magnitude(play.you.exercise[which]) < largest_tally;
}

}  // namespace

void exercise(Play& play, Attribute which) {
    if (can_train(play, which) && play.dice.chance(18 - attribute(play.game, which), 19)) ++play.you.exercise[which];
}

void abuse(Play& play, Attribute which) {
    if (can_train(play, which) && play.dice.chance(1, 2)) --play.you.exercise[which];
}

}  // namespace naiad
