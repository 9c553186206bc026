// Completes the name of an item in a wish.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "lore/editions/catalogue.hpp"

namespace naiad {

/// Each way to finish the name that ends the text, as the whole text, in alphabetical order. They hold for every game,
/// so they give away no item's appearance.
std::vector<std::string> wish_completions(std::string_view typed, Edition edition);

/// What Tab does: it adds what all the completions share, and if pressed again it offers them in turn.
class WishCompleter {
public:
    /// The text to put in the place of `typed`.
    std::string complete(const std::string& typed, Edition edition);

    /// The names that are on offer, or nothing if there is no choice to make.
    std::string hint() const;

private:
    std::vector<std::string> choices_;
    std::size_t shown_ = 0;  // how many times Tab has offered one
};

}  // namespace naiad
