#include "storage/records.hpp"

#include <fmt/chrono.h>

#include <sys/file.h>

#include "records/write_up.hpp"
#include "storage/save_store.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

/// A game comes to its end again at the next start, if its records were not all written. So a line with the same
/// `start` may be there already, whole or in part.
void add_line_once(const fs::path& path, const std::string& start, const std::string& rest) {
    const File file(path, O_WRONLY | O_CREAT | O_APPEND);
    if (!file || flock(file.descriptor(), LOCK_EX) != 0) fail_to("write", path);
    std::string lines = read_whole(path);
    const std::size_t last_line = lines.rfind('\n') + 1;
    const std::string_view unfinished = std::string_view(lines).substr(last_line);
    if (start.starts_with(unfinished) || unfinished.starts_with(start)) lines.resize(last_line);
    if (lines.find(start) != std::string::npos) return;

    const std::string gap = lines.empty() || lines.ends_with('\n') ? "" : "\n";
    const auto cut_back = [&] { return ftruncate(file.descriptor(), static_cast<off_t>(lines.size())) == 0; };
    if (cut_back() && file.write_all(gap + start + rest) && fsync(file.descriptor()) == 0) return;
    const int error = errno;
    cut_back();
    fail_to("write", path, error);
}

}  // namespace

void log_game(const fs::path& folder, const Epilogue& epilogue, std::time_t now) {
    make_folder(folder);
    const LogLine line = log_line(epilogue, now);
    add_line_once(folder / "xlogfile", line.start, line.rest);
}

fs::path dump_game(const fs::path& folder, const View& view, std::span<const std::string> messages, std::time_t now) {
    fs::path path = unused_name(
        folder / "dumps" / fmt::format("{}-{:%Y%m%d-%H%M%S}", file_stem(view.status.name), fmt::gmtime(now)), ".txt");
    make_folder(path.parent_path());
    write_whole(path, dump_text(view, messages));
    return path;
}

}  // namespace naiad
