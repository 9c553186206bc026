#include "front/console/repetition.hpp"

#include <algorithm>

namespace naiad {
namespace {

bool is_dull(const Message& message) {
    constexpr std::string_view dull[] = {"Klunk!",
                                         "WHAMM",
                                         "The door resists",
                                         "Nothing happens",
                                         "Nothing seems to happen",
                                         "A puff of smoke",
                                         "The cool draught",
                                         "This tepid",
                                         "You take a sip of",
                                         "You hear",
                                         "You kick the fountain",
                                         " get wet.",
                                         " gets wet.",
                                         " dilute.",
                                         " dilutes.",
                                         "A strange tingling",
                                         "a sudden chill",
                                         "A feeling of loss"};
    return std::ranges::any_of(dull,
                               [&](std::string_view words) { return message.text.find(words) != std::string::npos; });
}

auto count_foes(const View& view) { return std::ranges::count(view.monsters, Attitude::hostile, &Sighting::attitude); }

}  // namespace

bool was_uneventful(const View& before, const View& after, std::span<const Message> messages) {
    bool changed = false;
    around(after.hero, 1).for_each([&](Point at) {
        changed = changed || before.map[at].ground != after.map[at].ground;
    });
    const Status& was = before.status;
    const Status& is = after.status;
    return !changed && before.hero == after.hero && is.hit_points >= was.hit_points && is.hunger == was.hunger &&
           is.conditions == was.conditions && before.pack.size() == after.pack.size() &&
           count_foes(after) <= count_foes(before) && std::ranges::all_of(messages, is_dull);
}

}  // namespace naiad
