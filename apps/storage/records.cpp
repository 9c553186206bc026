#include "storage/records.hpp"

#include <fmt/chrono.h>

#include <sys/file.h>
#include <algorithm>

#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "front/plain/description.hpp"
#include "storage/save_store.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

std::string date_of(std::time_t time) { return fmt::format("{:%Y%m%d}", fmt::gmtime(time)); }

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

void add_section(std::string& text, std::string_view title, std::span<const std::string> lines) {
    text += fmt::format("\n{}\n", title);
    for (const std::string& line : lines) text += "  " + printable(line) + '\n';
}

}  // namespace

void log_game(const fs::path& folder, const Epilogue& epilogue, std::time_t now) {
    std::vector<std::string> fields;
    for (const auto& [key, value] : epilogue.record) {
        fields.push_back(key + "=" + printable(value));
        if (key == "starttime")
            fields.push_back("birthdate=" + date_of(std::clamp<std::time_t>(std::stoll(value), 0, now)));
    }
    make_folder(folder);
    add_line_once(folder / "xlogfile",
                  joined(fields, "\t") + "\tendtime=", fmt::format("{}\tdeathdate={}\n", now, date_of(now)));
}

fs::path dump_game(const fs::path& folder, const View& view, std::span<const std::string> messages, std::time_t now) {
    constexpr std::size_t most_messages = 30;
    std::string text = summary_of(view.status, *view.epilogue) + '\n';
    text += "\nThe last sight\n" + map_text(view);
    add_section(text, "The last messages", messages.last(std::min(messages.size(), most_messages)));
    for (const Disclosure& disclosure : view.epilogue->disclosures)
        add_section(text, disclosure.title, disclosure.lines);
    fs::path path = unused_name(
        folder / "dumps" / fmt::format("{}-{:%Y%m%d-%H%M%S}", file_stem(view.status.name), fmt::gmtime(now)), ".txt");
    make_folder(path.parent_path());
    write_whole(path, text);
    return path;
}

}  // namespace naiad
