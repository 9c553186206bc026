#include "storage/kept_game.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "save/save_error.hpp"
#include "storage/graveyard.hpp"
#include "storage/records.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

/// A journal is only good under the rules that wrote it. A save always is, so there should never be much between them.
constexpr std::uint64_t inputs_between_saves = 100;
constexpr std::size_t inputs_in_a_stretch = 100;

fs::path journal_of(const SaveSlot& slot) { return slot.beside(".journal"); }

FoundGame brought_up_to_date(Session session, const SaveSlot& slot) {
    try {
        if (std::error_code error; !fs::exists(journal_of(slot), error)) return {std::move(session)};
        const Journal journal = decode_journal(read_whole(journal_of(slot)));
        const std::optional<std::size_t> size = recover(session, journal);
        const auto lost = static_cast<std::size_t>(std::ranges::count_if(
            journal.entries, [&](const JournalEntry& entry) { return size && entry.end > *size; }));
        // With a new journal, the old one is kept whole among the replays.
        return {std::move(session), lost > 0 ? 0 : size.value_or(0), lost};
    } catch (const SaveError&) {
        return {std::move(session)};  // the save stands without it
    }
}

/// Returns where it is now.
fs::path shelve_journal(const SaveSlot& slot) {
    const fs::path folder = slot.path().parent_path() / "replays";
    const std::string stem =
        fmt::format("{}-{:%Y%m%d-%H%M%S}", slot.path().stem().string(), fmt::gmtime(std::time(nullptr)));
    fs::path path = folder / (stem + ".replay");
    std::error_code error;
    for (int number = 2; fs::exists(path, error); ++number) path = folder / fmt::format("{}-{}.replay", stem, number);
    make_folder(folder);
    if (rename(journal_of(slot).c_str(), path.c_str()) != 0) fail_to("rename", journal_of(slot));
    return path;
}

}  // namespace

FoundGame find_game(const SaveSlot& slot) { return brought_up_to_date(Session::load(slot.read()), slot); }

std::optional<FoundGame> find_earlier_game(const SaveSlot& slot) {
    for (const fs::path& path : {slot.beside(".previous"), journal_of(slot)}) {
        try {
            const std::string bytes = read_whole(path);
            return brought_up_to_date(Session::load(path == journal_of(slot) ? decode_journal(bytes).start : bytes),
                                      slot);
        } catch (const std::runtime_error&) {
            continue;  // it is missing, or damaged too
        }
    }
    return std::nullopt;
}

KeptGame::KeptGame(std::optional<SaveSlot> slot, const Session& session, std::size_t journal_size)
    : slot_(std::move(slot)),
      journal_size_(journal_size),
      saved_inputs_(session.inputs()),
      bones_cleared_(session.bones_met().size()),
      recent_starts_{session, session} {}

std::string KeptGame::begin(const Session& session) {
    return attempt([&] {
        const bool starts_a_journal = journal_size_ == 0;
        save_now(session);
        // The save that was there may be of another game, and the new journal holds this one.
        std::error_code gone_already;
        if (starts_a_journal) fs::remove(slot_->beside(".previous"), gone_already);
        write_journal();
    });
}

std::string KeptGame::keep(const Session& session, const JournalEntry& entry) {
    recent_entries_.push_back(entry);
    if (recent_entries_.size() % inputs_in_a_stretch == 0) {
        if (recent_entries_.size() > inputs_in_a_stretch)
            recent_entries_.erase(recent_entries_.begin(), recent_entries_.begin() + inputs_in_a_stretch);
        recent_starts_[0] = std::exchange(recent_starts_[1], session);
    }
    if (journal_size_ > 0) unwritten_ += encode(entry);
    return attempt([&] {
        write_journal();
        save_if_due(session);
        for (const std::vector<std::string>& met = session.bones_met(); bones_cleared_ < met.size(); ++bones_cleared_)
            Graveyard(slot_->path().parent_path()).clear(met[bones_cleared_]);
    });
}

void KeptGame::save_now(const Session& session) {
    if (saving_.valid()) std::exchange(saving_, {}).wait();
    slot_.value().write(session.save());
    saved_inputs_ = session.inputs();
    if (journal_size_ == 0) start_journal(session);
}

std::string KeptGame::conclude(const Session& session, std::span<const std::string> messages) {
    if (!slot_) return "";
    if (saving_.valid()) std::exchange(saving_, {}).wait();
    const fs::path folder = slot_->path().parent_path();
    const View view = session.view();
    const std::time_t now = std::time(nullptr);
    std::string places;
    try {
        if (view.epilogue->scored) log_game(folder, *view.epilogue, now);
        if (const std::optional<BonesFile> bones = session.bones()) Graveyard(folder).bury(*bones);
        places = "The game is written up in " + printable(dump_game(folder, view, messages, now).string());
    } catch (const StoreError& error) {
        // If the journal has the end, the next start tries again. If not, the save must go all the same: death is
        // final.
        if (journal_size_ > 0 && unwritten_.empty()) throw;
        places = printable(error.what());
    }
    slot_->remove();
    return journal_size_ > 0 ? places + "\nWatch it with: naiad replay " + printable(shelve_journal(*slot_).string())
                             : places;
}

Replay KeptGame::last_turns() const { return {recent_starts_[0], recent_entries_}; }

void KeptGame::start_journal(const Session& session) {
    if (std::error_code error; fs::exists(journal_of(*slot_), error)) shelve_journal(*slot_);
    const std::string head = journal_head(session.save());
    write_whole(journal_of(*slot_), head);
    journal_size_ = head.size();
}

void KeptGame::write_journal() {
    if (journal_size_ == 0) return;
    if (!journal_) {
        auto file = std::make_unique<File>(journal_of(*slot_), O_WRONLY);
        // What a crash has left of its last entry must go.
        if (!*file || ftruncate(file->descriptor(), static_cast<off_t>(journal_size_)) != 0)
            fail_to("write", journal_of(*slot_));
        journal_ = std::move(file);
    }
    while (!unwritten_.empty()) {
        const ssize_t written =
            pwrite(journal_->descriptor(), unwritten_.data(), unwritten_.size(), static_cast<off_t>(journal_size_));
        if (written <= 0) fail_to("write", journal_of(*slot_));
        journal_size_ += static_cast<std::size_t>(written);
        unwritten_.erase(0, static_cast<std::size_t>(written));
    }
}

void KeptGame::save_if_due(const Session& session) {
    if (journal_size_ == 0) return save_now(session);
    finish_saving();
    if (saving_.valid() || session.over() || session.inputs() < saved_inputs_ + inputs_between_saves) return;
    saved_inputs_ = session.inputs();
    saving_ = std::async(std::launch::async, [this, copy = session] {
        // A save that is ahead of its journal after a power cut would part from it.
        fsync(journal_->descriptor());
        slot_->write(copy.save());
    });
}

/// Throws what the other thread has thrown.
void KeptGame::finish_saving() {
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) saving_.get();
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
