#pragma once

#include <optional>
#include <string>

#include "player/keys/intent.hpp"
#include "player/keys/line_editor.hpp"

namespace naiad {

/// What `:` asks for in a menu or a page.
class Search {
public:
    void open() { typed_.emplace(); }
    /// While it is, every key belongs to it.
    bool is_open() const { return typed_.has_value(); }
    /// Returns true once a text has been entered.
    bool press(Key key);
    /// Whether the line has that text anywhere, in any case. `*` stands for any letters and `?` for one.
    bool matches(std::string_view line) const;
    /// Until the next key, the footer says that nothing matched.
    void fail() { failed_ = true; }
    void forget_failure() { failed_ = false; }
    void show_in(Display& page) const;

private:
    std::optional<LineEditor> typed_;
    std::string pattern_;
    bool failed_ = false;
};

}  // namespace naiad
