#pragma once

#include <optional>
#include <string>
#include <vector>

#include "player/keys/intent.hpp"
#include "player/keys/key.hpp"
#include "player/keys/menu.hpp"

namespace naiad {

/// With a blank before it, where a square is: " (2n,4w)". Empty for `Coordinates::none`.
std::string coordinates_of(Point at, Point hero, Coordinates way);

/// Answers a `position` question with a cursor on the map.
class MapCursor {
public:
    /// `by_menu`, it lists what is in view instead, if there is anything.
    MapCursor(std::string prompt, Point start, bool by_menu = false);

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    const PromptOptions& options(const Surroundings& around) const { return switched_ ? *switched_ : *around.options; }
    static std::string description(Point at, const Surroundings& around);
    bool switch_option(Key key, const Surroundings& around);
    void slide(Heading heading, const Surroundings& around);
    void jump(char key, const Surroundings& around);
    void offer(std::vector<Point> targets, const Surroundings& around);
    void offer_what_is_in_view(const Surroundings& around);
    Intent press_in_menu(Key key, const Surroundings& around);

    Point at_;
    std::string prompt_;
    bool by_menu_;
    bool untouched_ = true;
    std::string remark_;  // shown instead of what is under the cursor
    bool helping_ = false;
    std::optional<PromptOptions> switched_;  // once a key has changed them, for this question
    std::optional<Menu> menu_;
    std::vector<Point> offered_;  // in the menu
};

}  // namespace naiad
