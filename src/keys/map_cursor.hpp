#pragma once

#include <string>

#include "keys/intent.hpp"
#include "keys/key.hpp"

namespace naiad {

/// Answers a `position` question with a cursor on the map.
class MapCursor {
public:
    MapCursor(std::string prompt, Point start);

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    void slide(Heading heading);
    void jump(char key, const View& view);

    Point at_;
    std::string remark_;  // shown instead of what is under the cursor
    bool helping_ = false;
};

}  // namespace naiad
