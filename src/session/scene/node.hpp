// A value of a TOML or JSON file that knows where it stands, so that every complaint can say so.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace naiad {

NAIAD_ENUM(NodeType, std::uint8_t, flag, number, text, list, table, other)

struct Node {
    NodeType type = NodeType::other;
    bool flag_value = false;
    std::int64_t number_value = 0;
    std::string text_value;
    std::vector<Node> children;
    std::string key;    // in its table, as written
    std::string place;  // "wish.toml:4: hero.level"

    [[noreturn]] void fail(std::string_view complaint) const;
    /// Complains that `word` is no known `what`, and names the nearest that is.
    [[noreturn]] void fail_unknown(std::string_view what, std::string_view word,
                                   std::span<const std::string> known) const;

    bool flag() const;
    int number(int least, int most) const;
    std::string text() const;
    /// A lone value counts as a list of one.
    std::span<const Node> list() const;

    /// Complains of any key but these. Keys match in any case.
    void allow_keys(const std::vector<std::string_view>& keys) const;
    /// Null if the table lacks it.
    const Node* find(std::string_view wanted) const;

    /// One of the first `count` enumerators, by name.
    template <NamedEnum Enum>
    Enum choice(std::string_view what, std::size_t count = count_of<Enum>) const {
        const std::optional<Enum> value = from_words<Enum>(text());
        if (value && index_of(*value) < count) return *value;
        std::vector<std::string> known(count);
        for (std::size_t index = 0; index < count; ++index) known[index] = words_of(all_of<Enum>[index]);
        fail_unknown(what, text(), known);
    }
};

/// For words that come from elsewhere than a file, such as a flag, and are read as a file's would be.
inline Node text_node(std::string_view text, std::string_view place) {
    return {.type = NodeType::text, .text_value = std::string(text), .place = std::string(place)};
}

/// JSON if the text starts with a brace, else TOML. Throws `SceneError`.
Node parse_document(std::string_view text, std::string_view file);

}  // namespace naiad
