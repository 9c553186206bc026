#include "player/keys/finder.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"

namespace naiad {
namespace {

/// The title and a gap take two.
int rows_for_lines(const Surroundings& around) { return std::max(around.page_rows - 2, 1); }

}  // namespace

Finder::Finder(std::string title, std::vector<std::string> lines) : title_(std::move(title)), lines_(std::move(lines)) {
    narrow();
}

Intent Finder::press(Key key, const Surroundings& around) {
    const int count = static_cast<int>(found_.size());
    const bool pointed = key >= keys::first_row && key - keys::first_row < found_.size();
    if (pointed) current_ = static_cast<int>(key - keys::first_row);
    if (is_cancel(key) || (is_enter(key) && count == 0)) return Answer{.cancelled = true};
    if (pointed || is_enter(key)) return Answer{.picks = {{.option = found_[current_]}}};
    switch (key) {
        case keys::down:
        case keys::tab:
        case control('n'): ++current_; break;
        case keys::up:
        case control('p'): --current_; break;
        case keys::page_down: current_ += rows_for_lines(around); break;
        case keys::page_up: current_ -= rows_for_lines(around); break;
        default: words_.press(key); narrow();
    }
    current_ = std::clamp(current_, 0, std::max(count - 1, 0));
    return Pending{};
}

Display Finder::display(const Surroundings& around) const {
    const int rows = rows_for_lines(around);
    const int first = current_ / rows * rows;
    Display display{.hint = "type to narrow, arrows choose, Enter goes",
                    .rows = {{.text = title_ + " " + words_.text(), .heading = true}, {}},
                    .footer = fmt::format("({} found)", found_.size()),
                    .title = title_,
                    .typed = words_.text()};
    for (int place = first; place < std::min(first + rows, static_cast<int>(found_.size())); ++place) {
        display.rows.push_back({.text = (place == current_ ? "> " : "  ") + lines_[found_[place]],
                                .key = keys::first_row + static_cast<Key>(place),
                                .current = place == current_});
    }
    return display;
}

void Finder::narrow() {
    const std::vector<std::string> words = split(lower_case(words_.text()), " ");
    found_.clear();
    current_ = 0;
    for (int index = 0; index < std::ssize(lines_); ++index) {
        const std::string line = lower_case(lines_[index]);
        if (std::ranges::all_of(words, [&](const std::string& word) { return line.find(word) != std::string::npos; }))
            found_.push_back(index);
    }
}

}  // namespace naiad
