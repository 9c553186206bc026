#pragma once

#include <memory>
#include "front/agent/observer.hpp"
#include "front/conversation/conversation.hpp"
#include "player/keys/controls.hpp"
#include "player/keys/menu.hpp"

namespace naiad {

// Which questions are cancelled before a program sees them. `most` leaves those about eating, attacking, praying and a
// direction, as the NetHack Learning Environment does; `modes` leaves all that take one key.
NAIAD_ENUM(Skipping, std::uint8_t, nothing, modes, most, all)

/// A game for programs, by keys or by whole commands. Unlike a `Console` it has no --More-- and no standing answers,
/// and it builds a view only for a question.
class Keypad {
public:
    explicit Keypad(Session session, Skipping skipping = Skipping::nothing);

    /// Does nothing once the game is over.
    void press(Key key);
    /// Whatever has been typed towards it is dropped.
    void give(const Input& input);
    void close_page();
    /// For one who takes several keys as one input.
    void replace_news(std::vector<Message> news) { news_ = std::move(news); }
    void reseed(std::uint64_t seed) { conversation_.reseed(seed); }
    void redraw_unknowns(std::uint64_t seed) { conversation_.redraw_unknowns(seed); }
    void set_skipping(Skipping skipping);
    void keep_notebook(bool keeps) { conversation_.keep_notebook(keeps); }
    /// Lets the notebook, if it is kept, name what it has solved. That adds to the news.
    void consult_notebook();

    const Session& session() const { return conversation_.session(); }
    /// With the notebook's notes.
    View view() const { return conversation_.view(); }
    void show_to(Observer& observer) const;
    /// What the last key or input has brought.
    const std::vector<Message>& news() const { return news_; }
    /// The open prompt, menu or page.
    Display display() const;
    /// Whether there is anything to `display`, without building it.
    bool is_busy() const { return *page_ || !controls_.idle(); }

    /// With the news, and the keys that have been typed towards the next input.
    std::string save() const;
    /// Throws `SaveError`.
    static Keypad load(std::string_view bytes);

private:
    struct Page {
        Message message;
        Reader reader{message.text, message.lines};
    };

    Surroundings surroundings() const;
    void show_with_display(Observer& observer) const;
    void note_typed(Key key);
    void carry_out(Action action);
    void catch_up();
    void open_question();

    Conversation conversation_;
    Skipping skipping_ = Skipping::nothing;
    std::shared_ptr<const View> view_;  // while a question is open
    std::vector<Message> news_;
    std::u32string typed_;
    Shared<std::optional<Page>> page_;  // large, and seldom open
    Controls controls_;
};

/// A byte as that environment sends it, with 128 added for Meta.
constexpr Key key_of_byte(unsigned char byte) { return byte < 0x80 ? byte : meta(byte & 0x7fU); }

}  // namespace naiad
