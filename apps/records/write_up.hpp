// The texts that are kept of a finished game.
#pragma once

#include <ctime>
#include <span>

#include "protocol/view.hpp"

namespace naiad {

/// A line of the xlogfile, with its end.
struct LogLine {
    std::string start;  // the same whenever it is written
    std::string rest;
};

LogLine log_line(const Epilogue& epilogue, std::time_t now);
std::string dump_text(const View& view, std::span<const std::string> messages);

}  // namespace naiad
