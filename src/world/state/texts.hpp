#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace naiad {

/// A text of `Texts`. The default one is empty. Equal texts have equal ids.
struct TextId {
    std::uint32_t number = 0;

    explicit operator bool() const { return number != 0; }
    bool operator==(const TextId&) const = default;

    static void fields(auto& self, auto&& visit) { visit("number", self.number); }
};

/// The names that the player has given, kept apart so that items and bodies stay plain bytes.
struct Texts {
    std::vector<std::string> all;

    TextId keep(std::string_view text) {
        if (text.empty()) return {};
        const auto index = std::ranges::find(all, text) - all.begin();
        if (index == std::ssize(all)) all.emplace_back(text);
        return {static_cast<std::uint32_t>(index + 1)};
    }

    std::string operator[](TextId id) const { return id ? all.at(id.number - 1) : std::string(); }

    static void fields(auto& self, auto&& visit) { visit("all", self.all); }
};

}  // namespace naiad
