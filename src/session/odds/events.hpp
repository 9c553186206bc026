// The names that rules pass to `Play::note`. They are public, so none may be changed or dropped.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace naiad {

struct EventInfo {
    std::string_view name;
    std::string_view words;  // a clause: "you get a wish"
};

/// In the order of their names.
std::span<const EventInfo> all_events();

/// Whether it has this name, or this run of dotted parts in its name: "demon" fits "fountain.quaff.demon".
bool goes_by_name(std::string_view event, std::string_view name);

/// The words for whatever goes by the name. Throws `UsageError` if nothing does, since a misspelt event has no chance,
/// and that must not pass for an answer.
std::string event_words(std::string_view name);

/// Whether it is a line of a table of outcomes, and so tells by itself how a command has turned out.
bool tells_outcome(std::string_view event);

}  // namespace naiad
