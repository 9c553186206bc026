// What came of a scene, for programs and for people.
#pragma once

#include <map>

#include "session/scene/runner.hpp"

namespace naiad {

/// The true state as one line of JSON. docs/scenes.md lists the fields.
std::string json_report(const SceneRun& run);

/// The commands, messages and questions of one run, and how the hero stands at its end.
std::string transcript(const Scene& scene, const SceneRun& run);

/// How often each message came up over many runs.
class Summary {
public:
    void add(const SceneRun& run);
    std::string text() const;

private:
    int runs_ = 0;
    std::map<std::string, int> messages_;
    std::map<std::string, int> endings_;
};

}  // namespace naiad
