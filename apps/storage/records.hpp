// What is kept of a finished game: its line in the xlogfile, which is also the list of high scores, and its dump.
#pragma once

#include <ctime>

#include "protocol/view.hpp"
#include "storage/files.hpp"

namespace naiad {

// Each throws `StoreError`.
void log_game(const std::filesystem::path& folder, const Epilogue& epilogue, std::time_t now);
/// Returns the file's path.
std::filesystem::path dump_game(const std::filesystem::path& folder, const View& view,
                                std::span<const std::string> messages, std::time_t now);

}  // namespace naiad
