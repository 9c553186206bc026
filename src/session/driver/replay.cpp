#include "session/driver/replay.hpp"

#include <algorithm>
#include "session/save/save_error.hpp"

namespace naiad {
namespace {

bool is_filmed(const JournalEntry& entry) { return !entry.footage.empty(); }

}  // namespace

Replay::Replay(std::string_view bytes) : Replay(decode_journal(bytes), bytes.size()) {}

Replay::Replay(Journal journal, std::size_t size) : Replay(Session::load(journal.start), std::move(journal.entries)) {
    if ((entries_.empty() ? journal.head_size : entries_.back().end) < size) broke_off_ = true;
}

Replay::Replay(Session start, std::vector<JournalEntry> entries)
    : entries_(std::move(entries)),
      depends_on_rules_(!entries_.empty() && !is_filmed(entries_.front())),
      session_(std::move(start)) {
    Camera camera;
    opening_ = film(camera, session_, {});
    projector_.show(opening_, 0);
    // Inputs that come after footage cannot be played, since the game has not been followed up to them.
    const auto end_of_film = std::find_if_not(std::ranges::find_if(entries_, is_filmed), entries_.end(), is_filmed);
    if (end_of_film != entries_.end()) break_off_at(static_cast<std::size_t>(end_of_film - entries_.begin()));
}

bool Replay::advance() {
    constexpr std::size_t most_news = 100;
    develop(position_);
    if (position_ == length()) return false;
    if (offset_ == 0) news_.clear();
    const std::string& footage = entries_[position_].footage;
    try {
        offset_ = projector_.show(footage, offset_);
    } catch (const SaveError&) {
        break_off_at(position_);
        offset_ = 0;
        return false;
    }
    if (news_.size() == most_news) news_.erase(news_.begin());
    if (!projector_.message().empty()) news_.push_back(projector_.message());
    if (offset_ < footage.size()) return true;
    offset_ = 0;
    ++position_;
    return true;
}

bool Replay::step() {
    while (advance()) {
        if (offset_ == 0) return true;
    }
    return false;
}

void Replay::seek(std::size_t position) {
    if (position > 0) develop(position - 1);
    position = std::min(position, length());
    // From before it, so that there is a last step to have news of.
    rewind_to(position == 0 ? 0 : position - 1);
    while (position_ < position && step()) continue;
}

void Replay::seek_turn(int turn) {
    const auto has_come = [&] { return projector_.view().status.turn >= turn; };
    while (position_ > 0 && has_come()) {
        rewind_to(position_ - 1);
        seek(position_);
    }
    while (!has_come() && step()) continue;
}

void Replay::develop(std::size_t index) {
    for (; developed_ <= index && developed_ < length() && !is_filmed(entries_[developed_]); ++developed_) {
        Chronicle chronicle;
        JournalEntry& entry = entries_[developed_];
        if (follow(session_, entry, &chronicle)) {
            entry.footage = film(camera_, session_, chronicle.moments);
            continue;
        }
        // A game that was begun under an earlier release has footage from where a later one took it up.
        const auto here = entries_.begin() + static_cast<std::ptrdiff_t>(developed_);
        const auto next_filmed = std::find_if(here, entries_.end(), is_filmed);
        if (next_filmed == entries_.end()) return break_off_at(developed_);
        const Moment notice{Message{.text = "The rules have changed, so a part of this game is left out."}};
        entry.footage = film(camera_, session_, {&notice, 1});
        entries_.erase(std::next(here), next_filmed);
    }
}

void Replay::break_off_at(std::size_t index) {
    broke_off_ = true;
    entries_.resize(index);
}

void Replay::rewind_to(std::size_t index) {
    while (index > 0 && !begins_reel(entries_[index].footage)) --index;
    position_ = index;
    offset_ = 0;
    news_.clear();
    projector_.show(opening_, 0);
}

}  // namespace naiad
