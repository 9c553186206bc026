#include "session/queries/query.hpp"

#include "session/odds/events.hpp"

namespace naiad {

void Query::aim_at(std::string_view event) {
    goal_words = event_words(event);
    enquiry.goal = event_named(event);
    stress = Stress::goal;
}

}  // namespace naiad
