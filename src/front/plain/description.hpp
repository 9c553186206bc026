// What the hero knows, in plain lines: for screen readers and language models.
#pragma once

#include <span>
#include <string>
#include <vector>
#include "session/driver/session.hpp"

namespace naiad {

std::string status_text(const Status& status);
/// Each of these is empty if there is nothing to tell.
std::string pack_text(const View& view);
std::string map_text(const View& view);
/// What is underfoot, what lies in each direction, and the monsters, items and features that are known.
std::string surroundings_text(const Session& session, const View& view);
std::string monsters_text(const View& view);
/// With what it can be answered.
std::string question_text(const Question& question);
std::string messages_text(std::span<const Message> messages);

/// All of the above but the map.
std::string observation_text(const Session& session, const View& view, std::span<const Message> messages);

}  // namespace naiad
