#include "session/scene/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "session/scene/scene.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_quotation = 60;

/// Counting edits alone would take "n" for a slip of "up", when it is short for "north".
std::string likeliest_word(std::string_view word, std::span<const std::string> known) {
    const std::string start = folded(word);
    std::vector<std::string> completions;
    std::ranges::copy_if(known, std::back_inserter(completions),
                         [&](const std::string& candidate) { return folded(candidate).starts_with(start); });
    return nearest_word(word, completions.empty() ? known : completions);
}

/// Without it, whoever wrote "3" would be told to write a number.
std::string_view remark_on_quotes(const Node& node) { return node.type == NodeType::text ? ", without quotes" : ""; }

}  // namespace

void Node::fail(std::string_view complaint) const {
    throw SceneError(printable(fmt::format("{}: {}", place, complaint)));
}

void Node::fail_unknown(std::string_view what, std::string_view word, std::span<const std::string> known) const {
    if (word.empty()) fail(fmt::format("the {} is missing", what));
    fail(fmt::format(R"(unknown {} "{}"; the nearest is "{}")", what, printable(word, longest_quotation),
                     likeliest_word(word, known)));
}

bool Node::flag() const {
    if (type != NodeType::flag) fail(fmt::format("expected true or false{}", remark_on_quotes(*this)));
    return flag_value;
}

int Node::number(int least, int most) const {
    if (type != NodeType::number || number_value < least || number_value > most) {
        fail(fmt::format("expected a whole number from {} to {}{}", least, most, remark_on_quotes(*this)));
    }
    return static_cast<int>(number_value);
}

std::string Node::text() const {
    if (type != NodeType::text) fail("expected text in quotes");
    return std::string(trimmed(text_value));
}

std::span<const Node> Node::list() const { return type == NodeType::list ? std::span(children) : std::span(this, 1); }

void Node::allow_keys(const std::vector<std::string_view>& keys) const {
    if (type != NodeType::table) fail("expected a table of keys and values");
    const std::vector<std::string> known(keys.begin(), keys.end());
    for (const Node& child : children) {
        if (std::ranges::find(known, folded(child.key), folded) == known.end())
            child.fail_unknown("key", child.key, known);
        if (find(child.key) != &child) child.fail("this key is given twice");
    }
}

const Node* Node::find(std::string_view wanted) const {
    const auto found = std::ranges::find(children, folded(wanted), [](const Node& child) { return folded(child.key); });
    return found == children.end() ? nullptr : &*found;
}

}  // namespace naiad
