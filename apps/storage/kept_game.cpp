#include "storage/kept_game.hpp"

#include <utility>
#include "base/text.hpp"
#include "storage/graveyard.hpp"
#include "storage/records.hpp"

namespace naiad {

KeptGame::KeptGame(std::optional<SaveSlot> slot, const Session& session, std::size_t journal_size,
                   std::chrono::milliseconds save_delay)
    : slot_(std::move(slot)),
      journal_(slot_ ? slot_->journal() : "", journal_size),
      bones_cleared_(session.bones_met().size()),
      recent_starts_{session, session},
      autosaver_(save_delay, [this](const Session& offered) {
          // A save that is ahead of its journal after a power cut would part from it.
          journal_.sync();
          slot_->write(offered.save());
      }) {}

std::string KeptGame::begin(const Session& session) {
    return attempt([&] {
        write_save(session);
        journal_.flush();
        slot_->reserve_room();
    });
}

std::string KeptGame::keep(const Session& session, const JournalEntry& entry, std::span<const Moment> moments) {
    remember(session, entry);
    journal_.add(session, entry, moments);
    return attempt([&] {
        journal_.flush();
        if (journal_.is_started()) autosaver_.offer(session);
        else write_save(session);
        clear_bones_met(session);
    });
}

void KeptGame::save_now(const Session& session) {
    slot_.value().give_up_room();
    // Either may succeed where the other fails, and the journal needs less room.
    attempt([&] { journal_.flush(); });
    write_save(session);
}

std::string KeptGame::conclude(const Session& session, std::span<const std::string> messages) {
    if (!slot_) return "";
    record_end(session);
    const std::filesystem::path folder = slot_->path().parent_path();
    const View view = session.view();
    const std::time_t now = std::time(nullptr);
    if (view.epilogue->scored) log_game(folder, *view.epilogue, now);
    if (const std::optional<BonesFile> bones = session.bones()) Graveyard(folder).bury(*bones);
    std::string dump = "The game is written up in " + printable(dump_game(folder, view, messages, now).string());
    slot_->remove();
    if (!slot_->claimed() || !is_there(slot_->journal())) return dump;
    return dump + "\nWatch it with: naiad replay " + printable(journal_.shelve().string());
}

Replay KeptGame::last_turns() const { return {recent_starts_[0], recent_entries_}; }

void KeptGame::remember(const Session& session, const JournalEntry& entry) {
    constexpr std::size_t inputs_in_a_stretch = 100;
    recent_entries_.push_back(entry);
    if (recent_entries_.size() % inputs_in_a_stretch != 0) return;
    if (recent_entries_.size() > inputs_in_a_stretch)
        recent_entries_.erase(recent_entries_.begin(), recent_entries_.begin() + inputs_in_a_stretch);
    recent_starts_[0] = std::exchange(recent_starts_[1], session);
}

void KeptGame::write_save(const Session& session) {
    autosaver_.withdraw();
    const std::string save = session.save();
    slot_->write(save);
    if (!journal_.is_started()) journal_.start(save);
}

/// So that the next start finds the game over, should its records fail. If this fails they are still worth a try.
void KeptGame::record_end(const Session& session) {
    autosaver_.withdraw();
    slot_->give_up_room();
    trouble_.clear();
    attempt([&] {
        journal_.flush();
        journal_.sync();
    });
    if (!trouble_.empty() || !journal_.is_started()) attempt([&] { write_save(session); });
}

void KeptGame::clear_bones_met(const Session& session) {
    for (const std::vector<std::string>& met = session.bones_met(); bones_cleared_ < met.size(); ++bones_cleared_)
        Graveyard(slot_->path().parent_path()).clear(met[bones_cleared_]);
}

std::string KeptGame::attempt(const std::function<void()>& work) {
    try {
        if (slot_) work();
        trouble_.clear();
    } catch (const StoreError& error) {
        if (std::exchange(trouble_, error.what()) != error.what())
            return "The game is not saved.  " + printable(trouble_);
    }
    return "";
}

}  // namespace naiad
