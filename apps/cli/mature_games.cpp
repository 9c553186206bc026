#include "cli/mature_games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace naiad {
namespace {

std::string output_of_self(const std::string& arguments) {
    // Through a variable, the shell takes any path as it is.
    setenv("NAIAD_PROGRAM", std::filesystem::read_symlink("/proc/self/exe").c_str(), 1);
    // NOLINTNEXTLINE(bugprone-command-processor): the line holds no text of a user's
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(("\"$NAIAD_PROGRAM\" " + arguments).c_str(), "r"), pclose);
    std::string output;
    std::array<char, 4096> part{};
    while (const std::size_t length = pipe ? std::fread(part.data(), 1, part.size(), pipe.get()) : 0)
        output.append(part.data(), length);
    return output;
}

std::string from_hexadecimal(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        unsigned char byte = 0;
        const std::string_view pair = digits.substr(0, 2);
        std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

const Assignment& mature_assignment() {
    static const Assignment assignment{
        .recipe = {.setup = {.character = {.role = Role::valkyrie}}, .preferences = {.extra_warnings = false}},
        .skipping = Skipping::nothing,
        .most_steps = INT32_MAX};
    return assignment;
}

void print_mature_games(int games) {
    for (std::uint64_t seed = 1; games > 0; ++seed) {
        const KeyRecording game = record_bot(mature_assignment().recipe, seed);
        if (game.turns < 5000 || game.deepest <= 6) continue;
        fmt::print("{} {} {} {:02x}\n", seed, game.turns, game.deepest,
                   fmt::join(std::vector<unsigned char>(game.keys.begin(), game.keys.end()), ""));
        --games;
    }
}

std::vector<KeyRecording> fetch_mature_games(int games) {
    std::istringstream lines(output_of_self(fmt::format("bench keys --games {}", games)));
    std::vector<KeyRecording> recordings;
    for (KeyRecording game; lines >> game.seed >> game.turns >> game.deepest >> game.keys;) {
        game.keys = from_hexadecimal(game.keys);
        recordings.push_back(game);
    }
    if (std::ssize(recordings) != games) throw std::runtime_error("the bot's games could not be recorded");
    return recordings;
}

}  // namespace naiad
