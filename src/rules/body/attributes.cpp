#include "rules/body/attributes.hpp"

#include <algorithm>

#include "lore/words/item_adjectives.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

struct Adjectives {
    std::string_view better;
    std::string_view worse;
};

constexpr EnumArray<Attribute, Adjectives> adjectives{{{{"strong", "weak"},
                                                        {"smart", "stupid"},
                                                        {"wise", "foolish"},
                                                        {"agile", "clumsy"},
                                                        {"tough", "fragile"},
                                                        {"charismatic", "repulsive"}}}};

}  // namespace

bool change_attribute(Play& play, Attribute which, int change, Telling telling) {
    const bool capped_off = is_any_of(which, Attribute::intelligence, Attribute::wisdom) &&
                            wears(play.level, play.hero(), Slot::helm, ItemKind::dunce_cap);
    if (play.hero().has(Property::sustain_ability) || capped_off) return false;
    int& value = play.you.attributes[which];
    int& peak = play.you.peak_attributes[which];
    const int before = value;
    const int wanted = value + change;
    value = std::clamp(wanted, least_attribute, std::max(before, info(play.you.race).most_attributes[which]));
    peak = std::max(peak, value);
    // What cannot come off the attribute may come off what it can be restored to.
    if (wanted < least_attribute)
        peak = std::max(least_attribute, peak - play.dice.between(0, least_attribute - wanted));
    if (value == before) return false;
    if (play.rules.change_resets_exercise) play.you.exercise[which] = 0;
    if (telling == Telling::aloud) {
        play.say("You feel {}{1}!", magnitude(change) > 1 ? "very " : "",
                 change > 0 ? adjectives[which].better : adjectives[which].worse);
    }
    return true;
}

void gain_one_attribute(Play& play) {
    constexpr int count = count_of<Attribute>;
    const int first = play.dice.below(count);
    for (int step = 0; step < count; ++step) {
        if (change_attribute(play, all_of<Attribute>[(first + step) % count], 1)) return;
    }
}

void gain_all_attributes(Play& play) {
    for (const Attribute which : all_of<Attribute>) change_attribute(play, which, 1);
}

bool restore_attribute(Play& play, Attribute which, int most_points) {
    const int lost = play.you.peak_attributes[which] - play.you.attributes[which];
    if (lost <= 0) return false;
    play.you.attributes[which] += std::min(lost, most_points);
    if (play.rules.change_resets_exercise) play.you.exercise[which] = 0;
    return true;
}

void settle_exercise(Play& play) {
    constexpr int highest_by_training = 18;
    for (const Attribute which : all_of<Attribute>) {
        int& tally = play.you.exercise[which];
        const bool at_limit = tally > 0 && play.you.attributes[which] >= highest_by_training;
        const int effort = which == Attribute::wisdom ? magnitude(tally) : magnitude(tally) * 2 / 3;
        if (tally != 0 && !at_limit && play.dice.chance(effort + 1, largest_tally) &&
            change_attribute(play, which, sign(tally))) {
            play.say("{}", tally > 0 ? "Your way of life is paying off." : "Your way of life is taking its toll.");
            tally = 0;
        }
        tally /= 2;
    }
}

void gain_strength(Play& play, int direction) {
    const int strength = play.you.attributes[Attribute::strength];
    int points = 1;
    if (strength < 18) points = play.dice.chance(1, 4) ? play.dice.die(6) : 1;
    else if (strength < 103) points = play.dice.die(10);
    change_attribute(play, Attribute::strength, direction * points);
}

void drain_power(Play& play, int points) {
    play.say("Your magical energy drains away!");
    const int shortfall = points - play.you.power;
    play.you.power = std::max(0, -shortfall);
    if (shortfall > 0) play.you.max_power = std::max(0, play.you.max_power - play.dice.die(shortfall));
}

}  // namespace naiad
