#include "cli/player_commands.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <clocale>
#include <fstream>
#include <iostream>
#include "base/text.hpp"
#include "front/plain/knowledge_json.hpp"
#include "options_file/sources.hpp"
#include "player/options/option_table.hpp"
#include "protocol/usage.hpp"
#include "session/save/save_error.hpp"
#include "storage/files.hpp"
#include "storage/folders.hpp"
#include "storage/save_store.hpp"
#include "terminal/watching.hpp"

namespace naiad {
namespace {

std::vector<std::pair<std::string, std::size_t>> counts_of(const Options& options) {
    return {
        {"MENUCOLOR", options.menu_colours.size()},
        {"MSGTYPE", options.message_types.size()},
        {"AUTOPICKUP_EXCEPTION", options.pickup_exceptions.size()},
        {"BIND", options.bindings.size() + std::ranges::count_if(options.own_keys, [](Key key) { return key != 0; })},
        {"AUTOCOMPLETE", options.autocomplete.size()},
        {"SYMBOLS", options.symbols.size()},
        {"hilite_status", options.status_hilites.size()}};
}

Json report_of(const LoadedOptions& loaded) {
    Json report{{"options", Json::object()}, {"excluded", exclusions_of(loaded.options)}, {"warnings", Json::array()}};
    for (const OptionInfo& option : option_table())
        std::visit([&](const auto& value) { report["options"][std::string(option.name)] = value; },
                   value_of(option, loaded.options));
    for (const OptionWarning& warning : loaded.warnings) {
        Json& entry = report["warnings"].emplace_back(Json{{"line", warning.line}, {"text", warning.text}});
        if (loaded.sources != std::vector{warning.file}) entry["file"] = printable(warning.file);
    }
    for (const auto& [name, count] : counts_of(loaded.options)) report["counts"][lower_case(name)] = count;
    return report;
}

/// Blames the file for whatever goes wrong.
auto open_file(const std::string& file, auto open) {
    try {
        return open(read_whole(file));
    } catch (const SaveError& error) {
        throw UsageError(fmt::format("{}: {}", file, error.what()));
    } catch (const StoreError& error) {
        throw UsageError(error.what());
    }
}

}  // namespace

LoadedOptions options_from(const std::string& file, unsigned choice) {
    try {
        return file.empty() ? load_options(choice) : load_options(file == "-" ? "/dev/stdin" : file, choice);
    } catch (const StoreError& error) {
        throw UsageError(error.what());
    }
}

void print_options(const std::string& file, bool json) {
    const LoadedOptions loaded = options_from(file, 0);
    if (json) return fmt::print("{}\n", as_line(report_of(loaded)));

    // What is printed is itself an options file.
    fmt::print("# {}\n", loaded.sources.empty() ? "No options file was found."
                                                : printable("Read: " + joined(loaded.sources, ", ")));
    for (const OptionInfo& option : option_table()) fmt::print("OPTIONS={}\n", setting_of(option, loaded.options));
    for (const std::string& setting : exclusions_of(loaded.options)) fmt::print("OPTIONS={}\n", setting);
    for (const auto& [name, count] : counts_of(loaded.options)) {
        if (count > 0) fmt::print("# {}: {}\n", name, count);
    }
    for (const OptionWarning& warning : loaded.warnings)
        fmt::print("# Warning, {}:{}: {}\n", printable(warning.file), warning.line, printable(warning.text));
}

void import_save(const std::string& file) {
    const Session session = open_file(file, Session::load);
    const std::string name = printable(session.view().status.name, longest_name);
    SaveSlot slot(save_folder(), name);
    slot.claim();
    if (slot.has_game())
        throw UsageError(fmt::format("{} already has a game here, in {}; finish it or move it away first", name,
                                     slot.path().string()));
    slot.write(session.save());
    fmt::print("The game of {} is now among the saves.\n", name);
}

void run_replay(const std::string& file, const std::string& asciicast) {
    ReplayScreen screen(open_file(file, [](std::string_view bytes) { return Replay(bytes); }), load_options(0).options);
    if (asciicast.empty()) {
        try {
            Terminal terminal;
            return watch(screen, terminal);
        } catch (const HangUp&) {
            return;
        }
    }
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::ofstream recording;
    if (asciicast != "-") recording.open(asciicast);
    std::ostream& output = asciicast == "-" ? std::cout : recording;
    write_asciicast(screen, output);
    if (!output.flush()) fail_to("write", asciicast);
    if (screen.replay().broke_off())
        throw std::runtime_error(
            fmt::format("{}: from turn {} on it cannot be replayed, since the rules have changed or it is damaged",
                        file, screen.view().status.turn));
}

}  // namespace naiad
