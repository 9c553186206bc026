#include "cli/scene_commands.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <random>
#include <system_error>

#include "base/text.hpp"
#include "session/scene/report.hpp"
#include "session/scene/ruleset_reader.hpp"

namespace naiad {
namespace {

/// Reads one byte more than a scene may have, so that a huge or endless file is refused at once.
std::string read_start_of(std::FILE* stream, const std::string& file) {
    std::string text(largest_scene_file + 1, '\0');
    if (stream != nullptr) text.resize(std::fread(text.data(), 1, text.size(), stream));
    if (stream == nullptr || std::ferror(stream) != 0)
        throw SceneError(file + ": " + std::generic_category().message(errno));
    return text;
}

std::string read_file(const std::string& file) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"), std::fclose);
    return read_start_of(stream.get(), file);
}

}  // namespace

Scene load_scene(const std::string& file, const std::optional<Ruleset>& rules) {
    Scene scene =
        file == "-" ? read_scene(read_start_of(stdin, file), "standard input") : read_scene(read_file(file), file);
    if (rules) scene.rules = *rules;
    return scene;
}

Ruleset load_ruleset(const std::string& name_or_file) {
    const bool is_file = name_or_file.find('/') != std::string::npos || lower_case(name_or_file).ends_with(".toml");
    if (is_file) return read_ruleset(read_file(name_or_file), name_or_file);
    return named_ruleset(text_node(name_or_file, "rules"));
}

void try_scene(const TryOptions& options) {
    const Scene scene = load_scene(options.file, options.rules);
    Summary summary;
    for (int index = 0; index < options.runs; ++index) {
        const SceneRun run = run_scene(scene, options.seed + static_cast<std::uint64_t>(index));
        if (options.json) fmt::print("{}\n", json_report(run));
        else if (options.runs == 1) fmt::print("{}", transcript(scene, run));
        else summary.add(run);
    }
    if (!options.json && options.runs > 1) fmt::print("{}", summary.text());
}

Session session_from_scene(const std::string& file, std::optional<std::uint64_t> seed,
                           const std::optional<Ruleset>& rules, Mode mode) {
    const Scene scene = load_scene(file, rules);
    Game game = play_through(scene, seed ? *seed : std::random_device{}());
    game.settings.mode = mode;
    return Session(game);
}

}  // namespace naiad
