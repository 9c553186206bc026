#include "storage/journal_file.hpp"

#include <fmt/chrono.h>

namespace naiad {

void JournalFile::start(std::string_view save) {
    if (is_there(path_)) shelve();
    const std::string head = journal_head(save);
    write_whole(path_, head);
    size_ = head.size();
}

void JournalFile::add(const Session& session, JournalEntry entry, std::span<const Moment> moments) {
    if (!is_started()) return;
    const std::string bytes = filmed(camera_, size_ + bytes_added_, session, std::move(entry), moments);
    bytes_added_ += bytes.size();
    unwritten_ += bytes;
}

void JournalFile::flush() {
    if (!is_started()) return;
    if (!file_) {
        auto file = std::make_unique<File>(path_, O_WRONLY | O_APPEND);
        // What a crash has left of its last entry must go.
        if (!*file || ftruncate(file->descriptor(), static_cast<off_t>(size_)) != 0) fail_to("write", path_);
        file_ = std::move(file);
    }
    while (!unwritten_.empty()) {
        const ssize_t written = write(file_->descriptor(), unwritten_.data(), unwritten_.size());
        if (written <= 0) fail_to("write", path_);
        unwritten_.erase(0, static_cast<std::size_t>(written));
    }
}

void JournalFile::sync() const {
    const File file(path_, O_WRONLY);
    if (!file || fsync(file.descriptor()) != 0) fail_to("write", path_);
}

std::filesystem::path JournalFile::shelve() {
    const std::filesystem::path folder = path_.parent_path() / "replays";
    make_folder(folder);
    std::filesystem::path replay = unused_name(
        folder / fmt::format("{}-{:%Y%m%d-%H%M%S}", path_.stem().string(), fmt::gmtime(std::time(nullptr))), ".replay");
    move_file(path_, replay);
    return replay;
}

}  // namespace naiad
