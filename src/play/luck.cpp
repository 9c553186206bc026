#include "play/luck.hpp"

#include <algorithm>

#include "query/measures.hpp"

namespace naiad {

int lucky_roll(Play& play, int count) {
    constexpr int smallest_full_roll = 16;  // on smaller dice, Luck counts a third
    int pull = luck(play.game);
    if (count < smallest_full_roll) pull = sign(pull) * ((magnitude(pull) + 1) / 3);
    const int roll = play.dice.below(count);
    if (pull == 0 || play.dice.chance(1, 37 + magnitude(pull))) return roll;
    return std::clamp(roll - pull, 0, count - 1);
}

void change_luck(Play& play, int change) { play.you.luck = std::clamp(play.you.luck + change, -most_luck, most_luck); }

void change_alignment_record(Play& play, int change) {
    int& record = play.you.alignment_record;
    record = change < 0 ? record + change : std::min(record + change, 10 + play.game.turn / 200);
}

}  // namespace naiad
