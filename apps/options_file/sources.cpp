#include "options_file/sources.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstdlib>
#include <ranges>
#include "base/text.hpp"
#include "storage/files.hpp"
#include "storage/folders.hpp"

namespace naiad {
namespace {

namespace fs = std::filesystem;

void read_file(LoadedOptions& loaded, const fs::path& file, unsigned choice, bool must_exist) {
    try {
        if (std::error_code error; must_exist || fs::exists(file, error))
            read_options(loaded, read_whole(file, largest_options_file), file.string(), choice);
    } catch (const StoreError& error) {
        loaded.warnings.push_back({file.string(), 0, error.what()});
    }
}

void read_wizard_kit(LoadedOptions& loaded) {
    constexpr std::size_t most_wishes = 128;
    const std::string& name = loaded.options.wizkit;
    if (name.empty()) return;
    const fs::path file = name.starts_with("~/") ? home_folder() / name.substr(2) : fs::path(name);
    try {
        for (const std::string& line : lines_in(read_whole(file, largest_options_file))) {
            const std::string wish = printable(trimmed(line), longest_answer);
            if (!wish.empty() && !wish.starts_with('#')) loaded.wizard_kit.push_back(wish);
        }
    } catch (const StoreError& error) {
        loaded.warnings.push_back({file.string(), 0, error.what()});
    }
    if (loaded.wizard_kit.size() <= most_wishes) return;
    loaded.wizard_kit.resize(most_wishes);
    loaded.warnings.push_back({file.string(), 0, fmt::format("only the first {} wishes are granted", most_wishes)});
}

/// The name and the text of the first variable that has any.
std::pair<std::string, std::string_view> options_variable() {
    for (const char* name : {"NETHACKOPTIONS", "HACKOPTIONS"}) {
        const char* text = std::getenv(name);
        if (text != nullptr && !trimmed(text).empty()) return {name, trimmed(text)};
    }
    return {};
}

/// Empty unless the line sets just one.
std::string option_set_by(std::string_view line) {
    constexpr std::string_view start = "OPTIONS=";
    if (!line.starts_with(start) || line.find_first_of(",\\") != std::string_view::npos) return "";
    line.remove_prefix(start.size());
    if (line.starts_with('!')) line.remove_prefix(1);
    return std::string(line.substr(0, line.find(':')));
}

}  // namespace

fs::path own_options_file() { return config_folder() / "options"; }

LoadedOptions load_options(unsigned choice) {
    LoadedOptions loaded;
    const auto [variable, text] = options_variable();
    const bool names_file = text.starts_with('@') || text.starts_with('/');
    read_file(loaded, names_file ? fs::path(text.substr(text.starts_with('@') ? 1 : 0)) : home_folder() / ".nethackrc",
              choice, names_file);
    if (!names_file && !text.empty()) read_options(loaded, "OPTIONS=" + std::string(text), variable);
    read_file(loaded, own_options_file(), choice, false);
    read_wizard_kit(loaded);
    return loaded;
}

LoadedOptions load_options(const fs::path& file, unsigned choice) {
    LoadedOptions loaded;
    read_options(loaded, read_whole(file, largest_options_file), file.string(), choice);
    read_wizard_kit(loaded);
    return loaded;
}

void store_settings(const fs::path& file, std::span<const std::string> settings) {
    std::error_code error;
    const bool exists = fs::exists(file, error);
    std::vector<std::string> lines = lines_in(exists ? read_whole(file, largest_options_file) : "");
    // What stands in a section holds only if that is chosen.
    const auto section = std::ranges::find_if(lines | std::views::reverse,
                                              [](const std::string& line) { return trimmed(line).starts_with('['); });
    const bool in_section = section != lines.rend() && trimmed(*section) != "[]";
    const auto common = in_section ? std::ssize(lines) + 1 : section.base() - lines.begin();
    if (in_section) lines.emplace_back("[]");
    for (const std::string& setting : settings) {
        const std::string line = "OPTIONS=" + setting;
        const std::string name = option_set_by(line);
        lines.erase(std::remove_if(lines.begin() + common, lines.end(),
                                   [&](const std::string& old) { return !name.empty() && option_set_by(old) == name; }),
                    lines.end());
        lines.push_back(line);
    }
    make_folder(file.parent_path());
    // The file may be a link into a folder of the player's own.
    write_whole(exists ? fs::canonical(file, error) : file, joined(lines, "\n") + "\n");
}

}  // namespace naiad
