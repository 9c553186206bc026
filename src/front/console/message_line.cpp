#include "front/console/message_line.hpp"

#include <utility>
#include "base/text.hpp"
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
    last_on_line_.clear();
    // A message of several rows hides a part of the map.
    more_ = more_ || width_of(line_) >= width * rows;
}

void MessageLine::heed(const Options& options) {
    history_.longest = static_cast<std::size_t>(options.msghistory);
    history_.folds = options.fold_messages;
}

std::string MessageLine::line() const {
    if (more_ || notes_.empty()) return line_;
    const std::string notes = joined(notes_, "  ");
    const int room = width * (rows + 1) - width / 4;  // less what is lost where words wrap
    return shortened(line_.empty() ? notes : line_ + "  " + notes, std::max(room, width_of(line_)));
}

void MessageLine::press(Key key, const Surroundings& around) {
    if (page_) {
        if (std::holds_alternative<Pending>(page_->press(key, around))) return;
        page_.reset();
        return go_on();
    }
    puzzled_ = key != ' ' && !is_enter(key) && !is_cancel(key);
    if (puzzled_) return;
    std::vector<std::string> unread = std::move(notes_);
    clear();
    notes_ = std::move(unread);
    skipping_ = is_cancel(key);
    go_on();
}

void MessageLine::next_picture() {
    motion_.reset();
    go_on();
}

void MessageLine::clear() {
    line_.clear();
    last_on_line_.clear();
    notes_.clear();
    lines_before_.reset();
    view_.reset();
    glimpses_.clear();
    more_ = skipping_ = false;
}

std::span<const std::string> MessageLine::earlier() const {
    const std::span lines(history_.lines());
    const std::size_t on_line = lines_before_ ? history_.lines_in_all() - *lines_before_ : 0;
    return lines.first(lines.size() - std::min(on_line, lines.size()));
}

std::vector<std::string> MessageLine::transcript() const {
    History whole = history_;
    for (const Queued& queued : queue_) {
        if (const auto* message = std::get_if<Message>(&queued.moment.event)) whole.add(message->text);
    }
    return whole.lines();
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

bool MessageLine::repeats_the_last(const Message& message) const {
    return history_.folds && message.text == last_on_line_;
}

std::string MessageLine::line_with(const Message& message) const {
    if (!repeats_the_last(message)) return line_.empty() ? message.text : line_ + "  " + message.text;
    const std::size_t kept = line_.size() - with_repeats(message.text, times_on_line_).size();
    return line_.substr(0, kept) + with_repeats(message.text, times_on_line_ + 1);
}

bool MessageLine::needs_a_clear_line(const Message& message) const {
    if (message.kind == MessageKind::note) return false;
    return !message.lines.empty() || !message.glimpses.empty() || is_grave_news(message) ||
           width_of(line_with(message)) + width_of(more_mark) > width * rows;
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
    if (!lines_before_ && !skipping_) lines_before_ = history_.lines_in_all() - 1;
    if (message.kind == MessageKind::note) return notes_.push_back(message.text);
    if (stops || is_grave_news(message)) skipping_ = false;
    if (skipping_) return;
    const int times = repeats_the_last(message) ? times_on_line_ + 1 : 1;
    const std::string longer = line_with(message);
    line_.clear();
    remark(longer);
    last_on_line_ = message.text;
    times_on_line_ = times;
    glimpses_.insert(glimpses_.end(), message.glimpses.begin(), message.glimpses.end());
    more_ = more_ || stops;
}

}  // namespace naiad
