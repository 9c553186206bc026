#include "front/conversation/history.hpp"

#include <fmt/format.h>

namespace naiad {

std::string with_repeats(const std::string& text, int times) {
    return times > 1 ? fmt::format("{} (x{})", text, times) : text;
}

void History::add(const std::string& text) {
    if (folds && !lines_.empty() && text == last_) {
        lines_.back() = with_repeats(text, ++times_);
        return;
    }
    while (!lines_.empty() && lines_.size() >= longest) lines_.erase(lines_.begin());
    lines_.push_back(text);
    ++lines_in_all_;
    last_ = text;
    times_ = 1;
}

}  // namespace naiad
