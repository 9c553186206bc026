#include "front/console/message_line.hpp"

#include <utility>
#include "front/console/overlay.hpp"

namespace naiad {
namespace {

/// Death gets a line of its own, even after an Esc or against a pattern.
bool is_grave_news(const std::string& text) { return text.starts_with("You die"); }

}  // namespace

void MessageLine::tell(Message message, MessageType type) {
    const bool hidden = type == MessageType::hide || (type == MessageType::norep && message.text == last_told_);
    if (message.text.empty() ||
        (hidden && message.lines.empty() && message.glimpses.empty() && !is_grave_news(message.text)))
        return;
    last_told_ = message.text;
    queue_.push_back({std::move(message), type});
    go_on();
}

void MessageLine::remark(const std::string& text) {
    line_ += line_.empty() ? text : "  " + text;
    // A message of several rows hides a part of the map.
    more_ = more_ || width_of(line_) >= width * rows;
}

void MessageLine::remember(const std::string& text) {
    while (history_.size() >= longest_history) history_.erase(history_.begin());
    history_.push_back(text);
}

void MessageLine::press(Key key, const Surroundings& around) {
    if (page_) {
        if (std::holds_alternative<Pending>(page_->press(key, around))) return;
        page_.reset();
        return go_on();
    }
    puzzled_ = key != ' ' && !is_enter(key) && !is_cancel(key);
    if (puzzled_) return;
    clear();
    skipping_ = is_cancel(key);
    go_on();
}

void MessageLine::clear() {
    line_.clear();
    glimpses_.clear();
    more_ = skipping_ = false;
}

std::vector<std::string> MessageLine::transcript() const {
    std::vector<std::string> texts = history_;
    for (const Queued& queued : queue_) texts.push_back(queued.message.text);
    return texts;
}

void MessageLine::go_on() {
    while (!waiting() && !queue_.empty()) {
        if (!line_.empty() && needs_a_clear_line(queue_.front())) return acknowledge();
        show(queue_.front());
        queue_.pop_front();
    }
}

bool MessageLine::needs_a_clear_line(const Queued& next) const {
    const Message& message = next.message;
    return !message.lines.empty() || !message.glimpses.empty() || is_grave_news(message.text) ||
           width_of(line_) + 2 + width_of(message.text) + width_of(more_mark) > width * rows;
}

void MessageLine::show(const Queued& next) {
    const Message& message = next.message;
    if (!message.lines.empty()) {
        std::vector<std::string> fitted;
        for (const std::string& line : message.lines)
            std::ranges::move(wrapped(line, width), std::back_inserter(fitted));
        page_.emplace(message.text, fitted);
        // A page of one paragraph is a speech, which is worth reading again.
        if (message.lines.size() == 1) remember(message.text + "  " + message.lines.front());
        return;
    }
    const bool stops = next.type == MessageType::stop || !message.glimpses.empty();
    remember(message.text);
    if (stops || is_grave_news(message.text)) skipping_ = false;
    if (skipping_) return;
    remark(message.text);
    glimpses_ = message.glimpses;
    more_ = more_ || stops;
}

}  // namespace naiad
