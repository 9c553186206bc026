#include <algorithm>

#include "base/text.hpp"
#include "session/odds/enquiry.hpp"
#include "session/odds/events.hpp"
#include "world/play/play.hpp"

namespace naiad {

Condition message_contains(std::string_view text) {
    return [wanted = folded(text)](const SceneRun& run) {
        std::string said;
        for (const Message& message : messages_of(run.game)) said += message.text + " ";
        return folded(said).find(wanted) != std::string::npos;
    };
}

Condition event_named(std::string_view name) {
    return [wanted = std::string(name)](const SceneRun& run) {
        return std::ranges::any_of(run.game.happenings.events,
                                   [&](std::string_view event) { return goes_by_name(event, wanted); });
    };
}

}  // namespace naiad
