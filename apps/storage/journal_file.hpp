// The journal of a game that is going on, as a file that grows.
#pragma once

#include <memory>
#include "records/filming.hpp"
#include "storage/files.hpp"

namespace naiad {

/// All that can fail throws `StoreError`, and can be tried again.
class JournalFile {
public:
    /// Goes on after `size` bytes of the file. With 0 it waits to be started.
    JournalFile(std::filesystem::path path, std::size_t size) : path_(std::move(path)), size_(size) {}

    bool is_started() const { return size_ > 0; }
    /// A journal that is there already goes among the replays.
    void start(std::string_view save);
    /// With its footage, until the file has grown to `largest_with_footage`. It is written by the next `flush` that
    /// finds room.
    void add(const Session& session, JournalEntry entry, std::span<const Moment> moments);
    void flush();
    /// Makes what is flushed safe from a power cut. Another thread may call it.
    void sync() const;
    /// Moves it among the replays, and returns where it is now.
    std::filesystem::path shelve();

private:
    std::filesystem::path path_;
    std::size_t size_;  // as it was found or started
    std::size_t bytes_added_ = 0;
    Camera camera_;
    std::unique_ptr<File> file_;
    std::string unwritten_;
};

}  // namespace naiad
