#include "world/play/luck.hpp"

#include <algorithm>

#include <utility>
#include "world/query/accounts.hpp"
#include "world/query/measures.hpp"

namespace naiad {

int lucky_roll(Play& play, int count) {
    constexpr int smallest_full_roll = 16;  // on smaller dice, Luck counts a third
    int pull = luck(play.game);
    if (count < smallest_full_roll) pull = sign(pull) * ((magnitude(pull) + 1) / 3);
    const int roll = play.dice.below(count);
    if (pull == 0 || play.dice.chance(1, 37 + magnitude(pull))) return roll;
    return std::clamp(roll - pull, 0, count - 1);
}

void change_luck(Play& play, int change, int guess) {
    const int shift = play.rules.moon_shifts_luck ? resting_luck(play.game) : 0;
    const auto add = [=](int& luck, int more) { luck = std::clamp(luck + more, shift - most_luck, shift + most_luck); };
    add(play.you.luck, change);
    add(play.you.reckoning.luck, guess);
}

void lose_luck_for_breaking(Play& play, const Item& item) {
    if (item.kind == ItemKind::mirror) change_luck(play, -2);
    if (item.kind == ItemKind::egg && item.is(ItemFlag::own)) change_luck(play, -std::min(item.count, 5));
}

void lift_bad_luck(Play& play) {
    for (int* luck : {&play.you.luck, &play.you.reckoning.luck}) *luck = std::max(0, *luck);
}

void change_alignment_record(Play& play, int change) {
    if (change < 0) play.you.alignment_lost = capped(std::int64_t{play.you.alignment_lost} - change);
    for (int* record : {&play.you.alignment_record, &play.you.reckoning.record})
        *record = change < 0 ? *record + change : std::min(*record + change, 10 + play.game.turn / 200);
}

int roll_share_of_gold(Play& play, int gold) {
    const int purse = std::min(gold, 32767);
    int least = purse;
    for (const auto& [from, low] :
         {std::pair{50, 25}, {100, 50}, {500, 100}, {1000, 500}, {5000, 1000}, {10000, 5000}}) {
        if (purse >= from) least = low;
    }
    return play.detail.between(least, purse);
}

int roll_wildly(Play& play, int typical) {
    int times = 1;
    while (times < 5 && play.detail.chance(1, 4)) ++times;
    const int thousandths = times * play.detail.between(1000, 1999);
    return play.detail.chance(1, 2) ? typical * thousandths / 1000 : typical * 1000 / thousandths;
}

int resting_luck(const Game& game) {
    return base_luck(game.omens) - (game.has(Feat::leader_slain) ? game.rules.leader_death_baseline : 0) -
           (game.rules.moon_shifts_luck && game.omens.has(Omen::new_moon) ? 1 : 0);
}

void cheat_at_sokoban(Play& play) {
    const auto is_open = [](const Trap& trap) { return is_gap(trap.kind); };
    if (play.level.branch != Branch::sokoban || std::ranges::none_of(play.level.traps(), is_open)) return;
    play.say("That is against the spirit of the place.");
    ++play.you.deeds[Deed::cheated_at_sokoban];
    change_luck(play, -1);
}

}  // namespace naiad
