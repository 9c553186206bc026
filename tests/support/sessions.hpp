// For tests that answer questions themselves, or need to see what the player sees.
#pragma once

#include <algorithm>
#include <stdexcept>

#include "session/driver/session.hpp"
#include "support/scenes.hpp"

namespace naiad {

/// The scene after its commands, waiting for the player's first.
inline Session session_of(std::string_view scene, std::uint64_t seed = 1) {
    return Session(play_through(read_scene(scene, "scene"), seed));
}

/// Lets `attempt` play with one seed after another, and returns the first session of which it says true.
inline Session first_session_where(std::string_view scene, const std::function<bool(Session&)>& attempt) {
    const Scene read = read_scene(scene, "scene");
    for (std::uint64_t seed = 1; seed <= 20'000; ++seed) {
        if (Session session(play_through(read, seed)); attempt(session)) return session;
    }
    throw std::runtime_error("no seed gives the wanted session of this scene:\n" + std::string(scene));
}

/// Whether a message of the latest command contains the text.
inline bool said(const Session& session, std::string_view text) {
    return std::ranges::any_of(session.messages(),
                               [&](const Message& message) { return message.text.find(text) != std::string::npos; });
}

inline bool asks_about(const Session& session, Topic topic) {
    return session.question() != nullptr && session.question()->topic == topic;
}

inline Point hero_square(const Session& session) { return session.game().hero_body().at; }

/// Where the hero stands, counted from the middle of the map, where a scene with a room or a small map begins.
inline Point hero_offset(const Session& session) { return hero_square(session) - scene_centre; }

/// The line of the inventory screen with that letter, or nothing.
inline std::string pack_line(const Session& session, char letter) {
    const std::vector<PackEntry> pack = session.view().pack;
    const auto entry = std::ranges::find(pack, letter, &PackEntry::letter);
    return entry == pack.end() ? "" : entry->text;
}

}  // namespace naiad
