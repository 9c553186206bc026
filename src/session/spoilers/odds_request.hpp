// A question about odds as people put it: a scene or a short form, and what to change in it.
#pragma once

#include <functional>
#include <optional>
#include "session/spoilers/odds_report.hpp"

namespace naiad {

NAIAD_ENUM(Magic, std::uint8_t, yes, no, unknown)

/// What is unset is as the scene has it.
struct OddsRequest {
    std::vector<std::string> words;  // a short form such as "fountain", "dip", "rock"
    std::optional<Scene> scene;      // instead
    std::optional<std::string> says;
    std::optional<std::string> event;
    bool repeat = false;
    std::optional<Axis> by;

    std::optional<Ruleset> rules;
    std::optional<int> depth;
    std::optional<int> luck;
    std::optional<int> level;
    std::optional<Role> role;
    std::optional<Alignment> alignment;
    std::optional<Magic> magic;
    std::optional<int> items;
    bool blind = false;
    bool town = false;
};

// All of these throw `UsageError` or `SceneError`.

/// "hunt", or the name of a `Use`.
std::string read_action(const OddsRequest& request);
Scene with_options(Scene scene, const OddsRequest& request);
/// A comparison with nothing else asked is of the classic question: a wish before the fountain dries up.
Enquiry enquiry_of(const OddsRequest& request);

Comparison compare(const Enquiry& enquiry, Axis axis, const Progress& progress);

}  // namespace naiad
