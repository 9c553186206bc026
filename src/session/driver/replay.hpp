// Watching a game again. It is shown from its footage; where a journal has none, that is made by playing its inputs.
#pragma once

#include "session/driver/recording.hpp"

namespace naiad {

class Replay {
public:
    /// Throws `SaveError`.
    explicit Replay(std::string_view bytes);
    Replay(Session start, std::vector<JournalEntry> entries);

    /// How many inputs have been shown whole.
    std::size_t position() const { return position_; }
    bool at_start() const { return position_ == 0 && offset_ == 0; }
    std::size_t length() const { return entries_.size(); }
    /// Whether it begins with inputs alone, and so plays only as far as the rules agree with those that wrote it.
    bool depends_on_rules() const { return depends_on_rules_; }
    /// Whether it has been found to end early, because the rules have changed or the file is damaged.
    bool broke_off() const { return broke_off_; }

    /// To the next picture. Returns false at the end.
    bool advance();
    /// To the last picture of the next input. Returns false at the end.
    bool step();
    void seek(std::size_t position);
    /// To the first position at that turn or later.
    void seek_turn(int turn);

    /// The footage does not say under which it was made.
    const Ruleset& rules() const { return session_.game().rules; }
    const Projector& picture() const { return projector_; }
    /// What has been said since the last input that is shown, in whole or in part.
    const std::vector<std::string>& news() const { return news_; }

private:
    Replay(Journal journal, std::size_t size);
    /// Makes sure that the entry has footage, or else that the replay is shortened.
    void develop(std::size_t index);
    void break_off_at(std::size_t index);
    /// To the start of the reel that holds this entry.
    void rewind_to(std::size_t index);

    std::vector<JournalEntry> entries_;
    std::string opening_;  // the footage of position 0
    bool depends_on_rules_;
    bool broke_off_ = false;

    // For the entries that have no footage.
    Session session_;
    Camera camera_;
    std::size_t developed_ = 0;

    Projector projector_;
    std::size_t position_ = 0;
    std::size_t offset_ = 0;  // in the footage of the next input
    std::vector<std::string> news_;
};

}  // namespace naiad
