#pragma once

#include <string>
#include <vector>
#include "player/keys/intent.hpp"
#include "player/keys/line_editor.hpp"

namespace naiad {

/// A list that narrows to the lines that have all the words typed so far. The answer picks a line by its index.
class Finder {
public:
    Finder(std::string title, std::vector<std::string> lines);
    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    void narrow();

    std::string title_;
    std::vector<std::string> lines_;
    LineEditor words_;
    std::vector<int> found_;
    int current_ = 0;  // in `found_`
};

}  // namespace naiad
