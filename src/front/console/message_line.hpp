#pragma once

#include <deque>
#include "front/conversation/history.hpp"
#include "player/keys/menu.hpp"
#include "player/options/options.hpp"
#include "protocol/moment.hpp"

namespace naiad {

/// Shows moments in their order: as many messages on the line as fit, then a --More--, and pages and pictures of what
/// moves in between.
class MessageLine {
public:
    void tell(Moment moment, MessageType type = MessageType::show);
    /// A slip of the fingers is no event of the game, so it stays out of the history.
    void remark(const std::string& text);
    /// Adds to the history alone.
    void remember(const std::string& text) { history_.add(text); }
    /// By `msghistory` and `fold_messages`.
    void heed(const Options& options);
    /// Has the line wait at a --More--, if it has something that no key has followed yet.
    void acknowledge() { more_ = more_ || (!page_ && !motion_ && !line_.empty()); }

    /// Whether it has stopped at a --More--, a page or a picture.
    bool waiting() const { return more_ || page_ || motion_; }
    /// For a --More-- or a page.
    void press(Key key, const Surroundings& around);
    /// What moves, if it has stopped at a picture.
    std::optional<Motion> motion() const { return motion_; }
    void next_picture();
    /// A key has gone to something else, so the line has been read.
    void clear();

    /// The notebook's notes come last, once nothing waits. They may run on into one more row.
    std::string line() const;
    bool at_more() const { return more_; }
    /// The last key was none that goes on.
    bool puzzled() const { return puzzled_; }
    const std::optional<Reader>& page() const { return page_; }
    /// As things stood at the moment at which it has stopped. Null if they are to be shown as they are now.
    const View* view() const { return waiting() ? view_.get() : nullptr; }
    std::span<const Glimpse> glimpses() const { return waiting() ? glimpses_ : std::span<const Glimpse>(); }
    const std::vector<std::string>& history() const { return history_.lines(); }
    /// The history before what is on the line.
    std::span<const std::string> earlier() const;
    /// The history, and what still waits to be shown.
    std::vector<std::string> transcript() const;

    int width = map_width;
    int rows = 1;  // that the line may fill before a --More--

private:
    struct Queued {
        Moment moment;
        MessageType type{};
    };
    void go_on();
    bool needs_a_clear_line(const Message& message) const;
    void show(const Message& message, MessageType type);
    bool repeats_the_last(const Message& message) const;
    std::string line_with(const Message& message) const;

    std::deque<Queued> queue_;
    std::string line_;
    std::string last_on_line_;  // the message that the line ends in, if it does
    int times_on_line_ = 0;
    std::optional<std::size_t> lines_before_;  // of the history, in all, before the first that is on the line
    std::vector<std::string> notes_;
    std::shared_ptr<const View> view_;
    std::vector<Glimpse> glimpses_;
    std::optional<Motion> motion_;
    std::optional<Reader> page_;
    bool more_ = false;
    bool puzzled_ = false;
    bool skipping_ = false;  // Esc was pressed at a --More--
    std::string last_told_;
    History history_;
};

}  // namespace naiad
