#include "front/console/repetition.hpp"

#include <algorithm>

namespace naiad {
namespace {

bool is_dull(const Message& message) {
    return is_any_of(message.kind, MessageKind::uneventful, MessageKind::routine, MessageKind::sound);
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
