#include "front/console/pointing.hpp"

#include <cstdlib>
#include "base/text.hpp"
#include "front/console/console.hpp"

namespace naiad {

Key key_towards(Point offset) {
    // Halfway between a straight line and a diagonal, the slope is about 5 in 12.
    const auto step = [](int along, int across) {
        if (12 * std::abs(along) <= 5 * std::abs(across)) return 0;
        return along > 0 ? 1 : -1;
    };
    const Direction way = direction_of({step(offset.x, offset.y), step(offset.y, offset.x)});
    return is_compass(way) ? keys::up + static_cast<Key>(way) : keys::centre;
}

void list_pile_in_a_line(Moment& moment) {
    auto* message = std::get_if<Message>(&moment.event);
    if (message == nullptr || message->kind != MessageKind::things_here || message->lines.empty()) return;
    message->text += " " + joined(message->lines, "; ") + ".";
    message->lines.clear();
}

void Console::order(const Command& command) {
    skip_motion();
    if (!idle()) return;
    messages_.clear();
    controls_.begin(command);
    act(command);
    settle();
}

}  // namespace naiad
