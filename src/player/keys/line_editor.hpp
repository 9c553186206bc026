#pragma once

#include <string>
#include <string_view>

#include "player/keys/key.hpp"
#include "protocol/question.hpp"

namespace naiad {

/// A line of text with a caret. Keys that mean nothing here leave it as it is.
class LineEditor {
public:
    explicit LineEditor(std::string_view text = {}, std::size_t most_bytes = longest_answer);

    void press(Key key);
    /// Does nothing if the line would be too long.
    void replace_before_caret(std::string_view text);

    bool empty() const { return characters_.empty(); }
    std::string text() const;
    std::string before_caret() const;
    std::string after_caret() const;

private:
    void insert(Key key);
    void erase(std::size_t from, std::size_t to);
    std::size_t word_start() const;
    std::size_t word_end() const;

    std::u32string characters_;
    std::size_t caret_;
    std::size_t most_bytes_;
};

}  // namespace naiad
