#include "front/console/message_line.hpp"

#include <utility>
#include "front/console/overlay.hpp"

namespace naiad {
namespace {

/// Death gets a line of its own, even after an Esc or against a pattern.
bool is_grave_news(const Message& message) { return message.kind == MessageKind::death; }

}  // namespace

void MessageLine::tell(Moment moment, MessageType type) {
    if (const auto* message = std::get_if<Message>(&moment.event)) {
        const bool hidden = type == MessageType::hide || (type == MessageType::norep && message->text == last_told_);
        if (message->text.empty() ||
            (hidden && message->lines.empty() && message->glimpses.empty() && !is_grave_news(*message)))
            return;
        last_told_ = message->text;
    }
    queue_.push_back({std::move(moment), type});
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

void MessageLine::next_picture() {
    motion_.reset();
    go_on();
}

void MessageLine::clear() {
    line_.clear();
    view_.reset();
    glimpses_.clear();
    more_ = skipping_ = false;
}

std::vector<std::string> MessageLine::transcript() const {
    std::vector<std::string> texts = history_;
    for (const Queued& queued : queue_) {
        if (const auto* message = std::get_if<Message>(&queued.moment.event)) texts.push_back(message->text);
    }
    return texts;
}

void MessageLine::go_on() {
    while (!waiting() && !queue_.empty()) {
        auto& [moment, type] = queue_.front();
        const auto* message = std::get_if<Message>(&moment.event);
        if (message != nullptr && !line_.empty() && needs_a_clear_line(*message)) return acknowledge();
        view_ = std::move(moment.view);
        glimpses_ = std::move(moment.effects);
        if (message != nullptr) show(*message, type);
        else if (!skipping_) motion_ = std::get<Motion>(moment.event);
        queue_.pop_front();
    }
}

bool MessageLine::needs_a_clear_line(const Message& message) const {
    return !message.lines.empty() || !message.glimpses.empty() || is_grave_news(message) ||
           width_of(line_) + 2 + width_of(message.text) + width_of(more_mark) > width * rows;
}

void MessageLine::show(const Message& message, MessageType type) {
    if (!message.lines.empty()) {
        std::vector<std::string> fitted;
        for (const std::string& line : message.lines)
            std::ranges::move(wrapped(line, width), std::back_inserter(fitted));
        page_.emplace(message.text, fitted);
        // A page of one paragraph is a speech, which is worth reading again.
        if (message.lines.size() == 1) remember(message.text + "  " + message.lines.front());
        return;
    }
    const bool stops = type == MessageType::stop || !message.glimpses.empty();
    remember(message.text);
    if (stops || is_grave_news(message)) skipping_ = false;
    if (skipping_) return;
    remark(message.text);
    glimpses_.insert(glimpses_.end(), message.glimpses.begin(), message.glimpses.end());
    more_ = more_ || stops;
}

}  // namespace naiad
