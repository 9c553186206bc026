// What an outcome looks like, gathered from the runs that had it.
#pragma once

#include <map>
#include <string>

#include "world/state/game.hpp"

namespace naiad {

class Portrait {
public:
    void add(const Game& before, const Game& after, double weight, const std::string& source = "");

    /// The likeliest messages.
    std::string message() const;
    /// "HP -10 to -1, strength -6 to -3", or nothing.
    std::string effect() const;

    /// "sleeping, paralysis", the likeliest first.
    std::string sources() const;

private:
    struct Range {
        int least = 0;
        int most = 0;
        int runs = 0;  // in the others there was no change
    };

    int runs_ = 0;
    std::map<std::string, double> messages_;
    std::map<std::string, double> sources_;
    std::map<std::string, Range> changes_;
};

}  // namespace naiad
